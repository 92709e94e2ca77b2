"""`nlp.add_pipe("nlpkit")`. spaCy imports this whenever it starts, so it imports little."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

KEY = "nlpkit"


class Component:
    """Puts the message's fields under `doc._`, as JSON data, so that they survive `DocBin` and `n_process`."""

    def __init__(self) -> None:
        from nlpkit.pipeline import default_pipeline

        self.pipeline = default_pipeline()
        _register_extensions()

    def __reduce__(self) -> tuple[type[Component], tuple[()]]:
        return Component, ()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        docs, ahead = tee(docs)
        for message, doc in zip(self.pipeline.pipe(doc.text for doc in ahead), docs, strict=True):
            doc._.set(KEY, message.to_dict())
            yield doc


def make_component(nlp: Language, name: str) -> Component:
    return Component()


Language.factory(KEY, assigns=[f"doc._.{KEY}"], func=make_component)


def _register_extensions() -> None:
    from nlpkit.message import Message

    Doc.set_extension(KEY, default=None, force=True)
    for field in Message("").to_dict():
        if not Doc.has_extension(field):  # another component's stays, and ours is in `doc._.nlpkit`
            Doc.set_extension(field, getter=partial(_field, field))


def _field(name: str, doc: Doc) -> Any:
    fields = doc._.get(KEY)
    return fields and fields[name]
