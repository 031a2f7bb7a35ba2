"""From bytes to a whole function."""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING

from irfuzz import ir
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.generator import Generator
from irfuzz.generate.kinds import statement
from irfuzz.generate.results import emit_return

if TYPE_CHECKING:
    from irfuzz.generate.strategy import Strategy

RESULTS = ("main", "bool", "other", "scalar", "pair", "pointer", "void")
_ALIGNED_I128_SINCE = 18
_NO_SIGNATURE = ir.function_type(ir.VOID, ())


def case_bytes(seed: int, index: int, strategy: Strategy) -> bytes:
    """The bytes of one case of the random engine, the same on every machine."""
    return hashlib.shake_128(b"%d %d" % (seed, index)).digest(strategy.bytes_needed)


def generate(data: bytes, strategy: Strategy, name: str = "f", module: ir.Module | None = None) -> ir.Function:
    """Decode any bytes into a valid function, in `module` or a new one."""
    if module is None:
        module = ir.Module()
    if strategy.x86 and not module.symbols and not module.triple:
        _target_x86(module, strategy.release)
    strategy, data = strategy.part(data)
    g = start_function(data, strategy, name, module)
    smallest, largest = strategy.size
    finish_function(g, smallest + g.below(largest - smallest + 1))
    return g.function


def _target_x86(module: ir.Module, release: int) -> None:
    wide = "-i128:128" if release >= _ALIGNED_I128_SINCE else ""
    module.layout = ir.data_layout(f"e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64{wide}-f80:128-n8:16:32:64-S128")
    module.triple = "x86_64-unknown-linux-gnu"


def start_function(data: bytes, strategy: Strategy, name: str, module: ir.Module) -> Generator:
    function = module.add(ir.Function(name, _NO_SIGNATURE))
    g = Generator(data, strategy, function, function.add_block("entry"))
    g.result = _result_type(g, strategy.result_table[g.byte()])
    return g


def finish_function(g: Generator, size: int) -> None:
    g.left, depth = size, g.strategy.depth
    if g.result is not ir.VOID and not isinstance(g.result, ir.StructType) and g.chance(g.strategy.attributes):
        g.function.return_attributes = value_attributes(g, g.result)
    kept_for_result = 0 if g.result is ir.VOID else 1 << depth
    while g.left > kept_for_result and g.strategy.statement_table and not g.is_exhausted:
        g.statement()
    g.left = max(g.left, min(size, 3))
    g.next_record()
    emit_return(g, depth)
    g.function.signature = ir.function_type(g.result, [arg.type for arg in g.function.args])


def _result_type(g: Generator, kind: str) -> ir.Type:
    main = g.main
    if kind == "main":
        return main
    if kind == "bool":
        return main.with_scalar(ir.I1)
    if kind == "other":
        return main.with_scalar(g.palette[1])
    if kind == "pair":
        return ir.struct_type([main.with_scalar(ir.I1) if g.chance(0.3) else main, main])
    return {"scalar": main.scalar, "pointer": ir.PTR, "void": ir.VOID}[kind]


@statement("compute")
def _compute(g: Generator) -> None:
    """A value for later statements and the result to use."""
    made = g.expression(g.any_type(), 1 + g.below(g.strategy.depth))
    if isinstance(made, ir.Instruction):
        g.keep(made)


@statement("dead")
def _dead(g: Generator) -> None:
    """A value that nothing is made to use."""
    g.expression(g.any_type(), 2)


@statement("assume")
def _assume(g: Generator) -> None:
    g.append(ir.Call(declared(g, "assume"), [g.condition()]))
