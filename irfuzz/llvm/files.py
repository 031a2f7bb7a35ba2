"""Reading a module from a file of text or bitcode."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.ir.parser.tokens import LimitError
from irfuzz.llvm.library import binding
from irfuzz.process.isolation import isolated
from irfuzz.process.watch import Death, Limits

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")  # bare, and in Apple's wrapper
_BITCODE_EXPANSION = 10  # about how many bytes of text a byte of bitcode stands for


def read_module(path: str | os.PathLike[str]) -> ir.Module:
    """Parse and verify a file. Any fault is an `InputError` that names it.

    LLVM adds attributes as it reads, so text goes through it only if it is too old for irfuzz's own parser.
    """
    file = os.fspath(path)
    try:
        data = Path(file).read_bytes()
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    return module_of(data, file)


def module_of(data: bytes, file: str) -> ir.Module:
    module = _load_bitcode(data, file) if data.startswith(_BITCODE_MAGIC) else _load_text(data, file)
    if module.triple and not module.layout.text:
        module.layout = ir.data_layout(_layout_of(module.triple))
    return module


def _load_bitcode(data: bytes, file: str) -> ir.Module:
    text = _disassemble(data)
    if isinstance(text, InputError):
        raise InputError(f"{file}: LLVM {ir.LATEST_RELEASE} cannot read this bitcode: {text}")
    return ir.load(text, f"{file} (disassembled)")


def _load_text(data: bytes, file: str) -> ir.Module:
    try:
        return ir.load(data, file)
    except LimitError:
        raise
    except InputError as error:
        upgraded = _disassemble(data)
        if isinstance(upgraded, InputError):
            raise
        try:
            return ir.load(upgraded, file)
        except InputError:
            raise error from None  # its line and column are those of the user's file


def _disassemble(data: bytes) -> str | InputError:
    """LLVM's own reading of a module, as today's text. Bad input can crash LLVM, hence the child process."""
    llvm = binding()

    def work() -> str | InputError:
        try:
            module = llvm.parse_bitcode(data) if data.startswith(_BITCODE_MAGIC) else llvm.parse_assembly(data.decode())
            module.verify()
        except (RuntimeError, ValueError) as error:
            return InputError(str(error).strip().rpartition("\n")[2])
        return str(module)

    result = isolated(work, Limits().for_text(_BITCODE_EXPANSION * len(data)))
    return InputError(f"its reader {result.summary}") if isinstance(result, Death) else result


@cache
def _layout_of(triple: str) -> str:
    """The layout that `opt` gives a module that names only its target; "" for a target that LLVM does not know."""
    llvm = binding()

    def work() -> str:
        llvm.initialize_all_targets()
        try:
            return str(llvm.Target.from_triple(triple).create_target_machine().target_data)
        except RuntimeError:
            return ""

    layout = isolated(work, Limits())
    return "" if isinstance(layout, Death) else layout
