"""The memory near each pointer of a failing input: as it was given, and as either side left it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.differences import cell_differences
from irfuzz.check.refinement.explain import Explanation
from irfuzz.interpret import Run, Step, Witness
from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array
from irfuzz.interpret.values.notation import read_pointer

_BEFORE, _WIDTH = 4, 16
_MOST_VIEWS = 6


class Byte(NamedTuple):
    given: InputObject
    offset: int

    def is_in(self, store: Step) -> bool:
        assert isinstance(store.inst, ir.Store)
        size = store.inst.function.module.layout.store_size(store.inst.value.type)
        start = _offset(store.address, self.given)
        return start is not None and start <= self.offset < start + size


class MemoryView(NamedTuple):
    """Bytes from `start` on, of which the pointer's is at `pointed`. `wrong` ones are the target's."""

    title: str
    start: int
    pointed: int
    rows: dict[str, list[str]]
    wrong: list[int]


def _offset(pointer: str, given: InputObject) -> int | None:
    if not pointer.startswith("&"):
        return None
    offset, is_there = read_pointer(pointer, {given.name: (0, 1)})
    return offset if is_there else None


def _left_by(run: Run, given: InputObject) -> Array:
    m, size = run.machine, int(given.size[0])
    return m.memory.arena[given.row : given.row + size] if m.has_memory else given.cells[:size]


def _wrong_offsets(source: Run, target: Run, given: InputObject) -> list[int]:
    if not (source.returned[0] and target.returned[0]):
        return []
    return [int(each) for each in np.flatnonzero(cell_differences(_left_by(source, given), _left_by(target, given)))]


def first_wrong_byte(story: Explanation) -> Byte | None:
    if story.trial is None or story.trial.target is None:
        return None
    source, target = story.trial.source, story.trial.target
    found = (Byte(given, at) for given in story.trial.inputs.objects for at in _wrong_offsets(source, target, given))
    return next(found, None)


def memory_views(story: Explanation, witness: Witness) -> list[MemoryView]:
    """One for each pointer argument, and one for a wrong byte that none of those shows."""
    if story.trial is None or story.trial.target is None:
        return []
    runs, views = (story.trial.source, story.trial.target), []
    wrong = first_wrong_byte(story)
    for name, byte in _pointed(story.trial.inputs.objects, witness):
        views.append(view := _view(f"%{name} = {witness.args[name]}", byte, *runs))
        wrong = None if wrong and wrong.given is byte.given and 0 <= wrong.offset - view.start < _WIDTH else wrong
    return views[:_MOST_VIEWS] + ([_view(f"&{wrong.given.name}+{wrong.offset}", wrong, *runs)] if wrong else [])


def _pointed(objects: list[InputObject], witness: Witness) -> Iterator[tuple[str, Byte]]:
    for name, text in witness.args.items():
        for given in objects:
            if (offset := _offset(text, given)) is not None and -_WIDTH < offset - _BEFORE < given.size[0]:
                yield name, Byte(given, offset)


def _view(title: str, byte: Byte, source: Run, target: Run) -> MemoryView:
    given, size, start = byte.given, int(byte.given.size[0]), max(0, byte.offset - _BEFORE)
    sides = {
        "given": given.cells[:size],
        "after the source": _left_by(source, given),
        "after the target": _left_by(target, given),
    }
    rows = {name: [*map(_shown, held[start : start + _WIDTH, 0].tolist())] for name, held in sides.items()}
    if all(row == rows["given"] for row in rows.values()):
        rows = {"given": rows["given"]}
    wrong = [at - start for at in _wrong_offsets(source, target, given)]
    title += f", in {size} {'writable' if given.writable[0] else 'read-only'} bytes"
    return MemoryView(title, start, byte.offset - start, rows, wrong)


def _shown(cell: int) -> str:
    return "pp" if cell & cells.POISON else "??" if cell & cells.LOOSE else f"{cell & cells.DATA:02x}"
