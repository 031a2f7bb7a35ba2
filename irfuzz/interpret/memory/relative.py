"""`llvm.load.relative`, by which O2 reads a table of pointers in position-independent code."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.state.constants import Values, all_poison
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import WORD, Datum, Lanes, Unsupported, merge, some

_ENTRY = 4  # bytes
_OTHER_FORM = "llvm.load.relative of what is no entry of a constant table of distances"


def _operands(value: ir.Value, opcode: str) -> tuple[ir.Value, ...]:
    if not isinstance(value, ir.ConstantExpr) or value.opcode != opcode:
        raise Unsupported(_OTHER_FORM)
    return value.operands


def _load_relative(m: Machine, call: ir.Call, base: Lanes, offset: Lanes) -> Datum:
    """As LLVM folds it: the entry `trunc(x - base)` gives `x`. Two objects here may lie further apart than 32 bits."""
    m.require_known(base, "the pointer")
    m.require_known(offset, "the offset")
    holder = m.memory.objects.get(base.origin.item() & NUMBER) if base.origin.size == 1 else None
    table = holder.site if holder and not some(base.bits != holder.address) else None
    if not isinstance(table, ir.GlobalVariable) or not table.is_constant or table.is_interposable:
        raise Unsupported(_OTHER_FORM)
    if table.initializer is None or table.value_type is not ir.array_type(ir.I32, len(table.initializer.operands)):
        raise Unsupported(_OTHER_FORM)
    position = WORD.extend(offset.bits, m.widths[call.args[1].type])
    m.memory.locate(Lanes(base.bits + position, origin=base.origin), _ENTRY, 1, False)
    if some(m.mask & (position % _ENTRY != 0)):
        raise Unsupported(_OTHER_FORM)
    result, values = all_poison(m, call.type), Values(m)
    for index, entry in enumerate(table.initializer.operands):
        if some(chosen := position == index * _ENTRY):
            difference = _operands(entry, "trunc")[0] if m.layout.width(ir.PTR) > 32 else entry
            (pointee,), (start,) = (_operands(each, "ptrtoint") for each in _operands(difference, "sub"))
            if start is not table:
                raise Unsupported(_OTHER_FORM)
            result = merge(chosen, values[pointee], result)
    return result


MODELS: dict[str, Model] = {"llvm.load.relative": _load_relative}
