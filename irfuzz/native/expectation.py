"""The interpreter's run of a function, as the rows that native code should leave behind."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Symptom, Witness, execute, make_inputs, witness_of
from irfuzz.interpret.ops.pointers import is_private
from irfuzz.interpret.values.lanes import U64, Array, Datum, leaves
from irfuzz.native.harness import Harness, require_replayable
from irfuzz.native.rows import CALL_COUNT, ENDED, WORD, NotNative, callee_number, scalar_width

_LANES = 128
_MOST_WORDS = 1 << 21
_ALL = U64(2**64 - 1)


class Reference:
    """`lanes` holds the numbers of the inputs on which the run is defined."""

    def __init__(self, function: ir.Function) -> None:
        require_replayable(function)
        self.function = function
        self.inputs = make_inputs([function], _LANES, plain=True)
        placed = {memory.name for memory in self.inputs.objects}
        shared = self.inputs.survey.shared
        for name in [name for name in shared if f"@{name}" not in placed]:
            del shared[name]  # the JIT puts functions and other globals where it likes, so their addresses are open
        self.run = execute(function, self.inputs)
        self.lanes = np.flatnonzero(self.run.defined)


class _Words(NamedTuple):
    """Both have the shape (lanes, words)."""

    bits: Array
    known: Array


class Expectation:
    """`initial` holds a row for each defined input. Afterwards the rows should equal `wanted` wherever `known`."""

    def __init__(self, reference: Reference, native: ir.Function, prefix: str) -> None:
        self.reference = reference
        function, inputs, run, lanes = reference.function, reference.inputs, reference.run, reference.lanes
        if native.signature.text != function.signature.text:
            raise NotNative("its type is not the source's")
        self._calls = [(call, rows) for call in run.calls if (rows := np.flatnonzero(call.mask[lanes])).size]
        made = np.zeros(lanes.size, np.intp)
        for _, rows in self._calls:
            made[rows] += 1
        addresses = {memory.name[1:]: memory.address for memory in inputs.objects if memory.name[0] == "@"}
        assembly = [line for line in native.module.directives if line not in function.module.directives]
        self.harness = Harness(native, prefix, addresses, int(made.max()), assembly)
        row = self.harness.row
        self.regions: list[tuple[int, int, int]] = []
        size = row.memory
        for memory in inputs.objects:
            self.regions.append((memory.address, size * WORD, len(memory.data)))
            size += -(-len(memory.data) // WORD)
        if size * lanes.size > _MOST_WORDS:
            raise NotNative("its inputs and calls take too much memory")
        self.initial, self.wanted, self.known = np.zeros((3, lanes.size, size), U64)
        self.wanted[:, ENDED], self.wanted[:, CALL_COUNT], self.known[:, : row.arguments] = 1, made, _ALL
        self.initial[:, row.arguments : row.result] = self._words(function.signature.params, inputs.args).bits
        result = self._words([function.return_type], [run.value])
        self.wanted[:, row.result : row.calls], self.known[:, row.result : row.calls] = result
        self._expect_calls()
        self._expect_memory()

    def _expect_calls(self) -> None:
        row, made = self.harness.row, np.zeros(len(self.initial), np.intp)
        for call, rows in self._calls:
            signature = self.harness.outside.get(call.name)
            if signature is None or len(signature.params) != len(call.args):
                raise NotNative("an indirect or variadic outside call")
            arguments, result = self._words(signature.params, call.args), self._words([signature.result], [call.result])
            start = (row.calls + made[rows] * row.call_size)[:, None]
            made[rows] += 1
            places = rows[:, None], start + 1 + np.arange(arguments.bits.shape[1])
            self.wanted[places], self.known[places] = arguments.bits[rows], arguments.known[rows]
            self.wanted[rows[:, None], start], self.known[rows[:, None], start] = callee_number(call.name), _ALL
            after = start + 1 + arguments.bits.shape[1] + np.arange(result.bits.shape[1])
            self.initial[rows[:, None], after] = result.bits[rows]

    def _expect_memory(self) -> None:
        lanes = self.reference.lanes
        for memory, (_, place, size) in zip(self.reference.inputs.objects, self.regions, strict=True):
            data, known = self.reference.run.memory_of(memory)
            inside = np.arange(size)[:, None] < memory.size
            for rows, image in ((self.initial, memory.data), (self.wanted, data), (self.known, known * inside)):
                rows.view(np.uint8)[:, place : place + size] = image[:, lanes].T

    def _words(self, types: Sequence[ir.Type], data: Sequence[Datum]) -> _Words:
        lanes = self.reference.lanes
        columns = [column for type, datum in zip(types, data, strict=True) for column in _columns(type, datum)]
        if not columns:
            return _Words(*np.zeros((2, lanes.size, 0), U64))
        return _Words(*(np.stack(part, axis=1)[lanes] for part in zip(*columns, strict=True)))

    def is_met_by(self, rows: Array) -> bool:
        return not ((rows ^ self.wanted) & self.known).any()

    def witness(self, row: int) -> Witness:
        return witness_of(self.reference.inputs, int(self.reference.lanes[row]))

    def explain(self, rows: Array) -> tuple[Symptom, str, Witness]:
        """The first difference, a sentence on it, and its input."""
        row, word = map(int, np.argwhere((rows ^ self.wanted) & self.known)[0])
        symptom, place = self._name(word)
        got, wanted = (int(words[row, word] & self.known[row, word]) for words in (rows, self.wanted))
        return symptom, f"{place} is {got:#x} in native code and {wanted:#x} in the interpreter", self.witness(row)

    def _name(self, word: int) -> tuple[Symptom, str]:
        row = self.harness.row
        if word < row.result:
            return Symptom.CALLS, "the number of outside calls"
        if word < row.calls:
            is_whole = row.calls - row.result == 1
            return Symptom.VALUE, "the result" if is_whole else f"scalar word {word - row.result} of the result"
        if word < row.memory:
            call, field = divmod(word - row.calls, row.call_size)
            what = f"argument word {field - 1}" if field else "the hash of the callee's name"
            return Symptom.CALLS, f"{what} of outside call {call + 1}"
        placed = zip(self.reference.inputs.objects, self.regions, strict=True)
        memory, place = [(memory, place) for memory, (_, place, _) in placed if place <= word * WORD][-1]
        return Symptom.MEMORY, f"the word at {memory.name}+{word * WORD - place}"


def describe(witness: Witness) -> str:
    return "Input: " + (", ".join(f"%{name.lstrip('%')} = {text}" for name, text in witness.args.items()) or "none")


def _columns(type: ir.Type, datum: Datum) -> Iterator[tuple[Array, Array]]:
    """Each word of a value on all lanes, with the mask of its specified bits."""
    for leaf, value in leaves(type, datum):
        bits = np.atleast_2d(value.bits)
        loose = np.zeros_like(bits) if value.loose is None else np.atleast_2d(value.loose)
        poison = np.zeros(bits.shape, bool) if value.poison is None else np.atleast_2d(value.poison)
        if value.origin is not None:
            poison = poison | is_private(value)
        width = scalar_width(leaf.scalar)
        for element in range(len(bits)):
            for shift in range(0, width, 64):
                mask = (1 << min(64, width - shift)) - 1
                word, unknown = (((part[element] >> shift) & mask).astype(U64) for part in (bits, loose))
                yield word, np.where(poison[element], U64(0), unknown ^ U64(mask))
