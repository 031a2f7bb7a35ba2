"""An operation for each opcode that computes a value, made from `ir.OPCODES`."""

from collections.abc import Mapping

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.expressions.near_copies import SHIFTS, near_copy
from irfuzz.generate.generator import Build, Generator, Hole, Holes, Operation
from irfuzz.generate.sorts import Sort, sort_of, width_of

value: Hole = Generator.value
operand: Hole = Generator.operand
ANY_SORT: Mapping[Sort, float] = {"int": 1, "bool": 1, "float": 1}
_INTEGER_PREDICATES = (*ir.ICMP_PREDICATES, "eq", "ne", "eq", "ult", "slt", "sgt")
_FLOAT_PREDICATES = ir.FCMP_PREDICATES[1:-1]
_NEAR_COPY_FROM = 200
_FLOATS = {16: ir.HALF, 32: ir.FLOAT, 64: ir.DOUBLE}


def amount(g: Generator, type: ir.Type) -> ir.Value:
    """How far to shift."""
    if g.byte() < 160:
        return constants.drawn(g, type, constants.shift_amount)
    made = g.value(type, 160)
    return g.binary("and", made, (1 << width_of(type).bit_length() - 1) - 1) if g.chance(g.tame) else made


def divisor(g: Generator, type: ir.Type) -> ir.Value:
    if g.byte() < 150:
        return constants.from_lanes(type, tuple(constants.draw_lanes(g, type, constants.nonzero)))
    made = g.value(type)
    return g.binary("or", made, 1) if g.chance(g.tame) else made


def _is_amount(constant: ir.Value) -> bool:
    """Whether some lane shifts by less than the width."""
    return any(lane is not None and lane < width_of(constant.type) for lane in _lane_values(constant))


def _is_divisor(constant: ir.Value) -> bool:
    return all(_lane_values(constant))


def _lane_values(constant: ir.Value) -> list[int | None]:
    lanes = constant.operands if isinstance(constant, ir.ConstantAggregate) else (constant,)
    return [ir.int_value(lane) for lane in lanes]


def _rarely_constant(g: Generator, type: ir.Type) -> ir.Value:
    return g.constant(type) if g.byte() >= 208 else g.value(type)


def _second(g: Generator, first: ir.Value, hole: Hole) -> ir.Value:
    if hole is operand and g.byte() >= _NEAR_COPY_FROM and g.left > 0 and isinstance(first, ir.Instruction):
        return near_copy(g, first)
    return hole(g, first.type)


def pair(g: Generator, type: ir.Type, holes: Holes) -> tuple[ir.Value, ir.Value]:
    """Two operands, seldom both constant or the same, since such operations fold at once."""
    lhs = holes[0](g, type)
    rhs = _second(g, lhs, holes[1])
    if rhs._users is None:
        if lhs._users is None and g.byte() < 208:
            lhs = g.leaf(type)
    elif lhs is rhs and g.byte() >= 32:
        rhs = g.other_than(lhs)
    return lhs, rhs


def _binary(opcode: ir.Opcode) -> Operation:
    name, has_flags = opcode.name, bool(opcode.flags)

    def build(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
        flags = g.flags(name) if has_flags else ()
        lhs, rhs = pair(g, type, holes)
        if rhs._users is None and is_usable and not is_usable(rhs):
            rhs = second(g, type)
        return g.emit(ir.BinaryOp(name, lhs, rhs, flags))

    second = amount if name in SHIFTS else divisor if ir.Effect.TRAPS in opcode.effects else operand
    is_usable = _is_amount if second is amount else _is_divisor if second is divisor else None
    holes = (value if opcode.commutative else _rarely_constant, second)
    if opcode.operand == "float":
        return Operation(name, "arithmetic", {"float": 1}, build, holes, ("float",), opcode.since)
    on_bools = 1.2 if name in ("and", "or") else 0.5 if name == "xor" else 0.02
    return Operation(name, "arithmetic", {"int": 1, "bool": on_bools}, build, holes, (), opcode.since)


def _unary(name: str) -> Build:
    def build(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
        flags = g.flags(name)
        return g.emit(ir.UnaryOp(name, holes[0](g, type), flags))

    return build


def _compare(name: str, sort: Sort, predicates: tuple[str, ...]) -> Build:
    def build(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
        predicate = g.pick(predicates)
        flags = g.flags(name) if sort == "float" or g.byte() >= 128 else ()
        lhs, rhs = pair(g, type.with_scalar(g.scalar(sort) or ir.I1), holes)
        return g.emit(ir.Compare(predicate, lhs, rhs, flags))

    return build


def _condition(g: Generator, type: ir.Type) -> ir.Value:
    """A comparison comes free of depth, or most conditions would be bare arguments."""
    if type is not type.scalar and g.byte() >= 236:
        return g.constant(type)
    g.depth += 1
    made = g.value(type, 32)
    g.depth -= 1
    return made


def _compared(g: Generator, condition: ir.Value, type: ir.Type, hole: Hole) -> ir.Value | None:
    """At times an arm is an operand of the condition, or more often is computed from one."""
    if (
        hole is operand
        and isinstance(condition, ir.Compare)
        and condition.lhs.type is type
        and (how := g.byte()) >= 140
    ):
        if how >= 208:
            return condition.operands[how & 1]
        g.pending.insert(0, condition.lhs)
        made = g.value(type, 0)
        g.pending = [each for each in g.pending if each is not condition.lhs]
        return made
    return None


def _select(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
    flags = g.flags("select") if isinstance(type.scalar, ir.FloatType) else ()
    g.left -= 1  # conditions can be selects in turn, and must run out
    condition = holes[0](g, ir.I1 if type is type.scalar or g.byte() >= 208 else type.with_scalar(ir.I1))
    g.left += 1
    if_true = _compared(g, condition, type, holes[1]) or holes[1](g, type)
    if_false = _compared(g, condition, type, holes[2]) or _second(g, if_true, holes[2])
    if if_true is if_false:
        if_false = g.other_than(if_true)
    return g.emit(ir.Select(condition, if_true, if_false, flags))


def _cast(opcode: ir.Opcode) -> Operation:
    name = opcode.name
    source_sort: Sort = "float" if opcode.operand == "float" else "int"

    def build(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
        width = width_of(type)
        source: ir.Type | None
        if opcode.resize == "narrower":
            source = g.scalar(source_sort, low=width + 1)
        elif opcode.resize == "":
            source = g.scalar(source_sort)
        elif source_sort == "float":
            source = g.scalar("float", high=width - 1)
        else:
            source = g.scalar("int", high=width - 1) if holes[0] is not value or g.byte() < 176 else None
            return extend_bool(name, g, type, holes) if source is None else cast_from(name, g, type, source, holes[0])
        return cast_from(name, g, type, source, holes[0]) if source else None

    sorts: dict[Sort, float] = {"float": 1} if opcode.result == "float" else {"int": 1}
    if name == "trunc":
        sorts["bool"] = 0.5
    needs = ("float",) if "float" in (opcode.operand, opcode.result) else ()
    return Operation(name, "casts", sorts, build, (value,), needs)


def cast_from(name: str, g: Generator, type: ir.Type, scalar: ir.Type, hole: Hole) -> ir.Value:
    flags = g.flags(name)
    return g.emit(ir.Cast(name, hole(g, type.with_scalar(scalar)), type, flags))


def extend_bool(name: str, g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if type.scalar is ir.I1:
        return None
    hole = _condition if holes[0] is value else holes[0]
    return g.emit(ir.Cast(name, hole(g, type.with_scalar(ir.I1)), type))


def _bitcast(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    """Between integers and floats, or between ways to cut the same bits into lanes."""
    width = width_of(type)
    source: ir.Type | None = None
    if g.strategy.has("vector") and g.chance(0.6 if holes[0] is value else 0.1):
        total = width * (type.count if isinstance(type, ir.VectorType) else 1)
        scalar = g.pick((*g.palette, ir.int_type(total), ir.int_type(max(width // 2, 1)), ir.int_type(width * 2)))
        count, rest = divmod(total, width_of(scalar))
        if not rest and count <= 16 and width_of(scalar) <= 128:
            source = scalar if count == 1 else ir.vector_type(scalar, count)
    elif sort_of(type) == "float":
        source = type.with_scalar(ir.int_type(width))
    elif _FLOATS.get(width) in g.strategy.scalars:
        source = type.with_scalar(_FLOATS[width])
    if source is None or source is type:
        return None
    return g.emit(ir.Cast("bitcast", holes[0](g, source), type))


def _again(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
    seen = g.values[type]
    return near_copy(g, g.pick(seen) if seen else holes[0](g, type))


OPERATIONS = (
    *(
        _binary(each) if each.shape == "binary" else _cast(each)
        for each in ir.OPCODES.values()
        if each.shape == "binary" or (each.shape == "cast" and {each.operand, each.result} <= {"int", "float"})
    ),
    Operation("fneg", "arithmetic", {"float": 1}, _unary("fneg"), (value,), ("float",)),
    Operation("again", "other", ANY_SORT, _again, (value,)),
    Operation("freeze", "other", ANY_SORT, _unary("freeze"), (value,)),
    Operation("icmp", "other", {"bool": 1}, _compare("icmp", "int", _INTEGER_PREDICATES), (value, operand)),
    Operation("fcmp", "other", {"bool": 1}, _compare("fcmp", "float", _FLOAT_PREDICATES), (value, operand), ("float",)),
    Operation("select", "other", {**ANY_SORT, "pointer": 1}, _select, (_condition, operand, operand)),
    Operation("bitcast", "casts", {"int": 1, "bool": 0.2, "float": 1}, _bitcast, (value,), ("reinterpretation",)),
)
