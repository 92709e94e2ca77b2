"""Coverage-guided fuzzing of a parser with atheris. Anything but an NlpkitError is a finding.

    python fuzzing/fuzz.py TARGET CORPUS_FOLDER -max_total_time=600

TARGET is ss, rive, aiml, top or expression. The corpus starts from the examples in the docs and the tests' transcripts.
A script that loads is also talked to, so that its evaluator is covered. The run goes on after an exception, and saves
the first input that raised at each line beside the corpus; a hang or too much memory stops it.
"""

import ast
import logging
import os
import re
import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
NOW = datetime(2025, 3, 12, 14, 30)
LIMITS = ["-rss_limit_mb=1500", "-timeout=30", "-print_final_stats=1"]
LOOKS_LIKE = {
    "ss": r"(?m)^\s*(\+|t:|> node) ",
    "rive": r"(?m)^\s*[+!] ",
    "aiml": r"<(category|template|srai|set|li)\b",
    "top": r"(?m)^\s*(topic|concept|u|\?):",
    "expression": r"^[^\n]*\d[^\n]*$",
}
# A line, a word, a number, a quotation, a bracket, a tag, and an element with its content.
UNITS = (r".+\n", r"[^\s<>]+", r"\d+", r'"[^"]*"', r"[(\[{][^()\[\]{}]*[)\]}]", r"<[^<>]*/>", r"<(\w+)[^<>]*>.*?</\1>")


class FailOnLoggedException(logging.Handler):
    """A turn survives a reasoner's exception by logging it, which here must count."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            raise record.exc_info[1]


def seeds(target: str) -> list[str]:
    texts = [
        block for page in ROOT.glob("docs/*.md") for block in re.findall(r"(?s)```\w*\n(.*?)```", page.read_text())
    ]
    for file in ROOT.glob("tests/**/*.py"):
        strings = [node.value for node in ast.walk(ast.parse(file.read_text())) if isinstance(node, ast.Constant)]
        texts += [part for text in strings if isinstance(text, str) for part in re.split(r"(?m)^\s*== .*", text)]
    if target == "expression":
        texts = [re.split(r" \| | => ", line.strip(" >"))[0] for text in texts for line in text.splitlines()]
    else:
        texts = ["\n".join(re.findall(r"(?m)^\s*\| ?(.*)", text)) or text for text in texts]
    found = [text for text in dict.fromkeys(texts) if re.search(LOOKS_LIKE[target], text)]
    if target == "aiml":
        template = "<category><pattern>*</pattern><template>{}</template></category>"
        found = [text if "<category" in text else template.format(text) for text in found]
        found = [text if "<aiml" in text else f"<aiml>{text}</aiml>" for text in found]
    return found


def splicer(examples: list[str]) -> Callable[[bytes, int, int], bytes]:
    """Half the mutations take a whole unit from the examples, since changed bytes seldom get past the syntax."""
    import atheris

    stock = {unit: sorted({found[0] for text in examples for found in re.finditer(unit, text)}) for unit in UNITS}

    def splice(data: bytes, longest: int, seed: int) -> bytes:
        random, text = Random(seed), data.decode(errors="replace")
        unit = random.choice(UNITS)
        places = list(re.finditer(unit, text))
        if not (places and stock[unit]) or random.random() < 0.5:
            return bytes(atheris.Mutate(data, longest))
        start, end = random.choice(places).span()
        new = random.choice(stock[unit if random.random() < 0.7 else UNITS[1]])
        return (text[: random.choice([start, end])] + new + text[end:]).encode()[:longest]

    return splice


def run_script(language: str, source: str) -> None:
    import nlpkit

    bot = nlpkit.Bot([], reasoners=[], clock=lambda: NOW, seed=0)
    bot.load_text(source, language)
    lines = re.findall(r"(?m)^\s*[+?] (.*)|<pattern>(.*?)</|:.*?\((.*?)\)", source)[:3]
    for text in [*(" ".join(re.findall(r"\w+|\*", "".join(line))).replace("*", "it") for line in lines), "yes"]:
        bot.reply(text)


def report(error: Exception, data: bytes, corpus: str) -> None:
    place = traceback.extract_tb(error.__traceback__)[-1]
    finding = Path(f"{corpus}-crash-{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}")
    if not finding.exists():
        finding.write_bytes(data)
        print(f"FINDING {finding}", *traceback.format_exception(error, limit=-6), file=sys.stderr, sep="\n")


def main(target: str, corpus: str, *options: str) -> None:
    import atheris

    os.environ["NLPKIT_CACHE"] = "off"
    logging.getLogger("nlpkit").addHandler(FailOnLoggedException())
    Path(corpus).mkdir(exist_ok=True)
    examples = seeds(target)
    for number, seed in enumerate(examples):
        Path(corpus, f"seed-{number}").write_bytes(seed.encode(errors="replace"))
    covered = ["nlpkit.script"]
    if target == "expression":
        covered = ["nlpkit.phrases", "nlpkit.expression", "nlpkit.stages.expressions", "nlpkit.reasoning.maths"]
    with atheris.instrument_imports(include=["nlpkit"], exclude=_all_but(covered)):
        import nlpkit

        calculator = nlpkit.Bot([], clock=lambda: NOW) if target == "expression" else None

        def test_one(data: bytes) -> None:
            text = data.decode(errors="replace")
            try:
                if calculator:
                    calculator.erase_user("default")
                    calculator.reply(text)
                else:
                    run_script(target, text)
            except nlpkit.NlpkitError:
                pass
            except Exception as error:
                report(error, data, corpus)

        test_one(b"solve 2x = 4" if calculator else examples[0].encode())  # imports the code that is to be covered
        longest = f"-max_len={200 if target == 'expression' else 1500}"
        arguments = [sys.argv[0], corpus, f"-artifact_prefix={corpus}-", longest, *LIMITS, *options]
        atheris.Setup(arguments, test_one, custom_mutator=splicer(examples))
        atheris.Fuzz()


def _all_but(covered: list[str]) -> list[str]:
    """Coverage of the tagger and the rest would only distract the fuzzer."""
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in ROOT.glob("nlpkit/**/*.py")]
    return [name for name in modules if not name.startswith(tuple(covered))]


if __name__ == "__main__":
    main(*sys.argv[1:])
