"""From bytes to a whole function."""

import hashlib

from irfuzz import ir
from irfuzz.generate.repertoire import repertoire_of
from irfuzz.generate.statements.function import finish_function, start_function
from irfuzz.generate.strategy import Strategy

X86_TRIPLE = "x86_64-unknown-linux-gnu"
_ALIGNED_I128_SINCE = 18


def case_bytes(seed: int, index: int, strategy: Strategy) -> bytes:
    """The bytes of one case of the random engine, the same on every machine."""
    return hashlib.shake_128(b"%d %d" % (seed, index)).digest(strategy.bytes_needed)


def generate(data: bytes, strategy: Strategy, name: str = "f", module: ir.Module | None = None) -> ir.Function:
    """Decode any bytes into a valid function, in `module` or a new one."""
    if module is None:
        module = ir.Module()
    if strategy.x86 and not module.symbols and not module.triple:
        module.layout, module.triple = ir.data_layout(x86_layout(strategy.release)), X86_TRIPLE
    strategy, data = strategy.part(data)
    g = start_function(data, repertoire_of(strategy), name, module)
    smallest, largest = strategy.size
    finish_function(g, smallest + g.below(largest - smallest + 1))
    return g.function


def x86_layout(release: int) -> str:
    wide = "-i128:128" if release >= _ALIGNED_I128_SINCE else ""
    return f"e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64{wide}-f80:128-n8:16:32:64-S128"
