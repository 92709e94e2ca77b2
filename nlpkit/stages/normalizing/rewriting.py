"""Puts new words in the place of tokens, and keeps the list of what changed."""

from nlpkit.annotations import Rewrite, Token
from nlpkit.english.inflection import singular
from nlpkit.stages.normalizing.clitics import CLITICS
from nlpkit.stages.normalizing.cursor import Cursor
from nlpkit.stages.token_shapes import cut
from normalizer_data import Replacement

GLUED = 20  # characters that are enough to tell a token's shape


class Rewriter:
    def __init__(self, raw: str) -> None:
        self._raw = raw
        self._by_end: dict[int, Rewrite] = {}
        self.count = 0

    @property
    def rewrites(self) -> list[Rewrite]:
        return [self._by_end[end] for end in sorted(self._by_end)]

    def replace(self, cursor: Cursor, replacement: Replacement) -> None:
        """Replaces the token at the cursor by words that all share its span."""
        token, text = cursor.token, replacement.text
        if replacement.when == "measure":
            text = _agreeing(cursor, text)
        if cursor.done and not cursor.done[-1].space and cursor.done[-1].kind == "number":
            cursor.done[-1].space = " "
        if token.text.isupper() and cursor.is_shouted:
            text = text.upper()
        elif replacement.when != "measure":
            text = _cased_like(token.text, text)
        new: list[Token] = []
        for chunk in text.split():
            new += [Token(piece, token.start, token.end) for piece, *_ in cut(chunk)]
            new[-1].space = " "
        new[-1].space = token.space
        if new[-1].text.lower() in CLITICS:
            cursor.todo.append(new.pop())  # it is settled next, by its context
        cursor.done += new
        self._record(cursor, token.start, replacement.kind)

    def expand(self, cursor: Cursor, host_text: str, verb: str) -> None:
        """Spells out the clitic at the cursor, and the word that it leans on."""
        host, token = cursor.done[-1], cursor.token
        is_upper = token.text.isupper()
        if host_text != host.text.lower():
            host.text = host_text.upper() if is_upper else _cased_like(host.text, host_text)
        host.space = "" if (host_text, verb) == ("can", "not") else " "
        token.text = verb.upper() if is_upper else verb
        cursor.done.append(token)
        if not token.space and cursor.todo:
            self._keep_apart(token, cursor.todo[-1])
        earlier = self._by_end.pop(host.end, None)  # one typed word has one rewrite: "shouldn't've", "u're"
        self._record(cursor, earlier.start if earlier else host.start, "contraction")

    def _keep_apart(self, word: Token, following: Token) -> None:
        """A blank keeps `don't.really` from becoming `do not.really`, which reads as a file's name."""
        rest = self._raw[word.end : word.end + GLUED].split(maxsplit=1)
        if rest and cut(word.text + rest[0])[0][0] != word.text:
            (following if following.text in (".", "'") else word).space = " "

    def _record(self, cursor: Cursor, start: int, kind: str) -> None:
        done, end = cursor.done, cursor.token.end
        first = len(done) - 1
        while first and done[first - 1].start >= start:
            first -= 1
        text = "".join([token.text + token.space for token in done[first:-1]]) + done[-1].text
        self._by_end[end] = Rewrite(self._raw[start:end], text, kind, start, end)
        self.count += 1


def _cased_like(typed: str, text: str) -> str:
    if typed[0].isupper():
        return text[0].upper() + text[1:]
    return "i" + text[1:] if text[:2] in ("I ", "I'") else text


def _agreeing(cursor: Cursor, units: str) -> str:
    """The singular in "1 kg" and "a 5 kg bag"."""
    is_one = cursor.before() == "1" and cursor.before(2) != "/"
    is_modifier = cursor.before(2) in ("a", "an") and not cursor.token.text.rstrip(".").endswith("s")
    unit, space, rest = units.partition(" ")
    return singular(unit) + space + rest if is_one or is_modifier else units
