"""From each word's likeliest head to a tree. A root is its own head."""

from collections.abc import Sequence

LONGEST_SENTENCE = 100  # the model scores every pair of words, so a longer sentence is read in pieces


def find_cycle(heads: Sequence[int]) -> list[int]:
    """The words of one cycle, or none if every word leads to a root."""
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        word = start
        while reached_from[word] < 0:
            reached_from[word] = start
            word = heads[word]
        if reached_from[word] == start and heads[word] != word:
            cycle = [word]
            while (word := heads[word]) != cycle[0]:
                cycle.append(word)
            return cycle
    return []


def break_cycles(heads: Sequence[int], scores: Sequence[Sequence[float]]) -> list[int]:
    """Opens each cycle at the arc that costs least to move outside it. `scores[word][head]` is a log probability.

    >>> break_cycles([0, 2, 1], [[0, -9, -9], [-5, -9, -1], [-2, -1, -9]])
    [0, 2, 0]
    """
    heads = list(heads)
    while cycle := find_cycle(heads):
        outside = set(range(len(heads))) - _descendants(heads, cycle[0])
        moves = ((scores[word][head] - scores[word][heads[word]], word, head) for word in cycle for head in outside)
        _, word, heads[word] = max(moves)
    return heads


def _descendants(heads: Sequence[int], top: int) -> set[int]:
    children: list[list[int]] = [[] for _ in heads]
    for word, head in enumerate(heads):
        if word != top:
            children[head].append(word)
    found = [top]
    for word in found:
        found += children[word]
    return set(found)
