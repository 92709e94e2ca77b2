import pytest

ANSWERS = [
    ("What is the opposite of hot?", "cold"),
    ('what\'s the opposite of "in"', "out"),
    ("opposite of love?", "hate"),
    ("The opposite of day is what?", "night"),
    ("Give me an antonym for generous.", "stingy"),
    ("Can you tell me the opposite of to buy, please?", "sell"),
    ("What is the opposite of bigger?", "smaller"),
    ("Is up the opposite of down?", "yes"),
    ("Are tiny and large opposites?", "yes"),
    ("Is warm the opposite of hot?", "no"),
]
DECLINED = [
    "What is the opposite of table?",
    "What is the opposite of florbin?",
    "Do you like the opposite sex?",
    "I did the opposite of right.",
    "the opposite",
]
SENTENCES = [
    ("What is the opposite of north?", 'The opposite of "north" is south.'),
]


@pytest.mark.parametrize(("question", "answer"), ANSWERS)
def test_answers(ask, question, answer):
    assert ask(question).answer == answer


@pytest.mark.parametrize("line", DECLINED)
def test_declines(ask, line):
    assert ask(line).source == "fallback"


@pytest.mark.parametrize(("question", "sentence"), SENTENCES)
def test_sentences(ask, question, sentence):
    assert ask(question).text == sentence
