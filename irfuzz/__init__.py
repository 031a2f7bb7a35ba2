"""Fuzzing and differential testing for LLVM IR passes.

Names load on first use, so that the pytest plugin and `irfuzz --help` start without NumPy or LLVM.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irfuzz import ir as ir
    from irfuzz import strategies as strategies
    from irfuzz.api import assert_refines as assert_refines
    from irfuzz.api import check_pass as check_pass
    from irfuzz.passes import function_pass as function_pass
    from irfuzz.x86 import register_allocator as register_allocator

_SUBMODULES = ("ir", "strategies")
_HOMES = {
    "assert_refines": "irfuzz.api",
    "check_pass": "irfuzz.api",
    "function_pass": "irfuzz.passes",
    "register_allocator": "irfuzz.x86",
}


def __getattr__(name: str) -> object:
    if name in _SUBMODULES:
        return import_module(f"irfuzz.{name}")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'irfuzz' has no attribute '{name}'")
