"""Edits of a whole function's types: another integer width, floats or pointers for integers, or vectors for scalars."""

from collections.abc import Callable
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.generate.expressions.near_copies import is_elementwise
from irfuzz.generate.generator import Generator
from irfuzz.generate.retyping import Resizing, Retyping, match_callee
from irfuzz.generate.sorts import is_number, width_of
from irfuzz.generate.statements.calls import any_outside, is_outside

_WIDTHS = (8, 4, 16, 32, 64, 1, 2, 3, 5, 7, 9, 33, 128)
_ON_FLOATS = {"add": "fadd", "sub": "fsub", "mul": "fmul", "sdiv": "fdiv", "srem": "frem", "icmp": "fcmp"}
_ON_POINTERS = ("icmp", "select", "phi", "ret", "freeze")
_STRUCTURAL = (ir.Phi, ir.Return, ir.Jump, ir.Branch, ir.Unreachable, ir.ShuffleVector)


def is_sink(inst: ir.Instruction) -> bool:
    """Whether it passes values of any type to an outside function."""
    callee = inst.called_function if isinstance(inst, ir.Call) and inst.opcode == "call" else None
    return callee is not None and callee.signature is ir.function_type(ir.VOID, (), True) and callee.is_declaration


def _only_carries(inst: ir.Instruction) -> bool:
    """Whether it takes numbers to or from memory or an outside function, and would do so for any type."""
    if any(isinstance(each, ir.ConstantExpr) for each in inst.operands) or inst.debug_records:
        return False
    if isinstance(inst, ir.Call):
        return inst.opcode == "call" and is_outside(inst.called_function) and not inst.bundles
    return isinstance(inst, ir.Load | ir.Store) and not inst.ordering


def can_retype(function: ir.Function, also: Callable[[ir.Instruction], bool] = lambda _: False) -> bool:
    def is_simple(inst: ir.Instruction) -> bool:
        is_known = is_elementwise(inst) or is_sink(inst) or isinstance(inst, _STRUCTURAL)
        is_plain = all(is_number(each.type) or each.type in (ir.LABEL, ir.VOID) for each in (inst, *_inputs(inst)))
        has_expression = any(isinstance(each, ir.ConstantExpr) for each in inst.operands)
        return is_known and is_plain and not has_expression and not inst.debug_records

    return not function.is_used and all(is_simple(inst) or also(inst) for inst in function.instructions())


def _inputs(inst: ir.Instruction) -> tuple[ir.Value, ...]:
    return inst.args if isinstance(inst, ir.Call) else inst.operands


def retype(function: ir.Function, retyping: Retyping) -> None:
    """Promises about the old values go, since few inputs would keep them."""
    retyping.apply(function)
    for arg in function.args:
        if arg.type is not ir.PTR:
            arg.attributes = {name: "" for name in arg.attributes if name == "noundef"}
    function.return_attributes = {}
    for inst in function.instructions():
        inst.metadata.pop("range", None)
        if isinstance(inst, ir.Call):
            match_callee(inst)
            inst.return_attributes, inst.param_attributes = {}, [{} for _ in inst.args]


def _survives(inst: ir.Instruction, new_type: Callable[[ir.Type], ir.Type]) -> bool:
    if isinstance(inst, ir.Call):
        width, name = width_of(new_type(inst.type)), inst.callee.name
        return width % 16 == 0 if "bswap" in name else width > 1 or "cmp" not in name
    if not isinstance(inst, ir.Cast):
        return True
    source, result = new_type(inst.value.type), new_type(inst.type)
    if inst.opcode == "bitcast":
        return source is inst.value.type and result is inst.type
    growth = width_of(result) - width_of(source)
    return {"wider": growth > 0, "narrower": growth < 0, "": True}[ir.OPCODES[inst.opcode].resize]


def integer_types(function: ir.Function) -> list[ir.IntType]:
    scalars = dict.fromkeys(each.type.scalar for each in (*function.instructions(), *function.args))
    return [type for type in scalars if isinstance(type, ir.IntType) and type is not ir.I1]


def change_width(g: Generator) -> bool:
    """Give one integer type another width, which at times is next to that of another."""
    if not (integers := integer_types(g.function)):
        return False
    old = g.pick(integers)
    near = widths_near([each for each in integers if each is not old])
    return set_width(g.function, old, ir.int_type(g.pick(near if near and g.chance(0.4) else _WIDTHS)))


def widths_near(types: list[ir.IntType]) -> list[int]:
    """A rule on casts often takes for granted that the wider type is at least twice as wide."""
    return [width for type in types for width in (type.width + 1, type.width - 1, 2 * type.width - 1) if width <= 128]


def set_width(function: ir.Function, old: ir.IntType, new: ir.IntType) -> bool:
    if not can_retype(function):
        return False
    has_roles = old.width > 4 and new.width > 1
    resizing = Resizing(old, new, (lambda type: (type.sign_bit, type.width)) if has_roles else None, reach=1)
    if old is new or not all(_survives(inst, resizing.type) for inst in function.instructions()):
        return False
    retype(function, resizing)
    return True


@dataclass(frozen=True)
class _Floating(Retyping):
    g: Generator
    old: ir.Type
    new: ir.Type

    def member_type(self, type: ir.Type) -> ir.Type:
        return type.with_scalar(self.new) if type.scalar is self.old else type

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        if isinstance(constant, ir.ConstantInt) and abs(constant.signed) < 1 << 10:
            return ir.const_float(type, constant.signed)
        return self.g.constant(type)


def to_floats(g: Generator) -> bool:
    """Floats in the place of one integer type, where each operation on it has a counterpart."""
    function, integers = g.function, integer_types(g.function)
    if not integers or not can_retype(function, also=_only_carries):
        return False
    old = g.pick(integers)
    users = [
        inst for inst in function.instructions() if any(each.type.scalar is old for each in (inst, *inst.operands))
    ]
    if not all(inst.opcode in (*_ON_FLOATS, "select", "phi", "ret", "freeze") or _only_carries(inst) for inst in users):
        return False
    floats = (ir.HALF, ir.FLOAT, ir.DOUBLE)
    fitting = [each for each in floats if width_of(each) == old.width and any(map(_only_carries, users))]
    retype(function, _Floating(g, old, g.pick(fitting or floats)))
    callees: dict[ir.Value, ir.Function] = {}
    for inst in users:
        if isinstance(inst, ir.Call):
            inst.signature = ir.function_type(inst.type, [arg.type for arg in inst.args])
            inst.callee = callees.setdefault(inst.callee, any_outside(g, inst.signature))
        inst.opcode, inst.flags = _ON_FLOATS.get(inst.opcode, inst.opcode), frozenset()
        if isinstance(inst, ir.Compare):
            inst.predicate = g.pick("ou") + inst.predicate[-2:]
    return True


def to_pointers(g: Generator) -> bool:
    """Pointers in the place of one integer type that is only compared and passed on. Equal ones are not the same."""
    function, integers = g.function, integer_types(g.function)
    if not integers or not can_retype(function):
        return False
    old = g.pick(integers)
    for inst in function.instructions():
        types = [each.type for each in (inst, *inst.operands) if each.type.scalar is old]
        if types and (inst.opcode not in _ON_POINTERS or any(type is not old for type in types)):
            return False
    if any(arg.type.scalar is old and arg.type is not old for arg in function.args):
        return False
    for arg in function.args:
        arg.attributes = {}
    retype(function, Resizing(old, ir.PTR))
    return True


@dataclass(frozen=True)
class _Vectorizing(Retyping):
    g: Generator
    count: int

    def member_type(self, type: ir.Type) -> ir.Type:
        return ir.vector_type(type, self.count) if is_number(type) else type

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        g, lanes = self.g, [constant] * self.count
        if g.chance(0.35):
            lanes[g.below(self.count)] = ir.poison(constant.type) if g.chance(0.6) else g.constant(constant.type)
        return ir.const_aggregate(type, lanes)


def vectorize(g: Generator) -> bool:
    """Make every scalar a vector, and every constant a splat, or nearly one."""
    function = g.function
    instructions = list(function.instructions())
    types = [each.type for inst in instructions for each in (inst, *inst.operands)]
    has_lanes = any(
        type is not type.scalar for type in (*types, *(arg.type for arg in function.args), function.return_type)
    )
    if has_lanes or any(isinstance(inst, ir.Branch) for inst in instructions) or not can_retype(function):
        return False
    retype(function, _Vectorizing(g, g.pick((2, 2, 3, 4))))
    return True
