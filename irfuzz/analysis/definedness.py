"""Whether a value can be poison or undef."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.promises import has_poison_promises, promised

_DEPTH = 4
_IMPLY_NOUNDEF = ("noundef", "dereferenceable")
# With no flag, these give a defined result for all defined operands, unless they are undefined behaviour.
_TOTAL = frozenset(
    {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "and", "or", "xor", "icmp", "select", "phi"}
    | {"trunc", "zext", "sext", "extractvalue", "insertvalue"}
)
_TOTAL_INTRINSICS = frozenset({"smin", "smax", "umin", "umax", "ctpop", "bswap", "bitreverse", "fshl", "fshr"})


def is_well_defined(value: ir.Value, depth: int = _DEPTH) -> bool:
    """Whether no part of it is ever poison or undef, so that it needs no `freeze`. It looks `depth` operands deep."""
    if isinstance(value, ir.ConstantAggregate):
        return all(is_well_defined(member, depth) for member in value.operands)
    if isinstance(value, ir.Constant):
        return isinstance(value, ir.ConstantInt | ir.ConstantFloat | ir.ConstantBytes | ir.Zero | ir.GlobalValue)
    if not promised(value).keys().isdisjoint(_IMPLY_NOUNDEF):
        return True
    if not isinstance(value, ir.Instruction):
        return False
    if value.opcode in ("freeze", "alloca"):
        return True
    if depth == 0 or not _is_total(value):
        return False
    # A phi may have any number of operands, so only one step is taken past it.
    return all(is_well_defined(each, 0 if isinstance(value, ir.Phi) else depth - 1) for each in value.operands)


def _is_total(inst: ir.Instruction) -> bool:
    if has_poison_promises(inst):
        return False
    if isinstance(inst, ir.Call) and (callee := inst.called_function) and callee.intrinsic:
        is_bare = not callee.return_attributes and not any(param.attributes for param in callee.args)
        return is_bare and callee.intrinsic.name in _TOTAL_INTRINSICS
    if inst.opcode in ("shl", "lshr", "ashr"):
        amount, type = ir.int_value(inst.operands[1]), inst.type.scalar
        return amount is not None and isinstance(type, ir.IntType) and amount < type.width
    return inst.opcode in _TOTAL
