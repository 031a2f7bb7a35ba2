"""Real LLVM: llvmlite's verifier and passes, an external `opt`, and reading what they print."""

from irfuzz.llvm.files import read_module
from irfuzz.llvm.library import binding, verify_with_llvm

__all__ = ["binding", "read_module", "verify_with_llvm"]
