"""The ways of asking for each detail of a life. They are model-written."""

LANGUAGES = """
    English French Spanish German Italian Portuguese Dutch Russian Polish Greek Turkish Arabic Hebrew Hindi Urdu Bengali
    Chinese Mandarin Cantonese Japanese Korean Vietnamese Thai Swedish Norwegian Danish Finnish Czech Hungarian Latin
    Swahili Welsh Irish Persian Tagalog Indonesian Romanian Ukrainian Esperanto Klingon
""".split()
JOBS = """
    doctor nurse teacher lawyer engineer programmer scientist librarian chef writer actor actress soldier pilot farmer
    dentist professor journalist accountant waiter waitress mechanic carpenter plumber baker secretary policeman
"""
ASKS = "[what is|(may|can|could) i (ask|have|know|get)|i did not (catch|get)|what was|what]"
SPARE = "(for fun|(in|with) your (spare|free) time|to relax|after work|outside [of] work|when you are not working)"
# A detail, the cues, and the ways to ask for it.
QUESTIONS = {
    "name": (
        "name called call go",
        f"{ASKS} your [first] name [is] | what are you called | you are called what | what name do you go by",
        "what (do|should|shall|can|may) (i|people|they|your friends|you) call (you|yourself) | what do you go by",
    ),
    "last_name": ("name surname", f"{ASKS} your ((last|family|second) name|surname) [is]"),
    "age": ("old age", f"how (old|many years old) (are you|you are|you) | {ASKS} your age [is] | what age are you"),
    "birthday": (
        "birthday",
        "[when is|(what|which) [day|date|month] is|when] your birthday [is] | when do you celebrate your birthday",
    ),
    "birth_year": ("year", "[in] (what|which) year (were you|you were) born [in]"),
    "sign": ("sign", f"{ASKS} your [star|birth|zodiac|astrological|sun] sign | what [star|zodiac] sign are you"),
    "birthplace": (
        "born birthplace",
        f"(where|[in] (what|which) (city|town)) (were you|you were) born [in] | {ASKS} your birthplace",
    ),
    "job": (
        "do job occupation profession work living",
        f"{ASKS} your (job [title]|occupation|profession|line of work) [is] | what do you work as",
        "what [is it] [do] you do [for a living|for work|for a job|for money|professionally|at work]",
        "what [(kind|sort|type|line) of] (work|job) (do you (do|have)|are you in) | how do you (make|earn) a living",
    ),
    "workplace": ("work workplace", f"where [do] you work | who do you work for | {ASKS} your workplace"),
    "first_job": ("first", "what was your first job"),
    "height": ("tall height", f"how tall (are you|you are) | {ASKS} your height | what height are you"),
    "hair": ("hair", "what (color is your hair|is your hair color|color hair do you have|is the color of your hair)"),
    "eyes": (
        "eyes eye",
        "what (color are your eyes|is your eye color|color eyes do you have|is the color of your eyes)",
    ),
    "languages": (
        "language languages",
        "(what|which|how many) [other] (language|languages) (do|can) you (speak|know|understand)",
        "what is your (native|first) language",
    ),
    "hobbies": (
        "hobby hobbies interests interested into fun time relax work like enjoy thing",
        "[what (is|are) [some of]|about] your [favorite] (hobby|hobbies|interests) | what are you (interested in|into)",
        "what is your favorite thing to do",
        f"what [(kind|sort|kinds|sorts) of things] do you [(like|enjoy) [to]] (do|doing) {SPARE}",
        "what [(kind|sort|kinds|sorts) of things] do you (like|enjoy) [to do|doing]",
        "what (hobbies|interests) do you have | how do you (spend your (spare|free) time|relax)",
    ),
    "school": ("school", "(where did you go to|(what|which)) [high] school [did you (go to|attend)]"),
    "degree": (
        "study major degree college university education",
        "(what|where) did you (study|major in) [(at|in) (college|university|school)] | what (is|was) your major",
        "where did you go to (college|university) | (what|which) (college|university) did you (go to|attend)",
        "what is your (degree [in]|education)",
    ),
    "best_friend": ("friend", "who is your (best|closest) friend | what is your best friend ('s name|called)"),
    "friends": (
        "friends",
        "(who are|about) your [best|closest] friends | what are your friends called | how many friends do you have",
    ),
    "trips": (
        "traveled been visited",
        "where have you (traveled|been on (vacation|holiday)) [to]",
        "(what|which) (countries|places) have you (been to|visited|traveled to)",
    ),
    "last_trip": (
        "vacation holiday trip",
        "where did you [last] go (on|for) [your] [last] (vacation|holiday|trip) [last year]",
        "(where|what) was your last (vacation|holiday|trip)",
    ),
    "wakes": ("up", "(when|[at] what time) do you (get|wake) up [in the morning]"),
    "sleeps": (
        "bed sleep bedtime",
        "(when|[at] what time) do you (go to (bed|sleep)|sleep) [at night] | when is your bedtime",
    ),
    "breakfast": ("breakfast", "what (do|did) you [like to] (eat|have) for breakfast [today|this morning]"),
    "commute": ("work commute", "how do you ((get|go|travel) to work|commute)"),
    "weekend": ("weekend weekends", "what do you [like to] do (on|at) [the] (weekend|weekends)"),
}
# A detail that makes the answer yes.
CONFIRMED = {
    "name": ("name", "(do you have|have you got) a name"),
    "job": ("job work employed", "(do you have|have you got) a job | do you work | are you employed"),
    "hobbies": ("hobby hobbies", "(do you have|have you got|have you) [a|any] (hobby|hobbies)"),
    "friends": ("friends", "(do you have|have you got|have you) [any|many] friends"),
    "best_friend": ("friend", "(do you have|have you got) a [best] friend"),
    "birthday": ("birthday", "do you have a birthday"),
    "degree": (
        "college university degree",
        "(did you (go to|attend)|have you been to) (college|university) | do you have a [college] degree",
    ),
    "school": ("school", "(did you (go to|attend)|have you been to) [high] school"),
    "trips": (
        "abroad overseas traveled travel",
        "have you (been (abroad|overseas)|traveled [much|a lot]) | do you travel",
    ),
}
TRAIT_WORDS = {
    "extraversion": ("quiet", "sociable"),
    "openness": ("set in my ways", "curious"),
    "agreeableness": ("blunt", "easygoing"),
    "conscientiousness": ("untidy", "organized"),
    "neuroticism": ("calm", "a worrier"),
}
ASIDES = {"job": "workplace", "workplace": "commute", "birthplace": "home", "school": "degree", "birthday": "sign"}
