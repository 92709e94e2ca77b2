#!/usr/bin/env python3
"""Runs nlpkit from a checkout, setting up .venv first: `run.py test`, `run.py lint`, or any `nlpkit` command."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"test": "[test,lint]", "lint": "[test,lint]", "serve": "[server,postgres]"}
TASKS = {
    "test": [["pytest"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
}


def set_up(extras: str) -> None:
    """Installs the locked versions, unless they are there already."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted + extras.encode()).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Setting up {ENVIRONMENT}; this happens once.", file=sys.stderr)
    if not (PROGRAMS / ("pip.exe" if os.name == "nt" else "pip")).exists():
        venv.create(ENVIRONMENT, with_pip=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "requirements.lock", "-e", f".{extras}"]
    if subprocess.call([PROGRAMS / "python", "-m", "pip", *install], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=2):
        sys.exit("pip could not install nlpkit")
    stamp.touch()


def main(task: str = "--help", *arguments: str) -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the tests' many processes compiles nlpkit anew
    set_up(EXTRAS.get(task, ""))
    if task in TASKS:
        return max(subprocess.call([PROGRAMS / name, *rest, *arguments], cwd=ROOT) for name, *rest in TASKS[task])
    command = [str(PROGRAMS / "nlpkit"), task, *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # so that signals reach nlpkit itself
    return subprocess.call(command)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("nlpkit needs Python 3.11 or later")
    sys.exit(main(*sys.argv[1:]))
