"""`python -m irfuzz.llvm.driver PASS...` runs llvmlite's passes on standard input, as a program that can be traced."""

import os
import sys

from irfuzz.llvm import library

if __name__ == "__main__":
    llvm = library.binding()
    llvm.set_option("irfuzz", "-opt-bisect-limit=-1")  # skips nothing, and names each function as a pass starts on it
    module = llvm.parse_assembly(sys.stdin.buffer.read().decode())
    for name in sys.argv[1:]:
        library.run_pass(module, name)
    os._exit(0)
