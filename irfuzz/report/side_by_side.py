"""A finding's source and target side by side, with each value on the witness."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher, unified_diff
from itertools import pairwise, zip_longest

from irfuzz import ir
from irfuzz.check.oracles.debug_info import debugify
from irfuzz.check.outcome import Culprit, Failure, Kind
from irfuzz.check.ranking import compared_pair
from irfuzz.check.refinement.explain import explain
from irfuzz.errors import InputError
from irfuzz.interpret import Step
from irfuzz.report.first_difference import FirstDifference, first_difference
from irfuzz.report.flowgraph import Drawing, block_names, draw
from irfuzz.report.memory_view import MemoryView, memory_views

MOST_LINES = 300
_MOST_VALUES = 4
_PREDECESSORS = re.compile(r"(?<=:) +; (preds = .*|No predecessors!)$")
_NOISE = re.compile(r"; ModuleID|source_filename|; Function Attrs|declare [^@]*@llvm\.")
_LOCATION = re.compile(r"^(!\d+) = (?:distinct )?!DILocation\(line: (\d+)", re.MULTILINE)
_VARIABLE = re.compile(r'^(!\d+) = !DILocalVariable\(name: "(\w*)"', re.MULTILINE)


@dataclass(slots=True)
class Line:
    """`values` has one entry each time the line ran. A line of no `text` only keeps the two sides level."""

    text: str = ""
    changed: bool = False
    values: list[str] = field(default_factory=list)
    note: str = ""
    is_first_bad: bool = False
    was_skipped: bool = False
    bad_turn: int | None = None

    @property
    def shown_values(self) -> list[tuple[str, bool]]:
        """The first few, the bad one and the last, each with whether it is the bad one."""
        turns = [turn for turn, value in enumerate(self.values) if value]
        if len(turns) > _MOST_VALUES:
            turns = [turn for turn in turns if turn in (*turns[: _MOST_VALUES - 2], self.bad_turn, turns[-1])]
        shown = []
        for before, turn in pairwise([-1, *turns]):
            shown += [("…", False)] * (turn > before + 1) + [(self.values[turn], turn == self.bad_turn)]
        return shown


@dataclass(slots=True)
class Side:
    lines: list[Line]
    outcome: str = ""
    graph: Drawing | None = None
    lines_left_out: int = 0


@dataclass(slots=True)
class View:
    """`target` is None if the pass gave none. `first_difference` is an instruction of its, and what that does."""

    source: Side
    target: Side | None
    first_difference: tuple[str, str] | None = None
    memory: list[MemoryView] = field(default_factory=list)

    @property
    def has_skipped(self) -> bool:
        return any(line.was_skipped for side in (self.source, self.target) if side for line in side.lines)


def side_by_side(failure: Failure) -> View:
    if (pair := compared_pair(failure)) and failure.witness:
        story = explain(*pair, failure.witness)
        first = first_difference(story, failure.symptom)
        shown = [
            trace[-1].inst.function.module.function(each.name) if trace else each
            for each, trace in zip(pair, (story.source, story.target), strict=True)
        ]
        source = _traced(shown[0], story.source, story.source_outcome, None)
        view = View(source, _traced(shown[1], story.target, story.target_outcome, first))
        view.first_difference = (_head(story.target[first.index].instruction), first.text) if first else None
        view.memory = memory_views(story, failure.witness)
    else:
        source, target = (_plain(text, failure.function) for text in listings(failure))
        view = View(source, target if target.lines else None)
    for side in filter(None, (view.source, view.target)):
        side.lines_left_out = max(0, len(side.lines) - MOST_LINES)
        del side.lines[MOST_LINES:]
    if view.target:
        _align(view.source, view.target)
    return view


def rewrite_text(culprit: Culprit) -> str:
    """As a diff."""
    before, after = ([line.text for line in _lines(text)] for text in (culprit.before, culprit.after))
    return "\n".join([*unified_diff(before, after, lineterm="", n=MOST_LINES)][3:])


def source_as_given(failure: Failure) -> str:
    """With any debug info that the check added before it ran the pass."""
    if failure.kind is not Kind.DEBUG_INFO:
        return failure.source
    function = ir.parse(failure.source).function(failure.function)
    debugify(function)
    return str(function.module)


def listings(failure: Failure) -> tuple[str, str]:
    """Source and target for people. Where debug info is at fault, it is spelled out in place of its number."""
    if failure.kind is not Kind.DEBUG_INFO:
        return failure.source, failure.target
    return _spelled_out(source_as_given(failure)), _spelled_out(failure.target)


def _spelled_out(module: str) -> str:
    meanings = {number: f"line {line}" for number, line in _LOCATION.findall(module)}
    meanings |= {number: f"variable {name}" for number, name in _VARIABLE.findall(module)}
    code = "\n".join(line for line in module.split("\n") if not line.startswith("!"))
    return re.sub(r"!\d+", lambda found: meanings.get(found[0], "!..."), code)


def _lines(text: str) -> list[Line]:
    return [Line(_PREDECESSORS.sub("", line)) for line in text.split("\n") if line.strip() and not _NOISE.match(line)]


def _plain(text: str, name: str) -> Side:
    try:
        return Side(_lines(text), graph=draw(ir.load(text, "").function(name)))
    except (InputError, KeyError):  # invalid IR, machine IR, or nothing
        return Side(_lines(text))


def _traced(function: ir.Function, trace: Sequence[Step], outcome: str, first: FirstDifference | None) -> Side:
    lines = _lines(str(function.module))
    places = _instruction_lines(function.module, lines)
    for line in places.values():
        line.was_skipped = bool(trace)
    for index, step in enumerate(trace):
        line = places.get(step.inst, Line())
        line.values.append(f"{step.stored} → {step.address}" if step.stored else step.value)
        line.was_skipped = False
        if first and index == first.index:
            line.is_first_bad, line.note = True, f"it {first.text}" + f"; {step.note}" * bool(step.begins)
            line.bad_turn = len(line.values) - 1
        elif not line.note:
            line.note = step.note
    return Side(lines, outcome, draw(function, _path(function, trace)))


def _head(instruction: str) -> str:
    return instruction.strip().partition("\n")[0]


def _instruction_lines(module: ir.Module, lines: list[Line]) -> dict[ir.Instruction, Line]:
    places, following = {}, iter(lines)
    for function in module.definitions:
        texts = ir.instruction_texts(function)
        for inst in function.instructions():
            opening = _head(texts[inst]).partition(", !")[0]  # metadata is numbered by module
            places[inst] = next((line for line in following if line.text.strip().startswith(opening)), Line())
    return places


def _path(function: ir.Function, trace: Sequence[Step]) -> list[str]:
    """The blocks of the function that ran, in order, a block that loops to itself once per turn."""
    firsts = {block.first: name for block, name in block_names(function).items()}
    return [firsts[step.inst] for step in trace if step.inst in firsts]


def _align(source: Side, target: Side) -> None:
    texts = [[line.text for line in side.lines] for side in (source, target)]
    rows: list[tuple[Line | None, Line | None]] = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, texts[0], texts[1], autojunk=False).get_opcodes():
        for line in source.lines[i:i_end] + target.lines[j:j_end]:
            line.changed = tag != "equal"
        rows += zip_longest(source.lines[i:i_end], target.lines[j:j_end])
    source.lines, target.lines = [left or Line() for left, _ in rows], [right or Line() for _, right in rows]
