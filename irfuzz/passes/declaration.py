"""Declaring a pass: its code, how to fuzz it, and what it promises."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypedDict, Unpack, get_args, overload

from irfuzz import ir
from irfuzz.passes.contracts import Contract

Transform = Callable[[ir.Function], object]
DebugInfoPolicy = Literal["off", "basic", "strict"]


@dataclass(frozen=True)
class FunctionPass:
    """Calling it runs the bare code, so that passes can be built from passes; `run` also checks its contracts."""

    function: Transform
    name: str
    description: str = ""
    strategies: tuple[str, ...] = ()
    llvm_twin: str | None = None
    debug_info: DebugInfoPolicy = "basic"
    contracts: tuple[Contract, ...] = ()

    def __post_init__(self) -> None:
        if self.debug_info not in get_args(DebugInfoPolicy):
            raise ValueError(f"debug_info must be one of {get_args(DebugInfoPolicy)}, not {self.debug_info!r}")

    def __call__(self, function: ir.Function) -> None:
        self.function(function)

    def run(self, function: ir.Function) -> None:
        with ExitStack() as promises:
            for contract in self.contracts:
                promises.enter_context(contract(function))
            self.function(function)

    def version(self, label: str, description: str, **options: object) -> FunctionPass:
        """The pass `NAME@label`: the same code and promises, called with other keyword arguments."""
        code = partial(self.function, **options)
        return replace(self, function=code, name=f"{self.name}@{label}", description=description, llvm_twin=None)


class _Options(TypedDict, total=False):
    name: str
    strategies: str | Iterable[str]
    llvm_twin: str
    debug_info: DebugInfoPolicy
    contracts: Iterable[Contract]


@overload
def function_pass(function: Transform, /, **options: Unpack[_Options]) -> FunctionPass: ...
@overload
def function_pass(**options: Unpack[_Options]) -> Callable[[Transform], FunctionPass]: ...
def function_pass(
    function: Transform | None = None,
    /,
    *,
    name: str = "",
    strategies: str | Iterable[str] = (),
    llvm_twin: str | None = None,
    debug_info: DebugInfoPolicy = "basic",
    contracts: Iterable[Contract] = (),
) -> FunctionPass | Callable[[Transform], FunctionPass]:
    """Declare a function that changes an `ir.Function` in place to be a pass. Use it bare, or with keywords.

    `strategies` are fuzzed when the user names none. `llvm_twin` is the `--pass` string of LLVM's own pass, to
    compare with. `debug_info` says how much of LLVM's rules the pass keeps. `contracts` are checked on every run.
    """

    def declare(code: Transform) -> FunctionPass:
        return FunctionPass(
            code,
            name or getattr(code, "__name__", type(code).__name__),
            (code.__doc__ or "").strip().partition("\n")[0],
            (strategies,) if isinstance(strategies, str) else tuple(strategies),
            llvm_twin,
            debug_info,
            tuple(contracts),
        )

    return declare if function is None else declare(function)
