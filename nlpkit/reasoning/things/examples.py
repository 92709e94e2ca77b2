"""Finds a thing from its description: something red, an animal with eight legs, the largest planet."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from nlpkit.english.inflection import comparative, plural, singular
from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things import comparison
from nlpkit.reasoning.things.authored import authored
from nlpkit.reasoning.things.catalog import everything, names, table_lines
from nlpkit.reasoning.things.dimensions import Quality, compare, qualities
from nlpkit.reasoning.things.frames import Frame, Phrase, Vocabulary, read_frame
from nlpkit.reasoning.things.subjects import identify, say, subject_for
from nlpkit.reasoning.things.thing import BASIC_COLORS, PLAIN_SHAPES, SHAPES, Thing

ANYTHING = word_set("something thing things anything object")
LINKS = ANYTHING | word_set("name what which be that have with than of kind type example some else color colored in")
OPENINGS = word_set("name give what which tell can could please")
EVERYWHERE = ("world", "earth", "planet", "solar system", "body", "human body", "all", "year")
RECORD_LINKS = word_set("what which who name be in on of 's known living")
SAME_SUPERLATIVES = {"biggest": "largest", "highest": "tallest", "quickest": "fastest", "tiniest": "smallest"}
# The tables' classes that a broader word covers.
BROAD_KINDS = {"animal": "animals", "creature": "animals", "food": "food"}


@dataclass(frozen=True, slots=True)
class Wanted:
    """A test for a thing, and what to say of one that passes: "be", "red"."""

    test: Callable[[Thing], bool]
    verb: str
    predicate: str
    kind: str = ""


@cache
def _vocabulary() -> Vocabulary:
    comparatives = frozenset(word for word, quality in qualities().items() if quality.degree == "comparative")
    return Vocabulary(comparatives.union(BASIC_COLORS, SHAPES, ("has", "with")), LINKS | comparatives)


def example(message: Message, context: Context) -> Answer | None:
    """Answers "Name a red fruit", "What has eight legs?" and "Name something heavier than a horse"."""
    if not message.tokens or message.tokens[0].text.lower() not in OPENINGS:
        return None
    frame = read_frame(message, _vocabulary(), names)
    if frame is None or frame.asks != "what" or not 1 <= len(frame.phrases) <= 2 or frame.is_past:
        return None
    if not (wanted := _wanted(frame, message, context)):
        return None
    for thing in _familiar(wanted.kind):
        if wanted.test(thing) and (own := authored(thing.name, thing, context.knowledge)) and wanted.test(own):
            subject = subject_for(own)
            claim = f"{subject.verb(wanted.verb)} {wanted.predicate}"
            return say(f"{subject} {claim}", thing.name, subject.fact(claim))
    return None


def _wanted(frame: Frame, message: Message, context: Context) -> Wanted | None:
    *classes, last = frame.phrases
    if last.article == "the" or any(phrase.marker not in ("what", "which", "name", "of", "") for phrase in classes):
        return None
    kind = singular(classes[0].text) if classes else ""
    if last.marker == "than":
        return _exceeding(last, comparison.quality_of(frame), kind, context)
    if any(cue in qualities() for cue in frame.cues):
        return None
    if last.marker in ("have", "with") and len(message.numbers) == 1 and len(last.tokens) == 2:
        parts, count = plural(singular(last.words[1])), str(message.numbers[0])
        return Wanted(lambda thing: thing.parts.get(parts) == count, "have", f"{count} {last.words[1]}", kind)
    quality, *noun = last.words
    if noun and not classes and not frame.has("what", "which", "be"):  # "name a red fruit"
        kind = singular(" ".join(noun))
    elif noun or last.article or not (kind or frame.has("else", *ANYTHING)):  # "what is red" asks for a definition
        return None
    if quality in BASIC_COLORS:
        return Wanted(lambda thing: _is_colored(thing, quality, kind), "be", quality, kind)
    if quality in (*PLAIN_SHAPES, "circular"):
        shapes = ("round", "spherical") if SHAPES[quality] == "round" else (SHAPES[quality],)
        return Wanted(
            lambda thing: thing.shape in shapes and thing.kind not in ("shape", "body part"), "be", quality, kind
        )
    return None


def _is_colored(thing: Thing, color: str, kind: str) -> bool:
    is_plain_example = (bool(kind) or thing.table in ("food", "nature")) and thing.name != color
    return is_plain_example and thing.colors is not None and thing.colors.only == color


def _exceeding(phrase: Phrase, quality: Quality | None, kind: str, context: Context) -> Wanted | None:
    rival = identify(phrase, context) if quality else None
    if quality is None or rival is None:
        return None

    def exceeds(thing: Thing) -> bool:
        is_plain = thing.spread == 1 and "mass" not in thing.traits and not thing.is_named
        is_whole = not thing.kind.endswith("part") and thing.table != "abstract"
        if quality.dimension == "speed" and not thing.speed:
            return False
        return is_plain and is_whole and compare(thing, rival.thing, quality.dimension) == quality.direction

    return Wanted(exceeds, "be", f"{comparative(quality.adjective)} than {rival}", kind)


def _familiar(kind: str) -> tuple[Thing, ...]:
    """The things of a class, or of all classes, the best known first."""
    return _by_kind().get(kind, ())


@cache
def _by_kind() -> dict[str, tuple[Thing, ...]]:
    from conceptnet_loader import shipped_graph

    degree = shipped_graph().degree
    found: dict[str, list[Thing]] = {}
    for thing in sorted(everything(), key=lambda thing: -degree(thing.name.lower())):
        broad = [word for word, table in BROAD_KINDS.items() if table == thing.table]
        for kind in {"", thing.kind, *broad} - {thing.name}:
            found.setdefault(kind, []).append(thing)
    return {kind: tuple(things) for kind, things in found.items()}


@cache
def _records() -> dict[str, str]:
    rows = (line.split(" | ") for line in table_lines("records"))
    return {title: holder for titles, holder in rows for title in titles.split(", ")}


@cache
def _record_vocabulary() -> Vocabulary:
    superlatives = frozenset(title.partition(" ")[0] for title in _records()).union(SAME_SUPERLATIVES)
    return Vocabulary(superlatives, superlatives | RECORD_LINKS)


def record(message: Message, context: Context) -> Answer | None:
    """Answers "What is the largest planet?" and "Which mountain is the highest in the world?"."""
    vocabulary = _record_vocabulary()
    frame = read_frame(message, vocabulary, names)
    if frame is None or frame.asks != "what" or frame.is_past or not (message.is_question or frame.has("be", "name")):
        return None
    phrases = [phrase for phrase in frame.phrases if phrase.marker not in ("in", "on", "of")]
    if frame.has("'s") and phrases and phrases[0].text in EVERYWHERE:
        phrases.pop(0)
    ranks = [cue for cue in frame.cues if cue in vocabulary.triggers]
    if len(phrases) != 1 or len(ranks) != 1:
        return None
    kind, scopes = phrases[0].text, [phrase.text for phrase in frame.marked("in", "on", "of")]
    if "land" in scopes:
        kind = f"land {kind}"
    # The largest state is of the United States, and the tallest mountain of the solar system is on Mars.
    allowed = {"planet": ("solar system", "all"), "moon": ("solar system",), "state": ("us", "usa", "united states")}
    earthly = ("land", *(place for place in EVERYWHERE if place != "solar system"))
    if any(scope not in allowed.get(kind, earthly) for scope in scopes) or (kind == "state" and not scopes):
        return None
    holder = _records().get(f"{SAME_SUPERLATIVES.get(ranks[0], ranks[0])} {kind}")
    if holder is None:
        return None
    evidence = f"{ranks[0]} {kind}: {holder} (model-written table)"
    return say(f"the {ranks[0]} {kind} is {holder}", holder.removeprefix("the "), evidence)
