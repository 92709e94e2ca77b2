"""ChatScript at work on one sentence: which rules are tried, and what giving an output uses up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, cast

from nlpkit.message import Message
from nlpkit.script import concepts
from nlpkit.script.evaluator import Declined, Frame, Runaway, Test
from nlpkit.script.keywords import SKIP
from nlpkit.script.language import STEP, TIERS, Offer
from nlpkit.script.languages.chatscript.model import ChatRule
from nlpkit.script.languages.chatscript.outputs import label_key
from nlpkit.script.languages.chatscript.parts import ChatCall, emit, tidy
from nlpkit.script.languages.chatscript.words import ChatWords, needs_tags
from nlpkit.script.leading.leader import Leader
from nlpkit.script.leading.model import REJOINDER, RESPONDER, Move
from nlpkit.script.nodes import walk
from nlpkit.script.patterns import Gap, Member
from nlpkit.script.rules import Match, Rule, fingerprint
from nlpkit.script.scene import Scene, Tier
from nlpkit.script.sentences import MessageWords, is_question, is_tagged, normalized
from nlpkit.script.templates import Variable
from nlpkit.script.words import Words

if TYPE_CHECKING:
    from nlpkit.script.languages.chatscript.language import ChatScript

TEMPORARY = "temporary"  # the scope of `$$name`, and its key in the conversation until the turn ends
EVERY_TOPIC = "*"
DUNNO = Member("dunno")
REFINED = "-"  # in place of a letter, when the rejoinders have been spent on the sentence itself
SKIPPED = -1  # the slot of the words before a match


@dataclass(slots=True)
class Saying:
    """A rule whose output is being made."""

    rule: ChatRule
    letter: str = ""
    ended: bool = False
    text: str = ""
    borrowed: list[str] = field(default_factory=list)  # the texts of the rules that it called

    @property
    def has_own_words(self) -> bool:
        return len("".join(self.text.split())) > len("".join(" ".join(self.borrowed).split()))


class ChatRun(Leader):
    def __init__(self, language: ChatScript, scene: Scene) -> None:
        super().__init__(language, scene)
        self.language = language
        self.in_hand: MessageWords | None = None
        self.saying: list[Saying] = []  # innermost last
        self.said: list[Saying] = []  # innermost first
        self.stopped: set[str] = set()  # the topics that a rule has ended
        self.rejoined = False
        self.questions: dict[Words, bool] = {}
        self.found: dict[Words, dict[str, list[int]]] = {}

    @cached_property
    def sentence(self) -> ChatWords:
        return self.read(self.scene.normalized)

    @property
    def words(self) -> MessageWords:
        """Those that the rule in hand is matched against."""
        return self.in_hand or self.sentence

    def view(self, text: str) -> MessageWords:
        return self.sentence if text is self.scene.text else self.read(normalized(text))

    def read(self, message: Message) -> ChatWords:
        """The tagger costs as much as all the rest, so it runs only when the script or the sentence needs it."""
        if not is_tagged(message) and (self.language.uses_grammar or needs_tags(message)):
            message = self.analysed(message)
        return ChatWords(message, self.language.lists)

    def analysed(self, message: Message) -> Message:
        if is_tagged(message):
            return message
        return self.scene.message if message.raw == self.scene.text else self.scene.analyse(message.raw)

    def asks(self) -> bool:
        words = self.words
        if words not in self.questions:
            self.questions[words] = is_question(words.message)
        return self.questions[words]

    def rule(self, number: int) -> ChatRule:
        return cast("ChatRule", self.book.rules[number])

    # Matching

    def matches(self, words: Words, *, redirected: bool = False) -> Iterator[Match]:
        """Rejoinders, then the current topic, those with keywords in the sentence, those without any, and quibbles."""
        for place in () if redirected else self.talk.live:
            rules = list(map(self.rule, self.language.rejoinders.get(place, ())))
            if words.forms and (DUNNO.name, len(words.forms)) in words.marks(0):  # an act, in which "not" is no word
                rules.sort(key=lambda rule: DUNNO not in walk(rule.pattern))
            for found in self.attempts(rules, words):
                if not self.rejoined:
                    yield found._replace(tier=Tier.CONTEXT)
        language, tier = self.language, Tier.SPECIFIC
        scores, responders = self.keyword_scores(words), self.responders(words)
        topics = [self.talk.get("topic"), *sorted(scores, key=lambda topic: -scores[topic])]
        if self.talk.get("contexts"):
            topics += [topic for topic in responders if self.talk.in_context(f"~{topic}")]
        topics += [topic for topic in responders if topic in language.keywordless]
        for topic in dict.fromkeys(topics):
            for found in self.in_topic(topic, words) if topic in responders and topic not in self.agenda.closed else ():
                tier = max(tier, TIERS[found.rule.tier])  # the file's order holds, so no rule may pass an earlier one
                yield found._replace(tier=tier)
        for topic in () if self.scene.sentences_left or any(self.scene.spoken) else language.quibbles:
            for found in self.in_topic(topic, words):
                yield found._replace(tier=Tier.CATCH_ALL)

    def responders(self, words: Words) -> dict[str, list[int]]:
        """Those that the index finds, by topic."""
        if words not in self.found:
            by_topic = self.found.setdefault(words, {})
            topic_of = self.language.topic_of
            for number in sorted(set(self.book.index.find("", words))):
                by_topic.setdefault(topic_of[number], []).append(number)
        return self.found[words]

    def in_topic(self, topic: str, words: Words) -> Iterator[Match]:
        used = self.talk.used
        rules = [rule for rule in map(self.rule, self.responders(words).get(topic, ())) if rule.key not in used]
        if len(rules) > 1 and "random" in self.language.topics[topic].flags:
            self.scene.random.shuffle(rules)
        return self.attempts(rules, words)

    def attempts(self, rules: Iterable[ChatRule], words: Words) -> Iterator[Match]:
        return filter(None, (self.attempt(rule, words) for rule in rules))

    def attempt(self, rule: Rule, words: Words) -> Match | None:
        if self.stopped and self.is_blocked(rule.topic):
            return None
        self.in_hand = cast("MessageWords", words)
        return super().attempt(rule, words)

    def is_blocked(self, topic: str) -> bool:
        return topic in self.stopped or EVERY_TOPIC in self.stopped

    def always_answers(self, rule: Move) -> bool:
        return rule.kind == REJOINDER or all(cast("ChatRule", rule).wordings) or _reuses(rule)

    def tests_the_sentence(self, test: Test) -> bool:
        return not any(isinstance(node, Variable) for node in walk(test))

    def contenders(self, rule: Move, words: Words) -> Iterable[Move]:
        """In a random topic none comes first, and a system topic is tried by itself."""
        if rule.kind == RESPONDER and "random" in self.language.topics[rule.topic].flags:
            return [rule] if self.attempt(rule, words) else []
        if rule.kind == RESPONDER and rule.topic in self.agenda.closed:
            return [cast("Move", found.rule) for found in self.in_topic(rule.topic, words)]
        return super().contenders(rule, words)

    # Answering

    def nominate(self) -> Iterator[Offer]:
        return (Offer(self, found, found.tier, found.rule.source) for found in self.all_matches())

    def speak(self, offer: Offer) -> str | None:
        """A rejoinder that does not fail has taken the answer, even if it leaves the talking to another rule."""
        self.said = []
        text = self.fire(offer.match, 0)
        if text is not None and cast("ChatRule", offer.match.rule).kind == REJOINDER:
            self.rejoined = True
            self.talk.set("live", [])
        if not text:
            return None
        self.record()
        offer.source = self.said[0].rule.source
        return text

    def fire(self, found: Match, depth: int) -> str | None:
        """A rule's output; `None` when it fails or would repeat itself."""
        saying, mark = Saying(cast("ChatRule", found.rule)), len(self.said)
        self.spend(STEP)
        self.note(found)
        self.in_hand = cast("MessageWords", found.words)
        frame = Frame(self, found, depth)
        self.saying.append(saying)
        try:
            saying.text = tidy(emit(saying.rule.template, frame))
            if "repeat" not in saying.rule.flags and saying.has_own_words and self.is_repeat(saying.text):
                raise Declined("it was said within the last 20 replies", fault=False)
        except Runaway:
            raise
        except Declined as reason:
            self.scene.trace.add("error" if reason.fault else "declined", f"{found.rule.source}: {reason}")
            del self.said[mark:]
            return None
        finally:
            self.saying.pop()
        if saying.text:
            self.said.append(saying)
            for caller in self.saying[-1:]:
                caller.borrowed.append(saying.text)
        return saying.text

    def is_repeat(self, text: str) -> bool:
        return bool(text) and self.talk.said_lately(fingerprint(text))

    def record(self) -> None:
        """A rule that only passes on another's words is not erased, unless it is a gambit."""
        talk, topics = self.talk, self.language.topics
        for saying in self.said:
            rule = saying.rule
            talk.note_said(fingerprint(saying.text))
            if "keep" not in rule.flags and saying.has_own_words:
                talk.use_up([rule.key])
            self.spoke(rule)
            if rule.place(saying.letter) in self.language.rejoinders:
                talk.expect([rule.place(saying.letter)])
        staying = [item.rule.topic for item in self.said if not {"nostay", "system"} & {*topics[item.rule.topic].flags}]
        if staying and staying[0] not in talk.dropped:
            talk.set("topic", staying[0])

    # Functions

    def first_output(self, matches: Iterable[Match], frame: Frame) -> str:
        busy = [saying.rule for saying in self.saying]
        texts = (self.fire(found, frame.depth + 1) for found in matches if all(found.rule is not rule for rule in busy))
        return next(filter(None, texts), "")

    def reuse(self, label: str, frame: Frame) -> str:
        assert frame.match
        number = self.language.labelled(label_key(label, frame.match.rule.topic))
        if number is None:
            raise Declined(f"there is no label named {label!r}")
        return self.fire(frame.match._replace(rule=self.rule(number)), frame.depth + 1) or ""

    def respond(self, topic: str, frame: Frame) -> str:
        assert frame.match
        topic = topic or frame.match.rule.topic
        text = self.first_output(self.in_topic(topic, frame.match.words), frame)
        self.stopped.discard(topic)
        return text

    def gambit(self, topic: str, frame: Frame) -> str:
        assert frame.match
        current = self.talk.get("topic", frame.match.rule.topic)
        return self.first_output(self.gambits(topic or current, frame.match.words), frame)

    def refine(self, frame: Frame) -> str:
        """The first of the rule's rejoinders that matches the same sentence. They then wait for no answer."""
        assert frame.match
        saying = self.saying[-1]
        rules = map(self.rule, self.language.rejoinders.get(saying.rule.place(saying.letter), ()))
        saying.letter = REFINED
        found = next(self.attempts(rules, frame.match.words), None)
        return (found and self.fire(found, frame.depth + 1)) or ""

    def retry(self, frame: Frame) -> str:
        """The same rule again, from the word after the one where it last started to match."""
        assert frame.match
        rule, words = frame.match.rule, frame.match.words
        self.saying[-1].ended = True
        lead = rule.pattern[0]
        if not isinstance(lead, Gap) or lead.slot not in (None, SKIPPED) or rule.pattern == (SKIP,):
            return ""
        first = self.attempt(replace(rule, pattern=(replace(lead, slot=SKIPPED), *rule.pattern[1:])), words)
        start = first.captures[0][SKIPPED].end if first else len(words.forms)
        found = self.attempt(replace(rule, pattern=(Gap(start + 1, SKIPPED), *rule.pattern[1:])), words)
        return f" {self.fire(found, frame.depth + 1) or ''}" if found else ""

    def end(self, scope: str) -> None:
        saying = self.saying[-1]
        saying.ended = True
        if scope != "rule":
            self.stopped.add(saying.rule.topic if scope == "topic" else EVERY_TOPIC)

    def set_context(self, name: str) -> None:
        """While it lasts, the topic's responders need no keyword."""
        self.talk.set_context(name.replace(" ", "_"))
        self.talk.set_context(f"~{self.saying[-1].rule.topic}")

    def pick(self, concept: str) -> str:
        return self.scene.random.choice(concepts.alike(concept, self.language.concepts) or [concept])

    # Variables

    def get(self, scope: str, name: str) -> str | None:
        if scope == TEMPORARY:
            return cast("str | None", self.talk.get(TEMPORARY, {}).get(name))
        return super().get(scope, name) or ("1" if self.talk.in_context(name) else None)

    def set(self, scope: str, name: str, value: str) -> None:
        if scope == TEMPORARY:
            self.talk.set(TEMPORARY, {**self.talk.get(TEMPORARY, {}), name: value})
        elif value:
            super().set(scope, name, value)
        else:
            self.scene.state.variables.pop(name, None)


def _reuses(rule: Move) -> bool:
    return any(isinstance(part, ChatCall) and part.name.casefold() == "reuse" for part in rule.template)
