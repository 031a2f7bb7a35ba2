"""A function being edited, and what every edit needs: choosing a place, and running the generator there."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import TypeVar

from irfuzz import ir
from irfuzz.analysis.structure import structural_key
from irfuzz.generate.expressions.addresses import ALIGN
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.repertoire import repertoire_of
from irfuzz.generate.sorts import is_number, width_of
from irfuzz.generate.statements.calls import is_outside
from irfuzz.generate.strategy import Strategy
from irfuzz.ir.dominance import back_edges
from irfuzz.ir.types import is_scalable

T = TypeVar("T")

_LOOP_CONTROL_DEPTH = 4
_TRIPS_IN_A_LOOP = 8
_ANY_OPERAND = (ir.BinaryOp, ir.UnaryOp, ir.Compare, ir.Cast, ir.Select, ir.ShuffleVector)
_ANY_OPERAND_TOO = (ir.ExtractElement, ir.InsertElement, ir.InsertValue, ir.Store, ir.AtomicRMW, ir.CmpXchg, ir.Branch)
_ORDINARY_TERMINATORS = ("ret", "br", "switch", "unreachable", "invoke", "resume")
_BOUND_TO_THEIR_PLACE = frozenset({"swifterror", "inalloca", "preallocated"})


def free_operands(inst: ir.Instruction) -> list[int]:
    """The positions that may hold any number of their type, computed just before the instruction."""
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


def is_plain(type: ir.Type) -> bool:
    return type is ir.PTR or is_number(type)


def is_anchor(inst: ir.Instruction) -> bool:
    """Whether anything may be put before it."""
    return not isinstance(inst, ir.Phi | ir.LandingPad | ir.Alloca)


def update_signature(function: ir.Function) -> None:
    """Edits add and drop arguments, and leave this for the end."""
    params = [arg.type for arg in function.args]
    function.signature = ir.function_type(function.return_type, params, function.signature.variadic)


def _ends_in_tail_call(ret: ir.Return) -> bool:
    return any(isinstance(inst, ir.Call) and inst.tail == "musttail" for inst in ret.block)


def _loop_control(blocks: list[ir.Block]) -> set[ir.Value]:
    """What decides whether loops go on. Edits leave it alone, since an endless loop is slow and proves nothing."""
    layer: list[ir.Value] = [block.terminator for edge in back_edges(blocks) for block in edge]
    found = set(layer)
    for _ in range(_LOOP_CONTROL_DEPTH):
        layer = [each for user in layer if isinstance(user, ir.Instruction) for each in user.operands]
        layer = [each for each in dict.fromkeys(layer) if each not in found]
        found.update(layer)
    return found


def _recursion_control(function: ir.Function) -> set[ir.Value]:
    """Likewise for recursion: a test of arguments at the entry, and what is passed for those."""
    calls = [user for user in function.users if isinstance(user, ir.Call) and user.callee is function]
    branch = function.entry.terminator
    if not any(call.function is function for call in calls) or not isinstance(branch, ir.Branch):
        return set()
    tested = branch.condition.operands if isinstance(branch.condition, ir.Instruction) else ()
    places = [each.index for each in tested if isinstance(each, ir.Argument)]
    return {branch, branch.condition, *(arg for call in calls for at, arg in enumerate(call.args) if at in places)}


def _is_ordinary(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        is_known = callee is not None and (callee.intrinsic is not None or not callee.name.startswith("llvm."))
        is_bound = any(name in _BOUND_TO_THEIR_PLACE for each in inst.param_attributes for name in each)
        return is_known and inst.tail != "musttail" and not is_bound and (not inst.bundles or bool(inst.intrinsic))
    return not inst.is_terminator or inst.opcode in _ORDINARY_TERMINATORS


class Mutant:
    """Edits favour the `hot` instructions. One that changes the control-flow graph calls `survey` afterwards.

    If it `is_packed`, it will in the end return its unused values, and those `also_shown`.
    """

    def __init__(
        self,
        data: bytes,
        strategy: Strategy,
        function: ir.Function,
        donors: Sequence[ir.Function],
        hot: Collection[ir.Value] = (),
    ) -> None:
        self.function, self.donors, self.strategy, self.hot = function, donors, strategy, set(hot)
        self._is_led = bool(hot)
        self.is_packed = False
        self.also_shown: list[ir.Value] = []
        self.g = g = Generator(data, repertoire_of(strategy), function, ir.Block())
        g.takes_arguments = not function.is_used and not function.signature.variadic
        self.survey()
        instructions = list(function.instructions())
        g.count = 2 * len(instructions) + len(function.module.symbols) + 10
        g.takes_arguments &= not any(isinstance(inst, ir.Call) and inst.tail == "musttail" for inst in instructions)
        operands = [operand for inst in instructions for operand in inst.operands]
        g.numbers = [number for operand in operands if (number := ir.int_value(operand)) is not None]

    def survey(self) -> None:
        function = self.function
        is_straight = not function.entry.successors
        self.blocks = [function.entry] if is_straight else ir.reverse_postorder(function)
        self.dominators = {} if is_straight else ir.DominatorTree(function).idom
        self.protected = set() if is_straight else _loop_control(self.blocks) | _recursion_control(function)

    @cached_property
    def is_ordinary(self) -> bool:
        """Whether it is free of all that ties an instruction to its place, so that its structure may be edited."""
        function, result = self.function, self.function.return_type
        is_tuple = isinstance(result, ir.StructType) and not result.name and all(map(is_plain, result.fields))
        return (
            (result is ir.VOID or is_tuple or is_plain(result))
            and not function.metadata
            and "A" not in function.module.layout.text  # allocas of another address space
            and all(isinstance(each, ir.Function) and each.name == "ext.personality" for each in function.operands)
            and all(_BOUND_TO_THEIR_PLACE.isdisjoint(arg.attributes) for arg in function.args)
            and all(map(_is_ordinary, function.instructions()))
        )

    def choose(self, options: Sequence[ir.Instruction]) -> ir.Instruction | None:
        hot = [inst for inst in options if inst in self.hot]
        return self.g.pick(hot if hot and self.g.chance(0.8) else options) if options else None

    def instruction(self, is_suitable: Callable[[ir.Instruction], object]) -> ir.Instruction | None:
        """Mostly None if there are hot ones and none of them suits, so that another edit gets its turn."""
        suitable = [inst for block in self.blocks for inst in block if inst not in self.protected and is_suitable(inst)]
        return None if self._is_led and self.hot.isdisjoint(suitable) and self.g.chance(0.7) else self.choose(suitable)

    def anchor(self) -> ir.Instruction:
        """A place for new code: just before or just after an instruction."""
        inst = self.choose([inst for block in self.blocks for inst in block if is_anchor(inst)])
        assert inst
        return inst.next if inst.next and self.g.chance(0.5) else inst

    def operand(self, is_suitable: Callable[[ir.Value], bool] = bool) -> tuple[ir.Instruction, int] | None:
        def positions(inst: ir.Instruction) -> list[int]:
            fixed = self.protected if isinstance(inst, ir.Call) and inst.callee is self.function else ()
            return [at for at in free_operands(inst) if is_suitable(each := inst.operands[at]) and each not in fixed]

        inst = self.instruction(positions)
        return (inst, self.g.pick(positions(inst))) if inst else None

    def available(self, anchor: ir.Instruction) -> list[ir.Instruction]:
        found: list[ir.Instruction] = []
        block: ir.Block | None = anchor.block
        while block is not None:
            own = block.instructions
            found[:0] = own[: own.index(anchor)] if block is anchor.block else own[:-1]
            block = self.dominators.get(block)
        return found

    def dominates(self, block: ir.Block, other: ir.Block | None) -> bool:
        while other is not None and other is not block:
            other = self.dominators.get(other)
        return other is block

    def before(self, anchor: ir.Instruction, type: ir.Type, make: Callable[[Generator], T]) -> T:
        """Run the generator just before an instruction, with the values that are available there."""
        g = self._enter(anchor, type)
        g.block = first = g.new_block()
        made = make(g)
        self.hot.update(first)
        if g.block is first:
            for inst in first:
                inst.move_before(anchor)
            first.erase()
        else:
            head = anchor.block
            g.append(ir.Jump(head.split_before(anchor)))
            head.terminator.set_operands((first,))
            self.survey()
        return made

    def _enter(self, anchor: ir.Instruction, type: ir.Type) -> Generator:
        g, available = self.g, self.available(anchor)
        g.values.clear()
        g.arguments.clear()
        g.memo.pop("slots", None)
        for inst in available:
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
        g.result, g.nesting, g.trips = self.function.return_type, 1, _TRIPS_IN_A_LOOP if self.protected else 1
        if g.strategy.has("pointer") and self.is_ordinary:
            self._recall_memory_and_calls(set(available))
        return g

    def _recall_memory_and_calls(self, available: set[ir.Instruction]) -> None:
        """So that new code meets the places and callees that the function has, the hot ones above all."""
        g = self.g
        for inst in sorted(self.function.instructions(), key=self.hot.__contains__):
            if isinstance(inst, ir.Load | ir.Store) and inst.pointer.type is ir.PTR:
                type = inst.type if isinstance(inst, ir.Load) else inst.value.type
                if is_plain(type) and (inst.pointer in available or not isinstance(inst.pointer, ir.Instruction)):
                    g.places.append(Place(inst.pointer, type, inst.align or 1))
            elif isinstance(inst, ir.Call) and (callee := inst.called_function):
                is_callable = all(map(is_plain, callee.signature.params)) and not callee.signature.variadic
                is_callable &= callee.return_type is ir.VOID or is_plain(callee.return_type)
                if is_callable and is_outside(callee):
                    g.memo["call"] = callee
                elif is_callable and not callee.is_declaration and not callee.metadata and not self.function.is_used:
                    g.memo["callee"] = callee
            elif isinstance(inst, ir.Alloca) and inst in available and (inst.align or 1) >= ALIGN and not inst.operands:
                if is_scalable(inst.allocated_type):
                    continue
                g.room[inst] = size = g.module.layout.alloc_size(inst.allocated_type)
                g.values[ir.PTR] += [inst] * (size >= ALIGN)
        if self.function.is_used:
            g.memo["is callee"] = True

    def replace(self, inst: ir.Instruction, index: int, new: ir.Value) -> bool:
        old = inst.operands[index]
        inst.set_operand(index, new)
        self.sweep([old])
        return new is not old

    def operands_that_are(self, value: ir.Value) -> list[tuple[ir.Instruction, int]]:
        users = [inst for block in self.blocks for inst in block if inst not in self.protected]
        return [(inst, index) for inst in users for index in free_operands(inst) if inst.operands[index] is value]

    def kin(self, inst: ir.Instruction) -> list[ir.Instruction]:
        """It alone, or at times all of its opcode: a rule for a whole tree may need them to stay alike."""
        if not isinstance(inst, ir.BinaryOp | ir.Cast | ir.GetElementPtr) or self.g.chance(0.55):
            return [inst]
        return [
            each for block in self.blocks for each in block if each.opcode == inst.opcode and each not in self.protected
        ]

    def twins(self, inst: ir.Instruction) -> list[ir.Instruction]:
        """All that do the same as it does, itself included, in order."""
        key, alike = structural_key(inst), (each for block in self.blocks for each in block if each.type is inst.type)
        return [each for each in alike if each is inst or (each not in self.protected and structural_key(each) == key)]

    def replace_all(self, twins: Sequence[ir.Instruction], new: ir.Value) -> None:
        """What was made for the first stands in for each, so that a pass that merges them still does."""
        first, operands = twins[0], list(twins[0].operands)
        if isinstance(new, ir.Instruction) and new is first.previous and is_anchor(new):
            needed = {each for each in new.operands if isinstance(each, ir.Instruction)}
            for twin in twins[1:]:
                if needed.issubset(self.available(twin)):
                    twin.replace_with(copy := new.clone().insert_before(twin))
                    self.hot.add(copy)
        first.replace_with(new)
        self.sweep(operands)

    def sweep(self, unused: list[ir.Value]) -> None:
        """Erase those that are dead, and what only they used."""
        while unused:
            value = unused.pop()
            if not ir.is_erased(value) and isinstance(value, ir.Instruction) and value.is_trivially_dead:
                unused += value.operands
                value.erase()
