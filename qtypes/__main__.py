"""The command line: `python -m qtypes train` and `python -m qtypes classify`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from qtypes import Classifier, QtypesError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.command()
def train(
    labels: Annotated[Path, typer.Argument(help="A CSV or TSV file with the columns label and question.")],
    model: Annotated[Path, typer.Argument(help="Where to write the model.")],
    encoding: Annotated[str, typer.Option(help="The label file's encoding.")] = "utf-8-sig",
) -> None:
    """Train a model on your own labels."""
    from qtypes import training
    from qtypes.labels import read_examples

    if model.exists():
        try:
            Classifier(model)
        except QtypesError as error:
            raise QtypesError(f"{model} exists and is not a model that may be replaced; choose another name") from error
    examples = read_examples(labels, encoding)
    trained, accuracy = training.train(examples)
    trained.save(model)
    print(f"Trained on {len(examples)} questions with {len(trained.labels)} labels: {', '.join(trained.labels)}")
    if accuracy is not None:
        print(f"Right on {accuracy:.0%} of a held-out fifth")


@app.command()
def classify(text: str, model: Annotated[Path | None, typer.Option(help="A model of your own.")] = None) -> None:
    """Print the last question in a text as JSON, or null."""
    question = Classifier(model).classify(text)
    print(json.dumps(question and asdict(question)))


def main() -> None:
    try:
        app()
    except QtypesError as error:
        raise SystemExit(f"error: {error}") from None


if __name__ == "__main__":
    main()
