"""The one schema of all that a batch writes."""

import pyarrow as pa

TEXT, INDEX, SCORE = pa.string(), pa.int32(), pa.float64()
TEXTS = pa.list_(TEXT)


def _spans(**fields: pa.DataType) -> pa.DataType:
    return pa.list_(pa.struct({**fields, "start": INDEX, "end": INDEX}))


SCHEMA = pa.schema(
    {
        "row": pa.int64(),
        **dict.fromkeys(["id", "error", "raw", "text"], TEXT),
        "tokens": _spans(text=TEXT, lemma=TEXT, tag=TEXT, head=INDEX, dep=TEXT),
        "rewrites": _spans(typed=TEXT, replacement=TEXT, kind=TEXT),
        "words": TEXTS,
        "tagged_words": pa.list_(TEXTS),
        **dict.fromkeys(["nouns", "verbs", "pronouns", "adjectives", "adverbs", "names"], TEXTS),
        "entities": _spans(text=TEXT, label=TEXT),
        "numbers": pa.list_(SCORE),
        "dates": TEXTS,
        "is_question": pa.bool_(),
        "qtype": TEXT,
        "qsubtype": TEXT,
        "qconfidence": SCORE,
        "qhead": TEXT,
        "sentiment": SCORE,
        "subjectivity": SCORE,
        "expression": TEXT,
        "concepts": TEXTS,
        "sentences": _spans(qtype=TEXT, qsubtype=TEXT, sentiment=SCORE, subjectivity=SCORE, expression=TEXT),
        "extras": TEXT,
    }
)
