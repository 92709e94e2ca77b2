import random

import pytest

from nlpkit.stages.tagging.cache import MOST_WORDS, WordCache
from nlpkit.stages.tagging.lemmas import lemmatize
from nlpkit.stages.tagging.trees import break_cycles, find_cycle

LEMMAS = """
    went VBD go        saw VBD see         saw NN saw          saw VB saw          found VBN find     put VBD put
    hoping VBG hope    hopping VBG hop     singing VBG sing    lying VBG lie       tries VBZ try      uses VBZ use
    has VBZ have       does VBZ do         Are VBP be          ’s VBZ be           's POS 's          ca MD can
    leaves VBZ leave   leaves NNS leaf     mice NNS mouse      boxes NNS box       movies NNS movie   sheep NNS sheep
    better JJR good    better RBR well     biggest JJS big     later RBR late      more JJR more      n't RB not
    me PRP i           her PRP she         her PRP$ her        James NNP james     fed VBD feed       died VBD die
    glorbed VBD glorb  zibbing VBG zib     flimbles VBZ flimble    snazed VBD snaze
    wugs NNS wug       blarried VBN blarry
""".split()


@pytest.mark.parametrize(("word", "tag", "lemma"), list(zip(LEMMAS[::3], LEMMAS[1::3], LEMMAS[2::3], strict=True)))
def test_lemmas(word, tag, lemma):
    assert lemmatize(word, tag) == lemma


@pytest.mark.parametrize(
    ("heads", "cycle"), [([0], []), ([1, 1, 1], []), ([0, 2, 1], [1, 2]), ([1, 2, 3, 1, 4], [1, 2, 3])]
)
def test_find_cycle(heads, cycle):
    assert find_cycle(heads) == cycle


def test_breaking_cycles_keeps_the_root_and_every_arc_that_led_to_it():
    rng = random.Random(0)
    for _ in range(300):
        size = rng.randint(2, 12)
        heads = [0] + [rng.choice([head for head in range(size) if head != word]) for word in range(1, size)]
        mended = break_cycles(heads, [[rng.random() for _ in heads] for _ in heads])
        assert find_cycle(mended) == []
        assert [word for word, head in enumerate(mended) if word == head] == [0]
        assert all(mended[word] == 0 for word, head in enumerate(heads) if head == 0)


def test_the_word_cache_is_bounded():
    cache = WordCache(len)
    assert cache["x" * 1000] == 1000
    assert not cache
    for number in range(MOST_WORDS + 5):
        assert cache[str(number)] == len(str(number))
    assert len(cache) <= MOST_WORDS
