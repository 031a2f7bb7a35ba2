"""Phis and terminators."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, cast

from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.operations import Operand
from irfuzz.ir.types import VOID, Type
from irfuzz.ir.values import Value

if TYPE_CHECKING:
    from irfuzz.ir.block import Block
    from irfuzz.ir.constants import ConstantInt


class Phi(Instruction):
    """`blocks[i]` is where `operands[i]` comes from. There is one entry per edge, so a block may repeat."""

    __slots__ = ("blocks",)
    __match_args__ = ("incoming",)

    def __init__(
        self, type: Type, incoming: Iterable[tuple[Value, Block]] = (), flags: Iterable[str] = NO_FLAGS, name: str = ""
    ) -> None:
        pairs = list(incoming)
        Instruction.__init__(self, "phi", type, tuple([value for value, _ in pairs]), flags, name)
        self.blocks = [block for _, block in pairs]

    @property
    def incoming(self) -> list[tuple[Value, Block]]:
        return list(zip(self.operands, self.blocks, strict=True))

    def value_from(self, block: Block) -> Value:
        return self.operands[self._entry_of(block)]

    def _entry_of(self, block: Block) -> int:
        try:
            return self.blocks.index(block)
        except ValueError:
            raise ValueError(f"{self.describe()} has no entry for {block.describe()}") from None

    def add_incoming(self, value: Value, block: Block) -> None:
        self.append_operands(value)
        self.blocks.append(block)

    def remove_incoming(self, block: Block) -> None:
        """Remove the entry of one edge from `block`."""
        index = self._entry_of(block)
        self.set_operands(self.operands[:index] + self.operands[index + 1 :])
        del self.blocks[index]

    def replace_incoming_block(self, old: Block, new: Block) -> None:
        self.blocks = [new if block is old else block for block in self.blocks]


class Return(Instruction):
    __slots__ = ()
    __match_args__ = ("value",)

    def __init__(self, value: Value | None = None) -> None:
        Instruction.__init__(self, "ret", VOID, () if value is None else (value,))

    @property
    def value(self) -> Value | None:
        return self.operands[0] if self.operands else None


class Jump(Instruction):
    """An unconditional `br`."""

    __slots__ = ()
    __match_args__ = ("target",)
    target = Operand["Block"](0)

    def __init__(self, target: Block) -> None:
        Instruction.__init__(self, "br", VOID, (target,))


class Branch(Instruction):
    """A conditional `br`."""

    __slots__ = ()
    __match_args__ = ("condition", "if_true", "if_false")
    condition, if_true, if_false = Operand[Value](0), Operand["Block"](1), Operand["Block"](2)

    def __init__(self, condition: Value, if_true: Block, if_false: Block) -> None:
        Instruction.__init__(self, "br", VOID, (condition, if_true, if_false))


class Switch(Instruction):
    """Its operands are the value, the default, then each case's constant and block."""

    __slots__ = ()
    __match_args__ = ("value", "default", "cases")
    value, default = Operand[Value](0), Operand["Block"](1)

    def __init__(self, value: Value, default: Block, cases: Iterable[tuple[Value, Block]] = ()) -> None:
        Instruction.__init__(self, "switch", VOID, (value, default, *chain.from_iterable(cases)))

    @property
    def cases(self) -> list[tuple[ConstantInt, Block]]:
        pairs = zip(self.operands[2::2], self.operands[3::2], strict=True)
        return cast("list[tuple[ConstantInt, Block]]", list(pairs))

    def add_case(self, constant: Value, block: Block) -> None:
        self.append_operands(constant, block)


class Unreachable(Instruction):
    __slots__ = ()

    def __init__(self) -> None:
        Instruction.__init__(self, "unreachable", VOID, ())


class LandingPad(Instruction):
    """Its operands are its clauses: a filter if of array type, else a catch."""

    __slots__ = ("cleanup",)

    def __init__(self, type: Type, clauses: Iterable[Value] = (), cleanup: bool = False, name: str = "") -> None:
        Instruction.__init__(self, "landingpad", type, tuple(clauses), NO_FLAGS, name)
        self.cleanup = cleanup


class Resume(Instruction):
    __slots__ = ()
    value = Operand[Value](0)

    def __init__(self, value: Value) -> None:
        Instruction.__init__(self, "resume", VOID, (value,))
