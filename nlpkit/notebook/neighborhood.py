"""A concept and its best-agreed facts, as a picture."""

from __future__ import annotations

from html import escape

from conceptnet_loader import Edge, Graph, shipped_graph
from nlpkit.errors import InputError

WIDTH, ROW, TEXT_ROOM = 900, 24, 200
ARROW = '<marker id="nlpkit-arrow" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="7" markerHeight="7" orient="auto">'


class Neighborhood:
    """Facts that end in the concept are on its left, and those that start from it on its right.

    >>> "<svg" in Neighborhood("coffee")._repr_html_()
    True
    """

    def __init__(self, concept: str, limit: int = 12, graph: Graph | None = None) -> None:
        graph = shipped_graph() if graph is None else graph
        if concept not in graph:
            raise InputError(f"the graph has no concept {concept!r}; concepts are singular, as in 'pine tree'")
        self.concept = concept
        self.incoming, self.outgoing = (
            sorted(edges[:limit], key=lambda edge: edge.relation)
            for edges in (graph.edges(end=concept), graph.edges(concept))
        )

    def __repr__(self) -> str:
        return "\n".join(f"{edge.start} -{_label(edge)}-> {edge.end}" for edge in (*self.incoming, *self.outgoing))

    def _repr_html_(self) -> str:
        height = ROW * (max(len(self.incoming), len(self.outgoing)) + 1)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" style="max-width:{WIDTH}px" '
            f'font-family="sans-serif" font-size="13" fill="currentColor">{ARROW}<path d="M0 0L6 3L0 6" fill="#888"/>'
            f"</marker>{self._side(self.incoming, -1, height)}{self._side(self.outgoing, 1, height)}"
            f'<text x="{WIDTH / 2}" y="{height / 2 + 5}" text-anchor="middle" font-size="16" font-weight="bold">'
            f"{escape(self.concept)}</text></svg>"
        )

    def _side(self, edges: list[Edge], direction: int, height: int) -> str:
        middle, level = WIDTH / 2, height / 2
        near, far = middle + direction * (10 + 5 * len(self.concept)), middle + direction * (middle - TEXT_ROOM)
        bend, parts = far - direction * 110, []
        outward, inward = ("start", "end")[::direction]
        for index, edge in enumerate(edges):
            y, turn = level + ROW * (index - (len(edges) - 1) / 2), (near + bend) / 2
            if direction > 0:
                path, name = f"M{near} {level}C{turn} {level} {turn} {y} {bend} {y}H{far}", edge.end
            else:
                path, name = f"M{far} {y}H{bend}C{turn} {y} {turn} {level} {near} {level}", edge.start
            parts.append(
                f'<path d="{path}" fill="none" stroke="#888" marker-end="url(#nlpkit-arrow)"/>'
                f'<text x="{far - direction * 10}" y="{y - 4}" text-anchor="{inward}" font-size="11" opacity=".7">'
                f'{escape(_label(edge))}</text><text x="{far + direction * 6}" y="{y + 4}" text-anchor="{outward}">'
                f"{escape(name)}</text>"
            )
        return "".join(parts)


def _label(edge: Edge) -> str:
    return f"not {edge.relation}" if edge.negated else edge.relation
