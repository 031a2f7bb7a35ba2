"""A code generator set up for one target, which is all that the native checks know of it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol, Self

from irfuzz import ir
from irfuzz.llvm.llc import Compilation
from irfuzz.native.architectures import AARCH64, RISCV64, Architecture, architecture_of, runnable_triple
from irfuzz.native.plan import Plan
from irfuzz.process import Death, Limits

# These decide which instructions a function may use, or how its arguments are passed.
TARGET_ATTRIBUTES = (
    '"target-cpu"',
    '"target-features"',
    '"min-legal-vector-width"',
    '"prefer-vector-width"',
    '"use-soft-float"',
    "vscale_range",
)
_MOST_WORDS = 1 << 14
_LEAST_VECTOR_BITS, _MOST_RISCV_VECTOR_BITS = 128, 1024
_PLAIN_CPUS = ("", "generic", "generic-rv64", "x86-64")
_PLAIN_FEATURES = re.compile(r"(\+(64bit|cmov|cx8|fxsr|mmx|nopl|sse2?|x87|neon|fp-armv8))?")


class Program(Protocol):
    is_emulated: bool

    def run(self, plan: Plan, limits: Limits) -> Death | None:
        """Go on with the plan, to its end or until the code dies. Raises `NotNative`."""


class FloatAbi(NamedTuple):
    """How RISC-V code calls runtime routines: the ABI's name, and whether a `half` goes where a `float` would."""

    name: str = ""
    half_as_float: bool = True


def may_have_assembly(text: str) -> bool:
    """Such a module is never assembled, since inline assembly may read files."""
    return bool(re.search(r"\basm\b", text))


def target_attributes(function: ir.Function) -> tuple[tuple[str, str], ...]:
    attributes = function.attributes
    return tuple((name, str(attributes[name])) for name in TARGET_ATTRIBUTES if name in attributes)


@dataclass(frozen=True, kw_only=True)
class Backend(ABC):
    """`attributes` are those of the functions that it is meant for, which add to its own `cpu` and `features`.

    With `stop_after`, LLVM's bisection skips all but so many runs of the passes that are optional.
    """

    triple: str = ""
    cpu: str = ""
    features: str = ""
    level: int = 2
    attributes: tuple[tuple[str, str], ...] = ()
    stop_after: int | None = None

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def layout(self) -> ir.DataLayout: ...

    @property
    @abstractmethod
    def command(self) -> list[str]:
        """An `llc` that does the same to standard input."""

    @property
    def release(self) -> int:
        return ir.LATEST_RELEASE

    @property
    def needs_low_globals(self) -> bool:
        """Whether its code reaches only globals in the first two gigabytes."""
        return False

    @property
    def uses_global_isel(self) -> bool:
        return False

    @property
    def float_abi(self) -> FloatAbi:
        return FloatAbi()

    @abstractmethod
    def compile(self, text: str, limits: Limits, assembly: bool = False) -> Compilation: ...

    def repaired(self, text: str, limits: Limits) -> Compilation | None:
        """The object file without instructions that the emulator gets wrong, if it has any."""
        return None

    @abstractmethod
    def has_routine(self, name: str) -> bool:
        """Whether the system's libraries supply it."""

    @abstractmethod
    def load(self, objects: Sequence[bytes], uses_libraries: bool, emulated: bool) -> AbstractContextManager[Program]:
        """Link object files with the driver. Unless `emulated`, it runs on this processor if it can."""

    def may_compile(self, function: ir.Function) -> bool:
        """Whether it is safe to compile as it is, to assembly. LLVM takes each value apart, however large it is."""
        bodies = [each for each in ir.reachable_symbols([function]) if isinstance(each, ir.Function)]
        values = (each for body in bodies for inst in body.instructions() for each in (inst, *inst.operands))
        types = {*(each.type for each in values), *(type for body in bodies for type in body.signature.params)}
        return all(ir.types.word_count(type) <= _MOST_WORDS for type in types)

    def for_function(self, function: ir.Function) -> Self:
        attributes = target_attributes(function)
        return self if attributes == self.attributes else replace(self, attributes=attributes)

    @cached_property
    def runnable(self) -> Self:
        """For Linux, if it is for another system."""
        return self if (triple := runnable_triple(self.triple)) == self.triple else replace(self, triple=triple)

    def for_harness(self, level: int) -> Self:
        """With the same ABI, and as little else of what is under test as can be."""
        return replace(self, level=level, stop_after=None)

    @cached_property
    def architecture(self) -> Architecture | None:
        return architecture_of(self.triple)

    def attribute(self, name: str) -> str:
        return dict(self.attributes).get(name, "").strip('"')

    @cached_property
    def all_features(self) -> list[str]:
        return f"{self.attribute(TARGET_ATTRIBUTES[1])},{self.features}".lower().split(",")

    @property
    def names_a_cpu(self) -> bool:
        return (self.attribute(TARGET_ATTRIBUTES[0]) or self.cpu) not in _PLAIN_CPUS

    @property
    def is_plain(self) -> bool:
        """Whether every processor of the architecture has all the instructions that it may use."""
        return not self.names_a_cpu and all(map(_PLAIN_FEATURES.fullmatch, self.all_features))

    @property
    def obstacle(self) -> str:
        """Why none of its code can run, or ""."""
        if self.architecture is None:
            return f"code for {self.triple} cannot run here: only x86-64, AArch64 and 64-bit RISC-V can"
        # The emulator would take these for other instructions, and not refuse them.
        alike = re.compile(r"\+(experimental-)?(z[fdh]inx\w*|zcm[pt]|zce|e|xqc\w+)")
        if self.architecture is RISCV64 and (odd := next(filter(alike.fullmatch, self.all_features), "")):
            return f"the emulator does not run code for {odd}"
        return ""

    @property
    def float_obstacle(self) -> str:
        """Why its floating point cannot be compared, or ""."""
        odd = {"-sse", "-sse2", "-x87", "+soft-float", "-fp-armv8"}.intersection(self.all_features)
        if odd or self.attribute('"use-soft-float"') == "true":
            return f"floating point with {min(odd, default='use-soft-float')}"
        return ""

    @property
    def vector_bit_bounds(self) -> tuple[int, int]:
        """What its flags promise of the length of a vector register, or 0."""
        return 0, 0

    @cached_property
    def vector_bits(self) -> int:
        """A length of the scalable vector registers with which its code must work."""
        least, most = self.vector_bit_bounds
        if bounds := [int(each) * self._granule for each in re.findall(r"\d+", self.attribute("vscale_range"))]:
            least, most = max(least, bounds[0]), bounds[-1] or most
        implied = [int(found[1]) for each in self.all_features if (found := re.fullmatch(r"\+zvl(\d+)b", each))]
        if self.architecture is RISCV64 and self.names_a_cpu:  # which may imply any length
            implied.append(_MOST_RISCV_VECTOR_BITS)
        return max(least, min(max([_LEAST_VECTOR_BITS, *implied]), most or 1 << 16))

    @property
    def vscale(self) -> int:
        return max(self.vector_bits // self._granule, 1)

    @property
    def _granule(self) -> int:
        return 128 if self.architecture is AARCH64 else 64
