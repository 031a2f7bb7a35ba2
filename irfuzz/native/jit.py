"""The x86-64 back end of llvmlite's LLVM. Its code runs in a forked child, so it needs no tool at all."""

from __future__ import annotations

import ctypes
import os
import signal
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from tempfile import TemporaryFile
from typing import Any

from irfuzz import ir
from irfuzz.llvm import library
from irfuzz.llvm.crashes import print_native_stack_on_crash
from irfuzz.llvm.installed import PLAINEST_MODULE
from irfuzz.llvm.llc import Compilation, Compiled, Refused, trouble_in
from irfuzz.native import host, program
from irfuzz.native.architectures import X86_64
from irfuzz.native.backend import Backend, Program, may_have_assembly
from irfuzz.native.driver import ENTRIES, driver_text
from irfuzz.native.plan import Plan
from irfuzz.process import Death, Limits, isolated
from irfuzz.process.seeded import in_warm_child

LINUX = "x86_64-unknown-linux-gnu"
_SMALL_TEXT = 50_000
_COLD_COMPILATIONS = 16  # which cost about as much as starting a Python to keep warm
_compilations = count()
_Finish = ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_uint64)


@dataclass(frozen=True, kw_only=True)
class Jit(Backend):
    triple: str = LINUX
    cpu: str = "x86-64"

    @property
    def title(self) -> str:
        return f"LLVM's back end for {self.cpu} at -O{self.level}"

    @property
    def layout(self) -> ir.DataLayout:
        return _layout()

    @property
    def command(self) -> list[str]:
        flags = [f"-O{self.level}", f"-mtriple={LINUX}", f"-mcpu={self.cpu}", "-relocation-model=pic"]
        return [f"llc-{self.release}", *flags, *[f"-mattr={self.features}"] * bool(self.features)]

    @property
    def obstacle(self) -> str:
        if self.architecture is not X86_64:
            return f"it is for {self.triple}, and codegen compiles only for x86-64: use --pass llc:"
        return "" if host.IS_X86_64 else "native runs need Linux on x86-64"

    def for_function(self, function: ir.Function) -> Jit:
        found = super().for_function(function)
        return found if (triple := function.module.triple or LINUX) == found.triple else replace(found, triple=triple)

    def may_compile(self, function: ir.Function) -> bool:
        """llvmlite parses inline assembly even to print it."""
        is_ours = not self.for_function(function).obstacle and super().may_compile(function)
        return is_ours and not may_have_assembly(str(ir.extract(function).module))

    def knows_its_cpu(self) -> bool:
        def complain() -> None:
            self._emit(PLAINEST_MODULE, assembly=True)
            raise SystemExit  # only a death hands back what the child printed

        library.binding()
        death = isolated(complain, Limits())
        return death is not None and "not a recognized" not in death.log and "LLVM ERROR" not in death.log

    def compile(self, text: str, limits: Limits, assembly: bool = False) -> Compilation:
        if self.obstacle:
            return Refused(self.obstacle)
        if self.stop_after is None and len(text) < _SMALL_TEXT and next(_compilations) > _COLD_COMPILATIONS:
            code = in_warm_child(0, __name__, partial(self._emit, text, assembly), limits)
            if isinstance(code, Compiled):
                return code
        library.binding()
        result = isolated(lambda: self._compile(text, assembly), limits)
        return trouble_in(result, text) if isinstance(result, Death) else result

    def _compile(self, text: str, assembly: bool) -> Compilation:
        print_native_stack_on_crash()
        if self.stop_after is None:
            return self._emit(text, assembly)
        with TemporaryFile("w+") as log:
            library.binding().set_option("irfuzz", f"-opt-bisect-limit={self.stop_after}")
            os.dup2(log.fileno(), 2)
            result = self._emit(text, assembly)
            log.seek(0)
            return replace(result, log=log.read()) if isinstance(result, Compiled) else result

    def _emit(self, text: str, assembly: bool) -> Compiled | Refused:
        try:
            module = library.read(text)
        except library.Rejected as error:
            return Refused(f"LLVM rejects it: {str(error).splitlines()[0]}")
        module.triple, module.data_layout = LINUX, _layout().text
        machine = _machine(self.cpu, self.features, self.level)
        return Compiled(machine.emit_assembly(module).encode() if assembly else machine.emit_object(module))

    def has_routine(self, name: str) -> bool:
        return any(hasattr(each, name) for each in _libraries())

    def load(self, objects: Sequence[bytes], uses_libraries: bool, emulated: bool) -> AbstractContextManager[Program]:
        is_for_host = ",".join(filter(None, [self.cpu, self.features])) in host.cpus() and not self.attributes
        if emulated or (program.needs_emulator(self) and not is_for_host):
            return program.linked(self, objects, uses_libraries, emulated=True)
        return nullcontext(_InProcess([*objects, _driver()]))


def _machine(cpu: str, features: str, level: int) -> Any:
    target = library.binding().Target.from_triple(LINUX)
    return target.create_target_machine(cpu, features, level, reloc="pic", codemodel="small")


@cache
def _layout() -> ir.DataLayout:
    return ir.data_layout(str(_machine("", "", 0).target_data))


@cache
def _libraries() -> list[ctypes.CDLL]:
    found = []
    for name in ("libm.so.6", "libgcc_s.so.1"):
        with suppress(OSError, RuntimeError):
            library.binding().load_library_permanently(name)
            found.append(ctypes.CDLL(name))
    return found


@cache
def _driver() -> bytes:
    compiled = Jit(level=1)._emit(driver_text(X86_64), assembly=False)
    assert isinstance(compiled, Compiled)
    return compiled.code


@dataclass
class _InProcess:
    objects: Sequence[bytes]
    is_emulated: bool = False

    def run(self, plan: Plan, limits: Limits) -> Death | None:
        death = isolated(lambda: self._finish(plan), limits)
        return None if death is None or (death.cause, death.status) == ("crash", 0) else death

    def _finish(self, plan: Plan) -> None:
        """The driver ends the process, since nothing else is allowed once it has run."""
        llvm = library.binding()
        engine = llvm.create_mcjit_compiler(library.read(""), _machine("", "", 0))
        for code in self.objects:
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        for number in (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGPROF):
            signal.signal(number, signal.SIG_DFL)
        finish = _Finish(engine.get_function_address("irfuzz.finish"))
        finish(plan.words.ctypes.data, engine.get_global_value_address(ENTRIES))
