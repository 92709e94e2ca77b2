"""How the benchmarks measure: CPU time, ours beside the peer's on the same slices of one run."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

Work = Callable[[Sequence[str]], object]


def each(call: Callable[[str], object]) -> Work:
    return lambda lines: [call(line) for line in lines]


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def per_line(works: Sequence[Work], lines: Sequence[str]) -> list[float]:
    """Each work's median seconds a line over five slices, after a sixth as warm-up. No line is seen twice."""
    slices = [lines[start::6] for start in range(6)]
    rounds = [[cpu_seconds(lambda w=work, p=part: w(p)) / len(part) for work in works] for part in slices]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def process_seconds(*command: str, typed: str = "", tries: int = 3) -> float:
    """The least CPU time of several new processes."""

    def once() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(command, input=typed.encode(), check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return min(once() for _ in range(tries))


def python_seconds(code: str) -> float:
    return process_seconds(sys.executable, "-c", code)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def chat_lines(data: Path, count: int) -> list[str]:
    """Different lines that people typed to chatbots, spread over the file."""
    lines = list(dict.fromkeys((data / "chat/user-lines.txt").read_text("utf-8").splitlines()))
    return lines[:: max(1, len(lines) // count)][:count]


def compare(name: str, ours: float, theirs: float, peer: str) -> None:
    print(f"{name:<34} nlpkit {ours * 1000:9.3f} ms   {peer} {theirs * 1000:9.3f} ms   {theirs / ours:6.1f}x")
