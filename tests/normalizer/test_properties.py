from itertools import pairwise

from hypothesis import example, given, settings
from hypothesis import strategies as st

from nlpkit import normalize
from nlpkit.message import Message
from nlpkit.pipeline import normalizing_pipeline
from nlpkit.stages.tokenizer import CHUNK, Tokenizer

WORDS = """i it he a the is not been going to you we my name on in can its were ill cant id it's he'd John's ain't dont
whats y'all u r ur pls teh Teh colour Colour lawmower sooo 5 1st 2kg hrs Nov Jan Mr sat I'M 💓 a.org x=1 é"""
SEPARATORS = [" "] * 12 + [", ", ". ", "? ", "\n", "-", ' "', "' ", " (", ") "]

chat = st.lists(st.tuples(st.sampled_from(WORDS.split()), st.sampled_from(SEPARATORS)).map("".join), max_size=8)
marks = st.text("ab1 .'’-/:@_\\n?t", max_size=20)
texts = st.one_of(st.text(st.characters(), max_size=30), marks, chat.map("".join))
seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)


@seeded
@given(texts)
def test_tokens_are_the_text_less_its_blanks(text):
    tokens = Tokenizer()(Message(text)).tokens
    assert all(token.text == text[token.start : token.end] != "" for token in tokens)
    assert all(left.end <= right.start for left, right in pairwise(tokens))
    assert "".join(token.text for token in tokens) == "".join(chunk for chunk, _ in CHUNK.findall(text))


@seeded
@given(texts)
def test_sentences_share_out_the_tokens(text):
    message = normalizing_pipeline()(text)
    assert all(segment.first < segment.stop for segment in message.segments)
    indexes = [index for segment in message.segments for index in range(segment.first, segment.stop)]
    assert indexes == list(range(len(message.tokens)))


@seeded
@given(texts)
def test_the_rewrites_account_for_every_change(text):
    message = normalizing_pipeline()(text)
    for rewrite in reversed(message.rewrites):
        assert text[rewrite.start : rewrite.end] == rewrite.typed
        text = text[: rewrite.start] + rewrite.replacement + text[rewrite.end :]
    assert "".join(chunk for chunk, _ in CHUNK.findall(text)) == "".join(message.text.split())


@seeded
@given(texts)
@example("it's'u u")
@example("I'M.ur cant")
@example("ain't.in'ur")
@example("ur\nnot whats")
@example("its to\ndont")
def test_normalizing_twice_changes_nothing_more(text):
    once = normalize(text)
    assert normalize(once) == once
