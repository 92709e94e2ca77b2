"""Finds values for a thing that has no row: from its class in the graph, or from the last word of its name."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from nlpkit.english.scales import scale_of
from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.things.catalog import lookup
from nlpkit.reasoning.things.thing import BASIC_COLORS, Coloring, Thing
from normalizer_data import is_first_name

if TYPE_CHECKING:
    from conceptnet_loader import Graph

# A kind of a thing may be this many times longer or shorter than the thing.
KIND_SPREAD = 1.8
# The tables that may hold the class of a word in each of WordNet's categories.
TABLES_BY_CATEGORY = {
    "animal": ("animals",), "person": ("people",), "food": ("food",), "plant": ("nature", "food"),
    "artifact": ("household", "built", "people"), "object": ("nature",), "location": ("built",),
}  # fmt: skip
MATERIAL_COLORS = {"wooden": "brown", "steel": "silver", "copper": "orange", "brass": "gold", "chocolate": "brown"}
# These make a likeness of a thing, or one of another size: a paper plane is no plane.
LIKENESSES = word_set("""
    toy model doll baby newborn mini micro pocket dwarf pygmy giant monster king mega stuffed plush origami paper fake
    plastic rubber chocolate candy gummy gingerbread lego clay sand snow ice cardboard cartoon remote electric half
""")
# As a class in the graph, each of these means something else than in the tables.
OTHER_SENSE = word_set("lane drain recorder region platform plaza track thread pin hole lens station rod atom")
UNCHANGING = word_set(
    "fresh wild pet domestic healthy happy pretty beautiful nice ugly new old clean friendly expensive"
)


def inherit(name: str, graph: Graph) -> Thing | None:
    """What can safely be said of a singular name that is not in the tables."""
    modifier, _, head = name.partition(" ")
    if graph.category(name) is None:  # no word of its own, so it means what its parts do
        return _with_modifier(modifier, head, graph) if head else None
    if head and (modifier in BASIC_COLORS or modifier in MATERIAL_COLORS) and graph.is_a(name, head):
        return _with_modifier(modifier, head, graph)
    return None if is_first_name(name) or graph.parts_of_speech(name)[:1] != "n" else _from_class(name, graph)


def as_kind_of(name: str, parent: Thing, source: str) -> Thing:
    """A kind of `parent`: less sure in size, and with only the color and parts that do not vary among kinds."""
    is_alive = parent.table == "animals" or parent.kind == "person"
    return replace(
        parent,
        name=name,
        spread=parent.spread * (1.1 if parent.kind == "person" else KIND_SPREAD),
        colors=parent.colors if parent.colors and parent.colors.only and parent.table == "animals" else None,
        shape=None,
        parts=parent.parts if is_alive else {},
        temperature=None,
        duration=None,
        traits=parent.traits - {"the", "exact"},
        source=source,
    )


def _from_class(name: str, graph: Graph) -> Thing | None:
    tables = TABLES_BY_CATEGORY.get(graph.category(name) or "", ())
    ancestors = graph.ancestors(name)
    for word in (*graph.synonyms(name, "n"), *ancestors) if tables else ():
        parent = lookup(word)
        if not parent or parent.name != word or parent.table not in tables or word in OTHER_SENSE:
            continue
        if parent.is_named or "mass" in parent.traits:
            return None
        above = graph.ancestors(word)
        if above and above[0] in ancestors:  # or else the graph means the word in another sense
            return as_kind_of(name, parent, f"{name} IsA {word}")
    return None


def _with_modifier(modifier: str, head: str, graph: Graph) -> Thing | None:
    parent = lookup(head)
    if parent is None or parent.is_named or parent.is_geographic or parent.table == "abstract":
        return None
    name, source = f"{modifier} {head}", f"{modifier} {head} IsA {head}"
    if modifier in UNCHANGING:
        return replace(parent, name=name, source=source)
    if modifier in LIKENESSES or (scale_of(modifier) and modifier not in BASIC_COLORS):
        return None
    if color := modifier if modifier in BASIC_COLORS else MATERIAL_COLORS.get(modifier):
        return replace(parent, name=name, colors=Coloring((color,)), source=source)
    is_part_of_animal = graph.category(modifier) == "animal" or parent.kind.endswith("part")
    if is_part_of_animal or "n" not in graph.parts_of_speech(modifier) or graph.category(modifier) == "quantity":
        return None
    return replace(as_kind_of(name, parent, source), colors=None, parts={})
