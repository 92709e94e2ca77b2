"""Links each `%` pattern to the replies that it fits, so that what a user has the bot echo opens no follow-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nlpkit.script.index import Index
from nlpkit.script.languages.superscript.model import Response, Trigger
from nlpkit.script.matcher import match
from nlpkit.script.patterns import outlines
from nlpkit.script.sentences import MessageWords, normalized, tokenized, was_respelled

if TYPE_CHECKING:
    from nlpkit.script.language import Run
    from nlpkit.script.languages.superscript.language import SuperScript


class FollowUps:
    """A reply's links are found when it is first given, so a large script loads no slower for them."""

    def __init__(self, language: SuperScript) -> None:
        self.language = language
        waiting = {number: rule.follows for number, rule in enumerate(language.rules) if rule.follows is not None}
        self.index = Index.build(
            ("", outline, number) for number, pattern in waiting.items() if pattern for outline in outlines(pattern)
        )
        self.nested: dict[str, set[int]] = {}  # the `++` rules under each rule
        for number in waiting:
            self.nested.setdefault(language.rules[number].parent, set()).add(number)
        self.replies = {
            rule.place(response): response
            for rule in (language.rules if waiting else ())
            for response in rule.responses
        }
        self.links: dict[str, frozenset[int]] = {}

    def after(self, place: str, run: Run) -> frozenset[int]:
        """The numbers of the rules that follow up a reply."""
        if place not in self.replies:
            return frozenset()
        if place not in self.links:
            self.links[place] = frozenset(
                self.nested.get(place.rpartition(".")[0], set()) | self._link(self.replies[place], run)
            )
        return self.links[place]

    def _link(self, response: Response, run: Run) -> set[int]:
        """A pattern may fit the whole reply or its last sentence."""
        found = set()
        for wording in set(response.wordings) if self.index.groups else ():
            message = normalized(wording)
            for whole in [message, tokenized(wording)] if was_respelled(message) else [message]:
                for text in (whole, *whole.sentences[1:][-1:]):
                    words = MessageWords(text, self.language.lists, self.language.book.table("emoji"))
                    numbers = self.index.find("", words)
                    found |= {number for number in numbers if _fits(self.language.rules[number], words, run)}
        return found


def _fits(rule: Trigger, words: MessageWords, run: Run) -> bool:
    return match(rule.follows or (), words, run) is not None
