"""Why a persona likes, has or lacks a thing, in words drawn from common sense and never from a user."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from nlpkit.dialogue.character.reconciliation.topics import Topic
from nlpkit.english.inflection import is_plural
from nlpkit.english.phrasing import capitalize_sentence, swap_person, with_article
from nlpkit.reasoning.knowledge.inquiry import Finding, Inquiry
from nlpkit.reasoning.knowledge.kinds import familiar_kind
from nlpkit.reasoning.knowledge.layers import Knowledge, Layers
from nlpkit.reasoning.knowledge.uses import purposes
from nlpkit.reasoning.things.catalog import lookup

TASTES = ("sweet", "sour", "salty", "bitter", "spicy", "crunchy", "juicy", "creamy", "crisp")
CHARMS = ("beautiful", "pretty", "cute", "soft", "fun", "relaxing", "friendly", "loyal", "peaceful", "colorful", "warm")
FAULTS = ("dangerous", "loud", "cold", "hot", "wet", "slimy", "dirty", "noisy", "boring", "venomous", "slow", "dark")
NASTY = ("bite", "sting")
# When common sense knows only a thing's field: ways to say that it is liked, and then that it is not.
BY_FIELD = {
    "food": ("I could eat {them} every week.|I never leave any on the plate.", "The taste puts me off."),
    "drink": ("{They} {go} down well.|I find {them} refreshing.", "The taste puts me off."),
    "music": ("I can listen for hours.|Music like that lifts my mood.", "I can't listen for long."),
    "sport": ("As sports go, there is a lot of skill in it.|It's a good sport to watch.", "As a sport it bores me."),
    "game": ("I like a game that makes me think.|The hours go quickly.", "I lose patience too soon."),
    "story": ("I get quite absorbed.|I always come away with something to think about.", "My attention wanders."),
    "subject": (
        "There is always more to learn.|I like knowing how it all fits together.",
        "It never held my interest.",
    ),
    "animal": ("I could watch {them} all day.|As animals go, {they} {are} hard to beat.", "I keep my distance."),
    "plant": ("{They} {are} lovely to look at.|A garden is better with {them}.", "Other plants appeal to me more."),
    "planet": ("I like the pictures of it.", "It looks bleak to me."),
    "shape": ("It's pleasing to draw.", "It does nothing for me."),
    "instrument": ("I love the sound.", "The sound does little for me."),
    "color": ("That color cheers me up.|It's an easy color to live with.", "That color doesn't suit me."),
    "place": ("I always come back rested.|There is so much to look at.", "I never feel at home there."),
    "pastime": ("I never tire of it.|The time flies.", "It feels like work to me."),
    "weather": ("I like watching the sky.", "I would rather be indoors."),
    "time": ("I always look forward to {them}.", "I'm never at my best then."),
}


class Reason(NamedTuple):
    text: str = ""
    evidence: tuple[str, ...] = ()


class Reasons:
    def __init__(self, knowledge: Knowledge) -> None:
        self.inquiry = Inquiry(Layers(knowledge), Random(0), lambda name: False)
        self.words = self.inquiry.words

    def for_liking(self, topic: Topic, said: str) -> Reason:
        it_is = "they are" if is_plural(said) else "it is"
        is_eaten = topic.field in ("food", "drink")
        if found := self._property(topic, TASTES if is_eaten else CHARMS * (topic.field != "thing")):
            return Reason(f"I like how {found[0]} {it_is}.", found[1])
        if topic.field == "food" and (made := self._written(topic, "MadeOf")):
            return Reason(f"I'm fond of most things made from {made[0]}.", made[1])
        if (
            topic.field == "animal"
            and (deed := self._written(topic, "CapableOf"))
            and deed[0] not in (*NASTY, "lay eggs")
        ):
            return Reason(f"I like the way they {deed[0]}.", deed[1])
        if topic.field == "thing" and (uses := self._uses(topic)):
            text = f"{capitalize_sentence(it_is)} good for {uses[0].phrase}."
            return Reason(text, tuple(map(str, uses[0].facts)))
        thing = lookup(topic.name) if topic.field in ("plant", "food", "animal") else None
        if thing and thing.colors and (color := thing.colors.only) in ("red", "orange", "yellow", "green", "purple"):
            return Reason(f"That {color} color cheers me up.", (f"{topic.name} is {color} (table of things)",))
        return _by_field(topic, said, 0)

    def for_disliking(self, topic: Topic, said: str) -> Reason:
        it_is = "They are" if is_plural(said) else "It is"
        if found := self._property(topic, TASTES if topic.field in ("food", "drink") else FAULTS):
            return Reason(f"{it_is} too {found[0]} for me.", found[1])
        if topic.field == "animal" and (deed := self._written(topic, "CapableOf")) and deed[0] in NASTY:
            return Reason(f"They {deed[0]}.", deed[1])
        return _by_field(topic, said, 1)

    def for_having(self, topic: Topic, said: str) -> Reason:
        if not (uses := self._uses(topic)):
            return Reason()
        them = "them" if is_plural(said) else "it"
        return Reason(f"I use {them} for {_as_own(uses[0].phrase)}.", tuple(map(str, uses[0].facts)))

    def for_lacking(self, topic: Topic) -> Reason:
        if topic.is_a("dwelling"):
            return Reason()
        if not (uses := self._uses(topic)):
            return Reason("I have never needed one.")
        text = f"I hear they are good for {uses[0].phrase}, but I manage without."
        return Reason(text, tuple(map(str, uses[0].facts)))

    def against_owning(self, topic: Topic) -> Reason:
        thing = lookup(topic.name)
        if thing and thing.size:
            evidence = f"{topic.name} is about {thing.size:g} m (table of things)"
            return Reason("It would be far too big for me to keep.", (evidence,))
        if kind := familiar_kind(topic.name, self.inquiry):
            return Reason(f"Where would I keep {with_article(kind.value)}?", tuple(map(str, kind.facts)))
        return Reason("That is not something that a person can keep.")

    def _uses(self, topic: Topic) -> list[Finding]:
        return [use for use in purposes(topic.name, self.inquiry, 1) if use.phrase != "wearing things"]

    def _property(self, topic: Topic, wanted: tuple[str, ...]) -> tuple[str, tuple[str, ...]] | None:
        facts = self.inquiry.layers.about(topic.name, "HasProperty")
        return next(((fact.end, (str(fact),)) for fact in facts if fact.end in wanted and not fact.negated), None)

    def _written(self, topic: Topic, relation: str) -> tuple[str, tuple[str, ...]] | None:
        facts = self.inquiry.layers.written(topic.name, relation)
        return next(((fact.wording, (str(fact),)) for fact in facts if not fact.negated and not fact.is_aside), None)


def _by_field(topic: Topic, said: str, side: int) -> Reason:
    if topic.field not in BY_FIELD:
        return Reason()
    ways = BY_FIELD[topic.field][side].split("|")
    forms = ("they", "them", "are", "go") if is_plural(said) else ("it", "it", "is", "goes")
    words = dict(zip(("they", "them", "are", "go"), forms, strict=True))
    text = ways[len(topic.name) % len(ways)].format(**words, They=forms[0].capitalize())
    return Reason(text, (f"{topic.name} IsA {topic.field}",))


def _as_own(phrase: str) -> str:
    """ "Brushing your teeth" as the persona says it of itself."""
    return swap_person(phrase) if "you" in phrase else phrase
