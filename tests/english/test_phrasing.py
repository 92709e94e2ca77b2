import pytest

from nlpkit.english.phrasing import capitalize_sentence, join_list, swap_person, with_article


@pytest.mark.parametrize(
    "phrase",
    ["an apple", "a pear", "an hour", "a unicorn", "an umbrella", "a user", "an SUV", "a UFO", "a glass of milk"],
)
def test_counted_nouns_get_an_article(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize("phrase", ["water", "orange juice", "scissors", "mice", "my car", "the sun", ""])
def test_other_nouns_get_none(phrase):
    assert with_article(phrase) == phrase


def test_lists():
    assert [join_list("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert join_list(["tea", "coffee"], "or") == "tea or coffee"


def test_only_the_first_letter_changes():
    assert capitalize_sentence("the USA is big") == "The USA is big"


@pytest.mark.parametrize(
    ("said", "swapped"),
    [
        ("I love you", "you love me"),
        ("you love me", "I love you"),
        ("My dog is yours.", "Your dog is mine."),
        ("I was late and you were early", "you were late and I was early"),
        ("are you sure", "am I sure"),
        ("I think you like my hat", "you think I like your hat"),
        ("I gave you the key at 9 am", "you gave me the key at 9 am"),
        ("I’m with you", "you're with me"),
        ("dogs are nice", "dogs are nice"),
    ],
)
def test_swapping_person(said, swapped):
    assert swap_person(said) == swapped
