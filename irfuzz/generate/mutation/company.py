"""Edits that give the hot instructions company that a pass must allow for. Each returns whether it applied."""

from irfuzz import ir
from irfuzz.generate import promises
from irfuzz.generate.expressions.addresses import ARGUMENT_ROOM, buffer, new_global
from irfuzz.generate.expressions.near_copies import is_elementwise, operation_name, takes_flags
from irfuzz.generate.expressions.table import PLAIN_OPERATIONS, named_operation
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant, free_operands, is_anchor, is_plain
from irfuzz.generate.mutation.structure import show
from irfuzz.generate.sorts import is_number
from irfuzz.generate.statements.calls import any_outside
from irfuzz.generate.statements.meetings import ACCESS_TYPES, hazard

_MODEL_DONORS = 8


def _inputs(inst: ir.Instruction) -> list[ir.Value]:
    operands = inst.args if isinstance(inst, ir.Call) else inst.operands
    return [each for each in operands if is_plain(each.type) and not isinstance(each, ir.Constant)]


def call_outside(mutant: Mutant) -> bool:
    """A call that may do anything or next to nothing, on nothing or on what is used nearby."""
    g, anchor = mutant.g, mutant.anchor()
    nearby = _inputs(anchor)
    if (previous := anchor.previous) and not isinstance(previous, ir.Phi):
        nearby += _inputs(previous) + [previous] * is_plain(previous.type)
    args = [g.pick(nearby)] if nearby and g.chance(0.5) else []
    if g.strategy.has("pointer") and not any(arg.type is ir.PTR for arg in args) and g.chance(0.35):
        args.append(mutant.before(anchor, ir.I8, _some_pointer))
    result = g.pick((ir.VOID, ir.VOID, g.pick([each.type for each in nearby if is_number(each.type)] or [ir.I8])))
    call = ir.Call(any_outside(g, ir.function_type(result, [arg.type for arg in args])), args)
    call.tail = "tail" * g.chance(0.3)
    mutant.hot.add(g.named(call).insert_before(anchor))
    show(mutant, call)
    return True


def access_alike(mutant: Mutant) -> bool:
    access_before(mutant, mutant.anchor(), is_load=mutant.g.chance(0.3))
    return True


def _some_pointer(g: Generator) -> ir.Value:
    known = [at.pointer for at in g.places[-3:]] + g.arguments[ir.PTR]
    if known and g.chance(0.55):
        return g.pick(known)
    if g.chance(0.1):
        return buffer(g, ARGUMENT_ROOM)
    return g.argument(ir.PTR) if g.takes_arguments and g.chance(0.8) else new_global(g, ir.I64, 4, False)


def access_before(mutant: Mutant, anchor: ir.Instruction, is_load: bool) -> None:
    """A store or load like one that is there: at the same address, or at one that only some inputs make the same."""
    g, accesses = mutant.g, [inst for inst in mutant.function.instructions() if isinstance(inst, ir.Load | ir.Store)]
    model = mutant.choose(accesses)
    type = ir.I8 if model is None else model.operands[0].type if isinstance(model, ir.Store) else model.type
    type = type if is_plain(type) and g.chance(0.8) else g.pick(ACCESS_TYPES)

    def make(g: Generator) -> ir.Load | ir.Store:
        pointer = _some_pointer(g)
        if is_load:
            return g.emit(ir.Load(type, pointer, 1))
        return g.append(ir.Store(g.expression_or_constant(type, 0), pointer, 1))

    access = mutant.before(anchor, type if is_number(type) else ir.I8, make)
    if g.chance(0.15):
        promises.separate(g, access)
    show(mutant, access)


def add_hazard(mutant: Mutant) -> bool:
    """An operation that may trap."""
    anchor = mutant.anchor()
    type = next((each.type for each in _inputs(anchor) if isinstance(each.type, ir.IntType)), ir.I8)
    show(mutant, mutant.before(anchor, type, lambda g: g.emit(hazard(g)[0])))
    return True


def substitute(mutant: Mutant) -> bool:
    """Any other operation in the place of one, mostly on the same operands."""
    chosen = mutant.instruction(lambda inst: is_number(inst.type) and is_anchor(inst) and not inst.is_terminator)
    if chosen is None:
        return False
    twins = mutant.twins(chosen)
    inst = twins[0]

    def make(g: Generator) -> ir.Value:
        g.pending, how = _inputs(inst), g.byte()
        if how < 64 and g.strategy.statements.get("call"):
            args = g.pending[: g.below(3)]
            return g.emit(ir.Call(any_outside(g, ir.function_type(inst.type, [arg.type for arg in args])), args))
        if how < 88 and g.strategy.has("pointer"):
            return g.emit(ir.Load(inst.type, _some_pointer(g), 1))
        return (_named_by_the_pass(g, inst.type) if how < 160 else None) or g.expression(inst.type, 1)

    mutant.replace_all(twins, mutant.before(inst, inst.type, make))
    return True


def _named_by_the_pass(g: Generator, type: ir.Type) -> ir.Value | None:
    names = [name for name in PLAIN_OPERATIONS if name in g.strategy.favoured]
    return named_operation(g, g.pick(names), type) if names else None


def _like_a_donors(mutant: Mutant, value: ir.Value, type: ir.Type | None) -> ir.Value:
    """An operation on a value, of a kind that the donors have or the pass names, and of any type if none is given."""
    g = mutant.g
    models: dict[str, ir.Instruction] = {}
    for donor in [g.pick(mutant.donors) for _ in range(_MODEL_DONORS)]:
        models |= {operation_name(inst): inst for inst in donor.instructions() if is_elementwise(inst)}
    g.pending = [value]
    if g.chance(0.35) and (named := _named_by_the_pass(g, type or value.type)):
        return named
    if not models or g.chance(0.15):
        return g.expression(type or g.any_type(), 1)
    name = g.pick(list(models))
    model = models[name]
    fitting = [index for index in free_operands(model) if model.operands[index].type is value.type]
    if not fitting or isinstance(model, ir.Call) or model.type is not (type or model.type) or g.chance(0.3):
        wanted = type or (
            value.type.with_scalar(model.type.scalar) if isinstance(model, ir.Cast | ir.Compare) else value.type
        )
        return named_operation(g, name, wanted) or value
    operands = [each if ir.int_value(each) is not None else g.operand(each.type) for each in model.operands]
    operands[next((each for each in fitting if ir.int_value(model.operands[each]) is None), fitting[0])] = value
    twin = g.emit(model.clone(tuple(operands)))
    twin.metadata = {}
    return twin


def consume(mutant: Mutant) -> bool:
    value = mutant.instruction(lambda inst: is_number(inst.type) and not inst.is_terminator)
    if value is not None:
        show(mutant, mutant.before(value.block.terminator, value.type, lambda _: _like_a_donors(mutant, value, None)))
    return value is not None


def interpose(mutant: Mutant) -> bool:
    """An operation between a value and its use."""
    found = (
        mutant.operand(lambda value: not isinstance(value, ir.Constant)) if mutant.g.chance(0.8) else mutant.operand()
    )
    if found is None:
        return False
    inst, index = found
    old = inst.operands[index]

    def make(g: Generator) -> ir.Value:
        return _like_a_donors(mutant, g.leaf(old.type) if isinstance(old, ir.Constant) else old, old.type)

    return mutant.replace(inst, index, mutant.before(inst, old.type, make))


def join(mutant: Mutant) -> bool:
    """A phi that tells which way a block was reached, or in a loop what another phi held a round ago."""
    g, loops = mutant.g, {block for block in mutant.blocks if not mutant.protected.isdisjoint(block.phis)}
    fewest = 1 if g.chance(0.2) else 2
    joins = [block for block in mutant.blocks if len(set(block.predecessors)) >= fewest]
    if joins := [block for block in joins if block not in loops or g.chance(0.8)]:
        add_phi(mutant, g.pick(joins))
    return bool(joins)


def add_phi(mutant: Mutant, block: ir.Block) -> None:
    g, numbers = mutant.g, [inst.type for inst in mutant.function.instructions() if is_number(inst.type)]
    type = g.pick(numbers) if numbers and g.chance(0.7) else ir.I8
    phi, values, others = g.named(ir.Phi(type)), {}, list(block.phis)
    block.insert(phi, block.instructions[g.below(len(others) + 1)])
    for source in dict.fromkeys(block.predecessors):
        at_hand = mutant.available(source.terminator) if source in mutant.blocks else []
        fitting: list[ir.Value] = [each for each in (*mutant.function.args, *at_hand) if each.type is type]
        if (carried := [each for each in fitting if each in others]) and g.chance(0.5):
            fitting = [*carried]
        values[source] = g.pick(fitting[-3:]) if fitting and g.chance(0.6) else g.constant(type)
    for source in block.predecessors:
        phi.add_incoming(values[source], source)
    mutant.hot.add(phi)
    show(mutant, phi)


def dress(mutant: Mutant) -> bool:
    """Many flags and promises at once, which try as many checks in one case."""
    g, dressed = mutant.g, False
    instructions = [inst for block in mutant.blocks for inst in block if inst not in mutant.protected]
    for inst in [inst for inst in instructions if inst in mutant.hot] or instructions:
        g.next_record()
        if promises.takes_promises(inst):
            for _ in range(g.pick((0, 1, 1, 2, 3))):
                dressed |= promises.change_instruction(g, inst)
        elif takes_flags(inst) and g.chance(0.5):
            inst.flags, dressed = g.some_flags(inst.opcode), True
    return dressed
