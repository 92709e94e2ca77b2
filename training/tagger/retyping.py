"""A labelled sentence as someone else might have typed it: other names, no capitals, no punctuation, typos."""

import random
from dataclasses import replace
from string import ascii_lowercase

from training.tagger.examples import Example
from training.tagger.names import Names

PUNCTUATION_TAGS = {".", ",", ":", "``", "''"}
EXPANSIONS = {
    ("n't", "RB"): "not",
    ("nt", "RB"): "not",
    ("'m", "VBP"): "am",
    ("'re", "VBP"): "are",
    ("'ve", "VBP"): "have",
    ("'ve", "VB"): "have",
    ("'ll", "MD"): "will",
    ("'d", "MD"): "would",
    ("'d", "VBD"): "had",
    ("'s", "PRP"): "us",
    ("ca", "MD"): "can",
    ("wo", "MD"): "will",
    ("gon", "VBG"): "going",
    ("na", "TO"): "to",
}
TYPO_RATE = 0.008
EMOJI = [*"😀😂🙂😊😍😢😡👍🙏🎉🔥💔🤔", "❤️", ":)", ":(", ":D", ";)", ":-)", ":P", "<3", ":/"]
SYLLABLE = (
    "b bl br ch d dr f fl fr g gl gr j k l m n p pl qu r sk sl sn sp t tr v w z".split(),
    "a e i o u oo ee or ar".split(),
    "b ck d f g k l ll m mp n nk p t tt v x".split(),
    ["", "", "", "", "et", "le", "er", "in", "ow", "um", "o", "a", "it", "on"],
)


def retype(example: Example, names: Names, renaming: float, rng: random.Random) -> Example:
    if "B-PERSON" in example.entities and rng.random() < renaming:
        example = _rename(example, names, rng)
    if rng.random() < renaming / 15:
        example = _invent_nouns(example, rng)
    if rng.random() < 0.015:
        example = _add_emoji(example, rng)
    if rng.random() < 0.5:
        example = _expand_contractions(example)
    style = rng.random()
    if style < 0.30:
        example = as_chat(example)
    elif style < 0.35:
        example = _with_words(example, [word.lower() for word in example.words])
    elif style < 0.41:  # a phone capitalizes the first word and "I"
        example = as_chat(example) if rng.random() < 0.5 else example
        words = ["I" if word in "iI" else word.lower() for word in example.words]
        example = _with_words(example, [words[0].capitalize(), *words[1:]])
    elif style < 0.48:
        last = len(example.words) - 1
        example = _drop(example, {last} if example.tags[last] == "." else set())
        if example.tags[0] != "NNP" and rng.random() < 0.5:
            example = _with_words(example, [example.words[0].lower(), *example.words[1:]])
    elif style < 0.49:
        example = _with_words(example, [word.upper() for word in example.words])
    return _with_words(example, [_mistype(word, rng) if rng.random() < TYPO_RATE else word for word in example.words])


def as_chat(example: Example) -> Example:
    example = _drop(example, {index for index, tag in enumerate(example.tags) if tag in PUNCTUATION_TAGS})
    return _with_words(example, [word.lower() for word in example.words])


def _with_words(example: Example, words: list[str]) -> Example:
    return Example(words, example.tags, example.heads, example.deps, example.entities)


def _rename(example: Example, names: Names, rng: random.Random) -> Example:
    pools = {"B-PERSON": names.first, "I-PERSON": names.last}
    words = [
        rng.choice(pools[mark]) if mark in pools and tag == "NNP" and word.isalpha() else word
        for word, tag, mark in zip(example.words, example.tags, example.entities, strict=True)
    ]
    return replace(example, words=words)


def _invent_nouns(example: Example, rng: random.Random) -> Example:
    """People teach a bot words that no vocabulary has."""
    words = list(example.words)
    for index, (word, tag) in enumerate(zip(words, example.tags, strict=True)):
        if tag in ("NN", "NNS") and example.entities[index] == "O" and rng.random() < 0.6:
            invented = "".join(map(rng.choice, SYLLABLE)) + "s" * (tag == "NNS")
            words[index] = invented.title() if word.istitle() else invented
    return _with_words(example, words)


def _add_emoji(example: Example, rng: random.Random) -> Example:
    added = rng.choices(EMOJI, k=rng.choice((1, 1, 1, 2, 3)))
    root = next(word for word, head in enumerate(example.heads) if word == head)
    return Example(
        example.words + added,
        example.tags + ["NFP"] * len(added),
        example.heads + [root] * len(added),
        example.deps + ["punct"] * len(added),
        example.entities + ["O"] * len(added),
    )


def _expand_contractions(example: Example) -> Example:
    """As the normalizer leaves them."""
    words = [EXPANSIONS.get((word.lower(), tag), word) for word, tag in zip(example.words, example.tags, strict=True)]
    for index, word in enumerate(words):
        if word == "'s" and example.tags[index] == "VBZ":
            is_perfect = example.deps[index] == "aux" and example.tags[example.heads[index]] == "VBN"
            words[index] = "has" if is_perfect or words[example.heads[index]] == "been" else "is"
    return _with_words(example, words)


def _drop(example: Example, unwanted: set[int]) -> Example:
    """Leaves out the given words, except any that is a head."""
    unwanted = unwanted.difference(example.heads)
    kept = [index for index in range(len(example.words)) if index not in unwanted]
    places = {index: place for place, index in enumerate(kept)}
    return Example(
        [example.words[index] for index in kept],
        [example.tags[index] for index in kept],
        [places[example.heads[index]] for index in kept],
        [example.deps[index] for index in kept],
        [example.entities[index] for index in kept],
    )


def _mistype(word: str, rng: random.Random) -> str:
    if len(word) < 4 or not word.isalpha():
        return word
    at = rng.randrange(1, len(word) - 1)
    slip = rng.choice(("", word[at] * 2, rng.choice(ascii_lowercase), None))
    return word[:at] + (word[at + 1] + word[at] + word[at + 2 :] if slip is None else slip + word[at + 1 :])
