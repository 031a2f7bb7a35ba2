"""What all instructions share: their place in a block, their effects, and their end."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Self, cast

from irfuzz.ir import debug, lifetime
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.opcodes import OPCODES, TERMINATORS, Effect
from irfuzz.ir.types import Type
from irfuzz.ir.values import User, Value

if TYPE_CHECKING:
    from irfuzz.ir.block import Block
    from irfuzz.ir.module import Function

NO_FLAGS: frozenset[str] = frozenset()
_watches = lifetime.watches


class Instruction(User):
    """A new instruction is in no block: insert it or erase it before the pass ends, or it is a leak.

    `flags` is a frozenset of words such as "nsw". `effects` is an `Effect`, which the `may_` properties read.
    """

    __slots__ = ("debug_records", "flags", "metadata", "next", "opcode", "parent", "previous")

    def __init__(
        self, opcode: str, type: Type, operands: tuple[Value, ...], flags: Iterable[str] = NO_FLAGS, name: str = ""
    ) -> None:
        # The base constructors are spelled out: generator and parser spend much of their time here.
        self.type = type
        self.name = name
        self._users = {}
        self._debug_users = ()
        self.operands = operands
        for operand in operands:
            if (users := operand._users) is not None:
                users[self] = users.get(self, 0) + 1
        self.opcode = opcode
        self.flags = frozenset(flags) if flags else NO_FLAGS
        self.metadata: dict[str, MDNode] = {}
        self.debug_records: tuple[debug.DebugRecord, ...] = ()
        self.parent: Block | None = None
        self.previous: Instruction | None = None
        self.next: Instruction | None = None
        if _watches:
            lifetime.note_created(self)

    @property
    def block(self) -> Block:
        """The parent, for an instruction known to have one."""
        if self.parent is None:
            raise ValueError(f"{self.describe()} is in no block")
        return self.parent

    @property
    def function(self) -> Function:
        return self.block.function

    @property
    def is_linked(self) -> bool:
        return self.parent is not None

    @property
    def is_terminator(self) -> bool:
        return self.opcode in TERMINATORS

    @property
    def location(self) -> MDNode | None:
        """The debug location."""
        return self.metadata.get("dbg")

    @location.setter
    def location(self, location: MDNode | None) -> None:
        if location is None:
            self.metadata.pop("dbg", None)
        else:
            self.metadata["dbg"] = location

    @property
    def effects(self) -> Effect:
        return OPCODES[self.opcode].effects

    @property
    def may_read_memory(self) -> bool:
        return Effect.READS in self.effects

    @property
    def may_write_memory(self) -> bool:
        return Effect.WRITES in self.effects

    @property
    def may_unwind(self) -> bool:
        return Effect.UNWINDS in self.effects

    @property
    def always_continues(self) -> bool:
        return not self.may_unwind and Effect.DIVERGES not in self.effects

    @property
    def has_side_effects(self) -> bool:
        return self.may_write_memory or not self.always_continues

    @property
    def is_trivially_dead(self) -> bool:
        return not (self._users or self.is_terminator or self.opcode == "landingpad" or self.has_side_effects)

    def insert_before(self, anchor: Instruction) -> Self:
        anchor.block.insert(self, anchor)
        return self

    def insert_after(self, anchor: Instruction) -> Self:
        anchor.block.insert(self, anchor.next)
        return self

    def move_before(self, anchor: Instruction) -> Self:
        return self if anchor is self else self.unlink().insert_before(anchor)

    def move_after(self, anchor: Instruction) -> Self:
        return self if anchor is self else self.unlink().insert_after(anchor)

    def unlink(self) -> Self:
        """Take the instruction out of its block, alive. Debug records before it stay where they were."""
        self.block._remove(self)
        lifetime.note_unlinked(self)
        return self

    def erase(self) -> None:
        """Unlink and destroy. Nothing else may still use the instruction."""
        if self._users and (others := [user for user in self._users if user is not self]):
            lifetime.refuse_dangling(self, others)
        if self.parent is not None:
            self.parent._remove(self)
        self.drop_operands()
        debug.forget(self)
        lifetime.destroy(self)

    def replace_with(self, new: Value) -> None:
        """Replace all uses with `new`, then erase.

        An instruction in no block takes this one's place and location, and an unnamed one its name.
        """
        if isinstance(new, Instruction) and new.parent is None:
            new.insert_before(self)
            new.location = new.location or self.location
        self.replace_all_uses_with(new)
        if isinstance(new, Instruction):
            new.name = new.name or self.name
        self.erase()

    def clone(self, operands: tuple[Value, ...] | None = None) -> Self:
        """An unnamed copy in no block, with the same operands unless others are given."""
        twin = object.__new__(type(self))
        Instruction.__init__(twin, self.opcode, self.type, self.operands if operands is None else operands, self.flags)
        if self.metadata:
            twin.metadata = dict(self.metadata)
        kind: type = type(self)
        for slot in _own_slots(kind):
            setattr(twin, slot, _copy_containers(getattr(self, slot)))
        return twin

    def describe(self) -> str:
        return f"%{self.name} ({self.opcode})" if self.name else f"an unnamed {self.opcode}"


@cache
def _own_slots(kind: type) -> tuple[str, ...]:
    subclasses = kind.__mro__[: kind.__mro__.index(Instruction)]
    return tuple(slot for base in subclasses for slot in cast(tuple[str, ...], vars(base)["__slots__"]))


def _copy_containers(field: object) -> object:
    if isinstance(field, list):
        return [dict(item) if isinstance(item, dict) else item for item in field]
    return dict(field) if isinstance(field, dict) else field
