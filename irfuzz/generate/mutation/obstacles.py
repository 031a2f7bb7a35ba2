"""One effect put between the instructions of a small function, which a pass may have to stop at."""

from irfuzz import ir
from irfuzz.generate.mutation.company import access_before
from irfuzz.generate.mutation.mutant import Mutant, is_anchor, update_signature
from irfuzz.generate.statements.calls import ONE_EFFECT, outside
from irfuzz.generate.strategy import Strategy

WALL = "anything"  # a call that stops whatever any other obstacle should
_UPDATES = ("atomicrmw", "cmpxchg", "memset")


def obstacle_kinds(strategy: Strategy) -> list[str]:
    updates = [name for name in _UPDATES if strategy.statements.get(name)]
    return [*ONE_EFFECT] * bool(strategy.statements.get("call")) + ["load", "store"] * 2 + updates


def gaps(function: ir.Function, strategy: Strategy) -> list[int]:
    """The instructions that an obstacle may stand before, if the function has effects or flow to get past."""
    mutant, instructions = Mutant(b"", strategy, function, ()), list(function.instructions())
    is_eventful = len(mutant.blocks) > 1 or any(inst.effects for inst in instructions)
    if not mutant.is_ordinary or function.is_used or not is_eventful or not strategy.has("pointer"):
        return []
    return [
        place
        for place, inst in enumerate(instructions[1:], 1)
        if is_anchor(inst) and inst.block in mutant.blocks and not isinstance(inst.previous, ir.InsertValue)
        if inst not in mutant.protected or not (inst.previous in mutant.protected and is_anchor(inst.previous))
    ]


def obstructed(function: ir.Function, place: int, kind: str, strategy: Strategy, data: bytes) -> ir.Function:
    """A copy with an obstacle in one of its `gaps`. It is given a pointer that the function uses, if one is at hand."""
    function = ir.extract(function)
    anchor, mutant = list(function.instructions())[place], Mutant(data, strategy, function, ())
    g, builder = mutant.g, ir.Builder(anchor)
    pointers = [each for each in (*function.args, *mutant.available(anchor)) if each.type is ir.PTR and each.is_used]
    pointers += [each for each in function.module.variables if not each.is_constant and each.type is ir.PTR]
    if kind in _UPDATES:
        pointer, byte = g.pick(pointers) if pointers else g.argument(ir.PTR), ir.const_int(ir.I8, 1 + g.below(255))
        if kind == "memset":
            builder.intrinsic("memset", pointer, byte, ir.const_int(ir.I64, g.pick((1, 2, 8))), ir.FALSE)
        elif kind == "atomicrmw":
            builder.insert(ir.AtomicRMW("add", pointer, byte, "monotonic", 1))
        else:
            builder.insert(ir.CmpXchg(pointer, ir.zero(ir.I8), byte, "monotonic", "monotonic", 1))
    elif kind in ("load", "store"):
        access_before(mutant, anchor, is_load=kind == "load")
    else:
        args = [g.pick(pointers)] if pointers and kind in ("peeks", "fills", WALL) else []
        builder.call(outside(g, kind, ir.function_type(ir.VOID, [ir.PTR] * len(args))), *args)
    update_signature(function)
    return function
