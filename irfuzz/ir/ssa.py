"""Rebuilding SSA form for a variable that has several definitions, after Braun and others."""

from __future__ import annotations

from irfuzz.ir.block import Block
from irfuzz.ir.constants import poison
from irfuzz.ir.control import Phi
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.types import Type
from irfuzz.ir.values import Use, Value


class SSAUpdater:
    """Gives the value of one variable anywhere, and inserts the phis that this takes, which `phis` lists.

    Call `define` for every definition first. Until the last question, change no edge and erase no definition.
    Where no definition reaches, the variable is `initial`, by default poison.
    """

    def __init__(self, type: Type, name: str = "", initial: Value | None = None) -> None:
        self._type, self._name = type, name
        self._initial = initial or poison(type)
        self._definitions: dict[Block, Value] = {}
        self._at_start: dict[Block, Value] = {}
        self.phis: list[Phi] = []

    def define(self, block: Block, value: Value) -> None:
        """Say what the variable is at the end of a block."""
        if self._at_start:
            raise ValueError("define every value before asking for one")
        if value.type is not self._type:
            raise TypeError(f"cannot define a variable of type {self._type} by a value of type {value.type}")
        self._definitions[block] = value

    def value_at_end(self, block: Block) -> Value:
        return self._definitions.get(block) or self.value_at_start(block)

    def value_at_start(self, block: Block) -> Value:
        if block not in self._at_start:
            self._solve(self._unsolved_above(block))
        return self._at_start[block]

    def rewrite(self, use: Use) -> None:
        """Make a use read the variable. A block's definition holds in all of it, or after it if it stands there."""
        user = use.user
        assert isinstance(user, Instruction)
        if isinstance(user, Phi):
            value = self.value_at_end(user.blocks[use.operand_index])
        elif _stands_from(user, self._definitions.get(user.block)):
            value = self.value_at_start(user.block)
        else:
            value = self.value_at_end(user.block)
        user.set_operand(use.operand_index, value)

    def _unsolved_above(self, block: Block) -> dict[Block, list[Block]]:
        """The blocks whose value at the start must be found first, with their predecessors."""
        found, order = {block: block.predecessors}, [block]
        for current in order:
            for source in found[current]:
                if source not in found and source not in self._definitions and source not in self._at_start:
                    found[source] = source.predecessors
                    order.append(source)
        return found

    def _solve(self, blocks: dict[Block, list[Block]]) -> None:
        """Each block first stands for its own value; those whose edges all bring the same one then give way to it."""
        same_as: dict[Value, Value] = {}

        def settled(value: Value) -> Value:
            if value not in same_as:
                return value
            path = []
            while value in same_as:
                path.append(value)
                value = same_as[value]
            same_as.update(dict.fromkeys(path, value))
            return value

        def brought_by(source: Block) -> Value:
            return settled(self._definitions.get(source) or self._at_start.get(source) or source)

        waiting: dict[Value, dict[Block, None]] = {}  # the blocks to look at again if this one gives way
        pending = dict.fromkeys(blocks)
        while pending:
            if (block := pending.popitem()[0]) in same_as:
                continue
            values = dict.fromkeys(map(brought_by, blocks[block]))
            values.pop(block, None)
            if len(values) <= 1:
                same_as[block] = next(iter(values), self._initial)
                pending |= waiting.pop(block, {})
            else:
                for value in values:
                    waiting.setdefault(value, {})[block] = None
        phis = [block.insert(Phi(self._type, name=self._name), block.first) for block in blocks if block not in same_as]
        same_as.update((phi.block, phi) for phi in phis)
        self._at_start.update({block: settled(block) for block in blocks})
        for phi in phis:
            phi.blocks = blocks[phi.block]
            phi.set_operands(tuple(map(brought_by, phi.blocks)))
        self.phis += phis


def _stands_from(start: Instruction, value: Value | None) -> bool:
    """Whether `value` is `start`, or comes after it in its block."""
    inst = start if isinstance(value, Instruction) and value.parent is start.parent else None
    while inst is not None and inst is not value:
        inst = inst.next
    return inst is not None
