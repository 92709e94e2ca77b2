"""How many of its parts a thing has."""

from __future__ import annotations

from fractions import Fraction

from nlpkit.english.inflection import plural, singular
from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.catalog import names, senses
from nlpkit.reasoning.things.frames import Frame, Phrase, Vocabulary, read_frame
from nlpkit.reasoning.things.subjects import Subject, identify_kind, say, subject_for

LINKS = word_set("how many what number of be do have got there in on to make makes up if whether 's")
QUESTION = Vocabulary(word_set("many number"), LINKS)
CLAIM = Vocabulary(word_set("have has"), LINKS)
SAME_PARTS = {"colours": "colors", "tyres": "tires", "storeys": "floors", "stories": "floors", "antennas": "antennae"}
# What is meant by "How many continents are there?"
WHOLES = {"continents": "earth", "oceans": "earth", "planets": "solar system", "seasons": "year", "vowels": "alphabet"}
# Counts that are true only with a remark.
REMARKS = {
    ("year", "days"): ", or 366 in a leap year",
    ("year", "weeks"): " and a day or two",
    ("hand", "fingers"): ", counting the thumb",
    ("octopus", "legs"): ", which are properly called arms",
    ("starfish", "legs"): ", which are properly called arms",
    ("spider", "eyes"): ", as a rule",
}


def part_count(message: Message, context: Context) -> Answer | None:
    """Answers "How many legs does a spider have?" and "Does a week have eight days?"."""
    if len(message.number_mentions) > 1:
        return None
    frame = read_frame(message, CLAIM if message.number_mentions and message.qsubtype != "WH" else QUESTION, names)
    if frame and len(frame.phrases) == 1 and frame.has("there") and frame.phrases[0].text in WHOLES:
        return _in_all(frame.phrases[0].text)
    if frame is None or len(frame.phrases) != 2:
        return None
    if frame.asks == "whether":
        return _check(frame, message, context)
    part, whole = sorted(frame.phrases, key=lambda phrase: phrase.marker not in ("many", "of"))
    if part.article or part.marker not in ("many", "of") or (whole.marker == "to" and whole.article not in ("a", "an")):
        return None  # "how many days to March"
    if whole.tokens[0].tag == "CD" and len(whole.tokens) > 1 and message.numbers:
        return _of_several(message.numbers[0], part, whole.part(1), frame, context)
    found = _count(part, whole, frame, context)
    return say(found[0], found[1].replace("-", " to "), found[2]) if found else None


def _in_all(parts: str) -> Answer:
    subject = subject_for(senses(WHOLES[parts])[0])
    count = subject.thing.parts[parts]
    return say(_sentence(subject, parts, count), count, subject.fact(f"{count} {parts}"))


def _of_several(number: int | Fraction, part: Phrase, whole: Phrase, frame: Frame, context: Context) -> Answer | None:
    """The legs of three spiders."""
    found = _count(part, whole, frame, context)
    if found is None or not found[1].isdecimal() or not isinstance(number, int) or not 1 < number < 10**12:
        return None
    if whole.text.endswith("years") and part.text in ("days", "weeks"):
        return None  # depends on the leap years
    total = number * int(found[1])
    text = f"{number:,} {whole.text} have {total:,} {part.text}, {found[1]} each"
    return say(text, str(total), found[2], f"{number} × {found[1]} = {total}")


def _check(frame: Frame, message: Message, context: Context) -> Answer | None:
    whole, counted = frame.phrases
    if not message.numbers or counted.marker not in ("have", "got") or len(counted.tokens) != 2:
        return None
    found = _count(counted.part(1), whole, frame, context)
    if found is None or "-" in found[1]:
        return None
    verdict = "yes" if str(message.numbers[0]) == found[1] else "no"
    return say(f"{verdict}, {found[0]}", verdict, found[2])


def _count(part: Phrase, whole: Phrase, frame: Frame, context: Context) -> tuple[str, str, str] | None:
    """A sentence, the count and the evidence."""
    if (subject := identify_kind(whole, frame.is_past, context)) is None:
        return None
    parts = SAME_PARTS.get(part.text) or plural(singular(part.text))
    thing = next((thing for thing in subject.senses if parts in thing.parts), None)
    if thing is None or (thing.duration and whole.article == "the" and frame.has("of")):
        return None
    subject, count = subject.meaning(thing), thing.parts[parts]
    return _sentence(subject, parts, count), count, subject.fact(f"{count} {parts}")


def _sentence(subject: Subject, parts: str, count: str) -> str:
    number = "no" if count == "0" else f"{int(count):,}" if len(count) < 10 and count.isdecimal() else count
    number = number.replace("-", " to ")
    remark = REMARKS.get((subject.thing.name, parts), "") if not subject.thing.source else ""
    return f"{subject} {subject.verb('have')} {number} {singular(parts) if count == '1' else parts}{remark}"
