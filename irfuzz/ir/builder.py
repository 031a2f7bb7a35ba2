"""Making and inserting instructions in one step."""

from __future__ import annotations

from collections.abc import Iterable

from irfuzz.ir.block import Block, Inserted
from irfuzz.ir.calls import Call
from irfuzz.ir.constants import const_int
from irfuzz.ir.control import Branch, Jump, Phi, Return, Switch, Unreachable
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.intrinsics import INTRINSICS
from irfuzz.ir.memory import Alloca, GetElementPtr, Load, Store
from irfuzz.ir.operations import BinaryOp, Cast, Compare, Select, UnaryOp
from irfuzz.ir.types import VOID, Type
from irfuzz.ir.values import Value


def _like(value: Value | int, other: Value) -> Value:
    return const_int(other.type, value) if isinstance(value, int) else value


def _alike(first: Value | int, second: Value | int) -> tuple[Value, Value]:
    if isinstance(first, Value):
        return first, _like(second, first)
    if isinstance(second, Value):
        return _like(first, second), second
    raise TypeError("two Python ints have no type; make one a constant with ir.const_int(type, value)")


class _Binary:
    """A builder method for one opcode: `builder.add(x, 1, "nsw")`."""

    def __init__(self, builder: Builder, opcode: str) -> None:
        self.builder, self.opcode = builder, opcode

    def __call__(self, lhs: Value | int, rhs: Value | int, *flags: str, name: str = "") -> BinaryOp:
        return self.builder.binary(self.opcode, lhs, rhs, *flags, name=name)


class _BinaryMethod:
    def __set_name__(self, owner: type, name: str) -> None:
        self.opcode = name.rstrip("_")

    def __get__(self, builder: Builder, owner: type) -> _Binary:
        return _Binary(builder, self.opcode)


class Builder:
    """Inserts before an instruction, whose debug location new ones take, or at the end of a block.

    A Python int as one of two operands becomes a constant of the other one's type.
    """

    add, sub, mul = _BinaryMethod(), _BinaryMethod(), _BinaryMethod()
    udiv, sdiv, urem, srem = _BinaryMethod(), _BinaryMethod(), _BinaryMethod(), _BinaryMethod()
    shl, lshr, ashr = _BinaryMethod(), _BinaryMethod(), _BinaryMethod()
    and_, or_, xor = _BinaryMethod(), _BinaryMethod(), _BinaryMethod()

    def __init__(self, position: Instruction | Block) -> None:
        self.move_to(position)

    def move_to(self, position: Instruction | Block) -> None:
        self.before = position if isinstance(position, Instruction) else None
        self.block = position.block if isinstance(position, Instruction) else position
        self.location = None if self.before is None else self.before.location

    def insert(self, inst: Inserted) -> Inserted:
        if self.location is not None:
            inst.location = inst.location or self.location
        return self.block.insert(inst, self.before)

    def binary(self, opcode: str, lhs: Value | int, rhs: Value | int, *flags: str, name: str = "") -> BinaryOp:
        return self.insert(BinaryOp(opcode, *_alike(lhs, rhs), flags, name))

    def compare(self, predicate: str, lhs: Value | int, rhs: Value | int, *flags: str, name: str = "") -> Compare:
        return self.insert(Compare(predicate, *_alike(lhs, rhs), flags, name))

    def cast(self, opcode: str, value: Value, type: Type, *flags: str, name: str = "") -> Cast:
        return self.insert(Cast(opcode, value, type, flags, name))

    def select(
        self, condition: Value, if_true: Value | int, if_false: Value | int, *flags: str, name: str = ""
    ) -> Select:
        return self.insert(Select(condition, *_alike(if_true, if_false), flags, name))

    def freeze(self, value: Value, name: str = "") -> UnaryOp:
        return self.insert(UnaryOp("freeze", value, name=name))

    def phi(self, type: Type, incoming: Iterable[tuple[Value, Block]] = (), name: str = "") -> Phi:
        """A phi goes to the top of the block, wherever the builder stands."""
        return self.block.insert(Phi(type, incoming, name=name), self.block.first)

    def alloca(self, type: Type, align: int | None = None, name: str = "") -> Alloca:
        return self.insert(Alloca(type, None, align, name))

    def load(self, type: Type, pointer: Value, align: int | None = None, name: str = "") -> Load:
        return self.insert(Load(type, pointer, align, name=name))

    def store(self, value: Value, pointer: Value, align: int | None = None) -> Store:
        return self.insert(Store(value, pointer, align))

    def gep(self, type: Type, pointer: Value, indices: Iterable[Value], *flags: str, name: str = "") -> GetElementPtr:
        return self.insert(GetElementPtr(type, pointer, indices, flags, name))

    def call(self, callee: Value, *args: Value, name: str = "") -> Call:
        return self.insert(Call(callee, args, name=name))

    def intrinsic(self, intrinsic: str, *args: Value, second: Type = VOID, name: str = "") -> Call:
        """Call the overload that fits the arguments: `builder.intrinsic("smax", x, y)`. `second` is for a result."""
        letters = [letter.rstrip("!") for letter in INTRINSICS[intrinsic].params]
        given = {letter: arg.type for letter, arg in zip(letters, args, strict=False)}
        main = given.get("T", args[0].type if args else VOID)
        callee = self.block.function.module.declare_intrinsic(intrinsic, main, given.get("U", second))
        return self.call(callee, *args, name=name)

    def ret(self, value: Value | None = None) -> Return:
        return self.insert(Return(value))

    def jump(self, target: Block) -> Jump:
        return self.insert(Jump(target))

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> Branch:
        return self.insert(Branch(condition, if_true, if_false))

    def switch(self, value: Value, default: Block, cases: Iterable[tuple[Value | int, Block]] = ()) -> Switch:
        return self.insert(Switch(value, default, [(_like(constant, value), block) for constant, block in cases]))

    def unreachable(self) -> Unreachable:
        return self.insert(Unreachable())
