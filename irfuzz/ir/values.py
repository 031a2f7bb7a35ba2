"""Values, their users, and the use lists between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from irfuzz.ir import lifetime
from irfuzz.ir.types import Type

if TYPE_CHECKING:
    from irfuzz.ir.debug import DebugRecord

Attributes = dict[str, str | Type]


class Use(NamedTuple):
    user: User
    operand_index: int


class Value(lifetime.Tracked):
    """Anything that can be an operand. `name` has no sigil, and is "" for an unnamed value."""

    __slots__ = ("_debug_users", "_users", "name", "type")

    def __init__(self, type: Type, name: str = "") -> None:
        self.type = type
        self.name = name
        # How often each user uses this value. Plain constants are shared by all modules, and keep None.
        self._users: dict[User, int] | None = {}
        self._debug_users: tuple[DebugRecord, ...] = ()

    @property
    def users(self) -> list[User]:
        """Each user once, oldest first. The list is a copy, so the IR may change while you walk it."""
        return list(self._users or ())

    @property
    def uses(self) -> list[Use]:
        return [Use(user, i) for user in self.users for i, operand in enumerate(user.operands) if operand is self]

    @property
    def is_used(self) -> bool:
        return bool(self._users)

    @property
    def has_one_use(self) -> bool:
        return self._users is not None and len(self._users) == 1 and 1 in self._users.values()

    @property
    def debug_users(self) -> tuple[DebugRecord, ...]:
        """The debug records that describe a variable by this value. They are not uses."""
        return self._debug_users

    def replace_all_uses_with(self, new: Value) -> None:
        if not isinstance(new, Value):
            raise TypeError(f"cannot replace {self.describe()} with {new!r}, which is not a value")
        if new is self:
            raise ValueError(f"cannot replace {self.describe()} with itself")
        if new.type is not self.type:
            raise TypeError(f"cannot replace {self.describe()} of type {self.type} with a value of type {new.type}")
        self.unchecked_replace_all_uses_with(new)

    def unchecked_replace_all_uses_with(self, new: Value) -> None:
        """Replace without looking at types, for a forward reference whose type is not settled yet."""
        if self._users is None:
            raise TypeError(f"{self.describe()} is a plain constant, which keeps no list of its uses")
        for user in self.users:
            if user in self._users:  # rebuilding one constant may already have rebuilt another
                user.replace_uses_of_with(self, new)
        for record in self._debug_users:
            record.replace_value(self, new)

    def describe(self) -> str:
        return f"%{self.name}" if self.name else f"an unnamed {type(self).__name__.lower()}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.describe()}>"

    def __str__(self) -> str:
        from irfuzz.ir.printer import to_text

        return to_text(self)


class User(Value):
    """A value with operands. `operands` is a tuple: change it through the methods, which keep the use lists."""

    __slots__ = ("operands",)

    def __init__(self, type: Type, operands: tuple[Value, ...], name: str = "") -> None:
        super().__init__(type, name)
        self.operands: tuple[Value, ...] = ()
        self.set_operands(operands)

    def set_operands(self, operands: tuple[Value, ...]) -> None:
        old = self.operands
        for operand in operands:
            if (users := operand._users) is not None:
                users[self] = users.get(self, 0) + 1
        for operand in old:
            self._release(operand)
        self.operands = operands

    def set_operand(self, index: int, value: Value) -> None:
        operands = list(self.operands)
        if (users := value._users) is not None:
            users[self] = users.get(self, 0) + 1
        self._release(operands[index])
        operands[index] = value
        self.operands = tuple(operands)

    def append_operands(self, *values: Value) -> None:
        kept, self.operands = self.operands, ()
        self.set_operands(values)
        self.operands = kept + values

    def replace_uses_of_with(self, old: Value, new: Value) -> None:
        if old is not new:
            self.set_operands(tuple([new if operand is old else operand for operand in self.operands]))

    def drop_operands(self) -> None:
        """Stop using anything. Values that use each other must all do this before any is erased."""
        self.set_operands(())

    def _release(self, operand: Value) -> None:
        lifetime.edits += 1
        if (users := operand._users) is not None:
            if users[self] == 1:
                del users[self]
            else:
                users[self] -= 1
