import pytest

ANSWERS = [
    ("What colour is grass?", "green"),
    ("The sky is what color?", "blue"),
    ("Tell me the color of a ripe banana.", "yellow"),
    ("Do you know what color milk is?", "white"),
    ("what color are polar bears", "white"),
    ("What color is an orange?", "orange"),
    ("What color are apples?", "red"),
    ("What color are zebras?", "black and white"),
    ("What color are grapes?", "purple, green or red"),
    ("What color is a green ball?", "green"),
    ("What color was Napoleon's white horse?", "white"),
    ("What color is the White House?", "white"),
    ("What color is the red sea?", "blue"),
    ("Is grass green?", "yes"),
    ("Is an orange orange?", "yes"),
    ("Are lemons blue?", "no"),
    ("Are apples green?", "sometimes"),
    ("Is a tiger black?", "partly"),
    ("Is snow white or black?", "white"),
    ("What shape is a ball?", "round"),
    ("What is the shape of a stop sign?", "octagonal"),
    ("Is the earth flat?", "no"),
    ("Is a wheel round?", "yes"),
    ("Name a yellow fruit.", "lemon"),
    ("Give me an orange vegetable", "carrot"),
    ("Name a black bird.", "crow"),
]
DECLINED = [
    "What color is my car?",
    "What color is the car?",
    "What color was the banana?",
    "What color is Lily?",
    "What color is a florbin?",
    "What color is a rotten banana?",
    "What color are leaves in autumn?",
    "What color is the Orange River?",
    "What is your favorite color?",
    "Grass is green.",
    "the color orange",
    "What is red?",
]
SENTENCES = [
    ("What color are apples?", "Apples are usually red, and sometimes green or yellow."),
    ("What color is a tiger?", "A tiger is mainly orange, with some black."),
    ("What color is a car?", "A car can be many different colors."),
    ("What color is Mars?", "Mars is red."),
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
