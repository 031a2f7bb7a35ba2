"""Whether one function is clearly cheaper than another that does the same, on any usual machine."""

from collections import Counter
from collections.abc import Collection

from irfuzz import ir
from irfuzz.analysis.loops import LoopInfo

_TRIPS = 8  # what a loop is taken to run
_CALL, _INTRINSIC = 12, 2
_WEIGHTS = {
    **dict.fromkeys(("phi", "freeze", "bitcast", "ptrtoint", "inttoptr", "addrspacecast", "alloca", "ret"), 0),
    **dict.fromkeys(("extractvalue", "insertvalue", "unreachable", "landingpad"), 0),
    **dict.fromkeys(("mul", "fmul", "load", "store", "br", "switch"), 2),
    **dict.fromkeys(("udiv", "sdiv", "urem", "srem", "fdiv", "frem", "atomicrmw", "cmpxchg", "fence"), 8),
}
_HINTS = ("llvm.assume", "llvm.lifetime.", "llvm.dbg.", "llvm.expect", "llvm.experimental.noalias", "llvm.invariant.")


def cost(function: ir.Function, without: Collection[ir.Instruction] = ()) -> int:
    """Its instructions by weight, those in loops many times over."""
    loops, total = LoopInfo(function), 0
    for block in loops.order:
        loop, times = loops.innermost(block), 1
        while loop is not None:
            loop, times = loop.parent, times * _TRIPS
        total += times * sum(_weight(inst) for inst in block if inst not in without)
    return total


def is_clearly_cheaper(one: ir.Function, other: ir.Function, source: ir.Function) -> bool:
    """Both were made of `source`. Where `other` may have bought speed with size, nothing is clear."""
    if cost(one) >= cost(other):
        return False
    if cost(one, _dead(one)) > cost(other, _dead(other)):  # a better rewrite, which leaves the sweeping to a later pass
        return False
    is_unrolled = bool(LoopInfo(one).loops) and other.instruction_count > source.instruction_count
    is_inlined = _calls(other) < _calls(one)
    is_flattened = _branches(other) < _branches(one)
    return not (is_unrolled or is_inlined or is_flattened)


def surplus(one: ir.Function, other: ir.Function) -> list[str]:
    """The operations of which it has more than the other, and that cost something."""

    def costly(function: ir.Function) -> Counter[str]:
        paid = filter(_weight, function.instructions())
        return Counter(
            inst.intrinsic.name if isinstance(inst, ir.Call) and inst.intrinsic else inst.opcode for inst in paid
        )

    return sorted(costly(one) - costly(other))


def _dead(function: ir.Function) -> set[ir.Instruction]:
    dead: set[ir.Instruction] = set()
    for inst in reversed([inst for block in ir.reverse_postorder(function) for inst in block]):
        if not (inst.has_side_effects or inst.is_terminator) and all(user in dead for user in inst.users):
            dead.add(inst)
    return dead


def _weight(inst: ir.Instruction) -> int:
    if isinstance(inst, ir.Jump):
        return 0
    if isinstance(inst, ir.GetElementPtr):
        return sum(not isinstance(index, ir.Constant) for index in inst.indices)
    if isinstance(inst, ir.Call):
        return _CALL if _is_real_call(inst) else 0 if _callee(inst).startswith(_HINTS) else _INTRINSIC
    return _WEIGHTS.get(inst.opcode, 1)


def _callee(call: ir.Call) -> str:
    return call.called_function.name if call.called_function else ""


def _is_real_call(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Call) and (
        not (name := _callee(inst)).startswith("llvm.") or name.startswith("llvm.mem")
    )


def _calls(function: ir.Function) -> int:
    return sum(map(_is_real_call, function.instructions()))


def _branches(function: ir.Function) -> int:
    return sum(len(block.successors) - 1 for block in function.blocks if block.successors)
