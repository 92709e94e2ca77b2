"""`nlpkit knowledge`: builds, downloads and queries graphs."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nlpkit.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress

    from conceptnet_loader import Edge, Graph

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Build, download and query common-sense graphs.")

GraphOption = Annotated[Path | None, typer.Option("--graph", help="A graph file; by default the shipped one.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
LimitOption = Annotated[int, typer.Option(min=1, help="The most lines to print.")]


@contextmanager
def _as_input_errors() -> Iterator[None]:
    from conceptnet_loader import GraphError

    try:
        yield
    except GraphError as error:
        raise InputError(str(error)) from error


def _open(path: Path | None, *concepts: str | None) -> Graph:
    from conceptnet_loader import Graph, shipped_graph

    with _as_input_errors():
        graph = shipped_graph() if path is None else Graph(path)
    for concept in concepts:
        if concept is not None and concept not in graph:
            raise InputError(f"{concept!r} is not in the graph; concepts are singular, as in 'pine tree'")
    return graph


def _progress_bars() -> Progress:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def _bar(bars: Progress, title: str, total: int | None) -> Callable[[int], None]:
    from rich.markup import escape

    task = bars.add_task(escape(title), total=total)
    return lambda done: bars.update(task, completed=done)


def _print(edges: list[Edge], as_json: bool) -> None:
    for edge in edges:
        print(json.dumps(edge._asdict(), ensure_ascii=False) if as_json else edge)


@app.command()
def build(
    sources: Annotated[list[Path] | None, typer.Argument(help="ConceptNet 5 or 4, or CSV or TSV triples.")] = None,
    out: Annotated[Path, typer.Option("--out", "-o", help="The graph file to write.")] = Path("knowledge.graph"),
    language: Annotated[list[str] | None, typer.Option(help="A ConceptNet 5 language to keep. [default: en]")] = None,
    relation: Annotated[list[str] | None, typer.Option(help="A relation to keep. [default: all]")] = None,
    min_weight: Annotated[float, typer.Option(min=0, help="Leave out lighter rows.")] = 0,
    wordnet: Annotated[bool, typer.Option("--wordnet", help="Add NLTK's copy of WordNet.")] = False,
) -> None:
    """Compile sources, plain or gzipped, into one graph file. --language and --relation may be repeated."""
    from conceptnet_loader import build_graph, read_edges, read_wordnet

    if not sources and not wordnet:
        raise InputError("name at least one source, or --wordnet")
    with _as_input_errors(), _progress_bars() as bars:
        streams = [
            read_edges(
                source,
                languages=language or ["en"],
                relations=relation or (),
                min_weight=min_weight,
                progress=_bar(bars, source.name, source.stat().st_size if source.exists() else None),
            )
            for source in sources or ()
        ]
        graph = build_graph(out, chain(*streams), wordnet=read_wordnet() if wordnet else None)
    print(f"{out}: {len(graph):,} facts, {out.stat().st_size / 1e6:.1f} MB")


@app.command()
def download(
    path: Annotated[Path, typer.Argument(help="Where to save it.")] = Path("conceptnet-assertions-5.7.0.csv.gz"),
    url: Annotated[str | None, typer.Option(help="A mirror, or another file.")] = None,
    sha256: Annotated[str | None, typer.Option(help="The checksum of another file.")] = None,
) -> None:
    """Fetch ConceptNet 5.7's assertions (498 MB) and verify their checksum."""
    from conceptnet_loader import downloading

    with _as_input_errors(), _progress_bars() as bars:
        progress = _bar(bars, path.name, None if sha256 else downloading.SIZE)
        downloading.download(path, url or downloading.URL, sha256 or downloading.SHA256, progress)
    print(f"{path}: checksum verified")


@app.command()
def query(
    start: Annotated[str | None, typer.Argument(help="The concept that the facts start at.")] = None,
    relation: Annotated[str | None, typer.Argument(help="As in UsedFor.")] = None,
    end: Annotated[str | None, typer.Option(help="The concept that the facts end at.")] = None,
    inherited: Annotated[bool, typer.Option("--inherited", help="Add the facts of START's kinds.")] = False,
    limit: LimitOption = 20,
    as_json: JsonOption = False,
    graph_file: GraphOption = None,
) -> None:
    """Print facts by either end, the best agreed first."""
    from conceptnet_loader.edge import relation_name

    graph = _open(graph_file, start, end)
    if relation is not None and relation_name(relation)[0] not in graph.relations:
        raise InputError(f"no relation is named {relation!r}; the graph has {', '.join(sorted(graph.relations))}")
    if not inherited:
        _print(graph.edges(start, relation, end)[:limit], as_json)
    elif start and relation:
        _print([edge for edge in graph.inherited(start, relation) if end in (None, edge.end)][:limit], as_json)
    else:
        raise InputError("--inherited needs a concept and a relation")


@app.command()
def path(start: str, end: str, as_json: JsonOption = False, graph_file: GraphOption = None) -> None:
    """Print a shortest chain of facts between two concepts."""
    edges = _open(graph_file, start, end).path_between(start, end)
    if not edges:
        raise InputError(f"no chain of up to four facts joins {start!r} and {end!r}")
    _print(edges, as_json)


@app.command()
def related(concept: str, limit: LimitOption = 10, graph_file: GraphOption = None) -> None:
    """Print the concepts most strongly tied to one."""
    for other, score in _open(graph_file, concept).related(concept, limit):
        print(f"{other}\t{score}")


@app.command()
def info(graph_file: GraphOption = None) -> None:
    """Print a graph's size, relations and sources."""
    graph = _open(graph_file)
    print(f"{graph.path}: {len(graph):,} facts, {graph.path.stat().st_size / 1e6:.1f} MB")
    print(f"Relations: {', '.join(sorted(graph.relations))}")
    if graph.credit:
        print(f"Sources: {graph.credit}")
