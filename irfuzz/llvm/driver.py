"""`python -m irfuzz.llvm.driver FLAG... PASS...` runs llvmlite's passes on standard input, so they can be traced.

The flags are LLVM's, and `-S` to verify the module at each step and print it. Any fault ends it with status 1.
"""

import os
import sys

from irfuzz.llvm import library
from irfuzz.llvm.progress import VERIFYING

if __name__ == "__main__":
    llvm, words = library.binding(), sys.argv[1:]
    flags, prints = [word for word in words if word.startswith("-")], "-S" in words
    for flag in flags:
        if flag != "-S":
            llvm.set_option("irfuzz", flag)
    module = (library.read if prints else llvm.parse_assembly)(sys.stdin.buffer.read().decode())
    for name in words[len(flags) :]:
        library.run_pass(module, name)
        if prints:
            print(VERIFYING, file=sys.stderr, flush=True)
            module.verify()
    if prints:
        sys.stdout.buffer.write(str(module).encode())
        sys.stdout.flush()
    os._exit(0)
