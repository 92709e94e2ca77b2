"""Reads the `a:`, `p:`, `+:` and `-:` lines of a node of the activation network."""

from __future__ import annotations

import re
from dataclasses import replace

from nlpkit.script.book import Script
from nlpkit.script.diagnostics import Malformed
from nlpkit.script.languages.superscript.triggers import TriggerReader
from nlpkit.script.leading.network import Stimulus, Wiring

NUMBER = r"-?(?:\d{1,6}(?:\.\d*)?|\.\d+)"
WEIGHTED = re.compile(rf"({NUMBER})\s+(\S.*)")
INSIDE_WORD = re.compile(r"[^\W\d]\*|\*[^\W\d]")
NEGATION = "(~no|~negative)"


def rewired(wiring: Wiring, key: str, text: str, script: Script) -> Wiring:
    """The node with one more line read."""
    if key == "a":
        if not re.fullmatch(NUMBER, text) or not 0 <= float(text) <= 1:
            raise Malformed("a node's activation is a number from 0 to 1", "write it as a: 0.1")
        return replace(wiring, resting=float(text))
    if key == "p":
        return _with_pattern(wiring, text, script)
    names = tuple(text.replace(",", " ").casefold().split())
    for name in names:
        script.refer("node", name)
    if key == "+":
        return replace(wiring, enhances=wiring.enhances + names)
    return replace(wiring, inhibits=wiring.inhibits + names)


def _with_pattern(wiring: Wiring, text: str, script: Script) -> Wiring:
    if not (found := WEIGHTED.fullmatch(text)):
        raise Malformed("a node's pattern needs a weight before it", "write it as p: 2 *apartment*")
    weight, written = float(found[1]), found[2]
    if written == "*":
        return replace(wiring, constant=wiring.constant + weight)
    if INSIDE_WORD.search(written):
        pieces = f" {' '.join(written.casefold().split())} ".split("*")
        stimulus = Stimulus(weight, pieces=tuple(piece for piece in pieces if piece.strip()))
    else:
        stimulus = Stimulus(weight, TriggerReader(NEGATION if written == "NEG" else written, script).read(loose=True))
    return replace(wiring, stimuli=(*wiring.stimuli, stimulus))
