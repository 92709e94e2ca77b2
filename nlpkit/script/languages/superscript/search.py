"""Which `.ss` rules match a sentence, and in what order."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from nlpkit.message import Message
from nlpkit.script.evaluator import Declined, Frame
from nlpkit.script.keywords import AllOf
from nlpkit.script.language import REASONERS, TIERS
from nlpkit.script.languages.superscript.model import DEFAULT_TOPIC, POST, PRE, Trigger
from nlpkit.script.languages.superscript.parts import WORD_CLASSES
from nlpkit.script.leading.leader import Leader
from nlpkit.script.leading.model import Move
from nlpkit.script.matcher import match
from nlpkit.script.patterns import Gap, leaves
from nlpkit.script.rules import Match
from nlpkit.script.scene import Scene, Tier
from nlpkit.script.sentences import MessageWords, fold, normalized, tokenized, was_respelled, word_tokens
from nlpkit.script.words import Words

if TYPE_CHECKING:
    from nlpkit.script.languages.superscript.language import SuperScript

# The scopes, in the order in which they are tried within a tier.
IN_PRE, IN_THREAD, IN_CURRENT, BY_KEYWORD, IN_DEFAULT, ELSEWHERE, IN_POST = range(7)
FALLBACK = 2  # as a rank's `last`


class Rank(NamedTuple):
    """Where a rule stands. Rules of the same rank keep the order of their files."""

    tier: Tier
    last: int  # a bare catch-all comes after all else of its tier, and a fallback after that
    scope: int
    closeness: int  # among follow-ups and in a closed topic, the narrower pattern; by keyword, the higher score


class SuperSearch(Leader):
    def __init__(self, language: SuperScript, scene: Scene) -> None:
        super().__init__(language, scene)
        self.language = language
        self.emoji = language.book.table("emoji")
        self.sentence: MessageWords | None = None
        self.blocked: dict[str, bool] = {}
        self.analyses: dict[str, Message] = {}
        self.classes: dict[tuple[MessageWords, str], dict[int, int]] = {}

    def recall(self, key: str, default: Any) -> Any:
        """From the conversation's state."""
        return self.talk.get(key, default)

    @property
    def current_topic(self) -> str:
        name: str = self.recall("topic", DEFAULT_TOPIC)
        return name if name in self.language.topics else DEFAULT_TOPIC

    def view(self, text: str) -> MessageWords:
        if text is not self.scene.text:
            return MessageWords(normalized(text), self.language.lists, self.emoji)
        if self.sentence is None:
            self.sentence = MessageWords(self.scene.normalized, self.language.lists, self.emoji)
        return self.sentence

    def analysed(self, words: MessageWords) -> Message:
        """The sentence with its tags and question type, which are found only for a rule that needs them."""
        text = words.message.raw
        if text not in self.analyses:
            self.analyses[text] = self.scene.message if text == self.scene.text else self.scene.analyse(text)
        return self.analyses[text]

    def word_class(self, words: MessageWords, kind: str) -> dict[int, int]:
        """Where each name, noun, verb and so on starts and ends."""
        if (words, kind) not in self.classes:
            message = self.analysed(words)
            if kind == "name":
                spans = [(entity.start, entity.end) for entity in message.entities if entity.label == "PERSON"]
            else:
                spans = [(item.start, item.end) for item in message.tokens if item.tag.startswith(WORD_CLASSES[kind])]
            starts = {token.start: at for at, token in reversed(list(enumerate(words.tokens)))}
            ends = {token.end: at for at, token in enumerate(words.tokens, 1)}
            self.classes[words, kind] = {starts[a]: ends[b] for a, b in spans if a in starts and b in ends}
        return self.classes[words, kind]

    def matches(self, words: Words, *, redirected: bool = False, topic: str | None = None) -> Iterator[Match]:
        """Best first; of one topic only, when it is given."""
        assert isinstance(words, MessageWords)
        sentence = _Sentence(words, self)
        return self._in_order(sorted(self._ranked(sentence, redirected, topic)), sentence)

    def matches_around_reasoners(self) -> tuple[Iterator[Match], Iterator[Match]]:
        """The input's matches that come before the reasoners, and the others."""
        sentence = _Sentence(self.view(self.scene.text), self)
        ranked = sorted(self._ranked(sentence, False, None))
        cut = bisect_left(ranked, ((REASONERS,),))
        return self._in_order(ranked[:cut], sentence), self._in_order(ranked[cut:], sentence)

    def matches_before_filler(self, words: Words) -> Iterator[Match]:
        assert isinstance(words, MessageWords)
        sentence = _Sentence(words, self)
        ranked = [entry for entry in self._ranked(sentence, True, None) if entry[0][:2] < (Tier.GENERAL, FALLBACK)]
        return self._in_order(sorted(ranked), sentence)

    def _in_order(self, ranked: list[tuple[Rank, int]], sentence: _Sentence) -> Iterator[Match]:
        for rank, group in groupby(ranked, key=itemgetter(0)):
            rules = [self.language.rules[number] for _, number in group]
            for found in self._attempts(rules, sentence):
                yield Match(found.rule, found.words, _closed_up(found), rank.tier)

    def fits(self, rule: Move, words: Words) -> bool:
        assert isinstance(rule, Trigger) and isinstance(words, MessageWords)
        return any(self._attempts([rule], _Sentence(words, self)))

    def _attempts(self, rules: list[Trigger], sentence: _Sentence) -> Iterator[Match]:
        """An exact trigger for the words themselves comes before one for their lemmas."""
        exact_by_lemma = []
        for rule in rules:
            if sentence.lacks_keywords(rule) or self.is_blocked(rule.topic):
                continue
            if found := self.attempt(rule, sentence.words) or (sentence.typed and self.attempt(rule, sentence.typed)):
                yield found
            elif rule.tier == Tier.SPECIFIC:
                exact_by_lemma.append(rule)
            elif found := sentence.by_lemma(rule):
                yield found
        yield from filter(None, map(sentence.by_lemma, exact_by_lemma))

    def _ranked(self, sentence: _Sentence, redirected: bool, only: str | None) -> Iterator[tuple[Rank, int]]:
        rules = self.language.rules
        if not redirected and (live := self.talk.live):
            linked = frozenset().union(*(self.language.follow_ups.after(place, self) for place in live))
            for number in linked & sentence.candidates("%"):
                rule = rules[number]
                tier = TIERS[rule.tier] if "moved" in rule.flags else Tier.CONTEXT
                yield Rank(tier, 0, IN_THREAD, _breadth(rule)), number
        current, scores = self.current_topic, sentence.keyword_scores()
        for number in sentence.candidates(""):
            rule = rules[number]
            if only is None:
                if rank := self._rank(rule, current, scores):
                    yield rank, number
            elif rule.topic == only:
                yield Rank(TIERS[rule.tier], 0, IN_CURRENT, 0), number

    def _rank(self, rule: Trigger, current: str, scores: dict[str, int]) -> Rank | None:
        tier, name = TIERS[rule.tier], rule.topic
        last = FALLBACK if "fallback" in rule.flags else int(tier is Tier.CATCH_ALL)
        moved = "moved" in rule.flags
        if name == PRE:
            return Rank(tier if moved else Tier.CONTEXT, 0, IN_PRE, tier)
        if name == POST:
            return Rank(tier if moved else Tier.CATCH_ALL, last, IN_POST, tier)
        if "system" in self.language.topics[name].flags:
            return Rank(tier if moved else Tier.CONTEXT, 0, IN_CURRENT, _breadth(rule)) if name == current else None
        if name == DEFAULT_TOPIC:
            return Rank(tier, last, IN_DEFAULT, 0)
        if name == current:
            return Rank(tier, last, IN_CURRENT, 0)
        return Rank(tier, last, BY_KEYWORD, -scores[name]) if name in scores else Rank(tier, last, ELSEWHERE, 0)

    def is_blocked(self, topic: str) -> bool:
        """A topic's filter blocks it by being true. One that fails blocks it too."""
        if topic not in self.blocked:
            try:
                self.blocked[topic] = any(test.holds(Frame(self)) for test in self.language.topics[topic].blockers)
            except Declined as reason:
                self.scene.trace.add("error", f"the filter of the topic {topic!r}: {reason}")
                self.blocked[topic] = True
        return self.blocked[topic]


class _Sentence:
    """The readings of one sentence: normalized, as typed, and as lemmas."""

    def __init__(self, words: MessageWords, run: SuperSearch) -> None:
        self.words, self.run = words, run
        self.typed: MessageWords | None = None
        if was_respelled(words.message):
            self.typed = MessageWords(tokenized(words.message.raw), words.lists, run.emoji)
        self.dual = words.dual if any(words.lemmas) else words
        self.lemmas: MessageWords | None = None

    def candidates(self, group: str) -> set[int]:
        index = self.run.book.index
        return {*index.find(group, self.dual), *(index.find(group, self.typed) if self.typed else ())}

    def lacks_keywords(self, rule: Trigger) -> bool:
        """Spares a `<< >>` rule that cannot fit the work on its negations, which stand before its keywords."""
        if len(rule.pattern) < 2 or not isinstance(keywords := rule.pattern[-2], AllOf):
            return False
        return not keywords.may_fit(self.words) and not (self.typed and keywords.may_fit(self.typed))

    def keyword_scores(self) -> dict[str, int]:
        if len(self.run.language.topics) == len((DEFAULT_TOPIC, PRE, POST)):
            return {}
        return self.run.keyword_scores(self.dual)

    def by_lemma(self, rule: Trigger) -> Match | None:
        """The tagger is asked only when some possible lemma makes the difference."""
        if self.dual is self.words or match(rule.pattern, self.dual, self.run) is None:
            return None
        if match(rule.pattern, self.words, self.run) is not None:  # it was a guard that failed
            return None
        if self.lemmas is None:
            tokens = word_tokens(self.run.analysed(self.words), self.run.emoji)
            forms = [fold(token.lemma or token.text) for token in tokens]
            self.lemmas = self.words.with_forms(forms) if len(forms) == len(self.words.forms) else self.words
        return self.run.attempt(rule, self.lemmas)


def _breadth(rule: Trigger) -> int:
    """Words alone, then words and wildcards, then a counted wildcard alone, then an open one."""
    parts: Sequence[object] = list(leaves(rule.pattern))
    gaps: Iterable[Gap] = [part for part in parts if isinstance(part, Gap)]
    is_open, is_bare = any(gap.most is None for gap in gaps), all(isinstance(part, Gap) for part in parts)
    return 4 * is_bare + 2 * is_open + bool(gaps)


def _closed_up(found: Match) -> tuple[dict[int, Any], ...]:
    """An empty capture is dropped, and the later ones move up."""
    if not found.captures[0]:
        return found.captures[:1]
    captures = sorted(found.captures[0].items())
    spans = [span for slot, span in captures if slot > 0 and span.end > span.start]
    return (dict(enumerate(spans, 1)) | {slot: span for slot, span in captures if slot < 0},)
