"""Basic blocks: linked lists of instructions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar, cast

from irfuzz.ir import lifetime
from irfuzz.ir.control import Jump, Phi
from irfuzz.ir.debug import DebugRecord
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.types import LABEL
from irfuzz.ir.values import Value

if TYPE_CHECKING:
    from irfuzz.ir.module import Function

Inserted = TypeVar("Inserted", bound=Instruction)


class Block(Value):
    """Its users are the terminators that lead to it."""

    __slots__ = ("_trailing_records", "first", "last", "parent")

    def __init__(self, name: str = "") -> None:
        Value.__init__(self, LABEL, name)
        self.parent: Function | None = None
        self.first: Instruction | None = None
        self.last: Instruction | None = None
        self._trailing_records: tuple[DebugRecord, ...] = ()  # held while a terminator is being replaced
        lifetime.note_created(self)

    def __iter__(self) -> Iterator[Instruction]:
        """The iterator is one step ahead, so erasing the current instruction is safe, and the next one is not."""
        upcoming = self.first
        while upcoming is not None:
            current, upcoming = upcoming, upcoming.next
            yield current

    def __reversed__(self) -> Iterator[Instruction]:
        upcoming = self.last
        while upcoming is not None:
            current, upcoming = upcoming, upcoming.previous
            yield current

    @property
    def instructions(self) -> list[Instruction]:
        return list(self)

    @property
    def function(self) -> Function:
        if self.parent is None:
            raise ValueError(f"block {self.describe()} is in no function")
        return self.parent

    @property
    def is_linked(self) -> bool:
        return self.parent is not None

    @property
    def terminator(self) -> Instruction:
        if self.last is None or not self.last.is_terminator:
            raise ValueError(f"block {self.describe()} has no terminator")
        return self.last

    @property
    def phis(self) -> list[Phi]:
        found, inst = [], self.first
        while isinstance(inst, Phi):
            found.append(inst)
            inst = inst.next
        return found

    @property
    def first_insertion_point(self) -> Instruction:
        """The first instruction after the phis and any landing pad."""
        return next(inst for inst in self if inst.opcode not in ("phi", "landingpad"))

    @property
    def successors(self) -> list[Block]:
        """One entry per edge."""
        operands = self.last.operands if self.last is not None else ()
        return cast(list[Block], [operand for operand in operands if operand.type is LABEL])

    @property
    def predecessors(self) -> list[Block]:
        """One entry per edge."""
        return [
            user.parent
            for user, edges in (self._users or {}).items()
            if isinstance(user, Instruction) and user.parent is not None
            for _ in range(edges)
        ]

    def append(self, inst: Inserted) -> Inserted:
        if inst.parent is not None:
            raise ValueError(f"{inst.describe()} is already in a block; move or unlink it")
        last = inst.previous = self.last
        if last is None:
            self.first = inst
        else:
            last.next = inst
        self.last = inst
        inst.parent = self
        if self._trailing_records and inst.opcode != "phi":
            inst.debug_records, self._trailing_records = self._trailing_records + inst.debug_records, ()
        return inst

    def insert(self, inst: Inserted, before: Instruction | None) -> Inserted:
        """Insert before an instruction of this block, or at its end."""
        if before is None:
            return self.append(inst)
        if inst.parent is not None:
            raise ValueError(f"{inst.describe()} is already in a block; move or unlink it")
        if before.parent is not self:
            raise ValueError(f"{before.describe()} is not in block {self.describe()}")
        previous = before.previous
        if previous is None:
            self.first = inst
        else:
            previous.next = inst
        inst.previous, inst.next, inst.parent = previous, before, self
        before.previous = inst
        if before.debug_records and inst.opcode != "phi":
            inst.debug_records, before.debug_records = before.debug_records + inst.debug_records, ()
        return inst

    def _remove(self, inst: Instruction) -> None:
        lifetime.edits += 1
        previous, following = inst.previous, inst.next
        if previous is None:
            self.first = following
        else:
            previous.next = following
        if following is None:
            self.last = previous
            self._trailing_records = inst.debug_records + self._trailing_records
        else:
            following.previous = previous
            following.debug_records = inst.debug_records + following.debug_records
        inst.debug_records = ()
        inst.parent = inst.previous = inst.next = None

    def remove_predecessor(self, predecessor: Block) -> None:
        """Tell the phis that one edge from `predecessor` is gone."""
        for phi in self.phis:
            phi.remove_incoming(predecessor)

    def split_before(self, inst: Instruction, name: str = "") -> Block:
        """Move `inst` and all after it to a new block, jump to that, and return it."""
        tail = self.function.add_block(name, after=self)
        moving: Instruction | None = inst
        while moving is not None:
            current, moving = moving, moving.next
            records, current.debug_records = current.debug_records, ()
            tail.append(current.unlink()).debug_records = records
        for successor in tail.successors:
            for phi in successor.phis:
                phi.replace_incoming_block(self, tail)
        self.append(Jump(tail)).location = inst.location
        return tail

    def absorb(self, block: Block) -> None:
        """Put `block` in place of this one's jump to it. It must have no other predecessor, and no phis."""
        for successor in block.successors:
            for phi in successor.phis:
                phi.replace_incoming_block(block, self)
        self.terminator.erase()
        for inst in block:
            self.append(inst.unlink())
        block.erase()

    def split_edge(self, successor: Block, name: str = "") -> Block:
        """Send every edge to `successor` through one new block, and return it."""
        middle = self.function.add_block(name, after=self)
        for _ in range(self.successors.count(successor) - 1):
            successor.remove_predecessor(self)
        for phi in successor.phis:
            phi.replace_incoming_block(self, middle)
        self.terminator.replace_uses_of_with(successor, middle)
        middle.append(Jump(successor)).location = self.terminator.location
        return middle

    @property
    def can_split_predecessors(self) -> bool:
        """Not if it is a landing pad, or the target of an `indirectbr`, a `callbr` or a funclet's terminator."""
        edges = (source.terminator for source in self.predecessors)
        is_pad = any(inst.opcode in ("landingpad", "catchpad", "cleanuppad", "catchswitch") for inst in self)
        return not is_pad and all(inst.opcode in ("br", "switch", "invoke") for inst in edges)

    def split_predecessors(self, sources: Iterable[Block], name: str = "") -> Block:
        """Send every edge from `sources` through one new block, with phis where they bring different values."""
        moved = dict.fromkeys(sources)
        if not moved or not moved.keys() <= set(self.predecessors) or not self.can_split_predecessors:
            raise ValueError(f"cannot split those edges to block {self.describe()}")
        first = next(iter(moved))
        middle = self.function.add_block(name, after=first)
        for phi in self.phis:
            incoming = [(value, source) for value, source in phi.incoming if source in moved]
            merged = incoming[0][0]
            if any(value is not merged for value, _ in incoming):
                merged = middle.append(Phi(phi.type, incoming, name=phi.name))
            for _, source in incoming:
                phi.remove_incoming(source)
            phi.add_incoming(merged, middle)
        for source in moved:
            source.terminator.replace_uses_of_with(self, middle)
        middle.append(Jump(self)).location = first.terminator.location
        return middle

    def replace_terminator(self, new: Inserted) -> Inserted:
        """End the block with `new`, which is in no block yet, and erase the old terminator.

        Phis lose the entries of edges that go, and repeat their entry for one more edge from here. Those of a block
        that was no successor before are the caller's to fill in.
        """
        if not new.is_terminator:
            raise ValueError(f"{new.describe()} is not a terminator")
        old, before = self.terminator, Counter(self.successors)
        self.insert(new, old).location = new.location or old.location
        if old.is_used and old.type is new.type:
            old.replace_all_uses_with(new)
        after = Counter(new.operands)
        for successor, edges in before.items():
            for phi in successor.phis:
                for _ in range(after[successor] - edges):
                    phi.add_incoming(phi.value_from(self), self)
                for _ in range(edges - after[successor]):
                    phi.remove_incoming(self)
        old.erase()
        return new

    def unlink(self) -> Block:
        self.function._blocks.remove(self)
        self.parent = None
        lifetime.note_unlinked(self)
        return self

    def drop_operands(self) -> None:
        """Make the block's instructions use nothing. Dead blocks that use each other all do this first."""
        for inst in self:
            inst.drop_operands()

    def erase(self) -> None:
        """Destroy the block with its instructions. Nothing outside it may still use any of them."""
        self.drop_operands()
        if self._users:
            lifetime.refuse_dangling(self, self.users)
        for inst in reversed(self):
            inst.erase()
        for record in self._trailing_records:
            record.set_values(())
        if self.parent is not None:
            self.parent._blocks.remove(self)
        lifetime.destroy(self)
