"""Builds the shipped graph from ConceptNet 4 and WordNet 3.0.

python -m training.graph.build --data FOLDER [--wordnet FOLDER]
"""

import argparse
from pathlib import Path

from conceptnet_loader import Edge, Graph, build_graph, read_edges, read_wordnet
from conceptnet_loader.graph import SHIPPED
from conceptnet_loader.readers.wordnet import WordNet, open_wordnet
from training.graph.cleaning import clean, doubt_odd_kinds
from training.graph.countability import mark_uncounted
from training.graph.offense import Offense, remove_slurs
from training.graph.sense_choice import choose_senses

CREDIT = (
    "ConceptNet 4, by the contributors to Open Mind Common Sense (CC BY-SA 4.0), "
    "and WordNet 3.0, copyright 2006 by Princeton University (WordNet licence)."
)
TRUSTED_VOTES = 2  # an assertion that only its author voted for is often junk


def compile_graph(path: Path, assertions: list[Edge], wordnet: WordNet, glosses: list[str], slurs: set[int]) -> Graph:
    offense = Offense(wordnet, slurs)
    remove_slurs(wordnet, slurs, offense)
    edges = [edge for edge in clean(assertions, wordnet) if not offense.found_in(edge)]
    choose_senses(wordnet, glosses, edges)
    mark_uncounted(wordnet, glosses)
    edges = doubt_odd_kinds(edges, wordnet)
    return build_graph(path, edges, wordnet=wordnet, credit=CREDIT, trusted_weight=TRUSTED_VOTES)


def read_notes(folder: Path | None) -> tuple[list[str], set[int]]:
    """Each synset's gloss, which is only counted and never copied, and the synsets labelled as offensive."""
    synsets = list(open_wordnet(folder).all_synsets())
    labels = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
    slurs = {
        number
        for number, synset in enumerate(synsets)
        if labels & {domain.name() for domain in synset.usage_domains()}
        or any(words in synset.definition() for words in ("offensive term", "offensive name", "disparaging term"))
    }
    return ["; ".join([synset.definition(), *synset.examples()]) for synset in synsets], slurs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds conceptnet/conceptnet4_en.graph.gz")
    parser.add_argument("--wordnet", type=Path, help="WordNet 3.0's database files; by default NLTK's copy")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    assertions = list(read_edges(options.data / "conceptnet" / "conceptnet4_en.graph.gz"))
    print(compile_graph(options.out, assertions, read_wordnet(options.wordnet), *read_notes(options.wordnet)))


if __name__ == "__main__":
    main()
