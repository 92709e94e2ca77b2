"""Settles the "it" of "the piano did not fit through the door because it was too big" by what the verb implies."""

from nlpkit.english.scales import scale_of
from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.facts.meaning import Fact, Term
from nlpkit.reasoning.facts.referents import Referents, definite

DOER, OTHER = 0, 1
# For each class of verb, who must have more of a quality for the deed to succeed (1), or less of it (-1).
Needs = dict[str, tuple[tuple[int, int], ...]]
_ROOM = ((DOER, -1), (OTHER, 1))
_BETTER = ((DOER, 1), (OTHER, -1))
_EXTENTS = ("size", "width", "height", "length", "thickness", "fatness")
_CLASSES: tuple[tuple[str, Needs], ...] = (
    ("fit go pass squeeze get enter sail put place park", dict.fromkeys(_EXTENTS, _ROOM)),
    ("hold contain cover", dict.fromkeys(("size", "width", "length"), _BETTER)),
    (
        "lift carry move push pull raise drag pick_up support shift",
        {"strength": ((DOER, 1),), "weight": ((OTHER, -1),), "size": _BETTER},
    ),
    ("catch overtake outrun pass beat escape zoom", {"speed": _BETTER, "strength": _BETTER, "quality": _BETTER}),
    ("break cut crush smash scratch dent crack pierce", {"hardness": _BETTER, "toughness": _BETTER}),
    ("cut pierce", {"sharpness": ((DOER, 1),), "thickness": ((OTHER, -1),)}),
    ("reach climb put place jump", {"elevation": ((OTHER, -1),)}),
    ("fit go pass sail", {"elevation": _ROOM}),
    ("reach see climb", {"height": _BETTER, "distance": ((OTHER, -1),)}),
    ("buy afford", {"wealth": ((DOER, 1),), "price": ((OTHER, -1),)}),
    ("eat drink finish", {"hunger": ((DOER, 1),), "taste": ((OTHER, 1),), "temperature": ((OTHER, -1),)}),
)  # fmt: skip
NEEDS: dict[str, Needs] = {}
for _verbs, _needs in _CLASSES:
    for _verb in word_set(_verbs):
        NEEDS[_verb] = NEEDS.get(_verb, {}) | _needs


def settle_pronoun(fact: Fact, previous: Fact | None, referents: Referents) -> list[Fact] | None:
    """The fact said of the party that it explains, or no fact if that could be either.

    `None` means that the clause is no such explanation, or that only one party agrees with the pronoun.
    """
    quality = fact.quality
    if previous is None or quality is None or fact.subject.sort != "pronoun" or previous.verb == "be":
        return None
    if quality.determiner != "too" and not (previous.role("why") and not previous.id):
        return None
    agreeing = {terms[0].key for terms in referents.candidates(fact.subject.head)}
    parties = _parties(previous)
    if len(parties) != 2 or not all(party.key in agreeing for party in parties):
        return None
    scale, direction = scale_of(quality.head) or ("", 0)
    scale = "elevation" if quality.head in ("high", "low") else scale
    if fact.negated != previous.negated:  # a failure is explained by the lack of what success needs
        direction = -direction
    needs = NEEDS.get(previous.verb) or NEEDS.get(previous.verb.partition(" ")[0], {})
    chosen = [parties[who] for who, needed in needs.get(scale, ()) if needed == direction]
    return [fact._replace(subject=definite(party)) for party in chosen]


def _parties(fact: Fact) -> list[Term]:
    """The doer and the other. Who puts a thing into a box has the thing do the fitting."""
    terms = [term for term in fact.terms() if term.sort in ("thing", "name", "pronoun")]
    return terms[-2:] if fact.verb in ("fit", "get", "squeeze", "put", "place", "park") else terms[:2]
