"""Merges the sources into one lexicon and the list of words that the speller may offer."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import sources

from nlpkit.english.inflection import gerund, participle
from normalizer_data.lexicon import FEMALE, FIRST_NAME, MALE, NAME, RARE, VERB, WORD, Entry

HERE = Path(__file__).parent
CLASS_OF_TAG = {
    **dict.fromkeys(["NN", "NNS", "NNP", "NNPS"], "noun"),
    **dict.fromkeys(["JJ", "JJR", "JJS"], "adjective"),
    **dict.fromkeys(["RB", "RBR", "RBS"], "adverb"),
    **dict.fromkeys(["VB", "VBP"], "verb"),
    **dict.fromkeys(["VBZ", "VBD", "MD"], "finite"),
    "VBN": "participle",
    "VBG": "gerund",
}
STANDARD = "(english|american)"
LONGEST_RARE = 9  # a longer word is seldom near enough to another to need protecting


def written_list(name: str) -> set[str]:
    lines = (HERE / f"{name}.txt").read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def lower(words: Iterable[str]) -> set[str]:
    return {word.lower() for word in words}


@dataclass(frozen=True)
class WordLists:
    entries: dict[str, Entry]
    american: set[str]  # standard US spellings
    targets: set[str]  # in their own letter case


def merge(scowl: Path, treebank: Path) -> WordLists:
    frequencies, typos = sources.frequencies(), sources.codespell("dictionary").keys()
    modern = written_list("modern_words")
    american = sources.scowl(scowl, f"{STANDARD}-words", 60) | modern
    words = american | sources.scowl(scowl, "(british|canadian|variant_1)-words", 60)
    words |= sources.scowl(scowl, "american-words", 70) | (sources.scowl(scowl, ".*-words", 70) - typos)
    names = lower(sources.scowl(scowl, ".*-(upper|proper-names)", 60))
    others = lower(sources.scowl(scowl, ".*-(upper|proper-names|abbreviations)", 80))
    others |= sources.faker_names() | sources.place_names()
    names |= {name for name in others if name not in typos or frequencies.get(name, 0) >= 2.5} | written_list(
        "modern_names"
    )
    rare = lower(sources.scowl(scowl, f"{STANDARD}-words", 80) | sources.scowl(scowl, ".*-(upper|proper-names)", 95))

    flags: dict[str, int] = defaultdict(int, dict.fromkeys(frequencies, 0))
    for group, flag in ((lower(words), WORD), (names, NAME)):
        for word in group:
            flags[word] |= flag
    for name, (listings, bearers, women) in sources.first_names().items():
        if _is_first_name(listings, bearers, name in typos or name in american, frequencies.get(name, 0)):
            flags[name] |= NAME | FIRST_NAME | (FEMALE if women >= 0.85 else MALE if women <= 0.15 else 0)
        elif listings >= 3 or (listings == 2 and bearers >= 5):
            rare.add(name)
    for word in rare - typos:
        if not flags.get(word) and (len(word) <= LONGEST_RARE or word in frequencies):
            flags[word] = RARE

    verbs = {word for word in american if len(word) > 1 and gerund(word) in american}
    classes = _word_classes(american, verbs, sources.tag_counts(treebank))
    entries = {
        word: Entry(frequencies.get(word, 0), bits | (VERB if word in verbs else 0), classes.get(word, ""))
        for word, bits in flags.items()
    }
    proper = {word for word in sources.scowl(scowl, f"{STANDARD}-upper", 35) if word.istitle() and len(word) > 4}
    proper = {word for word in proper if not flags[word.lower()] & FIRST_NAME} | written_list("proper_words")
    targets = {word for word in american if word.islower() and len(word) > 1 and frequencies.get(word, 0) >= 2}
    targets |= {word for word in proper if word.lower() not in targets}
    never = tuple(written_list("never_offered"))
    return WordLists(entries, american, {word for word in targets if not _is_form_of(word, never)})


def _is_form_of(word: str, stems: tuple[str, ...]) -> bool:
    endings = ("", "s", "es", "d", "ed", "ing", "er", "ers", "y", "ty")
    return word.startswith(stems) and any(word == stem + ending for stem in stems for ending in endings)


def _is_first_name(listings: int, bearers: int, is_other_word: bool, frequency: float) -> bool:
    """Registers hold stray entries such as "the", so a string with another use needs many more bearers."""
    if listings < 3 or bearers < 15:
        return False
    return not is_other_word or math.log10(bearers) >= max(2.5, min(frequency - 1.2, 4.6))


def _word_classes(words: set[str], verbs: set[str], tags: dict[str, Counter[str]]) -> dict[str, str]:
    """The class of a word's commonest tag, or for a word that the treebank hardly has, of its form."""
    classes = dict.fromkeys(words, "noun")
    for word in words:
        if word.endswith("ly"):
            classes[word] = "adverb"
        elif word.endswith(("ous", "ful", "less", "able", "ible", "ive", "ish", "ical")) or word[:-1] + "iest" in words:
            classes[word] = "adjective"
    participles = {participle(verb) for verb in verbs} & words
    classes |= {gerund(verb): "gerund" for verb in verbs} | dict.fromkeys(participles - verbs, "participle")
    for word in words & tags.keys():
        counts: Counter[str] = Counter()
        for tag, count in tags[word].items():
            is_participle = tag == "VBD" and word in participles
            counts["participle" if is_participle else CLASS_OF_TAG.get(tag, "function")] += count
        if counts.total() >= 2:
            classes[word] = counts.most_common(1)[0][0]
    return classes
