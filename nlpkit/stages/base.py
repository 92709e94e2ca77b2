"""What a stage is."""

from collections.abc import Callable, Iterable, Sequence

from nlpkit.message import Message


class Stage:
    """A step from message to message that declares what it needs and what it adds.

    The built-in products are tokens, text, tags, dependencies, entities, numbers, dates, question,
    sentiment, expression and concepts. A plug-in may name its own, and keeps them in `Message.extras`.
    """

    name: str = "stage"
    needs: tuple[str, ...] = ()
    adds: tuple[str, ...] = ()
    before: tuple[str, ...] = ()  # products that this stage would make stale

    def __call__(self, message: Message) -> Message:
        raise NotImplementedError

    def batch(self, messages: Sequence[Message]) -> list[Message]:
        """The same as calling it on each; a stage overrides this when many at once are cheaper."""
        return [self(message) for message in messages]

    def __repr__(self) -> str:
        return f"<stage {self.name}>"


class FunctionStage(Stage):
    def __init__(self, function: Callable[[Message], Message], needs: Iterable[str], adds: Iterable[str]) -> None:
        self.function, self.name, self.needs, self.adds = function, function.__name__, tuple(needs), tuple(adds)

    def __call__(self, message: Message) -> Message:
        return self.function(message)


def stage(*, needs: Iterable[str] = (), adds: Iterable[str] = ()) -> Callable[[Callable[[Message], Message]], Stage]:
    """Makes a stage of a function.

    >>> import nlpkit
    >>> @nlpkit.stage(needs=["tokens"], adds=["shouting"])
    ... def shouting(message):
    ...     message.extras["shouting"] = message.raw.isupper()
    ...     return message
    >>> nlpkit.Pipeline().add(shouting)("HELLO").extras
    {'shouting': True}
    """
    return lambda function: FunctionStage(function, needs, adds)
