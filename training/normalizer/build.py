"""Compiles normalizer_data/data from openly licensed word lists.

python training/normalizer/build.py --data FOLDER

FOLDER holds spelling/*.dat (Roger Mitton's corpora) and ud/*train*.conllu (the English Web Treebank).
"""

import argparse
import json
import tempfile
from pathlib import Path
from string import ascii_lowercase

import letter_models
import marisa_trie
import replacements
import sources
import word_lists

from normalizer_data.edits import sound_key
from normalizer_data.lexicon import DATA, WORD, WORD_CLASSES, Entry


def write_lexicon(entries: dict[str, Entry], folder: Path) -> None:
    trie = marisa_trie.Trie(sorted(entries))
    trie.save(str(folder / "words.marisa"))
    rows = [entries[trie.restore_key(row)] for row in range(len(trie))]
    columns = [round(row.frequency * 10) for row in rows] + [row.flags for row in rows]
    (folder / "words.bin").write_bytes(bytes(columns + [WORD_CLASSES.index(row.word_class) for row in rows]))


def write_targets(targets: set[str], folder: Path) -> None:
    words = sorted(word_lists.lower(targets), key=lambda word: (len(word), word))
    lines = [" ".join(word for word in words if word[0] == letter) for letter in ascii_lowercase]
    lines.append(" ".join(sorted(word for word in targets if not word.islower())))
    (folder / "targets.txt").write_text("\n".join(lines) + "\n")
    marisa_trie.Trie(words + [f"{sound_key(word)} {word}" for word in words]).save(str(folder / "sounds.marisa"))


def build(data: Path, scowl: Path, folder: Path) -> None:
    lists = word_lists.merge(scowl, data / "ud")
    write_lexicon(lists.entries, folder)
    write_targets(lists.targets, folder)
    print(f"{len(lists.entries):,} entries, {len(lists.targets):,} of them offered as corrections")
    tables = {"british": replacements.british(scowl, lists), "misspelling": replacements.misspellings(lists)}
    for kind, table in tables.items():
        marisa_trie.Trie([f"{word}\t{fix}" for word, fix in sorted(table.items())]).save(str(folder / f"{kind}.marisa"))
        print(f"{len(table):,} {kind}")
    pairs = [pair for file in sorted((data / "spelling").glob("*.dat")) for pair in sources.mitton_pairs(file)]
    pairs = [(meant, typed) for meant, typed in pairs if typed not in lists.american]  # only these are ever corrected
    (folder / "edit_costs.json").write_text(json.dumps(letter_models.edit_costs(pairs), separators=(",", ":")))
    unusual = (word for word, entry in lists.entries.items() if not entry.flags & WORD and entry.frequency)
    (folder / "trigrams.bin").write_bytes(letter_models.trigram_costs(unusual))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    options = parser.parse_args()
    # Running programs have the old files mapped, so each is replaced whole rather than written over.
    with tempfile.TemporaryDirectory(dir=DATA.parent) as scratch:
        build(options.data, options.scowl, Path(scratch))
        for file in Path(scratch).iterdir():
            file.replace(DATA / file.name)


if __name__ == "__main__":
    main()
