"""The interpreter's run of a function, as the rows that native code should leave behind."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Lanes, Run, Symptom, Witness, witness_of
from irfuzz.interpret.ops.pointers import is_private
from irfuzz.interpret.state.effects import OutsideCall, Window
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.ieee import format_of
from irfuzz.interpret.values.lanes import U64, Array, Datum, leaves
from irfuzz.native.plan import Region
from irfuzz.native.rows import (
    CLOBBERED,
    ENDED,
    HEADER,
    NEXT_CALL,
    PEEK,
    SPARE_CALL,
    WORD,
    Field,
    NotNative,
    Port,
    fields_of,
    size_of,
)
from irfuzz.native.specimen import OUTSIDE, Stub

KEEPS_NO_REGISTER = "a register is not kept"
_MOST_WORDS = 1 << 21
_ALL = U64(2**64 - 1)
_MARGIN = 16  # bytes after each object, which must stay as they are
_FILLER = 0xA5


class Expectation:
    """`initial` holds a row for each of `lanes`. Afterwards the rows should equal `wanted` wherever `known`.

    `vscale` is 0 unless the function depends on it.
    """

    def __init__(self, run: Run, lanes: Array, port: Port, stubs: Mapping[str, Stub], vscale: int = 0) -> None:
        self.run, self.inputs, self._port, self._vscale = run, run.machine.inputs, port, vscale
        self._calls = [(call, _stub_of(call, stubs)) for call in run.calls if call.mask[lanes].any()]
        self._result = HEADER + size_of(port.params, vscale)
        self._records = self._result + size_of([port.result], vscale)
        ends = np.full(self.inputs.count, self._records)
        for call, stub in self._calls:
            ends += call.mask * stub.port.record_size(vscale)
        spare = int(ends[lanes].max())
        size = self._memory = spare + max((stub.port.record_size(vscale) for stub in stubs.values()), default=0)
        self.regions: list[Region] = []
        for memory in self.inputs.objects:
            self.regions.append((memory.address, size, -(-memory.capacity // WORD) * WORD + _MARGIN))
            size += self.regions[-1][2]
        self.lanes = lanes = lanes[: _MOST_WORDS * WORD // size]
        self.initial, self.wanted, self.known = np.zeros((3, lanes.size, size // WORD), U64)
        self.initial[:, NEXT_CALL], self.initial[:, SPARE_CALL] = self._records, spare
        self.wanted[:, ENDED], self.wanted[:, NEXT_CALL], self.known[:, :SPARE_CALL] = 1, ends[lanes], _ALL
        self.initial[:, HEADER // WORD : self._result // WORD] = self._given(port.params, self.inputs.args)
        result = slice(self._result // WORD, self._records // WORD)
        self.wanted[:, result], self.known[:, result] = self._words(
            [port.result], [run.value], [port.result_attributes]
        )
        if not (returned := run.returned[lanes]).all():
            self.known[~returned, result] = self.known[~returned, CLOBBERED] = 0
        self.knows_result = bool(self.known[:, result].any())
        self._expect_calls()
        self._expect_memory()

    def _expect_calls(self) -> None:
        starts = np.full(len(self.lanes), self._records // WORD)
        for call, (number, port, *_) in self._calls:
            rows = np.flatnonzero(call.mask[self.lanes])[:, None]
            bits, known = self._words(port.params, call.args, port.param_attributes)
            places = rows, starts[rows] + 1 + np.arange(bits.shape[1])
            self.wanted[places], self.known[places] = bits[rows[:, 0]], known[rows[:, 0]]
            self.wanted[rows, starts[rows]], self.known[rows, starts[rows]] = number, _ALL
            result = self._given([port.result], [call.result])
            self.initial[rows, starts[rows] + 1 + bits.shape[1] + np.arange(result.shape[1])] = result[rows[:, 0]]
            peeks = starts[rows] + 1 + bits.shape[1] + result.shape[1]
            for place, index in enumerate(port.pointers):
                if (seen := call.windows.get(index)) and not seen.spared:
                    self._expect_peek(rows, peeks + place * PEEK // WORD, seen)
            starts[rows] += port.record_size(self._vscale) // WORD

    def _expect_peek(self, rows: Array, starts: Array, seen: Window) -> None:
        shape, lanes = (len(seen.cells), self.inputs.count), self.lanes[rows[:, 0]]
        found, valid = (np.broadcast_to(each, shape)[:, lanes].T for each in (seen.cells, seen.valid))
        self.initial[rows, starts] = valid.sum(axis=1, keepdims=True)
        places = rows, (starts + 1) * WORD + np.arange(shape[0])
        data, known = cells.known_bytes(found)
        self.wanted.view(np.uint8)[places], self.known.view(np.uint8)[places] = data, known * valid

    def _expect_memory(self) -> None:
        lanes = self.lanes
        initial, wanted, known = (rows.view(np.uint8) for rows in (self.initial, self.wanted, self.known))
        initial[:, self._memory :] = wanted[:, self._memory :] = _FILLER
        known[:, self._memory :] = 0xFF
        for memory, (_, place, _) in zip(self.inputs.objects, self.regions, strict=True):
            for rows, image in zip((initial, wanted, known), (memory.data, *self.run.memory_of(memory)), strict=True):
                rows[:, place : place + memory.capacity] = image[:, lanes].T

    def _given(self, types: Sequence[ir.Type], data: Sequence[Datum]) -> Array:
        """With noise in the bits that are no part of a value. It is the same wherever the lane's input is run."""
        (bits,) = self._words(types, data, [""] * len(types), planes=1)
        noise = (self.inputs.seeds[self.lanes] + U64(1)) * U64(0x9E37_79B9_7F4A_7C15)
        return bits | noise[:, None] & _spare_bits(tuple(types), self._vscale)

    def _words(
        self, types: Sequence[ir.Type], data: Sequence[Datum], attributes: Sequence[str], planes: int = 2
    ) -> Array:
        """The bits of some values, and in a second plane the mask of those that are specified. A row is a lane."""
        words = np.zeros((planes, len(self.lanes), size_of(types, self._vscale) // WORD), U64)
        lanes = slice(None) if len(self.lanes) == self.inputs.count else self.lanes
        start = 0
        for type, datum, spelled in zip(types, data, attributes, strict=True):
            values = [] if datum is None else leaves(type, datum)  # no lane may have come to give one
            for field, (_, value) in zip(fields_of(type, self._vscale), values, strict=False):
                if "byval" not in spelled:  # a callee sees a copy, wherever that is
                    _put(words, start + field.offset, field, value.spread(self.inputs.count), lanes, spelled)
            start += size_of([type], self._vscale)
        return words

    def wrong_rows(self, rows: Array) -> Array:
        return np.flatnonzero(((rows ^ self.wanted) & self.known).any(axis=1))

    @property
    def has_signalling_nan(self) -> Array:
        """For each row, whether an argument holds one."""
        found = np.zeros(self.inputs.count, bool)
        for arg, datum in zip(self.inputs.function.args, self.inputs.args, strict=True):
            for type, value in leaves(arg.type, datum):
                if isinstance(type.scalar, ir.FloatType):
                    signalling = format_of(type.scalar).is_signalling(value.spread(self.inputs.count).bits)
                    found |= signalling.reshape(-1, self.inputs.count).any(axis=0)
        return found[self.lanes]

    def witness(self, row: int) -> Witness:
        return replace(witness_of(self.inputs, int(self.lanes[row])), vscale=self._vscale)

    def explain(self, rows: Array, row: int) -> tuple[str, str]:
        """The symptom of a row's first difference, and a sentence on it."""
        got, wanted, known = (each[row].view(np.uint8) for each in (rows, self.wanted, self.known))
        places = np.flatnonzero((got ^ wanted) & known).tolist()
        byte = next((place for place in places if place >= HEADER), places[0])
        if NEXT_CALL in [place // WORD for place in places[:HEADER]]:
            more = rows[row, NEXT_CALL] > self.wanted[row, NEXT_CALL]
            return Symptom.CALLS, f"native code makes {'more' if more else 'fewer'} outside calls than the interpreter"
        if byte // WORD == CLOBBERED:
            return KEEPS_NO_REGISTER, "native code changes a register that its caller relies on"
        symptom, name, span = self._name(byte, int(self.lanes[row]))
        ours, theirs = (int.from_bytes((each & known)[span].tobytes(), "little") for each in (got, wanted))
        return symptom, f"{name} is {ours:#x} in native code and {theirs:#x} in the interpreter"

    def _name(self, byte: int, lane: int) -> tuple[Symptom, str, slice]:
        word = slice(byte - byte % WORD, byte - byte % WORD + WORD)
        if byte < self._result:
            return Symptom.ENDING, "the word that marks its end", word
        if byte < self._records:
            return Symptom.VALUE, *self._name_in("the result", self._port.result, self._result, byte)
        start = self._records
        for number, (call, stub) in enumerate((each for each in self._calls if each[0].mask[lane]), 1):
            which = f"outside call {number}, of @{call.name.replace(OUTSIDE, '').rstrip('.')},"
            if byte < (start := start + WORD):
                return Symptom.CALLS, f"the hash of the callee's name in {which}", word
            for index, type in enumerate((*stub.port.params, stub.port.result), 1):
                if byte < start + size_of([type], self._vscale):
                    return Symptom.CALLS, *self._name_in(f"argument {index} of {which}", type, start, byte)
                start += size_of([type], self._vscale)
            for index in stub.port.pointers:
                if byte < (start := start + PEEK):
                    where = f"{word.start - start + PEEK - WORD} bytes behind argument {index + 1}"
                    return Symptom.CALLS, f"the word {where} of {which}", word
        placed = zip(self.inputs.objects, self.regions, strict=True)
        memory, place = [(memory, place) for memory, (_, place, _) in placed if place <= byte][-1]
        return Symptom.MEMORY, f"the word at {memory.name}+{word.start - place}", word

    def _name_in(self, name: str, type: ir.Type, start: int, byte: int) -> tuple[str, slice]:
        field = [each for each in fields_of(type, self._vscale) if start + each.offset <= byte][-1]
        element = (byte - start - field.offset) // field.slot
        name = "".join(f"member {index} of " for index in reversed(field.path)) + name
        first = start + field.offset + element * field.slot
        return f"element {element} of " * (field.type is not field.type.scalar) + name, slice(first, first + field.slot)


def describe(witness: Witness) -> str:
    return "Input: " + (", ".join(f"%{name.lstrip('%')} = {text}" for name, text in witness.args.items()) or "none")


def _stub_of(call: OutsideCall, stubs: Mapping[str, Stub]) -> Stub:
    stub = stubs.get(call.name)
    if stub is None or len(stub.port.params) != len(call.args):
        raise NotNative("an indirect call of an outside function")
    return stub


@lru_cache(1 << 12)
def _spare_bits(types: tuple[ir.Type, ...], vscale: int) -> Array:
    parts = [
        (((1 << 8 * field.slot) - (1 << field.width)).to_bytes(field.slot, "little") * field.elements).ljust(field.size)
        for type in types
        for field in fields_of(type, vscale)
    ]
    return np.frombuffer(b"".join(parts), U64)


def _put(words: Array, offset: int, field: Field, value: Lanes, lanes: Array | slice, attributes: str) -> None:
    count, end = -(-field.width // 64), offset + field.elements * field.slot
    slots = words.view(np.uint8)[:, :, offset:end].view(f"<u{min(field.slot, WORD)}")
    for number, columns in enumerate(_parts(field, value, attributes)):
        for plane, column in zip(slots, columns, strict=False):
            plane[:, number::count].T[...] = column[..., lanes] if column.ndim else column


def _parts(field: Field, value: Lanes, attributes: str) -> Iterator[tuple[Array, Array]]:
    """Each word of its elements. An integer that the ABI extends must be right in all of its register."""
    poison = value.poison
    if value.origin is not None:
        poison = is_private(value) if poison is None else poison | is_private(value)
    for shift in range(0, field.width, 64):
        mask = (1 << min(64, field.width - shift)) - 1
        bits = value.bits if field.width <= 64 else ((value.bits >> shift) & mask).astype(U64)
        known: Array = U64(mask)
        if value.loose is not None:
            known = known ^ ((value.loose >> shift) & mask).astype(U64)
        if poison is not None:
            known = known * ~poison
        if "ext" in attributes and field.width < 64 and isinstance(field.type, ir.IntType) and not field.path:
            known = known | (known == mask) * ~U64(mask)
            bits = bits | (bits > mask >> 1) * ~U64(mask) * ("signext" in attributes)
        yield bits, known
