"""The start and the end of a function, between which its statements go."""

from irfuzz import ir
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.expressions.results import emit_return
from irfuzz.generate.generator import Generator, Repertoire
from irfuzz.generate.promises import scatter_promises

RESULTS = ("main", "bool", "other", "scalar", "pair", "pointer", "void")
_NO_SIGNATURE = ir.function_type(ir.VOID, ())


def start_function(data: bytes, repertoire: Repertoire, name: str, module: ir.Module) -> Generator:
    function = module.add(ir.Function(name, _NO_SIGNATURE))
    g = Generator(data, repertoire, function, function.add_block("entry"))
    g.result = _result_type(g, g.strategy.result_table[g.byte()])
    return g


def finish_function(g: Generator, size: int) -> None:
    g.left, depth = size, g.strategy.depth
    if g.result is not ir.VOID and not isinstance(g.result, ir.StructType) and g.chance(g.strategy.attributes):
        g.function.return_attributes = value_attributes(g, g.result)
    kept_for_result = 0 if g.result is ir.VOID else 1 << depth
    while g.left > kept_for_result and g.repertoire.statements and not g.is_exhausted:
        g.statement()
    g.left = max(g.left, min(size, 3))
    g.next_record()
    emit_return(g, depth)
    g.function.signature = ir.function_type(g.result, [arg.type for arg in g.function.args])
    scatter_promises(g)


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
