"""Promises that a pass makes, beyond keeping the meaning of the code.

A contract is a context manager around one run of the pass, so it can look at the function before and after.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from irfuzz import ir
from irfuzz.ir import lifetime

Contract = Callable[[ir.Function], AbstractContextManager[object]]


class ContractError(Exception):
    """`promise` is the same whatever the input, so it names the finding; `evidence` is what broke it this time."""

    def __init__(self, promise: str, evidence: str = "") -> None:
        super().__init__(promise, evidence)
        self.promise = promise
        self.evidence = evidence

    def __str__(self) -> str:
        return f'the promise "{self.promise}" is broken' + (f" by {self.evidence}" if self.evidence else "")


def ensures(promise: str, holds: Callable[[ir.Function], bool]) -> Contract:
    """After the pass, `holds(function)` is true."""

    @contextmanager
    def contract(function: ir.Function) -> Iterator[None]:
        yield
        if not holds(function):
            raise ContractError(promise)

    return contract


def leaves_none(promise: str, is_forbidden: Callable[[ir.Instruction], bool]) -> Contract:
    """After the pass, no instruction `is_forbidden`."""

    @contextmanager
    def contract(function: ir.Function) -> Iterator[None]:
        yield
        for inst in filter(is_forbidden, function.instructions()):
            raise ContractError(promise, f"`{str(inst).strip()}`")

    return contract


def preserves(promise: str, measure: Callable[[ir.Function], object]) -> Contract:
    """`measure(function)` is equal before and after the pass."""

    @contextmanager
    def contract(function: ir.Function) -> Iterator[None]:
        before = measure(function)
        yield
        if measure(function) != before:
            raise ContractError(promise)

    return contract


CFG_UNCHANGED = preserves("the CFG is unchanged", lambda fn: {block: block.successors for block in fn.blocks})


@contextmanager
def created_instructions() -> Iterator[list[ir.Instruction]]:
    """Gives a list that, once the `with` ends, holds the instructions created inside it and not erased."""
    created: list[ir.Instruction] = []
    # A second watch would hide these instructions from the leak check of the one that is open.
    with nullcontext(lifetime.watches[-1]) if lifetime.watches else lifetime.watch() as watch:
        earlier = len(watch.created)
        yield created
        created += [new for new in watch.created[earlier:] if isinstance(new, ir.Instruction) and not ir.is_erased(new)]


@contextmanager
def accounted_for(promise: str, records: Container[ir.Instruction]) -> Iterator[None]:
    """Hold a pass's bookkeeping against the facts: all that the `with` creates and keeps must be in `records`."""
    with created_instructions() as created:
        yield
    for inst in created:
        if inst not in records:
            raise ContractError(promise, f"`{str(inst).strip()}`")
