"""The reasoner for places: finds the topic of a question and hands it on."""

from __future__ import annotations

from collections.abc import Callable

from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.frames import Frame, Vocabulary, read_frame, words
from nlpkit.reasoning.things.world import atlas
from nlpkit.reasoning.things.world.capitals import answer_capital
from nlpkit.reasoning.things.world.figures import (
    LARGER,
    answer_area,
    answer_currency,
    answer_language,
    answer_larger,
    answer_population,
)
from nlpkit.reasoning.things.world.locations import (
    answer_distance,
    answer_location,
    answer_neighbors,
    answer_whether_in,
)

Handler = Callable[[Frame, Context], Answer | None]

LINKS = words("what which be do of 's in or , name called if whether have")
# The cues that bring up a topic, the others that may go with them, and who answers.
TOPICS: tuple[tuple[frozenset[str], frozenset[str], Handler], ...] = (
    (words("capital"), words("city country state as its"), answer_capital),
    (frozenset(LARGER), words("than country city state population by area"), answer_larger),
    (words("currency money"), words("use used uses people they official"), answer_currency),
    (words("language languages speak"), words("spoken people they official main"), answer_language),
    (words("population people inhabitants"), words("how many live there big large"), answer_population),
    (words("area big large size"), words("how"), answer_area),
    (words("border borders bordering neighbors"), words("country countries with share"), answer_neighbors),
    (words("far distance"), words("how from to between and apart it away"), answer_distance),
    (words("where country continent state city"), words("located on part belong to"), answer_location),
)
VOCABULARY = Vocabulary(
    triggers=frozenset().union(*(topic for topic, _, _ in TOPICS), ("in",)),
    cues=LINKS.union(*(topic | extras for topic, extras, _ in TOPICS)),
)


def places(message: Message, context: Context) -> Answer | None:
    """Answers "What is the capital of Peru?", "Which country is Lisbon in?" and the like."""
    frame = read_frame(message, VOCABULARY, atlas.long_names)
    if frame is None or not 1 <= len(frame.phrases) <= 8 or frame.is_past:
        return None
    cues = set(frame.cues) - LINKS
    for topic, extras, handler in TOPICS:
        if cues & topic and cues <= topic | extras:
            return handler(frame, context)
    return answer_whether_in(frame, context) if not cues and frame.asks == "whether" else None
