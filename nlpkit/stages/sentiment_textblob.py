"""TextBlob's analyzers as a stage, in place of `Sentiment`."""

from typing import Any

from nlpkit.errors import PipelineError
from nlpkit.message import Message
from nlpkit.stages.base import Stage


class TextBlobSentiment(Stage):
    """Scores each normalized sentence with a TextBlob analyzer, by default its `PatternAnalyzer`."""

    name = "sentiment"
    needs = ("tokens",)
    adds = ("sentiment",)

    def __init__(self, analyzer: Any = None) -> None:
        from textblob.sentiments import PatternAnalyzer

        self.analyzer = analyzer or PatternAnalyzer()

    def __call__(self, message: Message) -> Message:
        from textblob.exceptions import MissingCorpusError

        for segment in message.segments:
            text = "".join(token.text + token.space for token in message.tokens[segment.first : segment.stop])
            try:
                result = self.analyzer.analyze(text)
            except MissingCorpusError as error:
                raise PipelineError("this analyzer needs corpora: python -m textblob.download_corpora") from error
            if hasattr(result, "polarity"):
                segment.sentiment, segment.subjectivity = result.polarity, result.subjectivity
            else:  # NaiveBayesAnalyzer gives two probabilities, and no subjectivity
                segment.sentiment = result.p_pos - result.p_neg
        return message
