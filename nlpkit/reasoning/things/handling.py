"""Whether one thing fits in another, and whether a person can lift it."""

from __future__ import annotations

from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.catalog import names
from nlpkit.reasoning.things.dimensions import compare, describe
from nlpkit.reasoning.things.frames import Vocabulary, read_frame
from nlpkit.reasoning.things.subjects import Subject, identify, say
from nlpkit.reasoning.things.thing import Thing

INSIDE = ("in", "into", "inside", "through")
VERBS = word_set("fit fits lift carry")
VOCABULARY = Vocabulary(VERBS, VERBS | {*INSIDE} | word_set("would will can could do if whether of"))
HOLDING_KINDS = ("container", "room", "building", "vehicle", "aircraft", "boat")
HOLDERS = word_set("""
    pocket backpack briefcase handbag purse suitcase wallet shoe boot hat hand mouth drawer cupboard cabinet wardrobe
    refrigerator fridge freezer oven microwave bath bathtub sink bowl cup mug glass jar pot pan bed door doorway window
    gate pool cave tunnel wheelbarrow toolbox nest
""")
ROOM_TO_SPARE = 2.0


def handling(message: Message, context: Context) -> Answer | None:
    """Answers "Would a piano fit in a shoebox?" and "Can a child lift a car?"."""
    frame = read_frame(message, VOCABULARY, names)
    if frame is None or len(frame.phrases) != 2:
        return None
    if frame.asks != "whether" and not (message.is_question and frame.cues[:1] == ("fit",)):  # "can you fit ..."
        return None
    first, second = (identify(phrase, context) for phrase in frame.phrases)
    if first is None or second is None:
        return None
    if frame.phrases[1].marker in ("lift", "carry"):
        return _lifting(first, second, frame.phrases[1].marker)
    preposition = next((cue for cue in frame.cues if cue in INSIDE), None)
    if not preposition or not frame.has("fit", "fits") or frame.phrases[1].marker not in (*INSIDE, "of"):
        return None
    holder = second.meaning(next(filter(_holds, second.senses), second.thing))
    evidence = [subject.fact(describe(subject.thing, "size")) for subject in (first, holder)]
    if all(compare(first.thing, holder.thing, dimension) == 1 for dimension in ("size", "length")):
        return say(f"no, {first} {first.verb('be')} too big to fit {preposition} {holder}", "no", *evidence)
    if _holds(holder.thing) and _is_well_within(first.thing, holder.thing):
        return say(f"yes, {first} would fit {preposition} {holder}", "yes", *evidence)
    return None


def _holds(thing: Thing) -> bool:
    return thing.name in HOLDERS or (thing.kind in HOLDING_KINDS and "pedals" not in thing.parts)


def _is_well_within(thing: Thing, holder: Thing) -> bool:
    if not (thing.size and thing.bulk and holder.size and holder.bulk):
        return False
    doubt = thing.spread * min(holder.spread, 1.2)  # any one of the holders will do
    if thing.table == "animals" and thing.height and thing.height > (holder.height or holder.size):
        return False
    return holder.bulk > thing.bulk * doubt * ROOM_TO_SPARE and holder.size > thing.size * doubt * 1.5


def _lifting(lifter: Subject, load: Subject, verb: str) -> Answer | None:
    own, weight = lifter.thing.weight, load.thing.weight
    if lifter.thing.kind != "person" or not own or not weight or load.thing.kind == "body part":
        return None
    doubt = load.thing.spread**2.5
    evidence = [subject.fact(describe(subject.thing, "weight")) for subject in (lifter, load)]
    if weight / doubt > own * 3:
        return say(f"no, {load} {load.verb('be')} too heavy for {lifter} to {verb}", "no", *evidence)
    if weight * doubt < own / 5:
        return say(f"yes, {load} {load.verb('be')} light enough for {lifter} to {verb}", "yes", *evidence)
    return None
