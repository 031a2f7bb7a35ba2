"""What turns the text of a module into other text, and what may come of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from irfuzz import ir
from irfuzz.llvm import library
from irfuzz.process import memcheck
from irfuzz.process.isolation import Output
from irfuzz.process.watch import Death, Limits


@dataclass(frozen=True, slots=True)
class Unreadable:
    """The tool refused its input, which is no fault of the pass."""

    complaint: str


@dataclass(frozen=True, slots=True)
class Invalid:
    """The pass gave IR that LLVM's verifier rejects."""

    complaint: str
    text: str


Result = Output | Death | Unreadable | Invalid | memcheck.MemoryErrors


class Program(NamedTuple):
    """A command to trace. It reads a module from standard input, and logs each function as a pass starts on it."""

    command: tuple[str, ...]
    plugins: tuple[str, ...] = ()
    sees_folder: bool = False  # all of the current one, as an ordinary run does; so its input must name no file


class Tool(ABC):
    @property
    @abstractmethod
    def name(self) -> str:
        """The `--pass` string."""

    @property
    def release(self) -> int:
        return ir.LATEST_RELEASE

    @property
    def versions(self) -> dict[str, str]:
        return {}

    @property
    @abstractmethod
    def opt_command(self) -> list[str]:
        """A command that does the same to standard input."""

    def command_for(self, module: ir.Module) -> list[str]:
        return self.opt_command

    def triple_for(self, module: ir.Module) -> str:
        """The target that the passes see."""
        words = self.opt_command
        return next(
            (word.partition("=")[2] for word in words if word.lstrip("-").startswith("mtriple=")), module.triple
        )

    def part(self, name: str) -> Tool | None:
        """The tool of that `--pass` string, if it runs nothing that this one may not."""
        return None

    @property
    @abstractmethod
    def idle(self) -> Tool:
        """A tool that prints a module as this one would if it changed nothing."""

    @property
    def program(self) -> Program | None:
        return None

    def whole_program(self, logs: bool) -> Program | None:
        """One that also verifies and prints. Its output is that of `run`, if it ends with status 0."""
        return None

    @property
    def alters_input(self) -> bool:
        """Whether even `idle` changes a module, as `-mtriple` does. What that prints is then the pass's source."""
        return False

    @abstractmethod
    def run(self, text: str, limits: Limits) -> Result: ...

    @property
    def only_pass(self) -> str | None:
        """LLVM's name for it, if it is a single pass."""
        return None

    def counted(self, turns: range) -> Tool | None:
        """The single pass, taking only those turns at a rewrite. None if it has no debug counter."""
        return None

    def stages(self) -> Stages | None:
        """None if it cannot be taken apart."""
        return None


class Stages(Protocol):
    """A pipeline as a row of passes."""

    def count(self, text: str) -> int: ...

    def first(self, count: int) -> Tool: ...

    def only(self, number: int, text: str) -> Iterator[Tool]:
        """Ways to run one pass alone, the plainest first."""


def normalize(text: str) -> Output | Invalid:
    """The module as LLVM prints it. Call it isolated."""
    try:
        with library.read(text) as module:
            return Output(str(module), "")
    except library.Rejected as error:
        return Invalid(str(error), text)
