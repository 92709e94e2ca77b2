"""Many texts at once: files and data frames."""

from nlpkit.batch.files import annotate_file
from nlpkit.batch.frames import annotate

__all__ = ["annotate", "annotate_file"]
