"""`!alias.scope`, `!noalias` and parallel loops. They relate the accesses of one call of one function.

What a callee does counts as done by the call, under the call's metadata.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial

from irfuzz import ir
from irfuzz.analysis.loops import Loop, LoopInfo
from irfuzz.interpret.state.machine import Machine, StackFrame
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place, Spared
from irfuzz.interpret.values.lanes import NO, Array, Datum, Lanes, Mask, either, some
from irfuzz.ir.metadata import node_key

_INSIDE, _OUTSIDE, _GROUP_BITS = 1, 4, 4  # each a mark for reads, and the next for writes
_EARLIER, _NOW = 1, 4  # likewise
_ALL_MARKS = (1 << _GROUP_BITS) - 1
_IN_A_SCOPE, _OUT_OF_A_SCOPE = 1, 2


def _listed(inst: ir.Instruction, kind: str) -> list[ir.MDNode]:
    node = inst.metadata.get(kind)
    return [each for each in node.operands if isinstance(each, ir.MDNode)] if node else []


def _groups(inst: ir.Instruction) -> list[frozenset[object]]:
    """The scopes that an access is in, by domain. Another is apart from it if it is outside all of one group."""
    by_domain: dict[object, list[object]] = defaultdict(list)
    for scope in _listed(inst, "alias.scope"):
        by_domain[tuple(map(node_key, scope.operands[1:2]))].append(node_key(scope))
    return [*map(frozenset, by_domain.values())]


def _declared(call: ir.Instruction) -> list[object]:
    if not isinstance(call, ir.Call) or call.intrinsic is not ir.INTRINSICS["experimental.noalias.scope.decl"]:
        return []
    listed = getattr(call.args[0], "content", None)
    return [*map(node_key, listed.operands)] if isinstance(listed, ir.MDNode) else []


def _access_groups(inst: ir.Instruction) -> set[ir.MDNode]:
    """Before LLVM 8 an access named its loop instead."""
    kinds = inst.metadata.keys() & {"llvm.access.group", "llvm.mem.parallel_loop_access"}
    return {group for kind in kinds for group in (inst.metadata[kind], *_listed(inst, kind))}


def _parallel_groups(loop: Loop) -> set[object]:
    found: set[object] = set()
    for latch in loop.latches:
        if latch.last is not None and "llvm.loop" in latch.last.metadata:
            found.add(latch.last.metadata["llvm.loop"])
            for hint in _listed(latch.last, "llvm.loop"):
                if hint.operands[:1] == [ir.MDString("llvm.loop.parallel_accesses")]:
                    found.update(hint.operands[1:])
    return found


class _Plan:
    """What the metadata of one function says."""

    def __init__(self, function: ir.Function, is_source: bool) -> None:
        self.function, self.is_source = function, is_source
        groups = {group: None for inst in function.instructions() for group in _groups(inst)}
        self.shifts = {group: _GROUP_BITS * index for index, group in enumerate(groups)}
        self._declared = {scope for inst in function.instructions() for scope in _declared(inst)}
        self.undeclared = sum(_ALL_MARKS << shift for group, shift in self.shifts.items() if group - self._declared)
        self._marks: dict[ir.Instruction, tuple[int, int]] = {}
        self._loops: dict[ir.Instruction, list[Loop]] = {}

    @cached_property
    def _loop_info(self) -> LoopInfo:
        return LoopInfo(self.function)

    def _around(self, inst: ir.Instruction) -> Iterator[Loop]:
        loop = self._loop_info.innermost(inst.block)
        while loop:
            yield loop
            loop = loop.parent

    def _binds(self, group: frozenset[object], inst: ir.Instruction) -> bool:
        """LLVM's loop versioning declares no scopes, and means them for one run of an inner loop alone."""
        return self.is_source or group <= self._declared or len([*self._around(inst)]) < 2

    def marks(self, inst: ir.Instruction) -> tuple[int, int]:
        """The marks that a read leaves, and those of the reads that it is said to be apart from."""
        if inst not in self._marks:
            inside, outside = _groups(inst), set(map(node_key, _listed(inst, "noalias")))
            own = others = 0
            for group, shift in self.shifts.items():
                if group in inside and self._binds(group, inst):
                    own, others = own | _INSIDE << shift, others | _OUTSIDE << shift
                if group <= outside and self._binds(group, inst):
                    own, others = own | _OUTSIDE << shift, others | _INSIDE << shift
            self._marks[inst] = own, others
        return self._marks[inst]

    def parallel_loops(self, inst: ir.Instruction) -> list[Loop]:
        if inst not in self._loops:
            groups = _access_groups(inst)
            self._loops[inst] = (
                [loop for loop in self._around(inst) if groups & _parallel_groups(loop)] if groups else []
            )
        return self._loops[inst]


def _conflicting(others: int, write: bool) -> int:
    """The marks that an access clashes with: the others' writes, and their reads too if it writes."""
    return others << 1 | others * write


class _History:
    """The tagged accesses of one call."""

    def __init__(self, m: Machine, plan: _Plan, outermost: _History | None) -> None:
        self.machine, self.plan, self._outermost = m, plan, outermost
        self.scoped, self.within = Marks(), Marks()  # its own accesses, and those of its recursive calls
        self.loops: dict[Loop, Marks] = defaultdict(Marks)
        self._declared: dict[object, Mask] = {}

    def access(self, inst: ir.Instruction, place: Place, write: bool) -> None:
        m = self.machine
        own, others = self.plan.marks(inst)
        if own:
            self._meet(self.scoped, place, write, own, others, "overlapping accesses have conflicting alias scopes")
            if m.reading.trusts_promises:
                self._meet_other_calls(place, write, own, others & self.plan.undeclared)
        # Rotation moves the point where an iteration begins, and keeps the metadata: only a new claim binds a target.
        if m.reading.trusts_promises or not m.inputs.survey.source_has_access_groups:
            for loop in self.plan.parallel_loops(inst):
                self._meet(self.loops[loop], place, write, _NOW, _EARLIER, "a parallel loop carries a dependence")

    def _meet(self, marks: Marks, place: Place, write: bool, own: int, others: int, complaint: str) -> None:
        m = self.machine
        if some(clash := marks.find(m.memory, place, _conflicting(others, write))):
            if write or m.reading.trusts_promises:
                m.undefined(clash, complaint)
            else:  # it may have been speculated
                m.memory.blind(place, clash, complaint)
        marks.add(m.memory, place, own << write)

    def _meet_other_calls(self, place: Place, write: bool, own: int, others: int) -> None:
        """The LangRef does not end an undeclared scope with its call, and `tailcallelim` lets it span the recursion."""
        m, outermost, conflicting = self.machine, self._outermost, _conflicting(others, write)
        for marks in (outermost.scoped, outermost.within) if outermost else (self.within,):
            m.doubt(marks.find(m.memory, place, conflicting), "alias scopes conflict across a recursion")
        if outermost:
            outermost.within.add(m.memory, place, own << write)

    def declare(self, scope: object) -> None:
        """Each time that its declaration runs again, a scope is a new one."""
        m, before = self.machine, self._declared.get(scope, NO)
        self._declared[scope] = before | m.mask
        if some(lanes := m.mask & before if m.reading.trusts_promises else m.mask):
            shifts = [shift for group, shift in self.plan.shifts.items() if scope in group]
            self.scoped.reset(m.memory, lanes, sum(_ALL_MARKS << shift for shift in shifts))

    def take_edge(self, block: ir.Block, successor: ir.Block, lanes: Mask) -> None:
        memory = self.machine.memory
        for loop, marks in self.loops.items():
            if successor is loop.header and block in loop:
                for write in (0, 1):
                    marks.add(
                        memory, Place(slice(None), marks.everywhere(memory, _NOW << write) & lanes), _EARLIER << write
                    )
            elif successor is loop.header:
                marks.reset(memory, lanes)


class Scopes(Guard):
    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._plans: dict[ir.Function, _Plan] = {}
        self._written = Marks()
        m.memory.guards.append(self)

    def history(self, frame: StackFrame) -> _History:
        if frame.history is None:
            if frame.function not in self._plans:
                self._plans[frame.function] = _Plan(frame.function, self.machine.reading.trusts_promises)
            first = next(each for each in self.machine.frames if each.function is frame.function)
            outermost = None if first is frame else self.history(first)
            frame.history = _History(self.machine, self._plans[frame.function], outermost)
        found: _History = frame.history
        return found

    def _tagged(self) -> list[tuple[StackFrame, ir.Instruction]]:
        m = self.machine
        if not m.frames:
            return []
        frame, inst = m.frames[-1], m.current
        is_tagged = inst is not None and inst is not frame.call and not StackFrame.SCOPING.isdisjoint(inst.metadata)
        return [*frame.scoped_calls, (frame, inst)] if inst is not None and is_tagged else [*frame.scoped_calls]

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        for frame, inst in self._tagged():
            self.history(frame).access(inst, place, write)
            if write and m.reading.trusts_promises:
                sides = _IN_A_SCOPE * ("alias.scope" in inst.metadata) | _OUT_OF_A_SCOPE * ("noalias" in inst.metadata)
                self._written.add(m.memory, place, sides)

    def hides(self, pointer: Lanes, place: Place) -> Array:
        hidden = None
        for frame, call in self._tagged():
            history = self.history(frame)
            hidden = either(hidden, history.scoped.find(self.machine.memory, place, history.plan.marks(call)[1] << 1))
        return hidden

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        kinds = {kind for _, inst in self._tagged() for kind in inst.metadata}
        sides = _IN_A_SCOPE * ("noalias" in kinds) | _OUT_OF_A_SCOPE * ("alias.scope" in kinds)
        return [partial(self._written.find, marks=sides)] if sides else []

    def forget(self, place: Place) -> None:
        for frame in self.machine.frames:
            if frame.history is not None:
                for marks in (frame.history.scoped, frame.history.within, *frame.history.loops.values()):
                    marks.remove(self.machine.memory, place)


def declare_scope(m: Machine, call: ir.Call, scopes: Datum) -> None:
    if not m.reading.as_processor:
        for scope in _declared(call):
            m.state(Scopes).history(m.frames[-1]).declare(scope)
