import pytest

ANSWERS = [
    ("How many legs does a spider have?", "8"),
    ("A beetle has how many legs?", "6"),
    ("How many legs has a dog got?", "4"),
    ("How many legs does a skink have?", "4"),
    ("How many legs do three spiders have?", "24"),
    ("How many wheels on a bicycle?", "2"),
    ("What is the number of sides of a triangle?", "3"),
    ("How many days are there in a week?", "7"),
    ("how many inches in a foot", "12"),
    ("How many toes are on a foot?", "5"),
    ("How many bones are in the human body?", "206"),
    ("How many continents are there?", "7"),
    ("Does a cat have four legs?", "yes"),
    ("Do spiders have 6 legs?", "no"),
    ("What animal has eight legs?", "spider"),
    ("Which shape has three sides?", "triangle"),
]
DECLINED = [
    "How many legs do you have?",
    "How many legs does the table have?",
    "How many legs does a centipede have?",
    "How many legs does a three-legged dog have?",
    "How many days until March?",
    "How many days to March?",
    "How many days are in 8 years?",
]
SENTENCES = [
    ("How many legs do snakes have?", "Snakes have no legs."),
    ("How many wheels does a unicycle have?", "A unicycle has 1 wheel."),
    ("How many days are in a year?", "A year has 365 days, or 366 in a leap year."),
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
