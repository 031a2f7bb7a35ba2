"""All contact with real LLVM: llvmlite's passes, an external `opt`, the JIT, and the processes they run in."""

from irfuzz.llvm.files import read_module
from irfuzz.llvm.isolation import Output, isolated, isolated_map, restart_clock, run_program
from irfuzz.llvm.library import binding, verify_with_llvm
from irfuzz.llvm.watch import Death, Limits

__all__ = [
    "Death",
    "Limits",
    "Output",
    "binding",
    "isolated",
    "isolated_map",
    "read_module",
    "restart_clock",
    "run_program",
    "verify_with_llvm",
]
