"""Instructions that compute a value from their operands alone."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import Generic, TypeVar, cast

from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.types import I1, FloatType, Type, VectorType, member_type, vector_type
from irfuzz.ir.values import User, Value

V = TypeVar("V", bound=Value)


class Operand(Generic[V]):
    """A name for one operand. Assigning to it keeps the use lists."""

    def __init__(self, index: int) -> None:
        self.index = index

    def __get__(self, user: User, owner: type) -> V:
        return cast(V, user.operands[self.index])

    def __set__(self, user: User, value: V) -> None:
        user.set_operand(self.index, value)


class BinaryOp(Instruction):
    __slots__ = ()
    __match_args__ = ("lhs", "rhs")
    lhs, rhs = Operand[Value](0), Operand[Value](1)

    def __init__(self, opcode: str, lhs: Value, rhs: Value, flags: Iterable[str] = NO_FLAGS, name: str = "") -> None:
        Instruction.__init__(self, opcode, lhs.type, (lhs, rhs), flags, name)


class UnaryOp(Instruction):
    """`fneg` or `freeze`."""

    __slots__ = ()
    __match_args__ = ("value",)
    value = Operand[Value](0)

    def __init__(self, opcode: str, value: Value, flags: Iterable[str] = NO_FLAGS, name: str = "") -> None:
        Instruction.__init__(self, opcode, value.type, (value,), flags, name)


class Compare(Instruction):
    """`fcmp` on floating-point operands, else `icmp`."""

    __slots__ = ("predicate",)
    __match_args__ = ("predicate", "lhs", "rhs")
    lhs, rhs = Operand[Value](0), Operand[Value](1)

    def __init__(self, predicate: str, lhs: Value, rhs: Value, flags: Iterable[str] = NO_FLAGS, name: str = "") -> None:
        opcode = "fcmp" if isinstance(lhs.type.scalar, FloatType) else "icmp"
        Instruction.__init__(self, opcode, lhs.type.with_scalar(I1), (lhs, rhs), flags, name)
        self.predicate = predicate


class Cast(Instruction):
    __slots__ = ()
    __match_args__ = ("value",)
    value = Operand[Value](0)

    def __init__(self, opcode: str, value: Value, type: Type, flags: Iterable[str] = NO_FLAGS, name: str = "") -> None:
        Instruction.__init__(self, opcode, type, (value,), flags, name)


class Select(Instruction):
    __slots__ = ()
    __match_args__ = ("condition", "if_true", "if_false")
    condition, if_true, if_false = Operand[Value](0), Operand[Value](1), Operand[Value](2)

    def __init__(
        self, condition: Value, if_true: Value, if_false: Value, flags: Iterable[str] = NO_FLAGS, name: str = ""
    ) -> None:
        Instruction.__init__(self, "select", if_true.type, (condition, if_true, if_false), flags, name)


class ExtractElement(Instruction):
    __slots__ = ()
    vector, index = Operand[Value](0), Operand[Value](1)

    def __init__(self, vector: Value, index: Value, name: str = "") -> None:
        Instruction.__init__(self, "extractelement", vector.type.scalar, (vector, index), NO_FLAGS, name)


class InsertElement(Instruction):
    __slots__ = ()
    vector, value, index = Operand[Value](0), Operand[Value](1), Operand[Value](2)

    def __init__(self, vector: Value, value: Value, index: Value, name: str = "") -> None:
        Instruction.__init__(self, "insertelement", vector.type, (vector, value, index), NO_FLAGS, name)


class ShuffleVector(Instruction):
    """In `mask`, None is a poison lane."""

    __slots__ = ("mask",)
    lhs, rhs = Operand[Value](0), Operand[Value](1)

    def __init__(self, lhs: Value, rhs: Value, mask: Iterable[int | None], name: str = "") -> None:
        self.mask = tuple(mask)
        scalable = isinstance(lhs.type, VectorType) and lhs.type.scalable
        result = vector_type(lhs.type.scalar, len(self.mask), scalable)
        Instruction.__init__(self, "shufflevector", result, (lhs, rhs), NO_FLAGS, name)


class ExtractValue(Instruction):
    __slots__ = ("indices",)
    aggregate = Operand[Value](0)

    def __init__(self, aggregate: Value, indices: Iterable[int], name: str = "") -> None:
        self.indices = tuple(indices)
        result = reduce(member_type, self.indices, aggregate.type)
        Instruction.__init__(self, "extractvalue", result, (aggregate,), NO_FLAGS, name)


class InsertValue(Instruction):
    __slots__ = ("indices",)
    aggregate, value = Operand[Value](0), Operand[Value](1)

    def __init__(self, aggregate: Value, value: Value, indices: Iterable[int], name: str = "") -> None:
        self.indices = tuple(indices)
        Instruction.__init__(self, "insertvalue", aggregate.type, (aggregate, value), NO_FLAGS, name)


class OpaqueInstruction(Instruction):
    """What irfuzz carries but cannot run, such as `va_arg`. `pieces` is the text around its operands."""

    __slots__ = ("pieces",)

    def __init__(
        self, opcode: str, type: Type, pieces: Iterable[str], operands: Iterable[Value], name: str = ""
    ) -> None:
        Instruction.__init__(self, opcode, type, tuple(operands), NO_FLAGS, name)
        self.pieces = tuple(pieces)
