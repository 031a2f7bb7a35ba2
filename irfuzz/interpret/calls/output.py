"""Models of printf and its kin. What counts is the bytes written, as LLVM turns one call into another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import pledges
from irfuzz.interpret.calls.library import table
from irfuzz.interpret.calls.reading import known, lengths, read_block, read_string, require_apart, write_bytes
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.formatting import Conversion
from irfuzz.interpret.values.lanes import U64, WORD, Array, Lanes, TooLarge, Unsupported

MAX_FIELD = 4095  # what C requires a library to manage in one conversion
MAX_OUTPUT = 1 << 26
_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?(hh|h|ll|l|z|j|t)?(.?)", re.DOTALL)
_Read = list[tuple[Lanes, Array]]
_BITS = {"hh": 8, "h": 16, "": 32}


class Output(Visible):
    """Each lane's standard output, and what it wrote to each stream, by the stream's address. No write fails."""

    at_any_ending = True

    def __init__(self, m: Machine) -> None:
        self.written = [bytearray() for _ in range(m.lanes)]
        self.streams: list[dict[int, bytearray]] = [{} for _ in range(m.lanes)]
        self.size = 0

    def differences(self, target: Output) -> Iterator[Difference]:
        sides = zip(self.written, target.written, self.streams, target.streams, strict=True)
        differs = np.array([a != b or mine != theirs for a, b, mine, theirs in sides])
        yield Difference(differs, Symptom.CALLS, "the program prints something else")


def _check_size(m: Machine, size: int) -> None:
    if size > MAX_OUTPUT:
        raise (TooLarge if m.lanes > 1 else Unsupported)(f"output past the limit of {MAX_OUTPUT >> 20} MiB")


def _emit(m: Machine, call: ir.Call, texts: Sequence[bytes], stream: Lanes | None = None) -> Lanes:
    pledges.change_world(m)
    output, addresses = m.state(Output), None if stream is None else known(m, stream).tolist()
    if stream is not None:
        m.doubt(pointers.is_private(stream), "the address of a stream may differ between runs")
        if m.reading.as_processor:
            m.unmodelled("what is written to a stream is not shown")
    for lane in np.flatnonzero(m.mask).tolist():
        if addresses is None:
            output.written[lane] += texts[lane]
        elif texts[lane]:
            output.streams[lane].setdefault(addresses[lane], bytearray()).extend(texts[lane])
        output.size += len(texts[lane])
    _check_size(m, output.size)
    return Lanes(m.widths[call.type].adopt(lengths(texts)))


class _NotModelled(Exception):
    """A conversion that C leaves undefined or to the library, or an argument that does not fit it."""


class _Formatter:
    """One call of printf on one lane. `read` gains each string that it reads, with the size of that on each lane."""

    def __init__(self, m: Machine, operands: list[tuple[ir.Type, Lanes]], lane: int, read: _Read) -> None:
        self.machine, self.remaining, self.lane, self.read = m, iter(operands), lane, read
        self.only = np.arange(m.lanes) == lane

    def __call__(self, match: re.Match[bytes]) -> bytes:
        try:
            return b"%" if match[0] == b"%%" else self._convert(*(part.decode("latin-1") for part in match.groups(b"")))
        except _NotModelled:
            self.machine.unmodelled("printf has a conversion that is not modelled", self.only)
            return match[0]

    def _argument(self, *types: ir.Type) -> tuple[ir.Type, Lanes]:
        type, value = next(self.remaining, (ir.VOID, None))
        if value is None or type not in types:
            raise _NotModelled
        return type, value

    def _count(self, text: str) -> int:
        """A width or precision. One that is given as an argument may be negative."""
        if text == "*":
            return int(self._argument(ir.I32)[1].bits[self.lane].astype(np.int32))
        return int(text.lstrip("0")[:10] or 0)

    def _convert(self, flags: str, width_text: str, precision_text: str, length: str, letter: str) -> bytes:
        width, precision = self._count(width_text), self._count(precision_text[1:]) if precision_text else -1
        if not letter or max(abs(width), precision) > MAX_FIELD:
            raise _NotModelled
        conversion = Conversion(flags + "-" * (width < 0), abs(width), None if precision < 0 else precision, letter)
        if letter in "diuoxX":
            # On some targets long and size_t are as narrow as int, and the argument's type says so.
            type, value = self._argument(ir.I64, *[ir.I32] * (length not in ("ll", "j")))
            bits = _BITS.get(length) or self.machine.widths[type].width
            return conversion.of_integer(int(value.bits[self.lane]), bits)
        if letter in "eEfFgG" and length in ("", "l"):
            bits = self._argument(ir.DOUBLE)[1].bits[self.lane]
            return conversion.of_double(float(ieee.format_of(ir.DOUBLE).decode(bits)))
        if letter == "c" and not length:
            return conversion.of_text(bytes([self._argument(ir.I32, ir.I64)[1].bits[self.lane] & 0xFF]))
        if letter == "s" and not length:
            pointer, most = self._argument(ir.PTR)[1], WORD.mask if precision < 0 else U64(precision)
            text = read_string(self.machine, pointer, most, self.only)[self.lane]
            self.read.append((pointer, np.minimum(U64(len(text) + 1), most) * self.only))
            return conversion.of_text(text)
        raise _NotModelled


def _format(m: Machine, call: ir.Call, template: Lanes, args: Sequence[Lanes]) -> tuple[list[bytes], _Read]:
    for arg in args:
        if not isinstance(arg, Lanes):
            raise Unsupported("printf of an aggregate")
        m.require_known(arg, "an argument of printf")
    texts, size = read_string(m, template), 0
    read = [(template, lengths(texts) + 1)]
    given = zip(call.args[call.arg_count - len(args) :], args, strict=True)
    operands = [(arg.type, value.spread(m.lanes)) for arg, value in given]
    for lane in np.flatnonzero(m.mask).tolist():
        texts[lane] = _CONVERSION.sub(_Formatter(m, operands, lane, read), texts[lane])
        _check_size(m, size := size + len(texts[lane]))
    return texts, read


def _printf(m: Machine, call: ir.Call, template: Lanes, *args: Lanes) -> Lanes:
    return _emit(m, call, _format(m, call, template, args)[0])


def _fprintf(m: Machine, call: ir.Call, stream: Lanes, template: Lanes, *args: Lanes) -> Lanes:
    return _emit(m, call, _format(m, call, template, args)[0], stream)


def _into_buffer(m: Machine, call: ir.Call, to: Lanes, room: list[int], template: Lanes, *args: Lanes) -> Lanes:
    texts, read = _format(m, call, template, args)
    cut = [text[: size - 1] + b"\0" if size else b"" for text, size in zip(texts, room, strict=True)]
    sizes = lengths(cut)
    for source, size in read:
        require_apart(m, to, sizes, source, size)
    write_bytes(m, to, cut)
    return Lanes(m.widths[call.type].adopt(lengths(texts)))


def _sprintf(m: Machine, call: ir.Call, to: Lanes, *rest: Lanes) -> Lanes:
    return _into_buffer(m, call, to, [MAX_OUTPUT + 1] * m.lanes, *rest)


def _snprintf(m: Machine, call: ir.Call, to: Lanes, size: Lanes, *rest: Lanes) -> Lanes:
    m.require_known(to, "the buffer")
    m.doubt((room := known(m, size)) > m.widths[call.type].max_signed, "snprintf may refuse so large a size")
    return _into_buffer(m, call, to, room.tolist(), *rest)


def _puts(end: bytes, m: Machine, call: ir.Call, pointer: Lanes, stream: Lanes | None = None) -> Lanes:
    return _emit(m, call, [text + end for text in read_string(m, pointer)], stream)


def _putchar(m: Machine, call: ir.Call, character: Lanes, stream: Lanes | None = None) -> Lanes:
    codes = known(m, character) & 0xFF
    _emit(m, call, [bytes([code]) for code in codes.tolist()], stream)
    return Lanes(m.widths[call.type].adopt(codes))


def _fwrite(m: Machine, call: ir.Call, block: Lanes, unit: Lanes, count: Lanes, stream: Lanes) -> Lanes:
    m.require_known(block, "the buffer")
    size = np.minimum(known(m, unit), 1 << 31) * np.minimum(known(m, count), 1 << 31)
    _emit(m, call, read_block(m, block, size), stream)
    return Lanes(m.widths[call.type].adopt(count.bits * (size != 0)))


FUNCTIONS = table(
    ("printf iprintf", "ip.", _printf),
    ("fprintf fiprintf", "ipp.", _fprintf),
    ("sprintf siprintf", "ipp.", _sprintf),
    ("snprintf", "ipip.", _snprintf),
    ("puts", "ip", partial(_puts, b"\n")),
    ("fputs fputs_unlocked", "ipp", partial(_puts, b"")),
    ("putchar putchar_unlocked", "ii", _putchar),
    ("fputc putc fputc_unlocked putc_unlocked", "iip", _putchar),
    ("fwrite fwrite_unlocked", "ipiip", _fwrite),
)
