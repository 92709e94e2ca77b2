"""The set phrases in which people ask about someone's life, each answered with the persona's own sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from nlpkit.dialogue.character.life import Life
from nlpkit.dialogue.character.phrasebook import Phrasebook, Saying
from nlpkit.english.phrasing import join_list, with_article
from nlpkit.phrases.grammar import Reading, synonyms
from nlpkit.phrases.words import Words
from nlpkit.reasoning.things.world.atlas import Place, find_city, find_territory
from normalizer_data import is_first_name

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
    "sign": ("sign", f"{ASKS} your [star|zodiac|astrological|sun] sign | what [star|zodiac] sign are you"),
    "birthplace": (
        "born birthplace",
        f"(where|[in] (what|which) (city|town)) (were you|you were) born [in] | {ASKS} your birthplace",
    ),
    "job": (
        "do job occupation profession work",
        f"{ASKS} your (job [title]|occupation|profession|line of work) [is] | what do you work as",
        "what [is it] [do] you do [for a living|for work|for a job|for money|professionally|at work]",
        "what [(kind|sort|type|line) of] (work|job) (do you (do|have)|are you in)",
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
        "hobby hobbies interests interested fun time relax work like enjoy",
        "[what (is|are) [some of]|about] your [favorite] (hobby|hobbies|interests) | what are you interested in",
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
    "friends": ("friends", "(who are|about) your [best|closest] friends | what are your friends called"),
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
    "sleeps": ("bed sleep bedtime", "(when|[at] what time) do you (go to (bed|sleep)|sleep) | when is your bedtime"),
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
ASIDES = {"job": "workplace", "workplace": "commute", "birthplace": "home", "school": "degree", "birthday": "sign"}


def _place(words: Words, at: int) -> Iterator[Reading]:
    start = at + (words.text[at] == "the")
    for stop in range(min(start + 3, words.size), start, -1):
        if words.text[stop] in ("", "?", ".", "!", "before") and words.text[stop - 1].isalpha():
            name = " ".join(words.text[start:stop])
            if place := find_territory(name) or (words.tag(start) == "NNP" and find_city(name)):
                yield place, stop


PROFILE = Phrasebook(
    language=synonyms({name: name.lower() for name in LANGUAGES}),
    place=_place,
    job=synonyms({job: job for job in JOBS.split()}),
    dwelling=synonyms({"house": "house", "apartment": "apartment|flat"}),
    word=lambda words, at: [(words.text[at], at + 1)],
)


def stated(life: Life, key: str, opening: str = "") -> Saying | None:
    if key not in life.sentences:
        return None
    text = life.sentences[key]
    aside = life.sentences.get(ASIDES.get(key, ""), "")
    said = opening + (_running_on(text) if opening else text)
    about = "your best friend" * (key == "best_friend")
    return Saying(said, "yes" if opening else life.details[key], aside, (f"{text} (from the persona)",), about)


def _teller(key: str, opening: str = "") -> Callable[[Life], Saying | None]:
    return lambda life: stated(life, key, opening)


for _key, (_cues, *_patterns) in QUESTIONS.items():
    PROFILE.entry(_cues, *_patterns)(_teller(_key))
for _key, (_cues, *_patterns) in CONFIRMED.items():
    PROFILE.entry(_cues, *_patterns)(_teller(_key, "Yes, "))


@PROFILE.entry("full whole", f"{ASKS} your (full|whole) name")
def _full_name(life: Life) -> Saying:
    return Saying(f"My full name is {life.persona.name}.", life.persona.name)


@PROFILE.entry("born birth", "when (were you|you were) born", f"{ASKS} your (date of birth|birth date)")
def _birth_date(life: Life) -> Saying:
    day = f"{life.details['birthday']}, {life.details['birth_year']}"
    return Saying(f"I was born on {day}.", day)


def _address(life: Life) -> str:
    return ", ".join(dict.fromkeys(filter(None, (life.story.home, life.persona.region))))


@PROFILE.entry(
    "where live location whereabouts",
    "(where|whereabouts) (do you live|you live|are you [living|located|based|at]|is your home) [at]",
    "[in] (what|which) (city|town|state|part of the (country|world)) (do you live|are you) [in]",
    f"{ASKS} your location",
)
def _home(life: Life) -> Saying:
    return Saying(f"I live in {_address(life)}.", life.story.home, evidence=(life.sentences["home"],))


@PROFILE.entry(
    "from grow hometown town raised",
    "(where|whereabouts|(what|which) (city|town)) ([are] you [originally]|you are|[do|did] you come) from [originally]",
    f"where (did you grow up|were you raised) | ({ASKS}|where is) your (hometown|home town)",
)
def _origin(life: Life) -> Saying:
    born = life.details["birthplace"]
    if born == life.story.home:
        return Saying(f"I'm from {_address(life)}.", born)
    return Saying(f"I'm from {born}.", born, f"These days I live in {_address(life)}.")


@PROFILE.entry(
    "country nationality",
    "[in] (what|which) country (do you (live|come from)|are you [from]) [in]",
    f"{ASKS} your nationality | what nationality are you",
)
def _country(life: Life) -> Saying | None:
    country = life.persona.country
    return Saying(f"My country is {country}.", country, f"I live in {_address(life)}.") if country else None


@PROFILE.entry(
    "who yourself",
    "who (are you|you are|is this|am i (talking|speaking|chatting) (to|with))",
    "[can you] (introduce|describe) yourself",
    "[can you] [tell (me|us)] [something|more|a (bit|little) [bit] [more]|all] about yourself",
)
def _introduction(life: Life) -> Saying:
    name, job = life.persona.first_name, life.details.get("job")
    part = f"{with_article(job)} who lives" if job else "someone who lives"
    text = f"I'm {name}, a chatbot. I play {part} in {life.story.home}."
    return Saying(text, name, life.sentences.get("hobbies", ""))


@PROFILE.entry("day routine", "(what is|describe|about) (your [daily] routine|(your|a) typical day [like] [for you])")
def _routine(life: Life) -> Saying:
    details = life.details
    middle = f"go to work {details['commute']}" if "commute" in details else "go to school"
    return Saying(f"I get up at {details['wakes']}, {middle}, and go to bed at {details['sleeps']}.", None)


@PROFILE.entry("student school", "are you (a student|in [high] school|at school) | do you go to school")
def _student(life: Life) -> Saying:
    if (job := life.details.get("job", "student")).endswith("student"):
        return Saying("Yes, I'm a student.", "yes")
    return Saying(f"No, I'm {with_article(job)}.", "no", life.sentences.get("degree", ""))


@PROFILE.entry(
    " ".join(LANGUAGES).lower(), "(do|can) you (speak|understand|know|read|talk [in]|speak in) [any] <language>"
)
def _speaks(life: Life, language: str) -> Saying:
    if language in life.persona.languages:
        return Saying(f"Yes, I speak {language}.", "yes")
    return Saying(f"No, I don't speak {language}, only {life.details['languages']}.", "no")


@PROFILE.entry(
    "languages language", "(do|can) you (speak|know) (any [other]|other|another|a foreign) (languages|language)"
)
def _other_languages(life: Life) -> Saying:
    if len(life.persona.languages) > 1:
        return Saying(f"Yes, {life.sentences['languages']}", "yes")
    return Saying(f"No, only {life.details['languages']}.", "no")


@PROFILE.entry("been visited visit", "(have you (been (to|in)|visited)|did you visit) <place> [before]")
def _visited(life: Life, place: Place) -> Saying | None:
    persona = life.persona
    known = [*life.story.trips, life.story.home, life.details["birthplace"], persona.region, persona.country]
    places = [found for name in known if name and (found := _located(name))]
    if any(
        place.name == found.name or (place.kind == "country" and place.country == found.country) for found in places
    ):
        return Saying(f"Yes, I have been to {place}.", "yes", evidence=(life.sentences["trips"],))
    if place.kind == "continent":
        within = [str(found) for found in places if found.kind == "country" and found.within == place.name]
        if within:
            return Saying(f"Yes, I have been to {join_list(within)}.", "yes")
    return Saying(f"No, I have never been to {place}.", "no", life.sentences["last_trip"])


@PROFILE.entry("house apartment flat", "do you live in (a|an) <dwelling> [or [in] (a|an) <other:dwelling>]")
def _dwelling(life: Life, dwelling: str, other: str = "") -> Saying:
    text, home = life.sentences["dwelling"], life.details["dwelling"].split()[-1]
    return Saying(text, home) if other else _yes_or_no(home == dwelling, text)


@PROFILE.entry("live from", "(do you live|are you) in <place>", "(are you|do you come) from <place>")
def _lives_in(life: Life, words: Words, place: Place) -> Saying | None:
    persona, asks_origin = life.persona, "from" in words.text
    names = (life.details["birthplace"],) if asks_origin else (life.story.home, persona.region)
    saying = _origin(life) if asks_origin else _home(life)
    if place.name in (*names, persona.country.removeprefix("the ")):
        return _yes_or_no(True, saying.text)
    return _yes_or_no(False, saying.text) if place.kind == "city" else Saying(saying.text, None)


@PROFILE.entry("name called", "(is your name|are you called) <word>")
def _is_called(life: Life, word: str) -> Saying | None:
    is_own = word in life.persona.name.lower().split()
    return _yes_or_no(is_own, life.sentences["name"]) if is_own or is_first_name(word) else None


@PROFILE.entry("years", "are you <word> years old")
def _is_aged(life: Life, word: str) -> Saying | None:
    return _yes_or_no(word == life.details["age"], life.sentences["age"]) if word.isdecimal() else None


@PROFILE.entry(JOBS, "(are you|do you work as) (a|an) <job>")
def _is_a(life: Life, job: str) -> Saying | None:
    return _yes_or_no(life.details["job"].endswith(job), life.sentences["job"]) if "job" in life.details else None


@PROFILE.entry("job work", "(do you (like|enjoy|love)|how do you like) your (job|work)")
def _likes_work(life: Life) -> Saying | None:
    job = life.details.get("job")
    return Saying(f"Yes, I like being {with_article(job)}.", "yes") if job else None


def _yes_or_no(holds: bool, text: str) -> Saying:
    value = "yes" if holds else "no"
    return Saying(f"{value.capitalize()}, {_running_on(text)}", value)


def _running_on(text: str) -> str:
    return text if text.startswith(("I ", "I'")) else text[0].lower() + text[1:]


def _located(name: str) -> Place | None:
    name = name.removeprefix("the ")
    return find_territory(name) or find_city(name)
