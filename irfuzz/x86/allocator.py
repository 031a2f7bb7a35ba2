"""What makes a function a register allocator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import getdoc
from typing import overload

from irfuzz.x86.machine import MachineFunction

Allocate = Callable[[MachineFunction], None]


@dataclass(frozen=True)
class Allocator:
    name: str
    function: Allocate

    @property
    def description(self) -> str:
        return (getdoc(self.function) or "").partition("\n")[0]

    def __call__(self, function: MachineFunction) -> None:
        self.function(function)


@overload
def register_allocator(function: Allocate, /) -> Allocator: ...
@overload
def register_allocator(*, name: str) -> Callable[[Allocate], Allocator]: ...
def register_allocator(
    function: Allocate | None = None, /, *, name: str = ""
) -> Allocator | Callable[[Allocate], Allocator]:
    """Mark a function that gives every virtual register of a machine function a place, in place."""
    if function is None:
        return partial(Allocator, name)
    return Allocator(function.__name__, function)
