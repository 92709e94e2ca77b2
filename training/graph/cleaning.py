"""Repairs ConceptNet 4's assertions, whose names were lemmatized by rule and lost their stop words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from conceptnet_loader import Edge
from conceptnet_loader.readers.wordnet import WordNet
from conceptnet_loader.senses import COMMON, MAIN, PROPER
from nlpkit.english.inflection import gerund, participle, plural, singular

DROPPED_RELATIONS = {"InheritsFrom", "HasPainIntensity", "HasPainCharacter"}
THING_STARTS = {"IsA", "AtLocation", "HasA", "PartOf", "MadeOf", "CapableOf", "Desires", "ReceivesAction", "UsedFor"}
THING_ENDS = {"IsA", "AtLocation", "HasA", "PartOf", "MadeOf", "CreatedBy"}
WELL_FORMED = re.compile(r"[a-z0-9]+(?:[ '-][a-z0-9]+)*")
QUANTIFIER = re.compile(r"^(?:(?:a|an|the|in|most|any|many|all|every|some|own|often|usually|generally|very) )+")
VAGUE = re.compile(
    r"\b(?:something|anything|everything|everyone|anyone|somebody|we|this|that|these|what|to|if|the|of)\b"
)
LONGEST_UNCONFIRMED = 3  # words in a name that only one person gave
LONGEST = 6
OVERWHELMING = 6  # denials to each assertion

# What the lemmatizer made of a noun; model-written.
NOUNS = {
    "build": "building", "leave": "leaf", "opus": "opera", "rise": "rose", "datum": "data", "pant": "pants",
    "even": "evening", "grind": "ground", "hawaius": "hawaii", "venu": "venus", "mar": "mars", "movies": "movie",
    "resturant": "restaurant", "refridgerator": "refrigerator", "forrest": "forest", "cemetary": "cemetery",
    "saxaphone": "saxophone", "accordian": "accordion", "sunglass": "sunglasses", "plier": "pliers",
    "outerspace": "outer space", "unite state america": "united states", "stair": "stairs", "tong": "tongs",
}  # fmt: skip
VERBS = {"fee": "feed", "colore": "color", "socialis": "socialize", "honore": "honor", "stringe": "string"}
PHRASES = {"lie egg": "lay egg", "cover wind": "cover wound", "cut such wood": "cut wood", "breath air": "breathe air"}
SAW = re.compile(r"cut|tool|wood|shop|garage|hardware|basement|tree")  # "saw" was taken for the past of "see"

# An assertion filed under a vague relation, and the relation that it states.
RECASTS = [
    ({"ReceivesAction", "HasProperty", "IsA"}, re.compile(r"make (?:out |up )?(\w+)$"), "MadeOf"),
    ({"ReceivesAction", "HasProperty", "IsA"}, re.compile(r"use (.+)"), "UsedFor"),
    ({"ReceivesAction"}, re.compile(r"find (.+)"), "AtLocation"),
    ({"IsA", "HasProperty"}, re.compile(r"part (.+)"), "PartOf"),
    ({"IsA", "HasProperty"}, re.compile(r"(?:type|kind|form|sort) (.+)"), "IsA"),
]
KINDRED_CATEGORIES = [{"animal", "food"}, {"plant", "food"}, {"substance", "food"}, {"substance", "artifact", "object"}]
PHYSICAL = {"animal", "artifact", "body", "food", "object", "person", "plant", "substance"}


class Repairs:
    def __init__(self, wordnet: WordNet) -> None:
        self.pos = {word: {sense.pos for sense in senses} for word, senses in wordnet.senses.items()}
        nouns = [word for word, pos in self.pos.items() if "n" in pos]
        self.run_together = {re.sub("[ -]", "", noun): noun for noun in nouns}
        verbs = [word for word, pos in self.pos.items() if "v" in pos and " " not in word]
        stems = {form(verb): verb for verb in verbs for form in (gerund, participle)}
        self.compounds = {
            " ".join(stems.get(word) or singular(word) for word in noun.split() if word not in ("of", "the")): noun
            for noun in nouns
            if " " in noun
        }

    def can_be(self, word: str, pos: str) -> bool:
        return pos in self.pos.get(word, ())

    def noun(self, name: str, may_be_action: bool) -> str:
        """Turns "dine room", "tool box", "body water" and "scissor" into the nouns that they were."""
        name = QUANTIFIER.sub("", name)
        if name in NOUNS or self.can_be(name, "n"):
            return NOUNS.get(name, name)
        if may_be_action and self.can_be(name.partition(" ")[0], "v") and not _is_implement(name, self.compounds):
            return "scissors" if name == "scissor" else name
        if name in self.compounds:
            return self.compounds[name]
        if " " not in name and "-" not in name:
            forms = () if self.can_be(name, "a") else (plural(name), gerund(name))
            return next((form for form in forms if self.can_be(form, "n")), self.run_together.get(name, name))
        *first, last = name.split()
        return self.run_together.get(re.sub("[ -]", "", name)) or " ".join([*first, NOUNS.get(last, last)])

    def action(self, name: str) -> str:
        verb, *rest = PHRASES.get(name, name).split()
        rest = ["clothes" if word == "clothe" else NOUNS.get(word, word) if word != "even" else word for word in rest]
        return " ".join([VERBS.get(verb, verb), *rest])

    def quality(self, name: str) -> str:
        """Turns "tire" into "tired"; where both the participles are adjectives, nothing tells which was meant."""
        name = QUANTIFIER.sub("", name)
        return {"tire": "tired", "bore": "bored", "exhaust": "exhausted", "scare": "scared"}.get(name, name)


def _is_implement(name: str, compounds: dict[str, str]) -> bool:
    """Whether "wash machine" is a washing machine rather than something to do."""
    return name in compounds and name.rpartition(" ")[2] in ("machine", "room", "pool", "lot", "pan", "mall", "glass")


def clean(assertions: Iterable[Edge], wordnet: WordNet) -> Iterator[Edge]:
    """Each assertion once, repaired, with its votes.

    "Not all birds fly" and "grass is not always green" were filed as denials, so a denial that anyone contradicts
    stands only when it is overwhelming.
    """
    repairs = Repairs(wordnet)
    votes: dict[tuple[str, str, str], list[float]] = defaultdict(lambda: [0.0, 0.0])  # for, against
    for edge in assertions:
        start, end = edge.start.lower().strip(), edge.end.lower().strip()
        if edge.negated and start.startswith(("many ", "some ", "all ", "every ")):
            continue
        if edge.relation not in DROPPED_RELATIONS and WELL_FORMED.fullmatch(start) and WELL_FORMED.fullmatch(end):
            edge = _repair(_recast(edge._replace(start=start, end=end), repairs), repairs)
            votes[edge[:3]][edge.negated] += edge.weight
    for (start, relation, end), (ayes, noes) in votes.items():
        net = ayes - noes if noes >= OVERWHELMING * ayes else max(ayes - noes / OVERWHELMING, 1) // 1
        longest = max(start.count(" "), end.count(" ")) + 1
        if net and start != end and longest <= (LONGEST if abs(net) > 1 else LONGEST_UNCONFIRMED):
            edge = Edge(start, relation, end, abs(net), net < 0)
            if not VAGUE.fullmatch(start) and not VAGUE.fullmatch(end) and not _is_misfiled(edge, repairs):
                yield edge


def _recast(edge: Edge, repairs: Repairs) -> Edge:
    if edge.relation in ("CapableOf", "HasProperty", "IsA") and edge.end.startswith("not "):
        edge = edge._replace(end=edge.end[4:], negated=not edge.negated)
    for relations, pattern, relation in RECASTS:
        found = pattern.match(edge.end) if edge.relation in relations else None
        if found and repairs.can_be(
            found[1].split()[0] if relation == "UsedFor" else found[1], "nv"[relation == "UsedFor"]
        ):
            return edge._replace(relation=relation, end=found[1])
    return edge


def _repair(edge: Edge, repairs: Repairs) -> Edge:
    start, relation, end = edge[:3]
    if start == "see" and SAW.search(end):
        start = "saw"
    elif relation in THING_STARTS or relation == "HasProperty":
        start = repairs.noun(start, may_be_action=relation in ("UsedFor", "HasProperty"))
    if relation in THING_ENDS:
        end = repairs.noun(end, may_be_action=False)
    elif relation in ("HasProperty", "MotivatedByGoal"):
        end = repairs.quality(end)
    else:
        end = repairs.action(end)
    return edge._replace(start=start, end=end)


def _is_misfiled(edge: Edge, repairs: Repairs) -> bool:
    """A word game filed its players' hints under any relation: "hammer HasProperty nail hitter"."""
    last = edge.end.rpartition(" ")[2]
    if edge.relation == "HasProperty":
        return edge.weight == 1 and not any(repairs.can_be(word, "a") for word in (edge.end, last))
    if edge.relation in THING_ENDS and edge.weight == 1:
        return last in repairs.pos and not repairs.can_be(last, "n") and not repairs.can_be(edge.end, "n")
    return False


def doubt_odd_kinds(edges: list[Edge], wordnet: WordNet) -> list[Edge]:
    """Leaves one vote to a kind that no common sense of the word could be, as in "paper IsA tree"."""

    def categories(name: str) -> set[str]:
        senses = wordnet.senses.get(name) or wordnet.senses.get(name.rpartition(" ")[2], [])
        found = {sense.category for sense in senses if sense.pos == "n" and sense.marks & COMMON}
        return found | ({name.rpartition(" ")[2]} & PHYSICAL if "tops" in found else set())

    @cache
    def above(synset: int) -> frozenset[int]:
        parents = wordnet.synsets[synset].parents
        return frozenset(parents).union(*map(above, parents))

    def is_below(name: str, kind: str) -> bool:
        own, others = ([s.synset for s in wordnet.senses.get(word, ()) if s.pos == "n"] for word in (name, kind))
        return any(not above(synset).isdisjoint(others) for synset in own)

    def is_odd(edge: Edge) -> bool:
        if is_below(edge.end, edge.start) and not is_below(edge.start, edge.end):
            return True  # said the wrong way round: "animal IsA dog"
        if any(
            s.marks & MAIN and s.marks & PROPER and s.category == "location" for s in wordnet.senses.get(edge.end, ())
        ):
            return True  # "paris IsA france" was "is in"
        own, kind = categories(edge.start), categories(edge.end)
        if not kind or not own:
            return not kind
        kindred = own & kind or any(own & group and kind & group for group in KINDRED_CATEGORIES)
        return bool(not kindred and own & PHYSICAL and kind & PHYSICAL and "tops" not in own)

    return [
        edge._replace(weight=1) if edge.relation == "IsA" and not edge.negated and is_odd(edge) else edge
        for edge in edges
    ]
