"""Shrinking the input on which a miscompile shows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from irfuzz import ir
from irfuzz.check.outcome import Failure
from irfuzz.check.ranking import compared_pair
from irfuzz.check.refinement.examination import first_failing, refines
from irfuzz.interpret import Witness

_ELEMENT = re.compile(r"[^<>\[\]{},\s]+")
_INTEGER = re.compile(r"-?\d+")
_MOST_ROUNDS = 200


def with_simplest_witness(failure: Failure) -> Failure:
    """The same failure on an input with less poison, and smaller numbers."""
    pair, witness = compared_pair(failure), failure.witness
    if pair is None or witness is None:
        return failure
    for _ in range(_MOST_ROUNDS):
        if not (simpler := first_failing(*pair, list(_simpler(witness, pair[0])))):
            break
        witness = simpler
    verdict = refines(*pair, hints=[witness])
    if (verdict.site, verdict.symptom) != (failure.site, failure.symptom):
        return failure
    return replace(failure, summary=verdict.summary, detail=verdict.detail, witness=verdict.witness)


def _simpler(witness: Witness, function: ir.Function) -> Iterator[Witness]:
    """One element of one argument changed, the boldest changes first."""
    for arg in function.args:
        text = witness.args.get(arg.name, "")
        for element in _ELEMENT.finditer(text):
            for simpler in _simpler_elements(element[0], arg.type.scalar):
                changed = text[: element.start()] + simpler + text[element.end() :]
                yield replace(witness, args=witness.args | {arg.name: changed})


def _simpler_elements(text: str, type: ir.Type) -> list[str]:
    if isinstance(type, ir.FloatType):
        ladder = ["0.0", "1.0", "-1.0", "2.0"]
    elif type is ir.I1:
        ladder = ["false", "true"]
    elif isinstance(type, ir.IntType):
        ladder = ["0", "1", "-1", "2", "-2"]
        if _INTEGER.fullmatch(text) and text not in ladder:
            size, sign = abs(int(text)), -1 if text[0] == "-" else 1
            nearer = [1 << (size.bit_length() - 1), *(size - (size >> shift) for shift in range(1, size.bit_length()))]
            ladder += [str(sign * number) for number in sorted(set(nearer)) if 2 < number < size]
    else:
        return []
    return ladder[: ladder.index(text)] if text in ladder else ladder
