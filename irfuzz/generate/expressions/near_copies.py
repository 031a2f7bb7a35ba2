"""Near copies of earlier instructions. Passes that merge or cancel alike operations must notice the difference."""

from typing import TypeGuard

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.generator import Generator
from irfuzz.generate.sorts import is_number, sort_of

_FAMILIES: tuple[tuple[str, ...], ...] = (
    ("add", "sub", "or", "xor"),
    ("and", "or", "xor"),
    ("shl", "lshr", "ashr"),
    ("udiv", "sdiv", "urem", "srem"),
    ("zext", "sext"),
    ("smin", "smax", "umin", "umax"),
    ("ctlz", "cttz"),
    ("fshl", "fshr"),
    ("fadd", "fsub", "fmul", "fdiv"),
    ("minnum", "maxnum", "minimum", "maximum"),
    ("sitofp", "uitofp"),
    ("fptosi", "fptoui"),
    ("uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"),
)
RELATIVES = {name: family for family in _FAMILIES for name in family}
SHIFTS = RELATIVES["shl"]
_ELEMENTWISE = (ir.BinaryOp, ir.UnaryOp, ir.Compare, ir.Cast, ir.Select)


def is_elementwise(value: ir.Value) -> TypeGuard[ir.Instruction]:
    """Whether it computes each lane of a number from the same lane of other numbers, and does nothing else."""
    if isinstance(value, ir.Call):
        intrinsic = value.intrinsic
        if intrinsic is None or intrinsic.effects or intrinsic.name.startswith("vector.") or value.bundles:
            return False
        return value.opcode == "call" and not value.tail and all(is_number(each.type) for each in (value, *value.args))
    return isinstance(value, _ELEMENTWISE) and all(is_number(each.type) for each in (value, *value.operands))


def operation_name(inst: ir.Instruction) -> str:
    return inst.intrinsic.name if isinstance(inst, ir.Call) and inst.intrinsic else inst.opcode


def takes_flags(inst: ir.Instruction) -> bool:
    if inst.opcode in ("select", "phi", "call"):
        return is_number(inst.type) and sort_of(inst.type) == "float"
    return inst.opcode not in ("invoke", "alloca") and bool(ir.OPCODES[inst.opcode].flags)


def other_predicate(g: Generator, compare: ir.Compare) -> str:
    known = ir.ICMP_PREDICATES if compare.opcode == "icmp" else ir.FCMP_PREDICATES[1:-1]
    return g.pick([predicate for predicate in known if predicate != compare.predicate])


def _other_operand(g: Generator, inst: ir.Instruction, index: int) -> ir.Value:
    old = inst.operands[index]
    if not isinstance(old, ir.Constant):
        return near_copy(g, old) if g.left > 0 and g.chance(0.6) else g.other_than(old)
    if index == 1 and ir.Effect.TRAPS in inst.effects:
        return constants.from_lanes(old.type, tuple(constants.draw_lanes(g, old.type, constants.nonzero)))
    if index == 1 and inst.opcode in SHIFTS:
        return constants.drawn(g, old.type, constants.shift_amount)
    return g.constant(old.type)


def near_copy(g: Generator, value: ir.Value) -> ir.Value:
    """Like `value`, but for its flags and at most one of: an operand, their order, the predicate, the opcode."""
    if not is_elementwise(value):
        return g.other_than(value)
    g.left -= 1  # held back while the operands are copied, so that a long chain ends
    operands, how = list(value.operands), g.byte()
    count = len(operands)
    if isinstance(value, ir.Call) and value.intrinsic:  # immediates come last, and take only some values
        count = sum(not letter.endswith("!") for letter in value.intrinsic.params)
    if how >= 112:
        index = how % count
        operands[index] = _other_operand(g, value, index)
    elif (
        how >= 88
        and count > 1
        and operands[count - 2].type is operands[count - 1].type
        and not isinstance(value, ir.Call)
    ):
        operands[-2:] = operands[-1], operands[-2]
    g.left += 1
    twin = value.clone(tuple(operands))
    if isinstance(twin, ir.Compare) and (32 <= how < 88 or g.chance(0.3)):
        twin.predicate = other_predicate(g, twin)
    elif (
        32 <= how < 88
        and twin.opcode in RELATIVES
        and g.strategy.operations.get(other := g.pick(RELATIVES[twin.opcode]))
    ):
        twin.opcode, twin.flags = other, frozenset()
    if takes_flags(twin) and g.chance(0.5):
        twin.flags = g.flags(twin.opcode)
    if isinstance(twin, ir.Call) and g.chance(0.5):
        twin.return_attributes = {}
    return g.emit(twin)
