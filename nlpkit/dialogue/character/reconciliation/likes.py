"""Whether it likes, eats or drinks a thing."""

from __future__ import annotations

from dataclasses import replace

from nlpkit.dialogue.character.phrasebook import Saying
from nlpkit.dialogue.character.reconciliation.asking import (
    DOING,
    KIND_OF_VERB,
    LIKE,
    SORT,
    TASTES,
    bare,
    liked_thing,
    spoken,
    verdict_said,
)
from nlpkit.dialogue.character.reconciliation.reasons import Reason, Reasons
from nlpkit.dialogue.character.reconciliation.tastes import FAVORITE, Tastes, kind_name
from nlpkit.dialogue.character.reconciliation.topics import Topic
from nlpkit.english.inflection import gerund, is_plural, singular
from nlpkit.english.phrasing import join_list, with_article
from nlpkit.phrases.words import Words


@TASTES.entry(
    "like love enjoy fancy care adore fan into fond interested keen",
    f"[do] you {LIKE} {DOING} [the color] <phrase> [very much|a lot|much]",
    f"[do] you {LIKE} to [go] <pastime> [very much|a lot|much]",
    f"[do] you {LIKE} (to go|going) <phrase>",
    "are you ((a|an) [big] fan of|into|fond of|interested in|keen on) <phrase>",
    "are you (a|an) [big] <phrase:kind> (fan|lover|person)",
)
def _likes(tastes: Tastes, reasons: Reasons, words: Words, phrase: str = "", pastime: str = "") -> Saying | None:
    phrase = phrase or gerund(pastime)
    if words.text[0] == "you" and "?" not in words.text:
        return None
    return opinion(tastes, reasons, phrase, "Yes, I like {}.", "No, I don't much like {}.", "do you like")


@TASTES.entry(
    "hate dislike not least",
    f"(what|which) [{SORT} <kind>] do (you (hate|dislike|not like)|not you like) [most|the most]",
    f"what is your least favorite {SORT} <kind>",
)
def _dislikes(tastes: Tastes, kind: str = "") -> Saying | None:
    wanted = "" if kind in ("", "things") else kind_name(kind)
    topics = {name: tastes.topic(name) for name in tastes.persona.dislikes}
    listed = join_list([name for name, topic in topics.items() if not wanted or (topic and topic.is_a(wanted))][:3])
    return verdict_said(f"I don't like {listed}.", listed, Reason(), True) if listed else None


@TASTES.entry("vegetarian vegan", "are you [a] (vegetarian|vegan)")
def _is_vegetarian(tastes: Tastes, reasons: Reasons) -> Saying | None:
    return opinion(tastes, reasons, "meat", "No, I eat {}.", "I don't eat {}.", "")


@TASTES.entry("eaten tried tasted had", "have you (eaten|tried|tasted|had) <phrase> [before]")
def _has_tried(tastes: Tastes, reasons: Reasons, words: Words, phrase: str) -> Saying | None:
    topic = tastes.topic(phrase)
    if topic is None or topic.field not in ("food", "drink") or topic.is_a("meal") or topic.name in ("food", "drink"):
        return None
    saying = opinion(tastes, reasons, phrase, "Yes, and I like {}.", "Yes, but I don't much like {}.", "")
    return saying and replace(saying, value="yes")


@TASTES.entry("hate dislike", f"do you (hate|dislike) {DOING} <phrase>")
def _hates(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    return opinion(tastes, reasons, phrase, "No, I like {}.", "Yes, I dislike {}.", "do you hate")


@TASTES.entry(
    "think feel opinion",
    "(what do you think (of|about)|how do you feel about|what is your opinion (of|on|about)) <phrase>",
)
def _thinks(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    return opinion(tastes, reasons, phrase, "I like {}.", "I don't much like {}.", "what do you think of")


@TASTES.entry("why", f"why do you [not] (like|love|enjoy|hate|dislike) {DOING} <phrase> [so much]")
def _why(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    saying = _thinks(tastes, reasons, phrase)
    return saying and Saying(f"{saying.text} {saying.reason}".rstrip(), None, evidence=saying.evidence)


def opinion(tastes: Tastes, reasons: Reasons, phrase: str, liked: str, disliked: str, frame: str) -> Saying | None:
    topic = liked_thing(phrase, tastes)
    if topic is None or not _is_general(phrase, topic, tastes, reasons):
        written = [*tastes.persona.likes, *tastes.persona.dislikes, *tastes.favorites.values()]
        if not (named := next((name for name in written if bare(name.lower()) == bare(phrase)), "")):
            return None
        text = (disliked if named in tastes.persona.dislikes else liked).format(named)
        return verdict_said(text, _value(text), Reason(), True, frame)
    is_stated, rank = tastes.stated_rank(topic) is not None, tastes.rank(topic)
    if not is_stated and not tastes.persona.reconcile:
        return None
    said = spoken(phrase, topic, reasons)
    if (
        topic.field in ("animal", "plant", "thing", "story")
        and topic.name != "tv"
        and said == bare(said) == singular(said)
    ):
        said = reasons.words.many(said)
    reason = reasons.for_liking(topic, said) if rank > 0 else reasons.for_disliking(topic, said)
    if rank >= FAVORITE:
        reason = Reason(f"{'They are' if is_plural(said) else 'It is'} a favorite of mine.")
    elif rank > 0 and (favorite := tastes.favorites.get(kind_name(topic.name))):
        reason = Reason(f"My favorite is {favorite}.")
    text = (liked if rank > 0 else disliked).format(said)
    return verdict_said(text, _value(text), reason, is_stated, frame)


def _value(text: str) -> str:
    return "no" if text.startswith(("No,", "I don't")) else "yes"


def _is_general(phrase: str, topic: Topic, tastes: Tastes, reasons: Reasons) -> bool:
    """Whether the phrase names a kind of thing: "the beach" does, and "the movie" and "a chicken" do not."""
    if not topic.field and topic.name not in tastes.ranks:
        return False
    if topic.field == "animal" and phrase not in ("fish", "sheep", "deer") and not is_plural(phrase):
        return topic.name in tastes.ranks  # "bass" and "seal" are likelier to mean something else
    if phrase.startswith("the "):
        is_whole = topic.field in ("place", "weather", "instrument") or topic.is_a("season")
        return is_whole or phrase in ("the movies", "the theater", "the opera", "the ballet", "the blues", "the radio")
    is_counted = topic.field in ("thing", "place", "instrument") and not is_plural(phrase)
    return bare(phrase) == phrase and not (
        is_counted and reasons.words.one(phrase) != phrase and topic.field == "thing"
    )


@TASTES.entry("eat drink watch read listen", "do you <consume> [much|a lot of|any|many] <phrase> [much|often|a lot]")
def _consumes(tastes: Tastes, reasons: Reasons, consume: str, phrase: str) -> Saying | None:
    topic = liked_thing(phrase, tastes)
    if topic is None or consume == "play" or phrase != bare(phrase):
        return None
    fields = {"watch": ("story", "sport"), "read": ("story",)}.get(consume, (KIND_OF_VERB[consume],))
    if topic.field in fields or (
        consume == "eat" and topic.field == "animal" and tastes.knowledge.is_a(topic.name, "food")
    ):
        if consume == "watch" and (owned := tastes.belongings.get(topic.name)) and not owned.holds:
            return verdict_said(
                f"No, I don't have {with_article(spoken(phrase, topic, reasons))}.", "no", Reason(), True
            )
        yes, no = f"Yes, I {consume} {{}}.", f"No, I don't {consume} {{}}."
        return opinion(tastes, reasons, phrase, yes, no, f"do you {consume}")
    category = tastes.knowledge.graph.category(topic.name)
    if consume in ("eat", "drink") and category in ("substance", "object", "artifact") and not topic.is_a("food"):
        what = "food" if consume == "eat" else "a drink"
        text = f"No, {phrase} {'are' if is_plural(phrase) else 'is'} not {what}."
        return Saying(text, "no", evidence=(f"{topic.name} is not known as {what}",))
    return None
