"""The texts that people rated for VADER, from -4 to 4."""

from dataclasses import dataclass
from pathlib import Path

SOURCES = ("tweets", "nytEditorialSnippets", "movieReviewSnippets")


@dataclass(frozen=True, slots=True)
class Rating:
    source: str
    text: str
    value: float
    held_out: bool = False


def read_ratings(data: Path) -> list[Rating]:
    """Every third text is held out: the teacher never sees it."""
    ratings = []
    for source in SOURCES:
        lines = (data / "sentiment" / f"{source}_GroundTruth.txt").read_text("utf-8").splitlines()
        for number, (_, value, text) in enumerate(line.split("\t") for line in lines):
            ratings.append(Rating(source, text, float(value), held_out=number % 3 == 0))
    return ratings
