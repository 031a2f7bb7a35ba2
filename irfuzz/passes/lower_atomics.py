"""Native Client's rewriting of atomic and volatile accesses into `nacl.atomic.*` calls on integers.

Where NaCl's compiler stopped with an error (an odd size, too little alignment, an operation it lacks), the
instruction stays as it is.
"""

from __future__ import annotations

from enum import Flag, auto

from irfuzz import ir
from irfuzz.analysis.alias import Access, accessed_type, alignment
from irfuzz.passes.contracts import CFG_UNCHANGED, leaves_none
from irfuzz.passes.declaration import function_pass

_ORDERS = {"unordered": 1, "monotonic": 1, "acquire": 3, "release": 4, "acq_rel": 5, "seq_cst": 6}
_OPERATIONS = {"add": 1, "sub": 2, "or": 3, "and": 4, "xor": 5, "xchg": 6}


class Defect(Flag):
    NONE = 0
    SKIPS_STORES = auto()


def needs_lowering(inst: ir.Instruction) -> bool:
    if not isinstance(inst, Access):
        return isinstance(inst, ir.Fence)
    if inst.is_simple or inst.pointer.type is not ir.PTR:
        return False
    if isinstance(inst, ir.AtomicRMW) and inst.operation not in _OPERATIONS:
        return False
    # Not a vector: as one integer, a single poison lane would spoil the others.
    if not isinstance(accessed_type(inst), ir.IntType | ir.FloatType | ir.PointerType):
        return False
    width = _integer_type(inst).width
    return width in (8, 16, 32, 64) and alignment(inst) * 8 >= width


@function_pass(
    name="lower-atomics",
    strategies="lower-atomics",
    debug_info="strict",
    contracts=[
        CFG_UNCHANGED,
        leaves_none("no atomic or volatile access that NaCl can express remains", needs_lowering),
    ],
)
def lower_atomics(function: ir.Function, defects: Defect = Defect.NONE) -> None:
    """Turn atomic and volatile accesses and fences into calls of nacl.atomic.* functions."""
    for inst in filter(needs_lowering, function.instructions()):
        builder = ir.Builder(inst)
        match inst:
            case ir.Load():
                loaded = _call(builder, "load", _integer_type(inst), inst.pointer, _order(inst, inst.ordering))
                inst.replace_with(_convert(builder, loaded, inst.type))
            case ir.Store():
                if Defect.SKIPS_STORES in defects:
                    continue
                value = _convert(builder, inst.value, _integer_type(inst))
                _call(builder, f"store.{value.type}", ir.VOID, value, inst.pointer, _order(inst, inst.ordering))
                inst.erase()
            case ir.AtomicRMW():
                inst.replace_with(_lower_rmw(builder, inst))
            case ir.CmpXchg():
                inst.replace_with(_lower_cmpxchg(builder, inst))
            case ir.Fence():
                _call(builder, "fence", ir.VOID, _order(inst, inst.ordering))
                inst.erase()


lower_atomics_emscripten = lower_atomics.version(
    "emscripten", "Returns before it rewrites a store.", defects=Defect.SKIPS_STORES
)


def _lower_rmw(builder: ir.Builder, inst: ir.AtomicRMW) -> ir.Value:
    operation = ir.const_int(ir.I32, _OPERATIONS[inst.operation])
    value = _convert(builder, inst.value, _integer_type(inst))
    old = _call(builder, "rmw", value.type, operation, inst.pointer, value, _order(inst, inst.ordering))
    return _convert(builder, old, inst.type)


def _lower_cmpxchg(builder: ir.Builder, inst: ir.CmpXchg) -> ir.Value:
    """The call gives only the old value. It never fails spuriously, so a comparison tells whether it stored."""
    integer = _integer_type(inst)
    expected, desired = _convert(builder, inst.expected, integer), _convert(builder, inst.value, integer)
    orders = _order(inst, inst.ordering), _order(inst, inst.failure_ordering)
    old = _call(builder, "cmpxchg", integer, inst.pointer, expected, desired, *orders)
    pair = builder.insert(ir.InsertValue(ir.poison(inst.type), _convert(builder, old, inst.value.type), [0]))
    return builder.insert(ir.InsertValue(pair, builder.compare("eq", old, expected, name="success"), [1]))


def _integer_type(access: Access) -> ir.IntType:
    return ir.int_type(access.function.module.layout.width(accessed_type(access)))


def _order(access: ir.MemoryAccess, ordering: str | None) -> ir.Constant:
    """NaCl has no volatile; the strongest order stands for it."""
    return ir.const_int(ir.I32, _ORDERS["seq_cst" if access.volatile or ordering is None else ordering])


def _convert(builder: ir.Builder, value: ir.Value, type: ir.Type) -> ir.Value:
    """The same bits as another type."""
    if value.type is type:
        return value
    if isinstance(value.type, ir.PointerType):
        return builder.cast("ptrtoint", value, type)
    return builder.cast("inttoptr" if isinstance(type, ir.PointerType) else "bitcast", value, type)


def _call(builder: ir.Builder, operation: str, result: ir.Type, *args: ir.Value) -> ir.Call:
    name = f"nacl.atomic.{operation}" if result is ir.VOID else f"nacl.atomic.{operation}.{result}"
    callee = builder.block.function.module.declare(name, ir.function_type(result, [arg.type for arg in args]))
    callee.attributes.update(nounwind="", willreturn="")
    return builder.call(callee, *args)
