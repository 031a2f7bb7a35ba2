"""The row of 64-bit words through which native code gets one input and hands back what it did.

A value takes whole words for each of its scalars, so no rule of layout or ABI stands between it and the interpreter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from zlib import crc32

from irfuzz import ir

WORD = 8
ENDED, CALL_COUNT = 0, 1
_MOST_WORDS = 1 << 10


class NotNative(Exception):
    """The function cannot be run natively; the message says why."""


def scalar_width(type: ir.Type) -> int:
    if isinstance(type, ir.IntType | ir.FloatType):
        return type.width
    if type is ir.PTR:
        return 64
    raise NotNative(f"a value of type {type}")


def word_count(*types: ir.Type) -> int:
    if sum(map(ir.types.word_count, types)) > _MOST_WORDS:
        raise NotNative(f"a value of more than {_MOST_WORDS} words")
    total = 0
    for type in types:
        if isinstance(type, ir.StructType):
            total += word_count(*type.fields)
        elif isinstance(type, ir.ArrayType | ir.VectorType):
            total += type.count * word_count(type.element)
        elif type is not ir.VOID:
            total += -(-scalar_width(type) // 64)
    return total


def callee_number(name: str) -> int:
    return 1 + crc32(name.encode(errors="surrogateescape"))


class RowLayout:
    """Where each part starts, in words. A call's record is its callee's number, its arguments, and its result."""

    def __init__(self, signature: ir.FunctionType, callees: Sequence[ir.FunctionType], most_calls: int) -> None:
        self.arguments = CALL_COUNT + 1
        self.result = self.arguments + word_count(*signature.params)
        self.calls = self.result + word_count(signature.result)
        self.call_size = 1 + max((word_count(*callee.params, callee.result) for callee in callees), default=0)
        self.most_calls = most_calls
        self.memory = self.calls + (most_calls + 1) * self.call_size  # the spare record takes all calls too many


class Cursor:
    """Emits the loads and stores of values that lie one after another in a row."""

    def __init__(self, builder: ir.Builder, base: ir.Value, word: int) -> None:
        self.builder, self.base, self.word = builder, base, word

    def load(self, type: ir.Type) -> ir.Value:
        builder = self.builder
        if isinstance(type, ir.StructType | ir.ArrayType | ir.VectorType):
            value: ir.Value = ir.poison(type)
            for index in range(ir.member_count(type)):
                member = self.load(ir.member_type(type, index))
                if isinstance(type, ir.VectorType):
                    value = builder.insert(ir.InsertElement(value, member, ir.const_int(ir.I32, index)))
                else:
                    value = builder.insert(ir.InsertValue(value, member, [index]))
            return value
        value = builder.load(ir.int_type(64 * word_count(type)), self._advance(type), WORD)
        if value.type is not (bits := ir.int_type(scalar_width(type))):
            value = builder.cast("trunc", value, bits)
        return value if type is bits else builder.cast("inttoptr" if type is ir.PTR else "bitcast", value, type)

    def store(self, value: ir.Value) -> None:
        builder, type = self.builder, value.type
        if isinstance(type, ir.StructType | ir.ArrayType | ir.VectorType):
            for member in self._members(value):
                self.store(member)
        elif type is not ir.VOID:
            if type is not (bits := ir.int_type(scalar_width(type))):
                value = builder.cast("ptrtoint" if type is ir.PTR else "bitcast", value, bits)
            if bits is not (words := ir.int_type(64 * word_count(type))):
                value = builder.cast("zext", value, words)
            builder.store(value, self._advance(type), WORD)

    def _members(self, value: ir.Value) -> Iterator[ir.Value]:
        for index in range(ir.member_count(value.type)):
            if isinstance(value.type, ir.VectorType):
                yield self.builder.insert(ir.ExtractElement(value, ir.const_int(ir.I32, index)))
            else:
                yield self.builder.insert(ir.ExtractValue(value, [index]))

    def _advance(self, type: ir.Type) -> ir.Value:
        place = self.builder.gep(ir.I64, self.base, [ir.const_int(ir.I64, self.word)])
        self.word += word_count(type)
        return place
