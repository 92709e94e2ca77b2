"""The bot author's facts, layered over the graph."""

from __future__ import annotations

from typing import Any


class Knowledge:
    def __init__(self, facts: Any = None) -> None:
        self.facts: list[tuple[str, str, str]] = []

    @property
    def graph(self) -> Any:
        from conceptnet_loader import shipped_graph

        return shipped_graph()

    def add(self, start: str, relation: str, end: str) -> None:
        self.facts.append((start, relation, end))
