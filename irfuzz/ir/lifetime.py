"""Lifetime checks for IR objects, as valgrind would make them on a C++ pass.

Live objects pay nothing: erasing one swaps its class for a subclass on which every access traps.
While a `Watch` is open it also lists what is created or unlinked, to find leaks at the end.
"""

from __future__ import annotations

import gc
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NoReturn

Stack = tuple[traceback.FrameSummary, ...]
FaultKind = Literal["dangling-use", "use-after-erase", "leak"]


class LifetimeError(Exception):
    """A lifetime fault. `stacks` maps an event ("created", "unlinked", "erased", "used") to where it happened."""

    def __init__(self, kind: FaultKind, message: str, stacks: dict[str, Stack]) -> None:
        super().__init__(message)
        self.kind = kind
        self.stacks = stacks


class Tracked:
    """An object that a pass creates, links into a parent, and erases."""

    __slots__ = ("_epitaph",)
    _epitaph: str

    @property
    def is_linked(self) -> bool:
        raise NotImplementedError

    def describe(self) -> str:
        """A short name for reports."""
        raise NotImplementedError


@dataclass
class Watch:
    """What one run of a pass did. With `origins`, each event also records its stack, which is slow."""

    origins: bool = False
    created: list[Tracked] = field(default_factory=list)
    unlinked: list[Tracked] = field(default_factory=list)
    faults: list[LifetimeError] = field(default_factory=list)
    history: dict[Tracked, dict[str, Stack]] = field(default_factory=dict)

    def record(self, subject: Tracked, event: str) -> None:
        if self.origins:
            self.history.setdefault(subject, {})[event] = _stack()

    def leaks(self) -> list[LifetimeError]:
        return [
            LifetimeError("leak", f"{lost.describe()} was neither inserted nor erased", self.history.get(lost, {}))
            for lost in dict.fromkeys(self.created + self.unlinked)
            if not is_erased(lost) and not lost.is_linked
        ]


watches: list[Watch] = []
edits = 0  # it grows whenever an instruction leaves its place or gives up an operand


@contextmanager
def watch(origins: bool = False) -> Iterator[Watch]:
    """Watch a pass. Faults are raised and also kept in `faults`, so that a pass cannot swallow them."""
    opened = Watch(origins)
    watches.append(opened)
    try:
        yield opened
    finally:
        watches.pop()


@contextmanager
def building() -> Iterator[None]:
    """Pause Python's cycle collector. It would find nothing, and double the time for a large module."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def note_created(subject: Tracked) -> None:
    if watches:
        watches[-1].created.append(subject)
        watches[-1].record(subject, "created")


def note_unlinked(subject: Tracked) -> None:
    if watches:
        watches[-1].unlinked.append(subject)
        watches[-1].record(subject, "unlinked")


def refuse_dangling(subject: Tracked, users: Sequence[object]) -> NoReturn:
    listed = "".join(f"\n  {user}" for user in users)
    _fail("dangling-use", f"{subject.describe()} is erased while still used by:{listed}", subject, "erased")


def destroy(subject: Tracked) -> None:
    """Make every later access to `subject` a use-after-erase."""
    subject._epitaph = subject.describe()
    if watches:
        watches[-1].record(subject, "erased")
    live: type = type(subject)
    subject.__class__ = _trap_for(live)


def is_erased(subject: object) -> bool:
    """The one question that may be asked of an erased object, as of LLVM's WeakVH."""
    return type(subject) in _traps


def _stack() -> Stack:
    return tuple(reversed(traceback.StackSummary.extract(traceback.walk_stack(None), lookup_lines=False)))


def _fail(kind: FaultKind, message: str, subject: Tracked, event: str) -> NoReturn:
    earlier = watches[-1].history.get(subject, {}) if watches else {}
    fault = LifetimeError(kind, message, {**earlier, event: _stack()})
    if watches:
        watches[-1].faults.append(fault)
    raise fault


_traps: set[type] = set()


@cache
def _trap_for(live: type) -> type[Any]:
    def epitaph(self: Tracked) -> str:
        return f"<erased {object.__getattribute__(self, '_epitaph')}>"

    def touch(self: Tracked, name: str, *_: object) -> type:
        if name == "__class__":  # isinstance asks for it
            return type(self)
        what = object.__getattribute__(self, "_epitaph")
        _fail("use-after-erase", f"{what} is used after it was erased", self, "used")

    members = {"__slots__": (), "__getattribute__": touch, "__setattr__": touch, "__repr__": epitaph}
    trap = type(f"Erased{live.__name__}", (live,), {**members, "__str__": epitaph})
    _traps.add(trap)
    return trap
