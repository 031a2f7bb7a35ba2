"""An external `llc` with the user's flags, as a back end."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.ir.printer.attributes import spell_attributes
from irfuzz.ir.spelling import quote
from irfuzz.llvm.crashes import QUICK_STACKS, reason_to_stop
from irfuzz.llvm.installed import PLAINEST_MODULE, find_tool, release_of, version_of
from irfuzz.llvm.llc import Compilation, Compiled, Refused, run_llc, split_flags
from irfuzz.native import program
from irfuzz.native.architectures import AARCH64, RISCV64, X86_64
from irfuzz.native.backend import Backend, FloatAbi, Program
from irfuzz.native.emulator_faults import repaired_riscv
from irfuzz.process import Death, Limits
from irfuzz.process.scratch import run_in_scratch

_PROBING = Limits(seconds=60, memory=0)
# These choose how code is made, and never how it is called, so the harness goes without them.
_UNDER_TEST = re.compile(
    r"O|(global|fast)-isel.*|.*regalloc.*|verify-.*|opt-bisect-limit|debug-counter|enable-(ipra|machine-outliner)"
    r"|.*globalisel.*|.*global-isel.*|pre-RA-sched|.*misched.*|combiner-.*"
)
_LOOSE_FLOATS = re.compile(
    r"-+(enable-(unsafe|no-\w+(-zeros)?|approx-func)-fp-math(?!=(0|false))|fp-contract=fast|denormal-fp-math.*=(?!ieee))"
)
_BAD_FLAG = re.compile(r"Unknown command line argument|for the -+\S* option|invalid optimization level")
_UNKNOWN_NAME = re.compile(r"'.*' is not a recognized (?:processor|feature) for this target")
_BEYOND_REPAIR = "it has an instruction that the emulator gets wrong"


@dataclass(frozen=True, kw_only=True)
class Llc(Backend):
    """`flags` are by name, as `split_flags` gives them. Until it is `for_function`, it may have no triple."""

    path: str
    version: str
    flags: tuple[tuple[str, str], ...]

    @staticmethod
    def named(given: str, path: str | None) -> Llc:
        flags, path = split_flags(given), find_tool("llc", path)
        cpu, features = (flags.get(name, "").partition("=")[2] for name in ("mcpu", "mattr"))
        level = int(found[0]) if (found := re.search(r"\d", flags.get("O", ""))) else 2
        version = version_of(path, "llc")
        llc = Llc(path=path, version=version, flags=tuple(flags.items()), cpu=cpu, features=features, level=level)
        if "mtriple" in flags or "march" in flags:
            _aimed(llc, "", "")
        elif _BAD_FLAG.search(log := run_in_scratch(llc.command, "", _PROBING, QUICK_STACKS).log):
            # Any other complaint may be of the target, which a module can change.
            raise InputError(f"llc:{given} cannot run. {log.strip()}")
        return llc

    @property
    def title(self) -> str:
        return shlex.join([Path(self.path).name, *self._flags.values()])

    @cached_property
    def release(self) -> int:
        return release_of(self.version)

    @cached_property
    def layout(self) -> ir.DataLayout:
        return _target(replace(self, attributes=(), stop_after=None), "")[1]

    @property
    def needs_low_globals(self) -> bool:
        return True

    @cached_property
    def _flags(self) -> dict[str, str]:
        return dict(self.flags) | ({"mtriple": f"-mtriple={self.triple}"} if self.triple else {})

    def _value(self, flag: str) -> str:
        return dict(self.flags).get(flag, "").partition("=")[2]

    @property
    def command(self) -> list[str]:
        defaults = ["verify-machineinstrs", *["opaque-pointers"] * (self.release < 15)]
        return [self.path, *self._flags.values(), *(f"-{name}" for name in defaults if name not in self._flags)]

    @property
    def counts_fallbacks(self) -> bool:
        """Whether GlobalISel was asked for, with no word on what to do where it gives up."""
        flags = dict(self.flags)
        return self.uses_global_isel and "global-isel" in flags and "global-isel-abort" not in flags

    @property
    def uses_global_isel(self) -> bool:
        if "global-isel" in dict(self.flags):
            return self._value("global-isel") not in ("0", "false")
        return self.architecture is AARCH64 and self.level == 0

    @property
    def batch_command(self) -> list[str]:
        """It goes on past a function that GlobalISel cannot select, and says so."""
        return [*self.command, *["-global-isel-abort=2"] * self.counts_fallbacks]

    @property
    def traced_command(self) -> tuple[str, ...]:
        """It names each function as a pass starts on it."""
        command = [word for word in self.batch_command if word != "-verify-machineinstrs"]
        return *command, "-filetype=null", "-no-integrated-as", "-opt-bisect-limit=-1"

    def compile(self, text: str, limits: Limits, assembly: bool = False) -> Compilation:
        # Assembly is only printed, so that inline assembly reads no file.
        added = ["-filetype=asm", "-no-integrated-as"] if assembly else ["-filetype=obj"]
        added += [] if self.stop_after is None else [f"-opt-bisect-limit={self.stop_after}"]
        command = self.batch_command
        result = run_llc([*command, *(flag for flag in added if flag not in command)], text, limits)
        return Compiled(result.code) if isinstance(result, Compiled) and self._is_log_idle else result

    def repaired(self, text: str, limits: Limits) -> Compilation | None:
        printed = self.compile(text, limits, assembly=True) if self.architecture is RISCV64 else None
        if not isinstance(printed, Compiled) or (lines := repaired_riscv(old := printed.code.decode())) == old:
            return None
        features = ",".join(["+zbb", "+v", *(each for each in self.all_features if each.startswith("+"))])
        assembler = self.for_harness(0)
        assembler = replace(assembler, flags=tuple((dict(assembler.flags) | {"mattr": f"-mattr={features}"}).items()))
        compiled = assembler.compile("".join(f"module asm {quote(line)}\n" for line in lines.splitlines()), limits)
        return replace(compiled, log=printed.log) if isinstance(compiled, Compiled) else Refused(_BEYOND_REPAIR)

    @property
    def _is_log_idle(self) -> bool:
        return self.stop_after is None and not self.counts_fallbacks

    def for_function(self, function: ir.Function) -> Llc:
        module = function.module
        flags = [node.operands for node in module.named_metadata.get("llvm.module.flags", ())]
        texts = [[each.text for each in flag if isinstance(each, ir.MDString)] for flag in flags]
        abi = next((each[-1] for each in texts if each[:1] == ["target-abi"]), "")
        return Backend.for_function(_aimed(self, module.triple, abi), function)

    def for_harness(self, level: int) -> Llc:
        kept = [(name, word) for name, word in self.flags if not _UNDER_TEST.fullmatch(name)]
        plain = ["fast-isel", "global-isel", "verify-machineinstrs"]
        if level == 0 < self.level and self.architecture is X86_64 and "fast-isel" not in dict(self.flags):
            plain.remove("fast-isel")  # it is quicker, and not under test
        flags = (*kept, ("O", f"-O{level}"), *((name, f"-{name}=0") for name in plain))
        return replace(super().for_harness(level), flags=flags)

    @cached_property
    def float_obstacle(self) -> str:
        loose = next((word for _, word in self.flags if _LOOSE_FLOATS.match(word)), "")
        return f"floating point with {loose}, which changes what it means" if loose else super().float_obstacle

    @property
    def vector_bit_bounds(self) -> tuple[int, int]:
        stem = "riscv-v-vector-bits" if self.architecture is RISCV64 else "aarch64-sve-vector-bits"
        least, most = (self._value(f"{stem}-{end}") for end in ("min", "max"))
        return int(least) if least.isdecimal() else 0, int(most) if most.isdecimal() else 0

    @property
    def float_abi(self) -> FloatAbi:
        return _float_abi(self.for_harness(1)) if self.architecture is RISCV64 else FloatAbi()

    def has_routine(self, name: str) -> bool:
        assert self.architecture
        is_usual_abi = self.float_abi in (FloatAbi(), FloatAbi("lp64d"), FloatAbi("lp64d", False))
        return is_usual_abi and name in program.library_routines(self.architecture)

    def load(self, objects: Sequence[bytes], uses_libraries: bool, emulated: bool) -> AbstractContextManager[Program]:
        return program.linked(self, objects, uses_libraries, emulated)


@cache
def _aimed(llc: Llc, module_triple: str, abi: str) -> Llc:
    """For the target that its flags name, or else the module. Raises `InputError` if a tool is missing."""
    if abi and "target-abi" not in dict(llc.flags):
        llc = replace(llc, flags=(*llc.flags, ("target-abi", f"-target-abi={abi}")))
    llc = replace(llc, triple=_target(llc, module_triple)[0])
    if llc.architecture:
        program.linker()
        if program.needs_emulator(llc):
            program.emulator(replace(llc, flags=(), features="", cpu=""))
    return llc


@cache
def _target(llc: Llc, module_triple: str) -> tuple[str, ir.DataLayout]:
    """Machine IR starts with the module as llc has set it up."""
    text = f"target triple = {quote(module_triple)}\n" * bool(module_triple) + PLAINEST_MODULE
    result = run_in_scratch([*llc.batch_command, "-stop-after=finalize-isel"], text, _PROBING, QUICK_STACKS)
    unknown = _UNKNOWN_NAME.search(result.log)
    if isinstance(result, Death) or unknown:
        said = unknown[0] if unknown else reason_to_stop(result.log)
        raise InputError(f"{llc.title} cannot compile for {llc.triple or module_triple or 'its target'}: {said}")
    found = dict(re.findall(r'^  target (triple|datalayout) = "(.*)"', result.text, re.MULTILINE))
    if "datalayout" not in found:
        raise InputError(f"{llc.path} does not act as LLVM's llc: it prints no machine IR for -stop-after")
    return found.get("triple") or _default_triple(llc.path), ir.data_layout(found["datalayout"])


def _default_triple(path: str) -> str:
    printed = run_in_scratch([path, "--version"], "", _PROBING, {})
    found = None if isinstance(printed, Death) else re.search(r"Default target: (\S+)", printed.text)
    return found[1] if found else ""


@cache
def _float_abi(llc: Llc) -> FloatAbi:
    """Both depend on the release and on a function's own features, so the code for three functions tells."""

    def uses_float_register(result: str, body: str) -> bool:
        attributes = spell_attributes(dict(llc.attributes), llc.release)
        text = f"define {result} @f(ptr %p){attributes} {{\n{body}\n}}\n"
        compiled = llc.compile(text, _PROBING, assembly=True)
        return isinstance(compiled, Compiled) and b"fa0" in compiled.code.partition(b"\tcall\t")[0]

    for type, name in (("double", "lp64d"), ("float", "lp64f")):
        if uses_float_register(type, f"%r = load {type}, ptr %p\nret {type} %r"):
            widening = "%h = load half, ptr %p\n%r = fpext half %h to float\nstore float %r, ptr %p\nret void"
            return FloatAbi(name, uses_float_register("void", widening))
    return FloatAbi("lp64")
