"""What WordNet's files say about single words: their parts of speech, frequency and base forms."""

from collections import Counter
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")
PART_OF_SENSE_TYPE = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es: ed:e ed: ing:e ing:",
    "adj": "er: est: er:e est:e",
    "adv": "er: est: er:e est:e",
}


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.counts: dict[str, Counter[str]] = {part: Counter() for part in PARTS}  # tagged uses, plus one a sense
        self.first_files: dict[tuple[str, str], int] = {}
        for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
            key, _, number, uses = line.split()
            word, _, sense = key.partition("%")
            part = PART_OF_SENSE_TYPE[sense[0]]
            self.counts[part][word] += int(uses) + 1
            if number == "1":
                self.first_files[part, word] = int(sense.split(":")[1])
        self.exceptions = {part: _read_exceptions(folder / f"{part}.exc") for part in PARTS}

    def bases(self, word: str, part: str) -> list[str]:
        """The words of which this may be an inflected form."""
        pairs = (pair.split(":") for pair in ENDINGS[part].split())
        regular = [word.removesuffix(ending) + base for ending, base in pairs if word.endswith(ending)]
        return [base for base in self.exceptions[part].get(word, regular) if base in self.counts[part]]

    def words_mainly_in(self, part: str, files: set[int]) -> list[str]:
        """Plain words whose first sense is in one of the lexicographer files, and that are often this part."""
        return [
            word
            for word, count in self.counts[part].items()
            if word.isalpha()
            and self.first_files.get((part, word)) in files
            and 2 * count > sum(counts[word] for counts in self.counts.values())
            and not any(self.bases(word, other) for other in PARTS)
        ]


def _read_exceptions(path: Path) -> dict[str, list[str]]:
    rows = map(str.split, path.read_text(encoding="utf-8").splitlines())
    return {form: bases for form, *bases in rows}
