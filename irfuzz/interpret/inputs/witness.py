"""One input as plain data, which can be stored, shown, edited, and given to a changed function."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.coincidences import located_symbols
from irfuzz.interpret.inputs.history import EARLIER_CALL
from irfuzz.interpret.inputs.making import Inputs, make_inputs
from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.values import cells, notation
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import U64, merge, widths_for

ENDLESS = 1 << 31


@dataclass
class Witness:
    """`args` maps each argument's name, or its position, to its value's text.

    `memory` maps each object's name to `{"bytes": ..., "writable": ...}`. The bytes are words between spaces: two hex
    digits, `pp` for poison, or a whole pointer such as `&pool+16`. `seed` decides what outside functions do,
    but for what `replies` lists for each of them, turn by turn.
    An input found `by_solver` may also need a solver to find the choices with which it fails.
    `vscale` is 0 unless the functions depend on it. The source failed on it after `steps` instructions:
    0 if that is not known, or `ENDLESS`.
    """

    args: dict[str, str]
    memory: dict[str, dict[str, Any]] = field(default_factory=dict)
    seed: int = 0
    by_solver: bool = False
    replies: dict[str, str] = field(default_factory=dict)
    vscale: int = 0
    steps: int = field(default=0, compare=False)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def has_undef(self) -> bool:
        return any(re.search(r"\bundef\b", text) for text in self.args.values())

    @staticmethod
    def from_json(data: dict[str, Any]) -> Witness:
        given = dict(data["args"]), dict(data.get("memory", {})), int(data.get("seed", 0))
        return Witness(*given, bool(data.get("by_solver")), dict(data.get("replies", {})), int(data.get("vscale", 0)))


def _key(arg: ir.Argument) -> str:
    return arg.name if arg.name and not arg.name.isdigit() else str(arg.index)


def witness_of(inputs: Inputs, lane: int) -> Witness:
    located = {each.number: (each.name, each.address) for each in inputs.objects if each.number}
    function, layout = inputs.function, inputs.function.module.layout
    located |= {number: (name, address) for name, (address, number) in located_symbols(inputs.survey, layout).items()}
    args = {
        _key(arg): notation.show(arg.type, value, lane, located.get)
        for arg, value in zip(function.args, inputs.args, strict=True)
    }
    memory = {}
    for each in inputs.objects:
        column, words, at = each.cells[: int(each.size[lane]), lane].tolist(), [], 0
        while at < len(column):
            whole = column[at : at + layout.store_size(ir.PTR)]
            if (number := column[at] >> cells.ORIGIN_SHIFT & NUMBER) and len(whole) == layout.store_size(ir.PTR):
                address = int.from_bytes(bytes(c & cells.DATA for c in whole), "big" if layout.big_endian else "little")
                words.append(notation.show_pointer(address, located[number]))
                at += len(whole)
            else:
                words.append("pp" if column[at] & cells.POISON else f"{column[at] & cells.DATA:02x}")
                at += 1
        memory[each.name] = {"bytes": " ".join(words), "writable": bool(each.writable[lane])}
    return Witness(args, memory, int(inputs.seeds[lane]), replies=replies.show(inputs.replies, lane))


def _cells_of(text: str, layout: ir.DataLayout, objects: dict[str, tuple[int, int]]) -> list[int]:
    found: list[int] = []
    for word in text.split():
        if word.startswith("&"):
            pointer = notation.read(ir.PTR, word, widths_for(layout), objects)
            found += cells.encode(layout, ir.PTR, pointer, False)[:, 0].tolist()
        else:
            found.append(cells.POISON if word == "pp" else int(word, 16))
    return found


def _restore(given: InputObject, lane: int, saved: dict[str, Any], found: list[int]) -> None:
    found = found[: given.capacity]
    given.cells[: len(found), lane] = found
    if not given.name.startswith("@"):
        given.size[lane], given.writable[lane] = len(found), saved["writable"]


def inputs_of(
    witnesses: Sequence[Witness],
    functions: Sequence[ir.Function],
    whole_program: bool = False,
    *,
    plain: bool = False,
    low_globals: bool = False,
) -> Inputs:
    """Arguments are matched by name, or else by position; what a witness does not give is zero."""
    function, count = functions[0], len(witnesses)
    layout = function.module.layout
    mentioned = " ".join(word for each in witnesses for word in (*each.args.values(), *each.memory))
    sizes: dict[str, int] = {}
    for name, contents in (item for each in witnesses for item in each.memory.items() if not item[0].startswith("@")):
        sizes[name] = max(sizes.get(name, 0), len(_cells_of(contents["bytes"], layout, {})))
    inputs = make_inputs(
        functions,
        1,
        least_objects=max((int(index) + 1 for index in re.findall(r"\bobj(\d\d?)\b", mentioned)), default=0),
        whole_program=whole_program,
        plain=plain,
        low_globals=low_globals,
        earlier=any(each.seed & EARLIER_CALL for each in witnesses),
    )
    inputs = inputs.with_room(sizes).take(np.zeros(count, np.intp))
    inputs.replies = replies.read([each.replies for each in witnesses])
    inputs.image[:] = 0
    inputs.seeds = np.array([each.seed for each in witnesses], U64)
    objects = {each.name: (each.address, each.number) for each in inputs.objects} | located_symbols(
        inputs.survey, layout
    )
    for given in inputs.objects:
        if not given.name.startswith("@"):
            given.size[:], given.writable[:] = given.capacity, True
        for lane, witness in enumerate(witnesses):
            if saved := witness.memory.get(given.name):
                _restore(given, lane, saved, _cells_of(saved["bytes"], layout, objects))
    for arg in function.args:
        value = notation.read(arg.type, "", widths_for(layout), objects)
        for lane, witness in enumerate(witnesses):
            by_position = [*witness.args.values(), *[""] * len(function.args)][arg.index]
            with suppress(ValueError):  # the argument's type has changed
                read = notation.read(arg.type, witness.args.get(_key(arg), by_position), widths_for(layout), objects)
                value = merge(np.arange(count) == lane, read, value)
        inputs.args[arg.index] = value
    return inputs
