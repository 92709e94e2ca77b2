"""Short-term memory: what the user has mentioned in this conversation, by kind and with the time."""

from __future__ import annotations

from nlpkit.message import Message
from nlpkit.script.leading.mentions import CATEGORIES, Mention, last_action, mentions
from nlpkit.script.leading.pronouns import referent
from nlpkit.script.leading.talk import Talk
from nlpkit.script.sentences import is_tagged

MENTIONS, ACTION = "mentions", "action"
RECENT_AFTER = 180  # seconds
PER_KIND = 3
MAX_LENGTH = 120


def note(talk: Talk, sentence: Message) -> None:
    if not is_tagged(sentence):
        sentence = talk.scene.analyse(sentence.raw)
    if 0 < len(action := last_action(sentence)) <= MAX_LENGTH:
        talk.set(ACTION, action)
    now = int(talk.scene.now.timestamp())
    for mention in mentions(sentence):
        if len(mention.all) <= MAX_LENGTH:
            talk.set(MENTIONS, _with_room([*talk.get(MENTIONS, ()), [now, *mention]], now))


def _with_room(entries: list[list[object]], now: int) -> list[list[object]]:
    """Keeps the last few of a kind. Of one too many, the oldest goes only if the next is old enough to be "recent"."""
    newest = entries[-1]
    entries = [entry for entry in entries if entry is newest or entry[1:5] != newest[1:5]]
    alike = [entry for entry in entries if entry[4] == newest[4]]
    if len(alike) > PER_KIND:
        entries.remove(alike[0 if now - int(str(alike[1][0])) > RECENT_AFTER else 1])
    return entries


def _latest_first(talk: Talk) -> list[tuple[int, Mention]]:
    return [(time, Mention(*fields)) for time, *fields in reversed(talk.get(MENTIONS, ()))]


def topics(talk: Talk, category: str, length: str, age: str) -> list[str]:
    """The last of a category; or, for "recent", all from more than three minutes ago."""
    latest = talk.scene.now.timestamp() - (RECENT_AFTER if age == "recent" else -1)
    found = [mention for time, mention in _latest_first(talk) if mention.kind in CATEGORIES[category] and time < latest]
    return [getattr(mention, length) for mention in (found if age == "recent" else found[:1])]


def meaning_of(talk: Talk, pronoun: str) -> str:
    if pronoun == "do":
        return str(talk.get(ACTION, ""))
    candidates = [mention for _, mention in _latest_first(talk)]
    if pronoun == "being":
        return next((item.main for item in candidates if item.refers and item.kind in CATEGORIES["being"]), "")
    mention = referent(pronoun, candidates)
    return mention.main if mention else ""
