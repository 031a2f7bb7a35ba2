"""Instructions that allocate, address and access memory. An `align` of None means the type's ABI alignment."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.opcodes import OPCODES, Effect
from irfuzz.ir.operations import Operand
from irfuzz.ir.types import I1, PTR, VOID, Type, VectorType, struct_type
from irfuzz.ir.values import Value


class Alloca(Instruction):
    """Its one operand, if it has any, is the element count."""

    __slots__ = ("align", "allocated_type")

    def __init__(
        self, allocated_type: Type, count: Value | None = None, align: int | None = None, name: str = ""
    ) -> None:
        Instruction.__init__(self, "alloca", PTR, () if count is None else (count,), NO_FLAGS, name)
        self.allocated_type = allocated_type
        self.align = align


def address_type(operands: Sequence[Value]) -> Type:
    """What a getelementptr gives: its pointer's type, or a vector of those if any operand is a vector."""
    for operand in operands:
        if isinstance(operand.type, VectorType):
            return operand.type.with_scalar(operands[0].type.scalar)
    return operands[0].type


class GetElementPtr(Instruction):
    __slots__ = ("source_type",)
    __match_args__ = ("pointer", "indices")
    pointer = Operand[Value](0)

    def __init__(
        self,
        source_type: Type,
        pointer: Value,
        indices: Iterable[Value],
        flags: Iterable[str] = NO_FLAGS,
        name: str = "",
    ) -> None:
        operands = (pointer, *indices)
        Instruction.__init__(self, "getelementptr", address_type(operands), operands, flags, name)
        self.source_type = source_type

    @property
    def indices(self) -> tuple[Value, ...]:
        return self.operands[1:]


class MemoryAccess(Instruction):
    """`ordering` is None unless the access is atomic; `sync_scope` is None for the whole system."""

    __slots__ = ("align", "ordering", "sync_scope", "volatile")

    def _set_access(self, align: int | None, volatile: bool, ordering: str | None) -> None:
        self.align = align
        self.volatile = volatile
        self.ordering = ordering
        self.sync_scope: str | None = None

    @property
    def is_simple(self) -> bool:
        return not self.volatile and self.ordering is None

    @property
    def is_unordered(self) -> bool:
        return not self.volatile and self.ordering in (None, "unordered")

    @property
    def effects(self) -> Effect:
        own = OPCODES[self.opcode].effects
        return own if self.is_unordered else own | Effect.READS | Effect.WRITES


class Load(MemoryAccess):
    __slots__ = ()
    __match_args__ = ("pointer",)
    pointer = Operand[Value](0)

    def __init__(
        self,
        type: Type,
        pointer: Value,
        align: int | None = None,
        volatile: bool = False,
        ordering: str | None = None,
        name: str = "",
    ) -> None:
        Instruction.__init__(self, "load", type, (pointer,), NO_FLAGS, name)
        self._set_access(align, volatile, ordering)


class Store(MemoryAccess):
    __slots__ = ()
    __match_args__ = ("value", "pointer")
    value, pointer = Operand[Value](0), Operand[Value](1)

    def __init__(
        self,
        value: Value,
        pointer: Value,
        align: int | None = None,
        volatile: bool = False,
        ordering: str | None = None,
    ) -> None:
        Instruction.__init__(self, "store", VOID, (value, pointer))
        self._set_access(align, volatile, ordering)


class AtomicRMW(MemoryAccess):
    __slots__ = ("operation",)
    pointer, value = Operand[Value](0), Operand[Value](1)

    def __init__(
        self,
        operation: str,
        pointer: Value,
        value: Value,
        ordering: str,
        align: int | None = None,
        volatile: bool = False,
        name: str = "",
    ) -> None:
        Instruction.__init__(self, "atomicrmw", value.type, (pointer, value), NO_FLAGS, name)
        self._set_access(align, volatile, ordering)
        self.operation = operation


class CmpXchg(MemoryAccess):
    __slots__ = ("failure_ordering", "weak")
    pointer, expected, value = Operand[Value](0), Operand[Value](1), Operand[Value](2)

    def __init__(
        self,
        pointer: Value,
        expected: Value,
        value: Value,
        ordering: str,
        failure_ordering: str,
        align: int | None = None,
        volatile: bool = False,
        weak: bool = False,
        name: str = "",
    ) -> None:
        Instruction.__init__(self, "cmpxchg", struct_type((value.type, I1)), (pointer, expected, value), NO_FLAGS, name)
        self._set_access(align, volatile, ordering)
        self.failure_ordering = failure_ordering
        self.weak = weak


class Fence(MemoryAccess):
    __slots__ = ()

    def __init__(self, ordering: str) -> None:
        Instruction.__init__(self, "fence", VOID, ())
        self._set_access(None, False, ordering)
