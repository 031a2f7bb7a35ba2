"""Edits that add, repeat, move and remove whole instructions. Each returns whether it applied."""

from irfuzz import ir
from irfuzz.generate.expressions.results import gather
from irfuzz.generate.generator import Generator, Statement
from irfuzz.generate.mutation.mutant import Mutant, free_operands, is_anchor, is_plain
from irfuzz.generate.sorts import is_number
from irfuzz.generate.statements.meetings import can_repeat, vary
from irfuzz.generate.statements.table import STATEMENTS
from irfuzz.ir.attributes import ABI_ATTRIBUTES

_EFFECTS = ("call", "call", *["store"] * 5, *["load"] * 3, "memset", "memcpy", "atomicrmw", "cmpxchg", "fence")


def returns_of(function: ir.Function) -> list[ir.Return]:
    return [block.last for block in function.blocks if isinstance(block.last, ir.Return)]


def _return_it(mutant: Mutant, value: ir.Instruction) -> bool:
    """Make it the function's whole result, so that nothing else can hide a wrong value or its poison."""
    function, returns = mutant.function, returns_of(mutant.function)
    reached = [ret for ret in returns if mutant.dominates(value.block, ret.block)]
    if function.return_type is not value.type:
        if (
            function.is_used
            or not reached
            or any({"sret", "returned"} & each.attributes.keys() for each in function.args)
        ):
            return False
        function.signature = ir.function_type(value.type, function.signature.params, function.signature.variadic)
        function.return_attributes = {}
        reached += [ret for ret in returns if ret not in reached]
    for ret in reached:
        ret.set_operands((value if mutant.dominates(value.block, ret.block) else ir.zero(value.type),))
    return bool(reached)


def _fold_into_result(mutant: Mutant, value: ir.Instruction) -> bool:
    reached = [ret for ret in returns_of(mutant.function) if mutant.dominates(value.block, ret.block)]
    if not reached or not is_number(value.type) or not is_number(type := mutant.function.return_type):
        return False
    ret = mutant.g.pick(reached)

    def fold(g: Generator) -> ir.Value:
        g.pending = [value]
        return gather(g, ret.operands[0], 1)

    ret.set_operand(0, mutant.before(ret, type, fold))
    return True


def _feed_later(mutant: Mutant, value: ir.Instruction) -> bool:
    own = value.block.instructions
    later = [inst for inst in own[own.index(value) + 1 :] if inst not in mutant.protected]
    uses = [(inst, index) for inst in later for index in free_operands(inst) if inst.operands[index].type is value.type]
    if uses:
        inst, index = mutant.g.pick(uses)
        inst.set_operand(index, value)
    return bool(uses)


def _store_it(mutant: Mutant, value: ir.Instruction) -> bool:
    if not mutant.strategy.has("pointer"):
        return False
    g = mutant.g
    sink = g.module.add(ir.GlobalVariable(g.symbol_name("g"), value.type, ir.zero(value.type), False))
    sink.align = align = g.module.layout.alignment(value.type)
    ir.Store(value, sink, align).insert_before(value.block.terminator)
    return True


def observe(mutant: Mutant, value: ir.Value) -> bool:
    """Make a value count towards what the function does."""
    if not isinstance(value, ir.Instruction) or value.is_terminator or not is_plain(value.type):
        return False
    ways = (_fold_into_result, _return_it, _store_it, _feed_later)
    first = mutant.g.pick((0, 0, 1, 1, 2, 3))
    return any(way(mutant, value) for way in ways[first:] + ways[:first])


def show(mutant: Mutant, value: ir.Value) -> bool:
    """Observe a value, mostly by leaving it for the function's result, if that is packed after the edits."""
    if mutant.is_packed and isinstance(value, ir.Instruction) and mutant.g.chance(0.8):
        mutant.also_shown.append(value)
        return True
    return observe(mutant, value)


def expose(mutant: Mutant) -> bool:
    inst = mutant.instruction(lambda inst: is_plain(inst.type))
    return inst is not None and show(mutant, inst)


def _some_type(mutant: Mutant) -> ir.Type:
    inst = mutant.instruction(lambda inst: is_number(inst.type))
    return inst.type if inst else mutant.g.repertoire.main_types[mutant.g.byte()]


def insert_statement(mutant: Mutant) -> bool:
    return _insert(mutant, mutant.g.repertoire.statements)


def insert_effect(mutant: Mutant, anchor: ir.Instruction | None = None) -> bool:
    """One instruction that others may or may not be moved past, on values that are at hand."""
    return _insert(mutant, [STATEMENTS[name] for name in _EFFECTS if mutant.strategy.statements.get(name)], 0, anchor)


def _insert(mutant: Mutant, statements: list[Statement], size: int = 4, anchor: ir.Instruction | None = None) -> bool:
    def make(g: Generator) -> list[ir.Value]:
        g.next_record()
        g.left = size
        g.pick(statements)(g)
        return g.pending[-1:]

    if not statements:
        return False
    for value in mutant.before(anchor or mutant.anchor(), _some_type(mutant), make):
        show(mutant, value)
    return True


def _places_for(mutant: Mutant, inst: ir.Instruction) -> list[ir.Instruction]:
    """Every instruction before which its operands are at hand."""
    needed = {each for each in inst.operands if isinstance(each, ir.Instruction)}
    if any(each.is_terminator for each in needed):
        return [inst]
    found = []
    for block in mutant.blocks:
        if all(mutant.dominates(each.block, block) for each in needed):
            missing = {each for each in needed if each.block is block}
            for other in block:
                found += [other] * (not missing and is_anchor(other))
                missing.discard(other)
    return found


def _pass_others(mutant: Mutant, call: ir.Call) -> None:
    """The same arguments in other places, and new ones."""
    g, given = mutant.g, call.args
    for index, arg in enumerate(given):
        others = [each for each in given if each.type is arg.type and each is not arg]
        if others and g.chance(0.6):
            call.set_operand(index, g.pick(others))
        elif is_plain(arg.type) and g.has_room_for_arguments and g.chance(0.6):
            call.set_operand(index, g.argument(arg.type))


def repeat(mutant: Mutant) -> bool:
    """A copy of an instruction anywhere that it can stand. Often one of the two is varied."""
    g, original = mutant.g, mutant.instruction(can_repeat)
    if original is None:
        return False
    anchor = original.next if g.chance(0.3) else g.pick(_places_for(mutant, original))
    assert anchor
    twin = original.clone().insert_before(anchor)
    mutant.hot.update((original, twin))
    if g.chance(0.6):
        vary(g, g.pick((twin, original)))
    if isinstance(twin, ir.Call) and not twin.intrinsic and g.chance(0.5):
        _pass_others(mutant, twin)
    show(mutant, twin)
    if original.effects and g.chance(0.4):
        insert_effect(mutant, twin)
    return True


def move(mutant: Mutant) -> bool:
    """To anywhere that its operands are at hand. Uses that it no longer dominates keep a copy."""
    inst = mutant.instruction(can_repeat)
    if inst is None:
        return False
    twin = inst.clone().insert_before(mutant.g.pick(_places_for(mutant, inst)))
    mutant.hot.add(twin)
    for user in list(inst.users):
        is_reached = isinstance(user, ir.Instruction) and user.block in mutant.blocks and not isinstance(user, ir.Phi)
        if is_reached and isinstance(user, ir.Instruction) and twin in mutant.available(user):
            user.replace_uses_of_with(inst, twin)
    if not inst.is_used:
        inst.erase()
    return twin.is_used or twin.type is ir.VOID or show(mutant, twin)


def is_removable(inst: ir.Instruction) -> bool:
    is_needed = inst.is_terminator or isinstance(inst, ir.LandingPad) or (isinstance(inst, ir.Alloca) and inst.is_used)
    return not is_needed and (not inst.is_used or is_plain(inst.type))


def _remove(mutant: Mutant, inst: ir.Instruction) -> None:
    g, operands = mutant.g, list(inst.operands)
    if inst.is_used:
        alike = [] if isinstance(inst, ir.Phi) else [each for each in operands if each.type is inst.type]
        alike = [each for each in alike if not isinstance(each, ir.Constant)]
        given = [arg for arg in mutant.function.args if arg.type is inst.type]
        if not alike and (not given or g.chance(0.3)) and g.has_room_for_arguments:
            given = [g.argument(inst.type)]
        if not alike and not given and inst.type is ir.PTR:
            return
        inst.replace_all_uses_with(g.pick(alike or given) if alike or given else g.constant(inst.type))
    inst.erase()
    mutant.sweep([each for each in operands if each not in mutant.hot])


def remove(mutant: Mutant) -> bool:
    if inst := mutant.instruction(is_removable):
        _remove(mutant, inst)
    return inst is not None


def forget_promises(function: ir.Function) -> None:
    function.return_attributes = {}
    for arg in function.args:
        arg.attributes = {} if ABI_ATTRIBUTES.isdisjoint(arg.attributes) else arg.attributes
    for inst in function.instructions():
        inst.metadata = {}


def prune(mutant: Mutant) -> bool:
    """Remove much of what is not hot, so that later edits land where they matter."""
    g, share = mutant.g, mutant.g.pick((0.4, 0.7, 1.0, 1.0))
    kept = mutant.hot | mutant.protected
    cold = [inst for block in mutant.blocks for inst in block if inst not in kept][::-1]
    for inst in cold:
        if not ir.is_erased(inst) and is_removable(inst) and g.chance(share):
            feeds_result = any(each in mutant.hot for each in inst.operands) and inst.type is not ir.VOID
            if not feeds_result:
                _remove(mutant, inst)
    if g.chance(0.5):
        forget_promises(mutant.function)
    drop_unused_arguments(mutant)
    return bool(cold)


def drop_unused_arguments(mutant: Mutant) -> None:
    function = mutant.function
    if mutant.g.takes_arguments:
        function.args = [arg for arg in function.args if arg.is_used or "sret" in arg.attributes]
        for index, arg in enumerate(function.args):
            arg.index, arg.name = index, f"a{index}"
