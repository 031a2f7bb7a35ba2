"""From specimens to a program, and from its plan to what became of each."""

from __future__ import annotations

import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from irfuzz.interpret.values.lanes import Array
from irfuzz.llvm.installed import MissingTool
from irfuzz.llvm.llc import Compilation
from irfuzz.native import elf, plan
from irfuzz.native.architectures import X86_64
from irfuzz.native.backend import Backend, Program
from irfuzz.native.emulator_faults import misreads_x86
from irfuzz.native.expectation import Expectation
from irfuzz.native.harness import DECLARATIONS, harness_text
from irfuzz.native.plan import Plan, Rows
from irfuzz.native.program import library_folder
from irfuzz.native.routines import routine_object, routine_text
from irfuzz.native.specimen import Specimen
from irfuzz.process import Death, Limits


class Ending(NamedTuple):
    """The rows that a specimen's runs left, as far as they came. `excuse` says why it could not be run."""

    rows: list[Array]
    death: Death | None = None
    excuse: str = ""
    is_emulated: bool = False


@dataclass
class Build:
    """The object file of some specimens, and the routines that it calls: irfuzz's, the system's, and the missing."""

    backend: Backend
    specimens: Sequence[Specimen]
    code: bytes

    def __post_init__(self) -> None:
        supplied = {
            name for each in self.specimens for name in (*each.placed, *(s.symbol for s in each.stubs.values()))
        }
        called = sorted(elf.undefined_symbols(self.code) - supplied - {"_GLOBAL_OFFSET_TABLE_"})
        self.routines = [name for name in called if routine_text(name)]
        others = [name for name in called if not routine_text(name)]
        self.missing = [name for name in others if not self.backend.has_routine(name)]
        self.uses_libraries = others != self.missing

    def harness(self, second: bool, limits: Limits, like_the_code: bool) -> Compilation:
        text = DECLARATIONS + harness_text(self.specimens, self.missing, by_element=second)
        backend = self.backend if like_the_code else self.backend.for_harness(int(second))
        return backend.compile(text, limits.for_text(len(text)))

    def routines_with(self, harness: bytes) -> list[str]:
        """A harness may call some too, as to copy a `byval` argument."""
        return sorted({*self.routines, *filter(routine_text, elf.undefined_symbols(harness))})

    def run(
        self, harness: bytes, expectations: Sequence[Sequence[Expectation]], limits: Limits, apart: bool
    ) -> list[Ending]:
        """If `apart`, each specimen has a process of its own. Raises `NotNative`."""
        backend = self.backend
        assert backend.architecture
        routines = [
            routine_object(name, backend.architecture, backend.float_abi) for name in self.routines_with(harness)
        ]
        objects = [self.code, harness, *routines]
        with backend.load(objects, self.uses_libraries, emulated=False) as program:
            endings = self._run(program, dict(enumerate(expectations)), limits, apart)
        lacking = {index: expectations[index] for index, each in endings.items() if self._lacks(each.death)}
        excuse = "it has an instruction that neither this processor nor the emulator has"
        if lacking and not program.is_emulated and not misreads_x86(backend):
            try:
                with backend.load(objects, self.uses_libraries, emulated=True) as emulated:
                    endings |= self._run(emulated, lacking, limits, apart)
            except MissingTool as error:
                excuse = f"it has an instruction that this processor lacks, and {error}"
        return [Ending([], excuse=excuse) if self._lacks(each.death) else each for each in endings.values()]

    def _lacks(self, death: Death | None) -> bool:
        """Code for any processor may die of the trap that a back end puts where no run should come."""
        may_lack = not self.backend.is_plain or (self.backend.architecture is X86_64 and bool(self.routines))
        return death is not None and death.status == -signal.SIGILL and may_lack

    def _run(
        self, program: Program, expectations: Mapping[int, Sequence[Expectation]], limits: Limits, apart: bool
    ) -> dict[int, Ending]:
        runs = [Rows(index, each.initial, each.regions) for index, own in expectations.items() for each in own]
        stops = {run.function: stop for stop, run in enumerate(runs, 1)}
        troubles: dict[int, tuple[Death | None, str]] = {}
        with Plan(runs) as shared:
            first = 0
            while first < len(runs):
                stop = stops[runs[first].function] if apart else len(runs)
                shared.words[[plan.CURRENT, plan.STOP, plan.EXCUSE]] = first, stop, 0
                death = program.run(shared, limits)
                if death is not None:
                    owner = runs[min(max(int(shared.words[plan.CURRENT]), first), stop - 1)].function
                    troubles[owner], stop = (death, self._excuse(int(shared.words[plan.EXCUSE]))), stops[owner]
                first = stop
        return {
            index: Ending(
                shared.rows[stops[index] - len(own) : stops[index]],
                *troubles.get(index, (None, "")),
                program.is_emulated,
            )
            for index, own in expectations.items()
        }

    def _excuse(self, number: int) -> str:
        if number == plan.NO_MEMORY:
            return "its memory cannot be placed where the interpreter has it"
        if not 0 <= number - plan.FIRST_ROUTINE < len(self.missing):
            return ""
        architecture, excuse = self.backend.architecture, f"it calls {self.missing[number - plan.FIRST_ROUTINE]}"
        if architecture is None or library_folder(architecture):
            return f"{excuse}, a runtime routine that this machine lacks"
        packages = f"libc6-{architecture.debian}-cross libgcc-s1-{architecture.debian}-cross"
        return f"{excuse}, which needs the target's libraries: `apt install {packages}`"
