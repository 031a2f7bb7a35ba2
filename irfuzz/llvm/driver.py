"""`python -m irfuzz.llvm.driver FLAG... PASS...` runs llvmlite's passes on standard input, so they can be traced."""

import os
import sys

from irfuzz.llvm import library

if __name__ == "__main__":
    llvm = library.binding()
    llvm.set_option("irfuzz", "-opt-bisect-limit=-1")  # skips nothing, and names each function as a pass starts on it
    flags = [word for word in sys.argv[1:] if word.startswith("-")]
    for flag in flags:
        llvm.set_option("irfuzz", flag)
    module = llvm.parse_assembly(sys.stdin.buffer.read().decode())
    for name in sys.argv[1 + len(flags) :]:
        library.run_pass(module, name)
    os._exit(0)
