"""A finding's source and target side by side, with each value on the witness."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest

from irfuzz import ir
from irfuzz.check.outcome import Failure
from irfuzz.check.ranking import compared_pair
from irfuzz.check.refinement.explain import explain
from irfuzz.errors import InputError
from irfuzz.interpret import Step
from irfuzz.report.flowgraph import Drawing, block_names, draw

MOST_LINES = 300
_MOST_VALUES = 4
_PREDECESSORS = re.compile(r"(?<=:) +; (preds = .*|No predecessors!)$")
_NOISE = re.compile(r"; ModuleID|source_filename|; Function Attrs|declare [^@]*@llvm\.")


@dataclass(slots=True)
class Line:
    """`values` has one entry each time the line ran. A line of no `text` only keeps the two sides level."""

    text: str = ""
    changed: bool = False
    values: list[str] = field(default_factory=list)
    note: str = ""
    is_first_bad: bool = False
    was_skipped: bool = False

    @property
    def shown_values(self) -> list[str]:
        values = [value for value in self.values if value]
        return values if len(values) <= _MOST_VALUES else [*values[: _MOST_VALUES - 2], "…", values[-1]]


@dataclass(slots=True)
class Side:
    lines: list[Line]
    outcome: str = ""
    graph: Drawing | None = None
    lines_left_out: int = 0


def side_by_side(failure: Failure) -> tuple[Side, Side | None]:
    """The target is None if the pass gave none."""
    if pair := compared_pair(failure):
        assert failure.witness is not None
        story = explain(*pair, failure.witness)
        source = _traced(pair[0], story.source, story.source_outcome, None)
        target = _traced(pair[1], story.target, story.target_outcome, _origin(story.target, story.first_bad))
    else:
        source, target = _plain(failure.source, failure.function), _plain(failure.target, failure.function)
    for side in (source, target):
        side.lines_left_out = max(0, len(side.lines) - MOST_LINES)
        del side.lines[MOST_LINES:]
    if not target.lines:
        return source, None
    _align(source, target)
    return source, target


def _origin(trace: Sequence[Step], bad: int | None) -> int | None:
    """A `ret` of a wrong value is not where it went wrong: the instruction that made the value is."""
    if bad is None or not trace[bad].instruction.strip().startswith("ret ") or trace[bad].note:
        return bad
    definition = f"{trace[bad].instruction.split()[-1]} = "
    makers = (i for i in reversed(range(bad)) if trace[i].function == trace[bad].function)
    return next((i for i in makers if trace[i].instruction.strip().startswith(definition)), bad)


def _lines(text: str) -> list[Line]:
    return [Line(_PREDECESSORS.sub("", line)) for line in text.split("\n") if line.strip() and not _NOISE.match(line)]


def _plain(text: str, name: str) -> Side:
    try:
        return Side(_lines(text), graph=draw(ir.load(text, "").function(name)))
    except (InputError, KeyError):  # invalid IR, machine IR, or nothing
        return Side(_lines(text))


def _traced(function: ir.Function, trace: Sequence[Step], outcome: str, first_bad: int | None) -> Side:
    lines = _lines(str(function.module))
    places = _instruction_lines(function.module, lines)
    for index, step in enumerate(trace):
        twins = places.get((step.function.removeprefix("@"), step.block.removeprefix("%"), _head(step.instruction)))
        if twins:
            line = min(twins, key=lambda twin: len(twin.values))  # equal instructions of a block run in turn
            line.values.append(step.value)
            line.was_skipped = False
            if index == first_bad:
                line.is_first_bad, line.note = True, step.note
            elif not line.note and not line.is_first_bad:
                line.note = step.note
    return Side(lines, outcome, draw(function, _path(function, trace)))


def _head(instruction: str) -> str:
    return instruction.strip().partition("\n")[0]


def _instruction_lines(module: ir.Module, lines: list[Line]) -> dict[tuple[str, str, str], list[Line]]:
    """Where each instruction is printed, by function, block and text."""
    places: dict[tuple[str, str, str], list[Line]] = {}
    following = iter(lines)
    for function in module.definitions:
        names, texts = block_names(function), ir.instruction_texts(function)
        for inst in function.instructions():
            head = _head(texts[inst])
            opening = head.partition(", !")[0]  # metadata is numbered by module
            line = next((line for line in following if line.text.strip().startswith(opening)), Line())
            line.was_skipped = True
            places.setdefault((function.name, names[inst.block], head), []).append(line)
    return places


def _path(function: ir.Function, trace: Sequence[Step]) -> list[str]:
    """The blocks of the function that ran, in order, a block that loops to itself once per turn."""
    texts = ir.instruction_texts(function)
    firsts = {(name, _head(texts[block.first])) for block, name in block_names(function).items() if block.first}
    own = (step for step in trace if step.function.removeprefix("@") == function.name)
    return [name for step in own if (name := step.block.removeprefix("%"), _head(step.instruction)) in firsts]


def _align(source: Side, target: Side) -> None:
    texts = [[line.text for line in side.lines] for side in (source, target)]
    rows: list[tuple[Line | None, Line | None]] = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, texts[0], texts[1], autojunk=False).get_opcodes():
        for line in source.lines[i:i_end] + target.lines[j:j_end]:
            line.changed = tag != "equal"
        rows += zip_longest(source.lines[i:i_end], target.lines[j:j_end])
    source.lines, target.lines = [left or Line() for left, _ in rows], [right or Line() for _, right in rows]
