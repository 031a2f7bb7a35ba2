"""Addresses that are compared, subtracted or returned but never accessed, and so may lie outside their object."""

from irfuzz import ir
from irfuzz.generate.expressions.addresses import ARGUMENT_ROOM, element, size_of
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.operations import value
from irfuzz.generate.generator import Generator, Holes, Operation

_RECORD = ir.struct_type([ir.I8, ir.I16, ir.array_type(ir.I8, 4)])
_UNITS = (ir.I8, ir.I8, ir.I8, ir.I16, ir.I32, ir.I64, ir.array_type(ir.I16, 3), _RECORD)


def _index(g: Generator) -> ir.Value | int:
    type, how = g.pick((ir.I64, g.scalar("int", high=64) or ir.I64)), g.byte()
    if how < 130:
        return g.value(type, 150)
    if how < 230 or g.chance(g.tame):
        return g.pick((1, 0, 2, 1, 4, 3) if how < 200 or g.chance(g.tame) else (-1, -2, -8))
    return g.operand(type)


def _step(g: Generator, base: ir.Value) -> ir.GetElementPtr:
    unit = g.pick(_UNITS)
    indices = [_index(g)]
    if unit is _RECORD:
        indices.append(ir.const_int(ir.I32, g.below(3)))
    elif isinstance(unit, ir.ArrayType):
        indices.insert(g.below(2), g.pick((0, 0, 1)))
    made = element(g, unit, base, *indices)
    offsets = [index.signed_value or 0 for index in made.indices if isinstance(index, ir.Constant)]
    if min(offsets, default=0) < 0:
        made.flags -= {"nuw"}
    if max(map(abs, offsets), default=0) * size_of(g, unit) > ARGUMENT_ROOM:  # else it is poison on every input
        made.flags -= {"inbounds"}
    return made


def _any_address(g: Generator, base: ir.Value) -> ir.Value:
    for _ in range(g.pick((1, 1, 0, 1, 0, 1, 2))):
        base = _step(g, base)
    return base


def _two_addresses(g: Generator) -> tuple[ir.Value, ir.Value]:
    base = g.value(ir.PTR, 160)
    return _any_address(g, base), _any_address(g, base if g.byte() < 176 else g.value(ir.PTR, 160))


def _compare_pointers(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if type is not ir.I1:
        return None
    predicate, flags = g.pick(("eq", "ne", "eq", "ne", *ir.ICMP_PREDICATES)), g.flags("icmp")
    is_null_test = predicate in ("eq", "ne") and g.chance(0.4)
    lhs, rhs = (_any_address(g, g.value(ir.PTR)), ir.null(ir.PTR)) if is_null_test else _two_addresses(g)
    return g.emit(ir.Compare(predicate, lhs, rhs, flags))


def _distance(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if type is not type.scalar:
        return None
    flags = g.flags("sub")
    lhs, rhs = [g.append(ir.Cast("ptrtoint", pointer, type)) for pointer in _two_addresses(g)]
    return g.binary("sub", lhs, rhs, flags)


def _stray(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
    """Unlike the others, this address becomes a value for any use. It suits strategies without loads and stores."""
    base = holes[0](g, type)
    if g.chance(0.08):
        return g.emit(ir.Call(declared(g, "ptrmask", ir.PTR, ir.I64), [base, ir.const_int(ir.I64, -2 << g.below(4))]))
    g.values[type].append(_step(g, base))
    return g.values[type][-1]


def _address_bits(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    return g.emit(ir.Cast("ptrtoint", holes[0](g, ir.PTR), type)) if type is type.scalar else None


OPERATIONS = (
    Operation("compare-pointers", "pointers", {"bool": 3}, _compare_pointers, (), ("pointer",)),
    Operation("distance", "pointers", {"int": 0.2}, _distance, (), ("pointer",)),
    Operation("ptrtoint", "pointers", {"int": 0.03}, _address_bits, (value,), ("pointer",)),
    Operation("stray-pointer", "stray", {"pointer": 1}, _stray, (value,), ("pointer",)),
)
