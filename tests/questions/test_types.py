import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import qtypes
from qtypes.lexicon import FUNCTION_WORDS


@pytest.mark.parametrize(
    ("text", "qtype", "head_word"),
    [
        ("Which Andean village grows the most quinoa?", "LOC:city", "village"),
        ("What United States senator wrote thrillers?", "HUM:ind", "senator"),
        ("What kind of terrier digs the most?", "ENTY:animal", "terrier"),
        ("What is Latvia's longest river?", "LOC:other", "river"),
        ("Which country's flag has a dragon?", "LOC:country", "country"),
        ("What was the name of the violinist in the quartet?", "HUM:ind", "violinist"),
        ("What color socks did he wear?", "ENTY:color", "color"),
        ("What French film cost 9 million francs?", "ENTY:cremat", "film"),
        ("What is a river?", "DESC:def", "river"),
        ("What is plywood made of?", "ENTY:substance", "plywood"),
        ("What is the temperature today?", "NUM:temp", "temperature"),
        ("What does OPEC stand for?", "ABBR:exp", None),
        ("How many spokes has a wheel?", "NUM:count", "spokes"),
        ("How long is the canal?", "NUM:dist", "long"),
        ("How long was the strike?", "NUM:period", "long"),
        ("How much does a moose weigh?", "NUM:weight", "much"),
        ("How much is the red kettle?", "NUM:money", "much"),
        ("What is 81 / 9?", "NUM:other", None),
        ("Why do onions sting?", "DESC:reason", None),
        ("Whose umbrella is this?", "HUM:ind", None),
        ("Could you tell me what year it was built?", "NUM:date", "year"),
        ("What ballad tells of a drowned sailor?", "ENTY:cremat", "ballad"),
        ("Which frigate sank off Malta?", "ENTY:veh", "frigate"),
        ("Name a citrus fruit.", "ENTY:food", "fruit"),
    ],
)
def test_type_and_head_word_as_written_and_as_chat(text, qtype, head_word):
    question = qtypes.classify(text)
    assert (question.qtype, question.head_word) == (qtype, head_word)
    assert qtypes.classify(text.lower()[:-1]).qtype == qtype


def test_the_model_has_all_fifty_types():
    assert len(qtypes.Classifier().model.labels) == 50


def test_confidence_is_low_when_the_wording_gives_no_type():
    assert qtypes.classify("Is it so?").confidence < 0.5 < 0.9 < qtypes.classify("When was it built?").confidence


WORDS = [*" ".join(FUNCTION_WORDS.values()).split(), *'name kind tell dog dogs runs ran big bigger right ? . "'.split()]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_text_is_classified_and_a_question_mark_makes_a_question(text):
    qtypes.classify(text)
    assert 0 < qtypes.classify(f"{text} it?").confidence <= 1


def test_qtypes_runs_without_nlpkit_or_scikit_learn():
    code = "import sys, qtypes; qtypes.classify('who'); print({'nlpkit', 'sklearn', 'scipy'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
