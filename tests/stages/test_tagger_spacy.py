import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example

from nlpkit import Pipeline, PipelineError, Tagger
from nlpkit.stages.tokenizer import Tokenizer


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    """A model that has learnt one sentence, with tags that the shipped model would not give."""
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("tagger")
    nlp.add_pipe("parser", config={"min_action_freq": 1})
    words = ["Rex", "chased", "mice"]
    gold = Doc(nlp.vocab, words, tags=["FW", "VBD", "NNS"], heads=[1, 1, 1], deps=["nsubj", "ROOT", "dobj"])
    examples = [Example(Doc(nlp.vocab, words), gold)]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(25):
        nlp.update(examples, sgd=optimizer)
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PRODUCT", "pattern": "Rex"}])
    folder = tmp_path_factory.mktemp("model")
    nlp.to_disk(folder)
    return folder


def test_a_spacy_model_replaces_the_shipped_one(tiny_model):
    message = Pipeline([Tokenizer(), Tagger(tiny_model)])("Rex chased mice")
    assert [(token.tag, token.lemma, token.head, token.dep) for token in message.tokens] == [
        ("FW", "rex", 1, "nsubj"),
        ("VBD", "chase", 1, "ROOT"),
        ("NNS", "mouse", 1, "dobj"),
    ]
    assert [(entity.text, entity.label) for entity in message.entities] == [("Rex", "PRODUCT")]
    assert Tagger(str(tiny_model)).tag(["Rex", "chased", "mice"]) == ["FW", "VBD", "NNS"]


def test_a_spacy_model_gives_one_root_a_sentence(tiny_model):
    tokens = Pipeline([Tokenizer(), Tagger(tiny_model)])("Rex chased mice " * 50).tokens
    assert sum(token.head == place for place, token in enumerate(tokens)) == 1
    assert sum(token.dep == "ROOT" for token in tokens) == 1


def test_a_missing_model_is_named():
    with pytest.raises(PipelineError, match="cannot load the spaCy model 'no_such_model'"):
        Tagger("no_such_model")


@pytest.mark.parametrize(("language", "complaint"), [("en", "has no tagger"), ("xx", "not English")])
def test_a_model_that_cannot_do_the_job_is_refused(tmp_path, language, complaint):
    spacy.blank(language).to_disk(tmp_path)
    with pytest.raises(PipelineError, match=complaint):
        Tagger(tmp_path)
