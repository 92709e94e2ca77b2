"""Answers what a persona likes, prefers, has and can do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from nlpkit.dialogue.character.kin import instead
from nlpkit.dialogue.character.life import Life
from nlpkit.dialogue.character.phrasebook import Phrasebook, Saying
from nlpkit.dialogue.character.reasons import Reason, Reasons
from nlpkit.dialogue.character.tastes import FAVORITE, IMPOSSIBLE, Tastes, kind_name, plain_name
from nlpkit.dialogue.character.topics import CUISINES, PASTIMES, SKILLS, VERB_OF, Topic
from nlpkit.english.inflection import gerund, is_plural, plural, singular
from nlpkit.english.phrasing import capitalize_sentence, join_list, with_article
from nlpkit.phrases.grammar import Reading, synonyms
from nlpkit.phrases.words import Words
from nlpkit.reasoning.knowledge.written import ARTICLES

LONGEST_PHRASE = 4
NOT_IN_A_PHRASE = frozenset(
    "or and you your me my i it that this them to in on at with for when if is are do better more best most any some"
    " not no".split()
)
LIKE = "(like|love|enjoy|fancy|care for|adore)"
HAVE = "(do you (have|own|possess)|have you [got]|you (have|own|got))"
SORT = "[(kind|kinds|sort|sorts|type|types|style|genre|flavor|flavor) of]"
DOING = (
    "[to (eat|drink|play|watch|read|listen to|wear|go to|visit)"
    "|eating|drinking|playing|watching|reading|listening to|wearing|going to|visiting]"
)
OPTIONS = "<first:phrase> [[or] <second:phrase>] [[or] <third:phrase>] or <last:phrase>"
BETTER = "(prefer|(like|love|enjoy) [better|more|best|most|the most|the best])"
KIND_OF_VERB = {"eat": "food", "drink": "drink", "read": "book", "listen to": "music", "watch": "show", "play": "game"}
UNCOUNTED_FIELDS = ("color", "food", "drink", "music", "sport", "game", "subject", "time", "weather", "pastime")


def _phrase(words: Words, at: int) -> Iterator[Reading]:
    """A few words that may name a thing, longest first."""
    text, stop = words.text, at + (words.text[at] in ARTICLES)
    start = stop
    while stop < start + LONGEST_PHRASE and (text[stop].isalpha() or text[stop] == "-"):
        if text[stop] in NOT_IN_A_PHRASE or text[stop] in ARTICLES:
            break
        stop += 1
    for end in range(stop, start, -1):
        if text[end] in NOT_IN_A_PHRASE or not text[end].isalpha() or text[end] in ("very", "a", "much", "well"):
            yield " ".join(word for word in text[at:end] if word != "-"), end


def _kind(words: Words, at: int) -> Iterator[Reading]:
    for stop in range(min(at + LONGEST_PHRASE, words.size), at, -1):
        if words.text[stop - 1].isalpha():
            yield " ".join(words.text[at:stop]), stop


TASTES = Phrasebook(
    phrase=_phrase,
    kind=_kind,
    pastime=synonyms({verb: verb for verb in PASTIMES}),
    skill=synonyms({verb: verb for verb in (*SKILLS, *IMPOSSIBLE)}),
    consume=synonyms({verb: verb for verb in KIND_OF_VERB}),
    handle=synonyms({"play": "play|playing", "ride": "ride|riding", "drive": "drive"}),
)


def _bare(phrase: str) -> str:
    first, _, rest = phrase.partition(" ")
    return rest if first in ARTICLES else phrase


def _spoken(phrase: str, topic: Topic, reasons: Reasons) -> str:
    """With the capital that a user may have left out."""
    is_named = topic.field == "time" and reasons.words.is_proper(singular(_bare(phrase)))
    if phrase.partition(" ")[0] in CUISINES:
        return capitalize_sentence(phrase)
    return phrase.title() if is_named or phrase in ("scrabble", "monopoly") else phrase.replace("tv", "TV")


def _saying(text: str, value: str, reason: Reason, is_stated: bool, frame: str = "") -> Saying:
    origin = "from the persona" if is_stated else "decided from the persona's seed"
    evidence = (f"{text} ({origin})", *reason.evidence)
    return Saying(text, value, reason.text, evidence, reason=reason.text or "It's just how I am.", frame=frame)


@TASTES.entry(
    "or",
    f"(which|what) [one|of (these|the following)] (do|would) you {BETTER} [to <consume>] {OPTIONS}",
    f"(which|what) {SORT} <kind> (do|would) you {BETTER} {OPTIONS}",
    f"(which|what) is your favorite [<kind>] {OPTIONS}",
    f"[do|would] you (prefer|like|love|enjoy) [to <consume>] {OPTIONS} [better|more|best|most]",
    f"[(which|what)] would you rather (have|own|<consume>) {OPTIONS}",
    f"[(which|what)] do you <consume> {OPTIONS}",
    "are you [more of] (a|an) <first:kind> [person] or [a|an] <last:kind> person",
    f"{OPTIONS} [(which|what) do you {BETTER}]",
)
def _choose(
    tastes: Tastes,
    reasons: Reasons,
    first: str,
    last: str,
    second: str = "",
    third: str = "",
    kind: str = "",
    consume: str = "",
) -> Saying | None:
    said = [phrase for phrase in (first, second, third, last) if phrase]
    wanted = kind_name(kind) if kind else {"eat": "food", "drink": "drink"}.get(consume, "")
    options = {phrase: topic for phrase in said if (topic := _liked_thing(phrase, tastes, said))}
    if len(options) < len(set(said)) or len(set(options.values())) < 2:
        return None
    if any(
        tastes.knowledge.graph.category(topic.name) in ("person", "group") and not topic.field
        for topic in options.values()
    ):
        return None
    fitting = {phrase: topic for phrase, topic in options.items() if not wanted or _is_a(topic, wanted, tastes)}
    if not fitting and wanted in ("food", "drink"):
        return Saying(f"None of those is {with_article(wanted) if wanted == 'drink' else wanted}.", "none")
    if not any(topic.field for topic in fitting.values()) or (not wanted and not _are_comparable(options, tastes)):
        return None
    best = tastes.choose(list(fitting.values()))
    is_stated = tastes.stated_rank(best) is not None
    if not is_stated and not tastes.persona.reconcile:
        return None
    phrase = _spoken(next(phrase for phrase, topic in fitting.items() if topic == best), best, reasons)
    if best.field == "animal" and phrase == singular(phrase) == _bare(phrase):
        phrase = plural(phrase)
    if misfits := [other for other in options if other not in fitting]:
        verb = "are" if len(misfits) > 1 or is_plural(misfits[0]) else "is"
        what = "food" if wanted == "food" else plural(wanted) if verb == "are" else with_article(wanted)
        text = capitalize_sentence(f"{join_list(misfits)} {verb} not {what}.")
        reason = Reason(text, tuple(f"{options[other].name} is not known as {wanted}" for other in misfits))
    else:
        reason = reasons.for_liking(best, phrase) if tastes.rank(best) > 0 else Reason("I'm not keen on any of them.")
    return _saying(f"I prefer {phrase}.", _bare(phrase), reason, is_stated)


def _is_a(topic: Topic, kind: str, tastes: Tastes) -> bool:
    if kind in ("food", "drink") and topic.field in ("food", "drink"):
        return topic.field == kind or (kind == "drink" and topic.is_a("drink"))
    return topic.is_a(kind) or tastes.knowledge.is_a(topic.name, "beverage" if kind == "drink" else kind)


def _are_comparable(options: dict[str, Topic], tastes: Tastes) -> bool:
    category = tastes.knowledge.graph.category
    return all(topic.field or category(topic.name) in ("substance", "object", "artifact") for topic in options.values())


def _liked_thing(phrase: str, tastes: Tastes, beside: list[str] | None = None) -> Topic | None:
    """Alone, "rock" is music and "rocks" are stones; "orange" beside "blue" is a color."""
    if phrase in ("rock", "country") and not {"city", "the city", "town"}.intersection(beside or ()):
        others = [tastes.topic(other) for other in beside or () if other != phrase]
        if all(other is None or other.field == "music" or other.name in ("rock", "country") for other in others):
            return tastes.topic(f"{phrase} music")
    if phrase == "orange" and any((other := tastes.topic(word)) and other.field == "color" for word in beside or ()):
        return Topic("orange color", "color", ("color",))
    return tastes.topic(phrase)


@TASTES.entry(
    "favorite like enjoy prefer love listen",
    f"[(what|who|which|where) [is|are|was] [one of|some of]] your [all time] favorite {SORT} <kind> [is]",
    f"(what|who|which) (is|are) your favorite {SORT} <kind> (of all time|in the world|and why|to <consume>)",
    f"{HAVE} (a|any) favorite {SORT} <kind>",
    f"(what|which) {SORT} <kind> (is|are) your favorite",
    f"(what|which) {SORT} <kind> do you {BETTER} [to <consume>|listening to|reading|watching]",
    f"(what|which) {SORT} <kind> do you listen to",
    "what do you (like|love|prefer) to <consume> [most|best]",
)
def _favorite(tastes: Tastes, reasons: Reasons, kind: str = "", consume: str = "") -> Saying | None:
    name = kind_name(kind or KIND_OF_VERB[consume])
    asked = singular(kind) if kind and " to " not in kind and name in ("music", singular(kind)) else name
    asked = "kind of music" if name == "music" else asked.removeprefix("calendar ")
    if value := tastes.favorites.get(name):
        topic = None if value[0].isupper() else tastes.topic(value)
        reason = reasons.for_liking(topic, value) if topic and topic.field else Reason()
        return _saying(f"My favorite {asked} is {value}.", _bare(value), reason, True)
    topic = tastes.favorite(name) if tastes.persona.reconcile else None
    if topic is None:
        return None
    said = reasons.words.one(topic.name)
    is_counted = said.startswith(("a ", "an ")) and (topic.field not in UNCOUNTED_FIELDS or topic.is_a("fruit"))
    said = f"the {topic.name}" if is_counted else said if topic.field in ("time", "planet") else topic.name
    return _saying(f"My favorite {asked} is {said}.", _bare(said), reasons.for_liking(topic, said), False)


@TASTES.entry("favorite", "is your favorite <kind> <phrase>", "(is|are) <phrase:kind> your favorite <kind>")
def _is_favorite(tastes: Tastes, reasons: Reasons, kind: str, phrase: str) -> Saying | None:
    saying = _favorite(tastes, reasons, kind)
    if saying is None:
        return None
    value = "yes" if plain_name(saying.value or "") == plain_name(phrase) else "no"
    return replace(saying, text=f"{value.capitalize()}, m{saying.text[1:]}", value=value)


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
    return _opinion(tastes, reasons, phrase, "Yes, I like {}.", "No, I don't much like {}.", "do you like")


@TASTES.entry("hate dislike", f"do you (hate|dislike) {DOING} <phrase>")
def _hates(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    return _opinion(tastes, reasons, phrase, "No, I like {}.", "Yes, I dislike {}.", "do you hate")


@TASTES.entry(
    "think feel opinion",
    "(what do you think (of|about)|how do you feel about|what is your opinion (of|on|about)) <phrase>",
)
def _thinks(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    return _opinion(tastes, reasons, phrase, "I like {}.", "I don't much like {}.", "what do you think of")


@TASTES.entry("why", f"why do you [not] (like|love|enjoy|hate|dislike) {DOING} <phrase> [so much]")
def _why(tastes: Tastes, reasons: Reasons, phrase: str) -> Saying | None:
    saying = _thinks(tastes, reasons, phrase)
    return saying and Saying(f"{saying.text} {saying.reason}".rstrip(), None, evidence=saying.evidence)


def _opinion(tastes: Tastes, reasons: Reasons, phrase: str, liked: str, disliked: str, frame: str) -> Saying | None:
    topic = _liked_thing(phrase, tastes)
    if topic is None or not _is_general(phrase, topic, tastes, reasons):
        written = [*tastes.persona.likes, *tastes.persona.dislikes, *tastes.favorites.values()]
        if not (named := next((name for name in written if _bare(name.lower()) == _bare(phrase)), "")):
            return None
        text = (disliked if named in tastes.persona.dislikes else liked).format(named)
        return _saying(text, _value(text), Reason(), True, frame)
    is_stated, rank = tastes.stated_rank(topic) is not None, tastes.rank(topic)
    if not is_stated and not tastes.persona.reconcile:
        return None
    said = _spoken(phrase, topic, reasons)
    if (
        topic.field in ("animal", "plant", "thing", "story")
        and topic.name != "tv"
        and said == _bare(said) == singular(said)
    ):
        said = reasons.words.many(said)
    reason = reasons.for_liking(topic, said) if rank > 0 else reasons.for_disliking(topic, said)
    if rank >= FAVORITE:
        reason = Reason(f"{'They are' if is_plural(said) else 'It is'} a favorite of mine.")
    elif rank > 0 and (favorite := tastes.favorites.get(kind_name(topic.name))):
        reason = Reason(f"My favorite is {favorite}.")
    text = (liked if rank > 0 else disliked).format(said)
    return _saying(text, _value(text), reason, is_stated, frame)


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
    return _bare(phrase) == phrase and not (
        is_counted and reasons.words.one(phrase) != phrase and topic.field == "thing"
    )


@TASTES.entry("eat drink watch read listen", "do you <consume> [much|a lot of|any|many] <phrase> [much|often|a lot]")
def _consumes(tastes: Tastes, reasons: Reasons, consume: str, phrase: str) -> Saying | None:
    topic = _liked_thing(phrase, tastes)
    if topic is None or consume == "play" or phrase != _bare(phrase):
        return None
    fields = {"watch": ("story", "sport"), "read": ("story",)}.get(consume, (KIND_OF_VERB[consume],))
    if topic.field in fields or (consume == "eat" and tastes.knowledge.is_a(topic.name, "food")):
        if consume == "watch" and (owned := tastes.belongings.get(topic.name)) and not owned.holds:
            return _saying(f"No, I don't have {with_article(_spoken(phrase, topic, reasons))}.", "no", Reason(), True)
        yes, no = f"Yes, I {consume} {{}}.", f"No, I don't {consume} {{}}."
        return _opinion(tastes, reasons, phrase, yes, no, f"do you {consume}")
    category = tastes.knowledge.graph.category(topic.name)
    if consume in ("eat", "drink") and category in ("substance", "object", "artifact") and not topic.is_a("food"):
        what = "food" if consume == "eat" else "a drink"
        text = f"No, {phrase} {'are' if is_plural(phrase) else 'is'} not {what}."
        return Saying(text, "no", evidence=(f"{topic.name} is not known as {what}",))
    return None


@TASTES.entry("have own possess got", f"{HAVE} [any|your own] <phrase> [at home|of your own]")
def _has(life: Life, tastes: Tastes, reasons: Reasons, words: Words, phrase: str) -> Saying | None:
    if phrase.startswith("the ") or (words.text[0] == "you" and "?" not in words.text):
        return None
    topic, name = tastes.topic(phrase.replace("pet ", "")), plain_name(phrase)
    is_noun = phrase != _bare(phrase) or is_plural(phrase) or words.text[0] == "do"
    verdict = (tastes.has(topic) if topic else tastes.belongings.get(name)) if is_noun else None
    if verdict is None or not (verdict.is_stated or tastes.persona.reconcile):
        return None
    said = with_article(phrase).replace("tv", "TV")
    if topic is None:
        reason = Reason()
    elif verdict.through:
        said, reason = with_article(verdict.through), Reason()
    elif verdict.holds:
        reason = reasons.for_having(topic, said)
    elif topic.field == "animal":
        reason = Reason(instead(life, "pet"))
    else:
        reason = reasons.against_owning(topic) if tastes.is_beyond_owning(topic) else reasons.for_lacking(topic)
    text = f"Yes, I have {said}." if verdict.holds else f"No, I don't have {said}."
    saying = _saying(text, "yes" if verdict.holds else "no", reason, verdict.is_stated, "do you have")
    return replace(saying, about=f"your {_bare(said)}" * verdict.holds)


@TASTES.entry(
    "color kind sort type",
    "what color (is|are) your <phrase>",
    "what color <phrase> do you (have|own|drive)",
    "what [kind|sort|type] [of] <phrase> do you (have|own|drive)",
)
def _describe(tastes: Tastes, words: Words, phrase: str) -> Saying | None:
    topic = tastes.topic(phrase)
    verdict = tastes.has(topic) if topic and topic.field in ("thing", "instrument") else None
    if topic is None or verdict is None or not (verdict.is_stated or tastes.persona.reconcile):
        return None
    if not verdict.holds:
        return Saying(f"I don't have {with_article(phrase)}.", None)
    if not tastes.persona.reconcile or topic.field != "thing" or topic.is_a("clothing") or verdict.through:
        return None
    [color] = tastes.persona.pick(f"color of {topic.name}", ("black", "white", "gray", "blue", "red", "green"))
    return _saying(f"My {phrase} {'are' if is_plural(phrase) else 'is'} {color}.", color, Reason(), False)


@TASTES.entry(
    "instrument instruments",
    "(do|can) you play (a|an|any) [musical] (instrument|instruments)",
    "(what|which) [musical] (instrument|instruments) (do|can) you play",
)
def _instruments(tastes: Tastes, words: Words) -> Saying | None:
    played = join_list(f"the {name}" for name in tastes.instruments())
    is_open = words.text[0] in ("what", "which")
    if not played:
        return Saying("I don't play an instrument.", "none" if is_open else "no") if tastes.persona.reconcile else None
    return Saying(f"{'' if is_open else 'Yes, '}I play {played}.", _bare(played) if is_open else "yes")


@TASTES.entry(
    " ".join(["play ride", *(skill.split()[0] for skill in (*PASTIMES, *IMPOSSIBLE))]),
    "((can|do) you|do you know how to|are you able to) (<skill>|<handle> [any] <phrase>) [well|much|a lot]",
    "do you <pastime> [much|a lot|often]",
)
def _can(
    tastes: Tastes,
    reasons: Reasons,
    words: Words,
    skill: str = "",
    handle: str = "",
    phrase: str = "",
    pastime: str = "",
) -> Saying | None:
    if pastime:
        is_hobby = pastime in ("read", "hike", "camp", "garden", "jog", "cycle", "exercise", "run")
        said = f"Yes, I {pastime}.", f"No, I don't {pastime} much."
        return _opinion(tastes, reasons, gerund(pastime), *said, "do you") if is_hobby else None
    topic = tastes.topic(phrase) if phrase else None
    if handle == "drive" and topic and topic.name == "car":
        verdict = tastes.can("drive")
    elif handle and not (topic and _is_handled(handle, topic, phrase)):
        return None
    else:
        verdict = tastes.can(skill or handle, topic)
    if not verdict.is_stated and not tastes.persona.reconcile:
        return None
    deed = skill or f"{handle} {phrase}"
    if topic and topic.name in ("sport", "game"):
        favorite = tastes.favorites.get(topic.name)
        return Saying(f"Yes, a little. My favorite is {favorite}.", "yes") if favorite else None
    reason = Reason() if verdict.holds else Reason("No person can." if deed in IMPOSSIBLE else "I never learned.")
    if verdict.holds and skill in VERB_OF.values() and gerund(skill) in tastes.persona.hobbies:
        reason = Reason("It is one of my hobbies.")
    can, cannot = ("", "don't") if words.text[0] == "do" and "how" not in words.text else ("can ", "can't")
    text = f"Yes, I {can}{deed}." if verdict.holds else f"No, I {cannot} {deed}."
    return _saying(text, "yes" if verdict.holds else "no", reason, verdict.is_stated, "can you")


def _is_handled(verb: str, topic: Topic, phrase: str) -> bool:
    """ "Can you play a game?" is a request."""
    if verb == "play":
        return topic.field in ("instrument", "game", "sport") and not phrase.startswith(("a ", "an "))
    return verb == "ride" and topic.name in ("bike", "horse", "motorcycle", "unicycle", "skateboard", "scooter")
