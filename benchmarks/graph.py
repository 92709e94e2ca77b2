"""The graph beside the same facts in NetworkX, a build of a generated dump, and the time of a knowledge question.

python benchmarks/graph.py [--rows 5000000] [--english 0.1]

Memory is read from /proc, so that part needs Linux.
"""

import argparse
import gzip
import json
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import networkx
from timing import compare, each, per_line

import nlpkit
from conceptnet_loader import shipped_graph
from nlpkit.english.phrasing import with_article

# Run in a new process: `{imports}` is not timed, `{opening}` is, and memory is read after 2,000 look-ups.
PROBE = """
import re, sys, time
memory = lambda name: int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
{imports}
before, start = memory("VmRSS"), time.process_time()
{opening}
seconds = time.process_time() - start
for word in sys.argv[1:]:
    {lookup}
print(seconds, memory("VmRSS") - before, memory("VmHWM"))
"""
QUESTIONS = ["What is {} for?", "Where would I find {}?", "Is {} an animal?", "Can {} swim?", "What is {} made of?"]
RELATIONS = ["RelatedTo", "FormOf", "Synonym", "IsA", "DerivedFrom", "HasContext", "UsedFor"]


def probe(imports: str, opening: str, lookup: str = "pass", words: tuple[str, ...] = ()) -> list[float]:
    code = PROBE.format(imports=imports, opening=opening, lookup=lookup)
    output = subprocess.run([sys.executable, "-c", code, *words], check=True, capture_output=True).stdout
    return [float(figure) for figure in output.split()]


def beside_networkx(folder: Path) -> None:
    graph, peer = shipped_graph(), networkx.MultiDiGraph()
    peer.add_edges_from((e.start, e.end, e.relation, {"weight": -e.weight if e.negated else e.weight}) for e in graph)
    pickled = folder / "graph.pickle"
    pickled.write_bytes(pickle.dumps(peer, pickle.HIGHEST_PROTOCOL))
    words = Random(0).sample(sorted(word for word in peer if peer.out_degree(word) >= 10), 2000)
    ours = probe("import conceptnet_loader as c", "g = c.shipped_graph()", "g.edges(word)", tuple(words))
    loading = f"gc.disable(); g = pickle.load(open({str(pickled)!r}, 'rb'))"
    theirs = probe("import gc, networkx, pickle", loading, "list(g.out_edges(word))", tuple(words))
    print(
        f"{len(graph):,} facts: {graph.path.stat().st_size / 1e6:.1f} MB, pickle {pickled.stat().st_size / 1e6:.1f} MB"
    )
    compare("open", ours[0], theirs[0], "NetworkX")
    print(f"memory after 2,000 look-ups: {ours[1]:.1f} MB, NetworkX {theirs[1]:.1f} MB")

    def best_first(edges: object, relation: str | None) -> list[tuple[str, str, str, float]]:
        return sorted((edge for edge in edges if relation in (None, edge[2])), key=lambda edge: -abs(edge[3]))

    lookups = {
        "one relation, by start": (lambda w: graph.edges(w, "IsA"), peer.out_edges, "IsA"),
        "one relation, by end": (lambda w: graph.edges(None, "IsA", w), peer.in_edges, "IsA"),
        "all of a concept's facts": (graph.edges, peer.out_edges, None),
    }
    for name, (lookup, view, relation) in lookups.items():
        their_lookup = each(lambda w, v=view, r=relation: best_first(v(w, keys=True, data="weight"), r))
        compare(name, *per_line([each(lookup), their_lookup], words), "NetworkX")


def generated_dump(path: Path, rows: int, english: float) -> None:
    random = Random(0)
    sources = [{"contributor": "/s/resource/wiktionary/en", "process": "/s/process/wikiparsec/2"}]
    details = json.dumps({"dataset": "/d/wiktionary/en", "license": "cc:by-sa/4.0", "sources": sources, "weight": 1.0})
    with gzip.open(path, "wt", compresslevel=1, encoding="utf-8") as file:
        for _ in range(rows):
            language = "en" if random.random() < english else random.choice(["fr", "de", "ja", "ru"])
            numbers = [random.randrange(int(rows * english / 2)) * 2654435761 % 16**9 for _ in range(2)]
            start, end = (f"/c/{language}/{number:x}_word/n" for number in numbers)
            relation = f"/r/{random.choice(RELATIONS)}"
            file.write(f"/a/[{relation}/,{start}/,{end}/]\t{relation}\t{start}\t{end}\t{details}\n")


def building(folder: Path, rows: int, english: float) -> None:
    dump, out = folder / "assertions.csv.gz", folder / "built.graph"
    generated_dump(dump, rows, english)
    seconds, _, peak = probe("from conceptnet_loader import *", f"build_graph({str(out)!r}, read_edges({str(dump)!r}))")
    print(f"build of {rows:,} rows: {seconds:.1f} s, peak {peak:.0f} MB, file {out.stat().st_size / 1e6:.1f} MB")


def questions() -> None:
    """Each thing is asked about once, so no cache has seen it."""
    graph, bot = shipped_graph(), nlpkit.Bot([])
    things = sorted(
        {edge.start for edge in graph.edges(None, "AtLocation", min_weight=2) if graph.category(edge.start)}
    )
    lines = [QUESTIONS[at % len(QUESTIONS)].format(with_article(thing)) for at, thing in enumerate(things)]
    Random(0).shuffle(lines)
    parsing, replying = per_line([each(nlpkit.parse), each(bot.reply)], lines)
    print(f"question: parse {parsing * 1e3:.2f} ms, whole reply {replying * 1e3:.2f} ms, {replying / parsing:.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000, help="of the generated dump")
    parser.add_argument("--english", type=float, default=0.1, help="the share of them that the build keeps")
    options = parser.parse_args()
    questions()
    with tempfile.TemporaryDirectory() as scratch:
        beside_networkx(Path(scratch))
        building(Path(scratch), options.rows, options.english)
