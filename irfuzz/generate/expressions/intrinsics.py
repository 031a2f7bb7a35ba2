"""An operation for each intrinsic without effects, made from `ir.INTRINSICS`."""

from functools import cache

from irfuzz import ir
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.expressions.operations import amount, operand, value
from irfuzz.generate.expressions.vectors import vector_of
from irfuzz.generate.generator import Generator, Hole, Holes, Operation
from irfuzz.generate.sorts import Sort, width_of

_CLASS_MASKS = (3, 516, 519, 96, 504, 264, 144, 240, 60, 960, 512, 4, 32, 64, 1020, 99)


@cache
def _overload(name: str, main: ir.Type, second: ir.Type) -> tuple[str, ir.FunctionType]:
    intrinsic = ir.INTRINSICS[name]
    return intrinsic.full_name(main, second), intrinsic.signature(main, second)


def declared(g: Generator, name: str, main: ir.Type = ir.VOID, second: ir.Type = ir.VOID) -> ir.Function:
    return g.module.declare(*_overload(name, main, second))


def _main_type(g: Generator, intrinsic: ir.Intrinsic, wanted: ir.Type) -> ir.Type | None:
    sort: Sort = "float" if intrinsic.domain == "float" else "int"
    if intrinsic.result == "E":
        return vector_of(g, wanted) if wanted is wanted.scalar else None
    if intrinsic.result in ("U", "B") or (intrinsic.result == "{T,B}" and wanted.scalar is ir.I1):
        scalar = g.scalar(sort)
        return scalar and wanted.with_scalar(scalar)
    if intrinsic.name == "bswap" and width_of(wanted) % 16:
        return None
    return None if intrinsic.name.startswith("vector.") and wanted is wanted.scalar else wanted


def _immediate(g: Generator, type: ir.Type) -> ir.Value:
    if type is ir.I1:
        return ir.TRUE if g.byte() >= 128 else ir.FALSE
    return ir.const_int(type, g.pick(_CLASS_MASKS) if g.byte() < 176 else g.bits(10))


def _operation(intrinsic: ir.Intrinsic) -> Operation:
    name, is_float = intrinsic.name, intrinsic.domain == "float"

    def build(g: Generator, type: ir.Type, given: Holes) -> ir.Value | None:
        main = _main_type(g, intrinsic, type)
        if main is None:
            return None
        second = type if intrinsic.result == "U" else type.with_scalar(ir.I32) if "U" in intrinsic.params else ir.VOID
        callee = declared(g, name, main, second)
        flags = g.flags("call") if isinstance(type.scalar, ir.FloatType) else ()
        args = [hole(g, param) for hole, param in zip(given, callee.signature.params, strict=True)]
        call = ir.Call(callee, args, flags)
        if call.type is not type:
            return _overflow_result(g, g.append(call), type)
        if g.chance(g.strategy.attributes):
            call.return_attributes = value_attributes(g, type)
        return g.emit(call)

    holes: list[Hole] = [_immediate if letter.endswith("!") else operand for letter in intrinsic.params]
    holes[intrinsic.params.index("T")] = value
    if name.startswith(("fsh", "ushl", "sshl")):
        holes[-1] = amount
    needs = ("float",) * is_float + ("vector",) * name.startswith("vector.")
    group = "approximate" if intrinsic.approximate else "reductions" if intrinsic.result == "E" else "intrinsics"
    return Operation(_operation_name(name), group, _sorts(intrinsic), build, tuple(holes), needs, intrinsic.since)


def _overflow_result(g: Generator, both: ir.Value, wanted: ir.Type) -> ir.Value:
    """The wanted half. Later leaves may use the other one."""
    index = int(wanted.scalar is ir.I1)
    if g.chance(0.4):
        g.keep(g.emit(ir.ExtractValue(both, [1 - index])))
    return g.emit(ir.ExtractValue(both, [index]))


def _operation_name(intrinsic: str) -> str:
    return f"llvm.{intrinsic}" if intrinsic in ir.OPCODES else intrinsic


def _sorts(intrinsic: ir.Intrinsic) -> dict[Sort, float]:
    if intrinsic.result == "B":
        return {"bool": 8}
    if intrinsic.result == "{T,B}":
        return {"int": 0.5, "bool": 0.5}
    if intrinsic.result == "U":
        return {"int": 1}
    if intrinsic.domain == "int":
        return {"int": 1, "bool": 0.5 if intrinsic.result == "E" else 0.03}
    return {"float": 1} if intrinsic.domain == "float" else {"int": 1, "float": 1}


OPERATIONS = tuple(
    _operation(each)
    for each in ir.INTRINSICS.values()
    if each.effects == ir.Effect.NONE and "T" in each.params and each.domain != "pointer"
)
