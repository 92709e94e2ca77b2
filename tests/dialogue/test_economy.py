"""What a turn leaves undone, and what it leaves behind."""

import gc
import pickle
import weakref

import pytest

import nlpkit
from nlpkit.reasoning.things.world import atlas
from nlpkit.stages.questions import Questions


@pytest.mark.parametrize("text", ["well I really like old trains", "cats and dogs", "no rule fits"])
def test_a_turn_is_freed_without_the_collector(text):
    turns = []
    watcher = nlpkit.Plugin("watcher", before=[lambda turn: turns.append(weakref.ref(turn))])
    bot = nlpkit.Bot([], reasoners=[], plugins=[watcher])
    bot.load_text("+ * i [really] (like|love) (*)\n- Why <cap2>?\n+ << (dogs|puppies) cats >>\n- Both?", "ss")
    bot.reply(text)
    gc.disable()
    try:
        bot.reply(text)
        assert turns[-1]() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("text", ["Which big city is nearest?", "You like tea, don't you?", "?", "I like tea."])
def test_a_question_typed_lazily_is_the_same_question(text):
    lazily, wanted = nlpkit.Pipeline().replace("questions", Questions(lazy=True)), nlpkit.parse(text)
    assert lazily(text).question == wanted.question
    assert pickle.loads(pickle.dumps(lazily(text).question)) == wanted.question
    assert lazily(text).to_dict() == wanted.to_dict()


@pytest.mark.parametrize(
    "text", ["where are some local restaurants", "where is lunch", "how far is the beach from here"]
)
def test_the_cities_are_read_only_for_a_plausible_name(text):
    atlas.cities.cache_clear()
    nlpkit.Bot([]).reply(text)
    assert atlas.cities.cache_info().currsize == 0
