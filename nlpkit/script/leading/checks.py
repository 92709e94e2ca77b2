"""The conversational checks and statistics of `nlpkit check`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice, product
from typing import cast

from nlpkit.script import concepts
from nlpkit.script.diagnostics import Diagnostic, Severity
from nlpkit.script.forge.memories import UserMemories, whole_number
from nlpkit.script.keywords import AllOf, names_words
from nlpkit.script.leading.director import Director
from nlpkit.script.leading.leader import Leader, LeadingLanguage
from nlpkit.script.leading.model import GAMBIT, NODE, PROMPTS, REJOINDER, RESPONDER, Move, Sample
from nlpkit.script.leading.questions import question_to_user
from nlpkit.script.leading.talk import Talk
from nlpkit.script.matcher import MEMBER, SOME, Outline
from nlpkit.script.patterns import outlines
from nlpkit.script.scene import Scene, Tier
from nlpkit.script.sentences import normalized
from nlpkit.script.words import Words

LONGEST_REPLY = 140
GAMBITS_PER_HOUR = 120  # a user takes four turns a minute, and every other one uses up a gambit
MAX_EXAMPLES = 6
FILLER = "xyzzy"


def statistics(language: LeadingLanguage) -> str:
    kinds = Counter("prompt" if rule.kind in PROMPTS else rule.kind for rule in _rules(language))
    shown = [
        kind for kind in (GAMBIT, RESPONDER, REJOINDER, NODE, "prompt") if kinds[kind] or kind not in (NODE, "prompt")
    ]
    shares = [f"{kind}s {kinds[kind]:,} ({kinds[kind] / max(kinds.total(), 1):.0%})" for kind in shown]
    return f"{', '.join(shares)}, hours of chat {(kinds[GAMBIT] + kinds[NODE]) / GAMBITS_PER_HOUR:.2f}"


def _rules(language: LeadingLanguage) -> Sequence[Move]:
    return cast("Sequence[Move]", language.book.rules)


class Checks:
    """Tries inputs on one language's rules. No rule is evaluated, and each trial starts from a new user."""

    def __init__(self, director: Director, language: LeadingLanguage, scene: Scene) -> None:
        self.director, self.language, self.scene = director, language, scene
        self.members = cache(lambda name: concepts.members(name, language.concepts) or [name])
        self.is_answered = cache(self._is_answered)

    def findings(self) -> Iterator[Diagnostic]:
        for rule in _rules(self.language):
            for sample in rule.samples:
                yield from self.sample(rule, sample)
            if rule.kind in (RESPONDER, REJOINDER) and not rule.samples and (rival := self.masker(rule)):
                cause = f"the rule is masked: {rival.source} {rival.trigger} takes its inputs first"
                yield _finding("warning", rule, rule.line, cause, "put the narrower rule first")
            yield from self.replies(rule)

    def trial(self, topic: str = "", places: Sequence[str] = (), values: Iterable[tuple[str, str]] = ()) -> Leader:
        state, talk = self.scene.state, Talk(self.scene)
        for part in (state.variables, state.memory, state.conversation):
            part.clear()
        self.director.begin(self.scene)
        talk.set("live", list(places))
        if topic:
            talk.set("topic", topic)
        for name, value in values:
            state.variables[name] = state.variables[name.casefold()] = value
            number = whole_number(value)
            UserMemories.of(state).write(name.casefold(), [value.replace("_", " ")] if number is None else number)
            talk.set_context(name)
        return self.language.start(self.scene)

    def trial_for(self, rule: Move, values: Iterable[tuple[str, str]] = ()) -> Leader:
        places = self.language.places_before(rule, self.scene) if rule.kind == REJOINDER else ()
        return self.trial(rule.topic, places, values)

    # Samples

    def sample(self, rule: Move, sample: Sample) -> Iterator[Diagnostic]:
        """The waivers are ChatScript's: P skips the pattern, B the rules that block it, and K the keywords."""
        run, name = self.trial_for(rule, sample.values), f"the sample {sample.text!r}"
        stateless = replace(rule, guards=tuple(filter(run.tests_the_sentence, rule.guards)))
        views = [run.view(sentence.raw) for sentence in normalized(sample.text).sentences] or [run.view(sample.text)]
        words = next((words for words in views if run.fits(stateless, words)), None)
        if words is None:
            if "P" not in sample.waived:
                taker = _first_to_answer(run, rule, views[-1])
                outcome = f"{taker.source} {taker.trigger} takes it instead" if taker else "no rule takes it"
                yield _finding(
                    "error", rule, sample.line, f"{name} does not match its rule; {outcome}", "widen the pattern"
                )
            return
        if rule.kind not in (RESPONDER, REJOINDER):
            return
        if "B" not in sample.waived and (rival := _rival(run, rule, words)):
            cause = f"{name} is masked: {rival.source} {rival.trigger} takes it instead"
            yield _finding("error", rule, sample.line, cause, "put the narrower rule first, or narrow the other")
        elif rule.kind == RESPONDER:
            yield from self.from_outside(rule, sample, words)

    def from_outside(self, rule: Move, sample: Sample, words: Words) -> Iterator[Diagnostic]:
        """What becomes of a sample when its topic is not the current one."""
        run, name = self.trial(values=sample.values), f"the sample {sample.text!r}"
        if self.language.has_keywords(rule.topic) and rule.topic not in run.keyword_scores(words):
            if "K" not in sample.waived and not sample.values:
                cause = f"{name} has none of the keywords of the topic {rule.topic!r}"
                yield _finding("warning", rule, sample.line, cause, "add a keyword, or start the sample with #!!K")
        elif "B" in sample.waived or rule.topic in run.agenda.closed:
            return
        elif rival := _rival(run, rule, words):
            cause = f"{name} goes to {rival.source} {rival.trigger} unless its own topic is the current one"
            yield _finding("warning", rule, sample.line, cause, "narrow that rule, or start the sample with #!!B")
        elif rule.tier > Tier.REASONERS and (reasoned := self.scene.reason(sample.text)):
            cause = f"{name} goes to a reasoner, which says {reasoned!r}"
            yield _finding("warning", rule, sample.line, cause, "move the rule to the specific tier, or remove it")

    # Masking

    def masker(self, rule: Move) -> Move | None:
        """An earlier rule, when earlier rules take every example of this one's pattern."""
        if not names_words(rule.pattern):
            return None
        run, rival = self.trial_for(rule), None
        for text in self.examples(rule):
            words = run.view(text)
            if run.fits(rule, words):
                rival = _rival(run, rule, words)
                if rival is None or not all(map(run.tests_the_sentence, rival.guards)):
                    return None
                if rival.pattern == rule.pattern and not self.language.hides_its_twins(rival):
                    return None
        return rival

    def examples(self, rule: Move) -> Iterator[str]:
        keywords = next((element.patterns for element in rule.pattern if isinstance(element, AllOf)), [rule.pattern])
        choices = [_spread(outlines(pattern)) for pattern in keywords]
        for parts, pick, mark in product(islice(product(*choices), MAX_EXAMPLES), (0, -1), ".?"):
            outline = chain.from_iterable(parts[:: pick or 1])
            yield " ".join(filter(None, (self.example_word(symbol, pick) for symbol in outline))) + mark

    def example_word(self, symbol: str, pick: int) -> str:
        if symbol.startswith(MEMBER):
            return str(self.members(symbol[len(MEMBER) :])[pick])
        return symbol if symbol[0] != "\t" else FILLER if pick or symbol == SOME else ""

    # Replies

    def replies(self, rule: Move) -> Iterator[Diagnostic]:
        longest: dict[int, int] = {}
        unanswered: dict[int, str] = {}
        for text, line in self.language.wordings(rule):
            longest[line] = max(longest.get(line, 0), *(len(" ".join(part.split())) for part in text.split("\n")))
            if rule.topic in self.language.agenda.closed or line in unanswered or "something" in text:
                continue
            if (question := question_to_user(text.strip())) and not self.is_answered(question, rule.topic):
                unanswered[line] = question
        for line, length in longest.items():
            if length > LONGEST_REPLY:
                cause = f"the reply has {length} characters; more than {LONGEST_REPLY} slow a chat down"
                yield _finding("warning", rule, line, cause, "shorten it, or make it two gambits")
        for line, question in unanswered.items():
            cause = f"the bot asks {question!r} but cannot answer it"
            yield _finding("warning", rule, line, cause, 'add a rule for it, since users reply "and you?"')

    def _is_answered(self, question: str, topic: str) -> bool:
        self.trial(topic)
        for run in (language.start(self.scene) for language in self.director.languages):
            for rule, _, _, tier in run.matches(run.view(question)):
                if tier <= Tier.GENERAL and names_words(rule.pattern):
                    return True
        answer = self.scene.consult(question)
        return answer is not None and answer.value is not None


def _first_to_answer(run: Leader, rule: Move, words: Words) -> Move | None:
    return next((other for other in run.contenders(rule, words) if other is rule or run.always_answers(other)), None)


def _rival(run: Leader, rule: Move, words: Words) -> Move | None:
    """The rule that takes a sentence which this one would have taken."""
    first = _first_to_answer(run, rule, words)
    return first if first is not rule and any(other is rule for other in run.contenders(rule, words)) else None


def _spread(options: list[Outline]) -> list[Outline]:
    """A few, from first to last."""
    return options if len(options) <= MAX_EXAMPLES else [options[-1], *options[:: len(options) // 3]]


def _finding(severity: Severity, rule: Move, line: int, cause: str, fix: str) -> Diagnostic:
    return Diagnostic(severity, rule.file, line, cause, fix)
