"""The edits that make a mutant. Each returns whether it applied."""

from collections.abc import Callable, Sequence

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.near_copies import RELATIVES, SHIFTS, is_elementwise, other_predicate, takes_flags
from irfuzz.generate.expressions.vectors import shuffle_mask
from irfuzz.generate.generator import Generator, flag_sets
from irfuzz.generate.mutation.retype import change_width, vectorize
from irfuzz.generate.repertoire import repertoire_of
from irfuzz.generate.sorts import is_number, sort_of, width_of
from irfuzz.generate.strategy import Strategy

_LOOP_CONTROL_DEPTH = 4
_SPLICE_DEPTH = 3
_ANY_OPERAND = (ir.BinaryOp, ir.UnaryOp, ir.Compare, ir.Cast, ir.Select, ir.ShuffleVector)
_ANY_OPERAND_TOO = (ir.ExtractElement, ir.InsertElement, ir.InsertValue, ir.Store, ir.AtomicRMW, ir.CmpXchg, ir.Branch)


def _free_operands(inst: ir.Instruction) -> list[int]:
    """The positions that may hold any value of their type, computed just before the instruction."""
    positions: Sequence[int] = ()
    if isinstance(inst, _ANY_OPERAND + _ANY_OPERAND_TOO):
        positions = range(len(inst.operands))
    elif isinstance(inst, ir.Switch) or (
        isinstance(inst, ir.Return) and inst.operands and not _ends_in_tail_call(inst)
    ):
        positions = (0,)
    elif isinstance(inst, ir.GetElementPtr) and inst.indices:
        positions = (1,)  # later indices may be field numbers
    elif isinstance(inst, ir.Call) and (callee := inst.called_function):
        if callee.intrinsic and len(callee.intrinsic.params) == inst.arg_count:
            positions = [index for index, letter in enumerate(callee.intrinsic.params) if not letter.endswith("!")]
        elif not callee.name.startswith("llvm."):
            positions = range(inst.arg_count)
        if inst.bundles:  # an assume with bundles must keep its `true`
            positions = ()
    return [index for index in positions if is_number(inst.operands[index].type)]


def _ends_in_tail_call(ret: ir.Return) -> bool:
    return any(isinstance(inst, ir.Call) and inst.tail == "musttail" for inst in ret.block)


def _loop_control(blocks: list[ir.Block]) -> set[ir.Value]:
    """What decides whether loops go on. Edits leave it alone, since an endless loop is slow and proves nothing."""
    position = {block: index for index, block in enumerate(blocks)}
    edges = [(block, head) for block in blocks for head in block.successors if position[head] <= position[block]]
    layer: list[ir.Value] = [block.terminator for edge in edges for block in edge]
    found = set(layer)
    for _ in range(_LOOP_CONTROL_DEPTH):
        layer = [each for user in layer if isinstance(user, ir.Instruction) for each in user.operands]
        layer = [each for each in dict.fromkeys(layer) if each not in found]
        found.update(layer)
    return found


class Mutant:
    """A function being edited. Edits never change which blocks dominate which."""

    def __init__(self, data: bytes, strategy: Strategy, function: ir.Function, donors: Sequence[ir.Function]) -> None:
        self.function, self.donors, self.strategy = function, donors, strategy
        self.g = g = Generator(data, repertoire_of(strategy), function, ir.Block())
        g.takes_arguments = not function.is_used and not function.signature.variadic
        is_straight = not function.entry.successors
        self.blocks = [function.entry] if is_straight else ir.reverse_postorder(function)
        self.dominators = {} if is_straight else ir.DominatorTree(function).idom
        self.protected = set() if is_straight else _loop_control(self.blocks)
        instructions = list(function.instructions())
        g.count = 2 * len(instructions) + 10
        g.takes_arguments &= not any(isinstance(inst, ir.Call) and inst.tail == "musttail" for inst in instructions)
        operands = [operand for inst in instructions for operand in inst.operands]
        g.numbers = [number for operand in operands if (number := ir.int_value(operand)) is not None]

    def instruction(self, is_suitable: Callable[[ir.Instruction], object]) -> ir.Instruction | None:
        suitable = [inst for block in self.blocks for inst in block if inst not in self.protected and is_suitable(inst)]
        return self.g.pick(suitable) if suitable else None

    def operand(self, is_suitable: Callable[[ir.Value], bool] = bool) -> tuple[ir.Instruction, int] | None:
        def positions(inst: ir.Instruction) -> list[int]:
            return [index for index in _free_operands(inst) if is_suitable(inst.operands[index])]

        inst = self.instruction(positions)
        return (inst, self.g.pick(positions(inst))) if inst else None

    def _available(self, anchor: ir.Instruction) -> list[ir.Instruction]:
        found: list[ir.Instruction] = []
        block: ir.Block | None = anchor.block
        while block is not None:
            own = block.instructions
            found[:0] = own[: own.index(anchor)] if block is anchor.block else own[:-1]
            block = self.dominators.get(block)
        return found

    def before(self, anchor: ir.Instruction, type: ir.Type, make: Callable[[Generator], ir.Value]) -> ir.Value:
        """Run the generator just before an instruction, with the values that are available there."""
        g = self.g
        g.values.clear()
        g.arguments.clear()
        for inst in self._available(anchor):
            if is_number(inst.type):
                g.values[inst.type].append(inst)
        for arg in self.function.args:
            if is_number(arg.type) or (arg.type is ir.PTR and "swifterror" not in arg.attributes):
                g.arguments[arg.type].append(arg)
        scalars = [each.scalar for each in (type, *g.values, *g.arguments) if is_number(each) and width_of(each) > 1]
        g.main = type if width_of(type) > 1 or not scalars else type.with_scalar(scalars[0])
        g.palette, g.focus = (g.main.scalar, g.pick(scalars or g.palette), g.palette[2]), g.main.scalar
        g.strategy = self.strategy.including(g.main)
        g.repertoire, g.left, g.pending, g.places = repertoire_of(g.strategy), 4, [], []
        g.variety = max(len(g.arguments[type]), 1) + g.chance(0.2)
        made = make(g)
        for inst in g.block:
            inst.move_before(anchor)
        return made

    def replace(self, inst: ir.Instruction, index: int, new: ir.Value) -> bool:
        old = inst.operands[index]
        inst.set_operand(index, new)
        unused = [old]
        while unused:
            value = unused.pop()
            if not ir.is_erased(value) and isinstance(value, ir.Instruction) and value.is_trivially_dead:
                unused += value.operands
                value.erase()
        return new is not old


def _flags(mutant: Mutant) -> bool:
    if inst := mutant.instruction(takes_flags):
        inst.flags ^= mutant.g.pick(flag_sets(inst.opcode, mutant.strategy.release))
        inst.flags -= {"nusw"} if "inbounds" in inst.flags else set()
    return inst is not None


def _constant(mutant: Mutant) -> bool:
    found = mutant.operand(lambda value: isinstance(value, ir.Constant)) if mutant.g.chance(0.85) else mutant.operand()
    if found is None:
        return False
    g, (inst, index) = mutant.g, found
    old = inst.operands[index]
    if inst.opcode in SHIFTS and index == 1:
        new: ir.Value = constants.drawn(g, old.type, constants.shift_amount)
    elif isinstance(old, ir.ConstantAggregate) and g.chance(0.5):
        lanes = list(old.operands)
        lanes[g.below(len(lanes))] = ir.poison(old.type.scalar) if g.chance(0.5) else g.constant(old.type.scalar)
        new = ir.const_aggregate(old.type, lanes)
    elif (number := ir.int_value(old)) is not None and g.chance(0.4):
        new = ir.const_int(old.type, g.pick((number + 1, number - 1, ~number, -number, number << 1, number >> 1)))
    else:
        new = g.constant(old.type)
    return mutant.replace(inst, index, new)


def _predicate(mutant: Mutant) -> bool:
    inst = mutant.instruction(lambda inst: isinstance(inst, ir.Compare | ir.ShuffleVector))
    if isinstance(inst, ir.Compare):
        inst.predicate = other_predicate(mutant.g, inst)
    elif isinstance(inst, ir.ShuffleVector) and is_number(inst.type):
        inst.mask = tuple(shuffle_mask(mutant.g, len(inst.mask), ir.member_count(inst.lhs.type), 2))
    return inst is not None


def _swappable(inst: ir.Instruction) -> list[int]:
    positions = [1, 2] if isinstance(inst, ir.Branch) else _free_operands(inst)[-2:]
    is_alike = len(positions) == 2 and inst.operands[positions[0]].type is inst.operands[positions[1]].type
    return positions if is_alike else []


def _swap(mutant: Mutant) -> bool:
    if inst := mutant.instruction(_swappable):
        operands, (first, second) = list(inst.operands), _swappable(inst)
        operands[first], operands[second] = operands[second], operands[first]
        inst.set_operands(tuple(operands))
    return inst is not None


def _operation_of(inst: ir.Instruction) -> str:
    return inst.intrinsic.name if isinstance(inst, ir.Call) and inst.intrinsic else inst.opcode


def _opcode(mutant: Mutant) -> bool:
    g = mutant.g
    inst = mutant.instruction(lambda inst: isinstance(inst, ir.BinaryOp) or _operation_of(inst) in RELATIVES)
    if inst is None:
        return False
    old = _operation_of(inst)
    family: tuple[str, ...] = RELATIVES.get(old, ())
    if isinstance(inst, ir.BinaryOp) and (not family or g.chance(0.3)):
        domain = ir.OPCODES[old].operand
        family = tuple(name for name, each in ir.OPCODES.items() if each.shape == "binary" and each.operand == domain)
    new = g.pick([name for name in family if name != old])
    if isinstance(inst, ir.Call):
        inst.callee = declared(g, new, inst.type)
    else:
        inst.opcode, inst.flags = new, inst.flags.intersection(ir.OPCODES[new].flags)
    return True


def _edit_operand(make: Callable[[Mutant, ir.Value], ir.Value]) -> Callable[[Mutant], bool]:
    """An edit that puts `make(mutant, old)` in the place of an operand."""

    def edit(mutant: Mutant) -> bool:
        found = mutant.operand()
        if found is None:
            return False
        inst, index = found
        old = inst.operands[index]
        return mutant.replace(inst, index, mutant.before(inst, old.type, lambda _: make(mutant, old)))

    return edit


def _rewired(mutant: Mutant, old: ir.Value) -> ir.Value:
    g = mutant.g
    others = [each for each in g.values[old.type] + g.arguments[old.type] if each is not old]
    return g.pick(others) if others and g.chance(0.85) else g.leaf(old.type)


def _bypassed(mutant: Mutant, old: ir.Value) -> ir.Value:
    inner = [each for each in old.operands if each.type is old.type] if is_elementwise(old) else []
    return mutant.g.pick(inner or [old])


def _grown(mutant: Mutant, old: ir.Value) -> ir.Value:
    """A new expression, which most likely has the old value among its leaves."""
    g = mutant.g
    g.pending = [old] if not isinstance(old, ir.Constant) and g.chance(0.8) else []
    return g.expression(old.type, 1 + g.chance(0.25))


def _spliced(mutant: Mutant, old: ir.Value) -> ir.Value:
    """A copy of an expression of the same type from another donor, on this function's values."""
    g = mutant.g
    for _ in range(4):
        roots = [
            inst for inst in g.pick(mutant.donors).instructions() if inst.type is old.type and is_elementwise(inst)
        ]
        if roots:
            g.pending = [old]
            return _copy(g, g.pick(roots), _SPLICE_DEPTH, {})
    return old


def _copy(g: Generator, value: ir.Value, depth: int, copies: dict[ir.Value, ir.Value]) -> ir.Value:
    if isinstance(value, ir.Constant) and not value.mentions_global:
        return value
    if value not in copies:
        if depth and is_elementwise(value):
            operands = value.args if isinstance(value, ir.Call) else value.operands
            copied = tuple(_copy(g, operand, depth - 1, copies) for operand in operands)
            if isinstance(value, ir.Call):
                copied += (g.module.declare(value.callee.name, value.signature),)
            twin = copies[value] = g.emit(value.clone(copied))
            twin.metadata = {}
        else:
            copies[value] = g.leaf(value.type)
    return copies[value]


def _assumed(mutant: Mutant, old: ir.Value) -> ir.Value:
    g = mutant.g
    g.pending = [] if isinstance(old, ir.Constant) else [old]
    g.append(ir.Call(declared(g, "assume"), [g.condition()]))
    return old


def _used_again(mutant: Mutant, old: ir.Value) -> ir.Value:
    """One more use of an earlier value, which stops the rewrites that need it to die."""
    g = mutant.g
    others = [each for each in g.values[old.type] if each is not old]
    return g.binary("fadd" if sort_of(old.type) == "float" else "xor", old, g.pick(others)) if others else old


def _attributes(mutant: Mutant) -> bool:
    g, function = mutant.g, mutant.function
    owners = [(arg.attributes, arg.type) for arg in function.args] + [
        (function.return_attributes, function.return_type)
    ]
    calls = [inst for inst in filter(is_elementwise, function.instructions()) if isinstance(inst, ir.Call)]
    owners += [(call.return_attributes, call.type) for call in calls]
    attributes, type = g.pick(owners)
    if is_number(type):
        attributes.update(value_attributes(g, type))
    return is_number(type)


EDITS: tuple[Callable[[Mutant], bool], ...] = (
    *[_flags] * 4,
    *[_constant] * 5,
    *[_predicate] * 2,
    *[_swap] * 2,
    *[_opcode] * 3,
    *[_edit_operand(_rewired)] * 3,
    *[_edit_operand(_grown)] * 4,
    *[_edit_operand(_spliced)] * 2,
    _edit_operand(_bypassed),
    _edit_operand(_assumed),
    _edit_operand(_used_again),
    _attributes,
    *[lambda mutant: change_width(mutant.g)] * 2,
    lambda mutant: vectorize(mutant.g),
)
