"""Cutting a function down to what a pass needs of it, so that every later edit lands where it matters.

Unlike reduction it keeps the function general and its values in sight: what goes is replaced by an argument.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from irfuzz import ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.generate.mutation.callees import callees_of, editing
from irfuzz.generate.mutation.control import join_blocks, keep_edge
from irfuzz.generate.mutation.mutant import Mutant, free_operands, update_signature
from irfuzz.generate.mutation.results import pack, unpack
from irfuzz.generate.mutation.retype import integer_types, set_width
from irfuzz.generate.mutation.structure import drop_unused_arguments, forget_promises, is_removable
from irfuzz.generate.strategy import Strategy
from irfuzz.ir.dominance import back_edges

Step = Callable[[Mutant], bool]


def _could_be_given(inst: ir.Instruction) -> bool:
    """What is done to a stack slot mostly cannot be seen, and what is done through an argument can."""
    is_marked = any(isinstance(user, ir.Call) and is_lifetime_marker(user) for user in inst.users)
    return isinstance(inst, ir.Alloca) and not is_marked


def _remove(places: Sequence[int], bypasses: bool, mutant: Mutant) -> bool:
    instructions, g, removed = list(mutant.function.instructions()), mutant.g, False
    for inst in [instructions[place] for place in places]:
        alike = [each for each in inst.operands if each.type is inst.type and not isinstance(each, ir.Constant)]
        if not (is_removable(inst) or _could_be_given(inst)) or (
            bypasses and (not alike or not inst.is_used or isinstance(inst, ir.Phi))
        ):
            continue
        if inst.is_used:
            if not bypasses and not g.takes_arguments:
                continue
            inst.replace_all_uses_with(alike[0] if bypasses else g.argument(inst.type))
        inst.erase()
        removed = True
    return removed


def _uses_of_constants(mutant: Mutant) -> dict[ir.Value, list[tuple[ir.Instruction, int]]]:
    found: dict[ir.Value, list[tuple[ir.Instruction, int]]] = {}
    for inst in mutant.function.instructions():
        for index in free_operands(inst) if inst not in mutant.protected and not isinstance(inst, ir.Return) else ():
            if isinstance(inst.operands[index], ir.Constant):
                found.setdefault(inst.operands[index], []).append((inst, index))
    return found


def _generalise(constant: ir.Value, mutant: Mutant) -> bool:
    """Not as an offset or a length, since few inputs would then be in bounds."""
    uses = _uses_of_constants(mutant).get(constant, [])
    is_extent = any(inst.type is ir.PTR or (isinstance(inst, ir.Call) and inst.effects) for inst, _ in uses)
    if not uses or is_extent or not mutant.g.has_room_for_arguments:
        return False
    argument = mutant.g.argument(constant.type)
    for inst, index in uses:
        inst.set_operand(index, argument)
    return True


def _without_unwinding(place: int, mutant: Mutant) -> bool:
    invoke = list(mutant.function.instructions())[place]
    assert isinstance(invoke, ir.Invoke)
    call = ir.Call(invoke.callee, invoke.args, signature=invoke.signature).insert_before(invoke)
    call.param_attributes, call.return_attributes = invoke.param_attributes, invoke.return_attributes
    invoke.replace_all_uses_with(call)
    keep_edge(mutant, invoke, invoke.normal)
    return True


def _without_going_back(place: int, mutant: Mutant) -> bool:
    """Where a loop would go round, the function returns."""
    function, branch = mutant.function, list(mutant.function.instructions())[place]
    back = [header for latch, header in back_edges(mutant.blocks) if latch is branch.block]
    if not back:
        return False
    end = function.add_block()
    end.append(ir.Return(None if function.return_type is ir.VOID else ir.zero(function.return_type)))
    branch.block.replace_terminator(branch.clone(tuple(end if each in back else each for each in branch.operands)))
    join_blocks(mutant)
    return True


def _keep_edge(place: int, edge: int, mutant: Mutant) -> bool:
    """Of a branch that decides whether a loop goes on, only an edge that leaves no loop."""
    branch, loops = list(mutant.function.instructions())[place], len(back_edges(mutant.blocks))
    is_protected = branch in mutant.protected
    keep_edge(mutant, branch, branch.block.successors[edge])
    return (not is_protected or len(back_edges(mutant.blocks)) < loops) and _can_end_from_everywhere(mutant)


def _can_end_from_everywhere(mutant: Mutant) -> bool:
    ending = [block for block in mutant.blocks if not block.successors]
    for block in ending:
        ending += [each for each in dict.fromkeys(block.predecessors) if each not in ending]
    return len(ending) >= len(mutant.blocks)


def _without_promises(mutant: Mutant) -> bool:
    before = str(mutant.function)
    forget_promises(mutant.function)
    mutant.function.attributes = {}
    for inst in mutant.function.instructions():
        inst.flags = inst.flags if isinstance(inst, ir.Alloca) else frozenset()
    return str(mutant.function) != before


class _Shrinking:
    def __init__(self, function: ir.Function, strategy: Strategy, holds: Callable[[ir.Function], bool]) -> None:
        self.best, self._strategy, self._holds = ir.extract(function), strategy, holds
        unpack(self.best)
        self._packs = True
        self._packs = holds(self.finished(self.best))  # not if the pass looks for unused values

    def finished(self, function: ir.Function) -> ir.Function:
        copy = ir.extract(function)
        if self._packs:
            pack(Mutant(b"", self._strategy, copy, ()))
        return copy

    def attempt(self, name: str, step: Step) -> bool:
        function = ir.extract(self.best)
        mutant = Mutant(b"", self._strategy, function, ())
        with editing(mutant, function.module.function(name), b"") as part:
            if not step(part):
                return False
            drop_unused_arguments(part)
        drop_unused_arguments(mutant)
        update_signature(function)
        if holds := self._holds(self.finished(function)):
            self.best = function
        return holds

    def _instructions(self, name: str) -> list[ir.Instruction]:
        return list(self.best.module.function(name).instructions())

    def _places(self, name: str) -> list[int]:
        protected = Mutant(b"", self._strategy, self.best.module.function(name), ()).protected
        found = enumerate(self._instructions(name))
        return [place for place, inst in found if inst not in protected and not inst.is_terminator][::-1]

    def _edges(self, name: str) -> Iterator[Step]:
        for place, inst in enumerate(self._instructions(name)):
            if isinstance(inst, ir.Branch | ir.Switch):
                yield from (partial(_keep_edge, place, edge) for edge in range(min(len(inst.block.successors), 3)))
                yield partial(_without_going_back, place)
            elif isinstance(inst, ir.Jump):
                yield partial(_without_going_back, place)
            elif isinstance(inst, ir.Invoke):
                yield partial(_without_unwinding, place)

    def _remove_all(self, name: str, places: list[int]) -> None:
        """Later ones go first, so that the places of the others stay."""
        if places and not self.attempt(name, partial(_remove, places, False)):
            if len(places) == 1:
                self.attempt(name, partial(_remove, places, True))
            else:
                self._remove_all(name, places[: len(places) // 2])
                self._remove_all(name, places[len(places) // 2 :])

    def shrink(self, name: str) -> None:
        self._remove_all(name, self._places(name))
        self.attempt(name, _without_promises)
        before = self.best
        while any(self.attempt(name, step) for step in self._edges(name)):
            pass
        if self.best is not before:
            self._remove_all(name, self._places(name))
        for constant in _uses_of_constants(Mutant(b"", self._strategy, self.best.module.function(name), ())):
            self.attempt(name, partial(_generalise, constant))


def shrunk(function: ir.Function, strategy: Strategy, holds: Callable[[ir.Function], bool]) -> ir.Function:
    """A smaller function for which `holds`, which may change what it is given, is still true."""
    if not Mutant(b"", strategy, function, ()).is_ordinary or function.signature.variadic:
        return function
    shrinking = _Shrinking(function, strategy, holds)
    shrinking.shrink(function.name)
    for callee in callees_of(ir.extract(shrinking.best)):
        is_left = callee.name in ir.extract(shrinking.best).module.symbols
        if is_left and not any(isinstance(user, ir.Instruction) and user.function is callee for user in callee.users):
            shrinking.shrink(callee.name)
    for type in integer_types(shrinking.best)[:1]:  # so that all inputs are tried, and donors fit each other
        shrinking.attempt(function.name, lambda mutant: type.width > 8 and set_width(mutant.function, type, ir.I8))  # noqa: B023
    return shrinking.finished(shrinking.best)
