"""The texts that people rated for VADER, from -4 to 4, and model-labelled posts on the same scale."""

from dataclasses import dataclass
from pathlib import Path

from training.questions.written import labelled_lines

SOURCES = ("tweets", "nytEditorialSnippets", "movieReviewSnippets")
POST_RATINGS = {"negative": -1.8, "neutral": 0.0, "positive": 1.8}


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


def read_posts() -> list[Rating]:
    posts = enumerate(labelled_lines(Path(__file__).parent / "posts.txt"))
    return [Rating("posts", text, POST_RATINGS[label], held_out=number % 3 == 0) for number, (label, text) in posts]
