"""Object files as a program of their own: linked by lld, and run on this processor or under qemu-user."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from irfuzz import ir
from irfuzz.llvm.installed import MissingTool, installed
from irfuzz.llvm.llc import Compiled
from irfuzz.native import elf, host
from irfuzz.native.architectures import AARCH64, RISCV64, X86_64, Architecture
from irfuzz.native.backend import Backend
from irfuzz.native.driver import MAIN_ON_A_FILE, PLAN_FILE, driver_text
from irfuzz.native.plan import Plan
from irfuzz.native.rows import NotNative
from irfuzz.process import Death, Limits
from irfuzz.process.isolation import run_program

_TOOLS = Limits(seconds=60, memory=0)
_LIBRARIES = ("libm.so.6", "libgcc_s.so.1")
# Tails and masked lanes that code must not rely on are filled with ones, as some processors do.
_RISCV_VECTORS = "v=true,vext_spec=v1.0,elen=64,rvv_ta_all_1s=true,rvv_ma_all_1s=true"
_RISCV_CPUS = ("max", "rv64,Zfh=true,Zfhmin=true,zbkb=true,zbkc=true,zbkx=true", "rv64")


def linker() -> str:
    if path := installed("ld.lld"):
        return path
    raise MissingTool(f"running llc's code needs a linker: `apt install lld-{ir.LATEST_RELEASE}`")


def linker_name() -> str:
    """For a script, which may run where there is one."""
    return installed("ld.lld") or "ld.lld"


def emulator(backend: Backend) -> list[str]:
    assert backend.architecture
    name, bits = f"qemu-{backend.architecture.name}", backend.vector_bits
    if not (path := shutil.which(name) or shutil.which(f"{name}-static")):
        raise MissingTool(f"running this {backend.architecture.title} code needs {name}: `apt install qemu-user`")
    if backend.architecture is RISCV64:
        return [path, "-cpu", _riscv_cpu(path, bits)]
    vectors = f",pauth-impdef=on,sve-default-vector-length={bits // 8}" if backend.architecture is AARCH64 else ""
    return [path, "-cpu", f"max{vectors}"]


@cache
def _riscv_cpu(path: str, bits: int) -> str:
    """The richest that this qemu has. It reads `-cpu` after it has opened the program, and before it looks at it."""
    for cpu in (f"{each},{_RISCV_VECTORS},vlen={bits}" for each in _RISCV_CPUS):
        ending = run_program([path, "-cpu", cpu, path], b"", _TOOLS)
        if "Invalid ELF image" in ending.log:
            return cpu
    raise NotNative(f"the emulator has no vector registers of {bits} bits")


def needs_emulator(backend: Backend) -> bool:
    """Else it runs here, until it meets an instruction that this processor lacks."""
    return backend.architecture is not X86_64 or not host.IS_X86_64 or not (backend.is_plain or host.refuses_unknown())


def library_folder(architecture: Architecture) -> Path | None:
    """Where Debian and others keep the target's C libraries."""
    name = f"{architecture.name}-linux-gnu"
    folders = [f"/usr/lib/{name}", f"/usr/{name}/lib", *["/usr/lib64"] * (architecture is X86_64 and host.IS_X86_64)]
    needed = (architecture.loader, *_LIBRARIES)
    return next((Path(each) for each in folders if all(Path(each, file).exists() for file in needed)), None)


@cache
def library_routines(architecture: Architecture) -> frozenset[str]:
    folder = library_folder(architecture)
    files = [folder / name for name in _LIBRARIES] if folder else []
    return frozenset(name for file in files for name in elf.exported_symbols(file.read_bytes()))


def link_flags(architecture: Architecture, uses_libraries: bool) -> list[str]:
    flags = ["--threads=1", *["--no-relax"] * (architecture is X86_64)]
    if uses_libraries and (folder := library_folder(architecture)):
        flags += [f"--dynamic-linker={folder / architecture.loader}", f"-rpath={folder}", "--disable-new-dtags"]
        flags += ["--allow-shlib-undefined", *(str(folder / name) for name in _LIBRARIES)]
    return flags


@cache
def _driver(backend: Backend) -> bytes:
    assert backend.architecture
    compiled = backend.compile(driver_text(backend.architecture, MAIN_ON_A_FILE), _TOOLS)
    if not isinstance(compiled, Compiled):
        raise NotNative(f"irfuzz's driver cannot be compiled with these flags: {backend.title}")
    return compiled.code


@dataclass
class Executable:
    backend: Backend
    folder: Path
    is_emulated: bool

    def run(self, plan: Plan, limits: Limits) -> Death | None:
        (self.folder / PLAN_FILE).unlink(missing_ok=True)
        os.symlink(plan.path, self.folder / PLAN_FILE)
        command = [*(emulator(self.backend) if self.is_emulated else ()), str(self.folder / "program")]
        ending = run_program(command, b"", Limits(limits.seconds, 0), {}, str(self.folder))
        return ending if isinstance(ending, Death) else None


@contextmanager
def linked(backend: Backend, objects: Sequence[bytes], uses_libraries: bool, emulated: bool) -> Iterator[Executable]:
    assert backend.architecture
    with TemporaryDirectory(prefix="irfuzz-") as name:
        files = [Path(name, f"{number}.o") for number in range(len(objects) + 1)]
        for file, code in zip(files, [*objects, _driver(backend.for_harness(0))], strict=True):
            file.write_bytes(elf.with_flags_of(code, objects[0]))
        command = [linker(), "-o", "program", *(file.name for file in files)]
        ending = run_program([*command, *link_flags(backend.architecture, uses_libraries)], b"", _TOOLS, {}, name)
        if isinstance(ending, Death):
            raise NotNative(f"its code cannot be linked: {ending.log.partition('error: ')[2].partition(chr(10))[0]}")
        yield Executable(backend, Path(name), emulated or needs_emulator(backend))
