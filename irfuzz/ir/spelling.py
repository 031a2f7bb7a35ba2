"""How names, strings and floating-point numbers are written in IR text, in both directions."""

from __future__ import annotations

import math
import re
import struct
from fractions import Fraction
from functools import lru_cache

from irfuzz.ir.types import BFLOAT, DOUBLE, FLOAT, FP128, HALF, PPC_FP128, X86_FP80, FloatType

_BARE_NAME = re.compile(r"[-a-zA-Z._][-a-zA-Z._0-9]*")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]')
_ESCAPE = re.compile(rb"\\([0-9a-fA-F]{2}|\\)")


def quote(data: bytes | str) -> str:
    raw = data.encode(errors="surrogateescape") if isinstance(data, str) else data
    escaped = _NEEDS_ESCAPE.sub(lambda found: b"\\\\" if found[0] == b"\\" else b"\\%02X" % found[0][0], raw)
    return f'"{escaped.decode()}"'


def unquote_bytes(quoted: str) -> bytes:
    raw = quoted[1:-1].encode(errors="surrogateescape")
    return _ESCAPE.sub(lambda found: b"\\" if found[1] == b"\\" else bytes([int(found[1], 16)]), raw)


def unquote(quoted: str) -> str:
    return unquote_bytes(quoted).decode(errors="surrogateescape")


@lru_cache(1 << 14)
def spell_name(name: str) -> str:
    """A name as it follows its sigil."""
    return name if _BARE_NAME.fullmatch(name) else quote(name)


def read_name(spelled: str) -> str:
    return unquote(spelled) if spelled[0] == '"' else spelled


_HEX_PREFIXES = {HALF: "0xH", BFLOAT: "0xR", X86_FP80: "0xK", FP128: "0xL", PPC_FP128: "0xM"}
_DECIMAL = re.compile(r"[-+]?\d+\.\d*([eE][-+]?\d+)?")
_HEX = re.compile(r"(0x[HRKLM]?)([0-9a-fA-F]+)")


def spell_float(type: FloatType, bits: int) -> str:
    if type in _HEX_PREFIXES:
        return f"{_HEX_PREFIXES[type]}{_swap_words(type, bits):0{type.width // 4}X}"
    double = _convert(bits, FLOAT, DOUBLE) if type is FLOAT else bits
    (value,) = struct.unpack("<d", double.to_bytes(8, "little"))
    short = f"{value:.5e}".replace("e", "0e")
    return short if math.isfinite(value) and float(short) == value else f"0x{double:X}"


def read_float(type: FloatType, text: str) -> int:
    """The encoding of a literal. As in LLVM, it is an error if the type cannot hold the value exactly."""
    if _DECIMAL.fullmatch(text):
        double = int.from_bytes(struct.pack("<d", float(text)), "little")
    elif found := _HEX.fullmatch(text):
        double = int(found[2], 16)
        if found[1] == _HEX_PREFIXES.get(type) and not double >> type.width:
            if type.width > 64 and double and len(found[2]) != type.width // 4:  # LLVM fills its words from the left
                raise ValueError(f"a constant of type {type} has {type.width // 4} hexadecimal digits")
            return _swap_words(type, double)
        if found[1] != "0x" or double >> 64:
            raise ValueError(f"{text} is not a constant of type {type}")
    else:
        raise ValueError(f"expected a constant of type {type}, such as 1.0, found '{text}'")
    if type.width > 64:
        raise ValueError(f"a constant of type {type} is written in hexadecimal, as {_HEX_PREFIXES[type]}...")
    try:
        return double if type is DOUBLE else _convert(double, DOUBLE, type)
    except ValueError:
        raise ValueError(f"{type} cannot hold {text} exactly") from None


def _swap_words(type: FloatType, bits: int) -> int:
    """The 128-bit formats are written low word first."""
    return (bits & (1 << 64) - 1) << 64 | bits >> 64 if type.width == 128 else bits


def _exponent_limit(type: FloatType) -> int:
    return (1 << type.width - type.fraction_bits - 1) - 1


def _convert(bits: int, old: FloatType, new: FloatType) -> int:
    """The same value in another IEEE format. Hardware would quieten a signalling NaN, so this works on integers."""
    sign = bits >> old.width - 1 << new.width - 1
    exponent, fraction = divmod(bits & (1 << old.width - 1) - 1, 1 << old.fraction_bits)
    significand = Fraction(fraction, 1 << old.fraction_bits)
    if exponent == _exponent_limit(old):
        encoded = _exponent_limit(new) + significand
    else:
        value = (significand + bool(exponent)) * Fraction(2) ** (max(exponent, 1) - _exponent_limit(old) // 2)
        bias = _exponent_limit(new) // 2
        power = max(value.numerator.bit_length() - value.denominator.bit_length(), 1 - bias) if value else 1 - bias
        if power > bias:
            raise ValueError("too large")
        encoded = power + bias - 1 + value / Fraction(2) ** power
    encoded *= 1 << new.fraction_bits
    if encoded.denominator != 1:
        raise ValueError("inexact")
    return sign | encoded.numerator
