"""Trains the tagger on the labelled files and writes the model: python -m training.tagger.train --help"""

import argparse
import gc
import random
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy

from training.tagger.batches import GROUP_WORDS, WEIGHTS, Batcher, Group
from training.tagger.examples import read_examples
from training.tagger.export import export
from training.tagger.lexicon import Lexicon, build_lexicon
from training.tagger.names import Names
from training.tagger.network import Network, WordVectors
from training.tagger.retyping import as_chat
from training.tagger.vectors import Vectors
from training.tagger.wordnet import WordNet

GROUPS_A_STEP = 4
WARM_UP_STEPS = 50
CHECK_EVERY = 1500


def loss(network: Network, groups: list[Group]) -> torch.Tensor:
    total = torch.zeros(())
    for group, scores in zip(groups, network([g.features for g in groups], [g.heads for g in groups]), strict=True):
        for weight, smoothing, found, wanted in (
            (2.0, 0.02, scores.tags, group.tags),
            (1.5, 0.0, scores.entities, group.entities),
            (1.0, 0.0, scores.arcs, group.heads),
            (0.8, 0.0, scores.labels, group.deps),
        ):
            error = cross_entropy(found.flatten(0, 1), wanted.flatten(), reduction="sum", label_smoothing=smoothing)
            total = total + weight * error
    return total / (GROUPS_A_STEP * GROUP_WORDS)


@torch.no_grad()
def check(network: Network, groups: list[Group]) -> str:
    """Tag accuracy, unlabelled and labelled attachment, and entity F1 by word."""
    counts: Counter[str] = Counter()
    network.eval()
    for group, scores in zip(groups, network([g.features for g in groups], [g.heads for g in groups]), strict=True):
        attached, marks = scores.arcs.argmax(-1) == group.heads, scores.entities.argmax(-1)
        counts["words"] += group.tags.numel()
        counts["tags"] += int((scores.tags.argmax(-1) == group.tags).sum())
        counts["UAS"] += int(attached.sum())
        counts["LAS"] += int((attached & (scores.labels.argmax(-1) == group.deps)).sum())
        counts["agreed"] += int(((marks == group.entities) & (marks > 0)).sum())
        counts["marked"] += int((marks > 0).sum() + (group.entities > 0).sum())
    network.train()
    shares = " ".join(f"{name} {counts[name] / counts['words']:.2%}" for name in ("tags", "UAS", "LAS"))
    return f"{shares} entities {2 * counts['agreed'] / counts['marked']:.1%}"


def optimizers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, AdamW for the tables, biases and outputs."""
    hidden = [*network.layers.parameters(), *network.words.reader.parameters()]
    matrices = [weights for weights in hidden if weights.ndim == 2]
    tables = [network.words.free.weight, network.spelling.weight]
    rest = [weights for weights in network.parameters() if not any(weights is other for other in matrices + tables)]
    return [
        torch.optim.Muon(matrices, rate, weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(
            [{"params": rest}, {"params": tables, "lr": rate / 2, "weight_decay": 0.15}], rate, (0.9, 0.99), fused=True
        ),
    ]


def save(network: Network, lexicon: Lexicon, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    export(network, folder / "tagger.onnx")
    network.train()
    lexicon.words.save(str(folder / "words.marisa"))
    lexicon.lemmas.save(str(folder / "lemmas.marisa"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help="the labelled files; checkpoints go here too")
    parser.add_argument("--corpora", type=Path, required=True, help="nltk_data/corpora")
    parser.add_argument("--vectors", type=Path, required=True, help="en_core_web_lg")
    parser.add_argument("--out", type=Path, required=True, help="the model's folder")
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=0.005, help="the first learning rate; it falls to zero")
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--resume", action="store_true", help="start from the last checkpoint")
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it")
    options = parser.parse_args()
    work = options.work
    torch.manual_seed(options.steps)
    torch.set_flush_denormal(True)  # the moments of rarely used rows decay into numbers that are slow to multiply
    gc.disable()  # millions of small lists that all stay alive
    sources = {name: read_examples(path) for name in WEIGHTS if (path := work / f"{name}.jsonl").exists()}
    if not (work / "lexicon.pt").exists():
        vectors = Vectors(options.vectors)
        names, wordnet = Names(options.corpora / "names", vectors), WordNet(options.corpora / "wordnet")
        torch.save(
            (build_lexicon(vectors, wordnet, names, sources["ewt"] + sources["chat"]), names), work / "lexicon.pt"
        )
    lexicon, names = torch.load(work / "lexicon.pt", weights_only=False)
    gc.freeze()
    gc.enable()

    network = Network(WordVectors(lexicon.knowledge, lexicon.free_rows), options.dropout)
    if options.resume:
        network.load_state_dict(torch.load(work / "checkpoint.pt"))
    batcher, treebank = Batcher(lexicon.words), read_examples(work / "ewt.held.jsonl")
    held_out = {"EWT": treebank, "EWT as chat": map(as_chat, treebank), "chat": read_examples(work / "chat.held.jsonl")}
    checks = {name: list(batcher.groups(examples)) for name, examples in held_out.items()}
    stream = batcher.training_groups(sources, names, random.Random(options.steps))
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / WARM_UP_STEPS, 1 - n / options.steps))
        for optimizer in optimizers(network, options.rate)
    ]
    for step in range(1, options.steps + 1):
        network.zero_grad()
        with torch.autocast("cpu", enabled=options.bfloat16):
            error = loss(network, list(islice(stream, GROUPS_A_STEP)))
        error.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for schedule in schedules:
            schedule.optimizer.step()
            schedule.step()
        if step % CHECK_EVERY == 0 or step == options.steps:
            report = " | ".join(f"{name}: {check(network, groups)}" for name, groups in checks.items())
            print(f"step {step}, {time.process_time():.0f} s | {report}", flush=True)
            torch.save(network.state_dict(), work / "checkpoint.pt")
    save(network, lexicon, options.out)


if __name__ == "__main__":
    main()
