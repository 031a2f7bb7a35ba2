"""Keys that are equal for instructions that do the same, as for value numbering, hoisting and sinking."""

from __future__ import annotations

from collections.abc import Hashable

from irfuzz import ir
from irfuzz.analysis.promises import CALL_PROMISES, promises_in
from irfuzz.ir.match import swapped

# The fields, beyond opcode and types, that say which operation an instruction is.
_FIELDS: dict[type, tuple[str, ...]] = {
    ir.Compare: ("predicate",),
    ir.GetElementPtr: ("source_type",),
    ir.ShuffleVector: ("mask",),
    ir.ExtractValue: ("indices",),
    ir.InsertValue: ("indices",),
    ir.MemoryAccess: ("volatile", "ordering", "sync_scope"),
    ir.AtomicRMW: ("operation",),
    ir.CmpXchg: ("failure_ordering", "weak"),
    ir.Call: ("signature", "convention", "bundles"),
}


def structural_key(inst: ir.Instruction) -> Hashable:
    """Equal for the same operation on the same operands, commuted or not.

    Promises do not count, so call `intersect_promises` on the one that you keep. Nor does the state of memory, so ask
    about effects. The key is out of date once an operand changes.
    """
    operands: Hashable = inst.operands
    match inst:
        case ir.Compare(predicate, lhs, rhs):
            return inst.opcode, frozenset({(predicate, lhs, rhs), (swapped(predicate), rhs, lhs)})
        case ir.BinaryOp() if ir.OPCODES[inst.opcode].commutative:
            operands = frozenset(inst.operands)
        case ir.Phi():
            return inst.parent, inst.type, frozenset(inst.incoming)
    return operation_key(inst), operands


def operation_key(inst: ir.Instruction) -> Hashable:
    """Equal for instructions that differ at most in their promises, and in operands of the same types.

    An alloca, a landing pad and what irfuzz cannot run are each equal only to itself.
    """
    if isinstance(inst, ir.Alloca | ir.LandingPad | ir.OpaqueInstruction):
        return inst
    fields = [getattr(inst, name) for kind in type(inst).__mro__ for name in _FIELDS.get(kind, ())]
    if isinstance(inst, ir.Call):
        fields += [_without(each, promises_in(each)) for each in (inst.return_attributes, *inst.param_attributes)]
        fields += [_without(inst.attributes, CALL_PROMISES), "" if inst.tail == "tail" else inst.tail]
    return inst.opcode, inst.type, *(operand.type for operand in inst.operands), *fields


def _without(attributes: ir.Attributes, names: set[str] | frozenset[str]) -> Hashable:
    return frozenset(item for item in attributes.items() if item[0] not in names)
