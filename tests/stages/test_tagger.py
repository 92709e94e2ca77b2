import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from nlpkit import InputError, Pipeline, Tagger
from nlpkit.stages.normalizer import Normalizer
from nlpkit.stages.tagging.pieces import parse_any_length
from nlpkit.stages.tagging.trees import LONGEST_SENTENCE
from nlpkit.stages.tokenizer import Tokenizer

parse = Pipeline([Tokenizer(), Normalizer(), Tagger()])
WORDS = "the a dog Mary saw runs , and who is of quickly ? blue not to I can 12 zorp that London 's 😀 ( they".split()


def word_salad(rng, length):
    return " ".join(rng.choices(WORDS, k=length))


def assert_one_tree_a_sentence(message):
    for segment in message.segments:
        places = range(segment.first, segment.stop)
        (root,) = (place for place in places if message.tokens[place].head == place)
        assert [place for place in places if message.tokens[place].dep == "ROOT"] == [root]
        for place in places:
            path = set()
            while place != root:
                assert place in places and place not in path
                path.add(place)
                place = message.tokens[place].head


@pytest.mark.parametrize(
    "tagged",
    [
        "The/DT old/JJ bridge/NN was/VBD rebuilt/VBN in/IN 1998/CD ./.",
        "I/PRP do/VBP n't/RB like/VB olives/NNS ./.",
        "i/PRP do/VBP not/RB want/VB to/TO go/VB to/IN paris/NNP",
        "can/MD you/PRP book/VB a/DT table/NN",
        "she/PRP saw/VBD the/DT saw/NN",
        "the/DT lid/NN fits/VBZ inside/IN the/DT red/JJ square/NN",
        "what/WP did/VBD Omar/NNP kick/VB",
        "sue/NNP is/VBZ taller/JJR than/IN emily/NNP",
        "Glorbs/NNS are/VBP heavier/JJR than/IN a/DT snarp/NN ./.",
    ],
)
def test_tags_words_that_are_already_split(tagged):
    words, tags = zip(*(pair.split("/") for pair in tagged.split()), strict=True)
    assert Tagger().tag(words) == list(tags)


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        ("Nadia gave Tom the keys.", "nsubj:gave ROOT:gave dative:gave det:keys dobj:gave punct:gave"),
        ("my sister's cat is black", "poss:sister poss:cat case:sister nsubj:is ROOT:is acomp:is"),
        ("where does your uncle live", "advmod:live aux:live poss:uncle nsubj:live ROOT:live"),
        ("I don't live in Oslo", "nsubj:live aux:live neg:live ROOT:live prep:live pobj:in"),
        ("name a bird that swims", "ROOT:name det:bird dobj:name nsubj:swims relcl:bird"),
    ],
)
def test_dependencies(text, arcs):
    tokens = parse(text).tokens
    assert " ".join(f"{token.dep}:{tokens[token.head].text}" for token in tokens) == arcs


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("my name is priya", [("priya", "PERSON")]),
        ("bill gave mark the milk", [("bill", "PERSON"), ("mark", "PERSON")]),
        ("can you pay the bill", []),
        ("Hello. I'm Ana Silva from new york.", [("Ana Silva", "PERSON"), ("new york", "GPE")]),
        ("call me zorvath", [("zorvath", "PERSON")]),
        ("i am hungry", []),
    ],
)
def test_entities_are_given_as_typed(text, entities):
    found = parse(text).entities
    assert [(entity.text, entity.label) for entity in found] == entities
    assert all(text[entity.start : entity.end] == entity.text for entity in found)


def test_lemmas_follow_the_tags():
    assert [token.lemma for token in parse("The Mice were running faster").tokens] == "the mouse be run fast".split()


def test_heads_count_from_the_start_of_the_message():
    assert [token.head for token in parse("Dogs bark. Cats sleep.").tokens] == [1, 1, 1, 4, 4, 4]


def test_any_words_make_one_tree_a_sentence():
    rng = random.Random(0)
    for message in parse.pipe(word_salad(rng, rng.randint(1, 60)) for _ in range(200)):
        assert_one_tree_a_sentence(message)


@pytest.mark.parametrize("length", [LONGEST_SENTENCE, LONGEST_SENTENCE + 1, 2000])
def test_a_run_on_sentence_is_one_tree(length):
    message = parse(" ".join(("we walked to the shop and bought some bread".split() * length)[:length]))
    assert len(message.segments) == 1
    assert_one_tree_a_sentence(message)
    assert {token.tag for token in message.tokens if token.text == "walked"} == {"VBD"}


def test_a_batch_gives_exactly_what_single_calls_give():
    rng = random.Random(1)
    texts = [word_salad(rng, rng.randint(0, 9)) for _ in range(400)]
    assert [(m.tokens, m.entities) for m in parse.pipe(texts)] == [(m.tokens, m.entities) for m in map(parse, texts)]


def test_threads_share_a_tagger():
    rng, tagger = random.Random(2), Tagger()
    sentences = [word_salad(rng, 8).split() for _ in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tagger.tag, sentences)) == list(map(tagger.tag, sentences))


def test_running_twice_changes_nothing():
    assert Tagger()(parse("Ask Maria.")).entities == parse("Ask Maria.").entities != []


def test_a_pickled_tagger_leaves_the_model_behind():
    tagger = Tagger()
    tagger.tag(["hello"])
    assert len(pickle.dumps(tagger)) < 200
    assert pickle.loads(pickle.dumps(tagger)).tag(["hello"]) == ["UH"]


@pytest.mark.parametrize("words", [[], [""], ["😀"], ["你好", "мир"], ["\ud83d"], ["a\0b"], ["x" * 100_000]])
def test_odd_words_get_a_tag_each(words):
    assert len(Tagger().tag(words)) == len(words)


@pytest.mark.parametrize("words", ["one string", ["a", 1], None])
def test_tag_refuses_what_is_not_a_list_of_words(words):
    with pytest.raises(InputError, match="list of words"):
        Tagger().tag(words)


def test_a_long_run_without_words_is_tagged_without_the_model():
    class NoModel:
        def parse(self, sentences):
            assert not sentences
            return []

    (parsed,) = parse_any_length(NoModel(), [["(", "1", "+"] * 100])
    assert parsed.tags == ["-LRB-", "CD", "SYM"] * 100
    assert_one_tree_a_sentence(parse(f"What is {'(1+' * 100} in all?"))


def test_onnx_runtime_keeps_no_device_id_and_so_reports_nothing(tmp_path):
    folders = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import nlpkit; nlpkit.parse('Hello there')"], env=folders, check=True)
    assert not list(tmp_path.rglob("*onnxruntime*"))
