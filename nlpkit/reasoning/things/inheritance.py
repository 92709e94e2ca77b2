"""Finds values for a thing that has no row: from its class in the graph, or from the last word of its name."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from nlpkit.english.scales import scale_of
from nlpkit.reasoning.things.catalog import lookup
from nlpkit.reasoning.things.frames import words
from nlpkit.reasoning.things.thing import BASIC_COLORS, Coloring, Thing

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
LIKENESSES = words("""
    toy model doll baby newborn mini micro pocket dwarf pygmy giant monster king mega stuffed plush origami paper fake
    plastic rubber chocolate candy gummy gingerbread lego clay sand snow ice cardboard cartoon remote electric half
""")
UNCHANGING = words("fresh wild pet domestic healthy happy pretty beautiful nice ugly new old clean friendly expensive")


def inherit(name: str, graph: Graph) -> Thing | None:
    """What can safely be said of a singular name that is not in the tables."""
    modifier, _, head = name.partition(" ")
    if name in graph:
        return _from_class(name, graph) or (_with_modifier(modifier, head, graph) if modifier in BASIC_COLORS else None)
    return _with_modifier(modifier, head, graph) if head else None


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
        if not parent or parent.table not in tables or parent.is_named:
            continue
        above = graph.ancestors(word)
        if above and above[0] in ancestors:  # or else the graph means the word in another sense
            return as_kind_of(name, parent, f"{name} IsA {word}")
    return None


def _with_modifier(modifier: str, head: str, graph: Graph) -> Thing | None:
    parent = lookup(head)
    if parent is None or parent.is_named or parent.table == "abstract":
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
