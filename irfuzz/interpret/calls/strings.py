"""Models of <string.h>: searching, comparing and copying strings and blocks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls.library import Heap, table
from irfuzz.interpret.calls.reading import (
    each_lane,
    known,
    lengths,
    read_block,
    read_string,
    read_through,
    require_apart,
    write_bytes,
)
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import pointers, tolerances
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import WORD, Array, Bounded, Datum, Lanes, merge

_ZERO = Lanes(WORD.zero)


def _limit(m: Machine, most: Lanes | None) -> Array:
    return WORD.mask if most is None else known(m, most)


def _character(m: Machine, value: Lanes) -> Array:
    return known(m, value) & cells.DATA


def _found(pointer: Lanes, index: Array) -> Datum:
    """An index of -1 gives null."""
    return merge(index == WORD.mask, pointers.NULL, pointers.advanced(pointer, index))


def _length(m: Machine, call: ir.Call, pointer: Lanes, most: Lanes | None = None) -> Lanes:
    return Lanes(m.widths[call.type].adopt(lengths(read_string(m, pointer, _limit(m, most)))))


def _find_in_string(find: Callable[[bytes, int], int], m: Machine, call: ir.Call, text: Lanes, key: Lanes) -> Datum:
    keys = _character(m, key).tolist()
    return _found(text, each_lane(m, find, read_through(m, text, WORD.zero), keys))


def _memchr(m: Machine, call: ir.Call, block: Lanes, key: Lanes, size: Lanes) -> Datum:
    keys = _character(m, key)
    return _found(block, each_lane(m, bytes.find, read_through(m, block, keys, known(m, size)), keys.tolist()))


def _memrchr(m: Machine, call: ir.Call, block: Lanes, key: Lanes, size: Lanes) -> Datum:
    keys = _character(m, key).tolist()
    return _found(block, each_lane(m, bytes.rfind, read_block(m, block, known(m, size)), keys))


def _first_of(text: bytes, wanted: bytes) -> int:
    return next((index for index, byte in enumerate(text) if byte in wanted), -1)


def _search(find: Callable[[bytes, bytes], int], m: Machine, call: ir.Call, text: Lanes, other: Lanes) -> Datum:
    index = each_lane(m, find, read_string(m, text), read_string(m, other))
    return _found(text, index) if isinstance(call.type, ir.PointerType) else Lanes(m.widths[call.type].adopt(index))


def _difference(a: bytes, b: bytes) -> int:
    return 0 if a == b else next((x - y for x, y in zip(a + b"\0", b + b"\0", strict=False) if x != y), 0)


def _ordering(m: Machine, call: ir.Call, a: list[bytes], b: list[bytes], signed: bool = True) -> Lanes:
    """Only the sign of such a result is specified, or for bcmp whether it is zero."""
    w = m.widths[call.type]
    bits = w.adopt(each_lane(m, _difference if signed else lambda x, y: abs(_difference(x, y)), a, b))
    if not m.reading.hides_layout or all(map(partial(_tests_sign, signed), call.users)):
        return Lanes(bits)
    tolerances.note_open(m, differs := bits != 0, "the size of a comparison's result is unspecified")
    result = Bounded(bits, None, (free := w.max_signed if signed else w.mask) * differs)
    result.low, result.high = np.maximum(bits & ~free, differs), bits | result.loose
    return result


def _tests_sign(signed: bool, user: ir.User) -> bool:
    if not isinstance(user, ir.Compare) or not isinstance(user.rhs, ir.ConstantInt):
        return False
    test = user.predicate, user.rhs.signed
    return test in (("eq", 0), ("ne", 0)) or (
        signed and (test in (("sgt", -1), ("slt", 1)) or (test[0][0] == "s" and not test[1]))
    )


def _memcmp(signed: bool, m: Machine, call: ir.Call, a: Lanes, b: Lanes, length: Lanes) -> Lanes:
    size = known(m, length)
    return _ordering(m, call, read_block(m, a, size), read_block(m, b, size), signed)


def _strcmp(m: Machine, call: ir.Call, a: Lanes, b: Lanes, most: Lanes | None = None) -> Lanes:
    limit = _limit(m, most)
    return _ordering(m, call, read_string(m, a, limit), read_string(m, b, limit))


def _require_valid(m: Machine, *operands: Lanes) -> None:
    """LLVM takes the pointer arguments of library calls for noundef, even at length zero."""
    if m.reading.trusts_promises:
        for pointer in operands:
            m.require_known(pointer, "a pointer argument")


def _copy(overlap: bool, m: Machine, call: ir.Call, to: Lanes, source: Lanes, length: Lanes) -> Lanes:
    _require_valid(m, to, source)
    accesses.copy(m, overlap, to, source, length)
    return to


def _mempcpy(m: Machine, call: ir.Call, to: Lanes, source: Lanes, length: Lanes) -> Lanes:
    return _end_of(m, _copy(False, m, call, to, source, length), known(m, length))


def _end_of(m: Machine, pointer: Lanes, size: Array) -> Lanes:
    return pointers.advanced(pointer, size * m.mask)


def _bcopy(m: Machine, call: ir.Call, source: Lanes, to: Lanes, length: Lanes) -> None:
    _copy(True, m, call, to, source, length)


def _memset(m: Machine, call: ir.Call, to: Lanes, value: Lanes, length: Lanes) -> Lanes:
    _require_valid(m, to)
    accesses.fill(m, to, value.map(lambda part: part if part.dtype == bool else part & cells.DATA), length)
    return to


def _bzero(m: Machine, call: ir.Call, to: Lanes, length: Lanes) -> None:
    _memset(m, call, to, _ZERO, length)


def _memccpy(m: Machine, call: ir.Call, to: Lanes, source: Lanes, key: Lanes, most: Lanes) -> Datum:
    keys = _character(m, key)
    texts = read_through(m, source, keys, known(m, most))
    require_apart(m, to, lengths(texts), source, lengths(texts))
    write_bytes(m, to, texts)
    return _found(to, each_lane(m, lambda text, last: len(text) if last in text else -1, texts, keys.tolist()))


def _put(m: Machine, to: Lanes, source: Lanes, texts: list[bytes], most: Array = WORD.mask) -> None:
    """Write strings, of which no more than `most` bytes were read at `source`."""
    require_apart(m, to, lengths(texts) + 1, source, np.minimum(lengths(texts) + 1, most))
    write_bytes(m, to, [text + b"\0" for text in texts])


def _strcpy(gives_end: bool, m: Machine, call: ir.Call, to: Lanes, source: Lanes) -> Lanes:
    _put(m, to, source, texts := read_string(m, source))
    return _end_of(m, to, lengths(texts)) if gives_end else to


def _strncpy(gives_end: bool, m: Machine, call: ir.Call, to: Lanes, source: Lanes, length: Lanes) -> Lanes:
    _require_valid(m, to, source)
    texts = read_string(m, source, size := known(m, length))
    require_apart(m, to, size, source, np.minimum(lengths(texts) + 1, size))
    accesses.fill(m, to, _ZERO, length)
    write_bytes(m, to, texts)
    return _end_of(m, to, lengths(texts)) if gives_end else to


def _strcat(m: Machine, call: ir.Call, to: Lanes, source: Lanes, most: Lanes | None = None) -> Lanes:
    _require_valid(m, source)
    end, limit = _end_of(m, to, lengths(read_string(m, to))), _limit(m, most)
    _put(m, end, source, read_string(m, source, limit), limit)
    return to


def _strlcpy(m: Machine, call: ir.Call, to: Lanes, source: Lanes, room: Lanes) -> Lanes:
    sizes, texts = known(m, room).tolist(), read_string(m, source)
    cut = [text[: size - 1] + b"\0" if size else b"" for text, size in zip(texts, sizes, strict=True)]
    require_apart(m, to, lengths(cut), source, lengths(texts) + 1)
    write_bytes(m, to, cut)
    return Lanes(m.widths[call.type].adopt(lengths(texts)))


def _strdup(m: Machine, call: ir.Call, source: Lanes, most: Lanes | None = None) -> Lanes:
    texts = [text + b"\0" for text in read_string(m, source, _limit(m, most))]
    copy = m.state(Heap).allocate(lengths(texts), "strdup")
    made = np.broadcast_to(copy.bits != 0, m.lanes).tolist()
    write_bytes(m, copy, [text * is_made for text, is_made in zip(texts, made, strict=True)])
    return copy


def _checked(model: Model, m: Machine, call: ir.Call, *args: Lanes) -> Datum:
    """A fortified copy, whose last argument is the room at the destination. LLVM may drop one that would fail."""
    *given, room = args
    needed = known(m, given[2]) if len(given) > 2 else lengths(read_string(m, given[1])) + 1
    m.doubt(fails := needed > known(m, room), "a fortified function finds an overflow")
    m.stop(fails, Ending.EXITED)
    return model(m, call, *given)


_COPIES: list[tuple[str, str, Model]] = [
    ("memcpy", "pppi", partial(_copy, False)),
    ("memmove", "pppi", partial(_copy, True)),
    ("mempcpy", "pppi", _mempcpy),
    ("memset", "ppii", _memset),
    ("strcpy", "ppp", partial(_strcpy, False)),
    ("stpcpy", "ppp", partial(_strcpy, True)),
    ("strncpy", "pppi", partial(_strncpy, False)),
    ("stpncpy", "pppi", partial(_strncpy, True)),
]
FUNCTIONS = table(
    *_COPIES,
    *((f"__{name}_chk", f"{signature}i", partial(_checked, model)) for name, signature, model in _COPIES),
    ("bcopy", "vppi", _bcopy),
    ("bzero", "vpi", _bzero),
    ("memccpy", "pppii", _memccpy),
    ("strcat", "ppp", _strcat),
    ("strncat", "pppi", _strcat),
    ("strlcpy", "ippi", _strlcpy),
    ("strdup", "pp", _strdup),
    ("strndup", "ppi", _strdup),
    ("strlen", "ip", _length),
    ("strnlen", "ipi", _length),
    ("strcmp", "ipp", _strcmp),
    ("strncmp", "ippi", _strcmp),
    ("memcmp", "ippi", partial(_memcmp, True)),
    ("bcmp", "ippi", partial(_memcmp, False)),
    ("strchr", "ppi", partial(_find_in_string, bytes.find)),
    ("strrchr", "ppi", partial(_find_in_string, bytes.rfind)),
    ("memchr", "ppii", _memchr),
    ("memrchr", "ppii", _memrchr),
    ("strstr", "ppp", partial(_search, bytes.find)),
    ("strpbrk", "ppp", partial(_search, _first_of)),
    ("strspn", "ipp", partial(_search, lambda text, wanted: len(text) - len(text.lstrip(wanted)))),
    ("strcspn", "ipp", partial(_search, lambda text, wanted: _first_of(text + b"\0", wanted + b"\0"))),
)
