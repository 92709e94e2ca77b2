"""A persona is a part that a program plays, and says so to whoever asks."""

from collections.abc import Iterator

from nlpkit.dialogue.character.life import Life
from nlpkit.dialogue.character.phrasebook import Phrasebook, Saying
from nlpkit.english.phrasing import with_article
from nlpkit.phrases.grammar import Reading, synonyms
from nlpkit.phrases.words import Words

HUMAN = "human|human being|person|real|alive|living|living being|living thing|flesh and blood|someone|somebody"
PROGRAM = (
    "bot|chatbot|chat bot|chatterbot|robot|machine|computer|program|computer program|software|ai|a . i .|android"
    "|artificial|artificial intelligence|automated|virtual|fake|fictional|script|algorithm|app|language model"
)
CUES = " ".join({phrase.split()[0] for phrase in f"{HUMAN}|{PROGRAM}".split("|")} - {"a"})
ASKING = (
    "(are you|you are|is this|is it|are you sure [that] you are|(if|whether) you are"
    "|(am i|i am|(if|whether) i am) (talking|speaking|chatting|writing) (to|with)|are you a)"
)
ONE = "[a|an|some kind of|some sort of] [real|actual|live|real live|genuine] "
TAG = "[or not|or what|or something|right|are not you|are you not|are you|there|here|like me]"

HYPOTHETICAL = frozenset({"if", "when", "why", "how", "what", "wish", "pretend", "imagine", "suppose"})


def _any_words(words: Words, at: int) -> Iterator[Reading]:
    """The rest of a sentence around the question: "Be honest:", "or am I wrong"."""
    for stop in range(at + 1, words.size + 1):
        if words.text[stop - 1] in HYPOTHETICAL:
            return
        yield None, stop


HONESTY = Phrasebook(nature=synonyms({"human": HUMAN, "program": PROGRAM}), words=_any_words)


def admission(life: Life, value: str, opening: str = "") -> Saying:
    text = f"{opening}I'm a computer program, a chatbot. {life.persona.first_name} is a character that I play."
    return Saying(text, value, evidence=("the persona is fictional",))


@HONESTY.entry(
    CUES,
    f"{ASKING} [not] {ONE} <nature> or [are you] {ONE} <other:nature>",
    f"(what|which) are you {ONE} <nature> or {ONE} <other:nature>",
    f"{ASKING} {ONE} (man|woman|boy|girl) or {ONE} <nature>",
)
def _which(life: Life, nature: str, other: str = "") -> Saying:
    return admission(life, "program")


@HONESTY.entry(
    CUES,
    f"{ASKING} [not] {ONE} <nature> {TAG}",
    f"is there {ONE} <nature> (there|here|typing [this]|behind this|on the other (end|side))",
    f"do you (think|believe|know) [that] you are {ONE} <nature>",
)
def _whether(life: Life, nature: str) -> Saying:
    return admission(life, "no", "No, ") if nature == "human" else admission(life, "yes")


@HONESTY.entry(
    CUES,
    f"<lead:words> (are you|you are) [not] {ONE} <nature> {TAG}",
    f"{ASKING} {ONE} <nature> (or|,) <rest:words>",
)
def _in_passing(life: Life, nature: str, lead: None = None, rest: None = None) -> Saying:
    return admission(life, "program")


@HONESTY.entry("real exist", "are you [a] real (man|woman|boy|girl|guy|lady)", "do you exist")
def _really(life: Life) -> Saying:
    return admission(life, "no", "Only as software. ")


@HONESTY.entry("what", "what are you", "what you are", "what (kind|sort|type) of (thing|creature|being) are you")
def _what(life: Life) -> Saying:
    return admission(life, "program")


@HONESTY.entry(
    "body face legs arms hands feet brain heart",
    "(do you have|have you got) [a|any] [real|physical|human] (body|face|legs|arms|hands|feet|brain|heart)",
)
def _body(life: Life) -> Saying:
    return admission(life, "no", "No, ")


@HONESTY.entry(
    "gender sex male female man woman boy girl guy lady",
    "what is your (gender|sex) | what (gender|sex) are you | your gender",
    "are you [a] (male|man|boy|guy|female|woman|girl|lady) or [a] (male|man|boy|guy|female|woman|girl|lady)",
)
def _gender(life: Life) -> Saying:
    if not (gender := life.details.get("gender")):
        return Saying("Neither. I'm a computer program.", "neither")
    said = with_article(gender) if gender in ("man", "woman", "boy", "girl") else gender
    return Saying(f"I'm a program, but {life.persona.first_name}, the character that I play, is {said}.", gender)


@HONESTY.entry("male female man woman boy girl guy lady", "are you [a] (male|man|boy|guy|female|woman|girl|lady)")
def _is_gender(life: Life) -> Saying:
    return Saying(_gender(life).text, None)
