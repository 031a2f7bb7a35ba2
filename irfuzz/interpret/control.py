"""Control flow. Each block has a mask of waiting lanes, and the earliest block that has any runs next."""

from __future__ import annotations

from collections.abc import Generator
from heapq import heappop, heappush

from irfuzz import ir
from irfuzz.interpret.calls import dispatch, pledges
from irfuzz.interpret.calls.contract import Contract
from irfuzz.interpret.calls.dispatch import Calling, Entry, Exit
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.calls.musttail import Cycles
from irfuzz.interpret.inputs.footprint import check_held
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.interpret.memory.aliasing import Aliasing, open_scope
from irfuzz.interpret.ops import attributes, floats
from irfuzz.interpret.ops.scalars import keep_idle_lanes
from irfuzz.interpret.repetition import PATIENCE, RECURSION_DEPTH, SHORT_PATIENCE, Recursion, Repetition
from irfuzz.interpret.start import calls_before, set_up
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model, StackFrame
from irfuzz.interpret.state.progress import AllStopped, Ending
from irfuzz.interpret.values.lanes import NO, YES, Datum, Mask, Unsupported, merge, some

DEFAULT_FUEL = 3000  # instructions, counted once however many lanes run them
MAX_CALL_DEPTH = 10_000


class Course:
    """The way that one run takes through its functions. Fuel is instructions, counted once for all lanes."""

    handlers: dict[str, Handler] = HANDLERS

    def __init__(self, fuel: int) -> None:
        self.fuel = self.fuel_given = self._tank = fuel
        self.held = 0  # the footprints of the functions that are running
        self.taken: dict[tuple[ir.Block, ir.Block], Mask] = {}  # the lanes that went along each edge
        self._orders: dict[ir.Function, tuple[list[ir.Block], dict[ir.Block, int]]] = {}

    def order(self, function: ir.Function) -> tuple[list[ir.Block], dict[ir.Block, int]]:
        """The blocks by rank, and the rank of each."""
        if function not in self._orders:
            blocks = ir.reverse_postorder(function)
            self._orders[function] = blocks, {block: rank for rank, block in enumerate(blocks)}
        return self._orders[function]

    def start(self, m: Machine, entry: Entry) -> Calling:
        return Activation(m, self, entry).run()

    def push(self, m: Machine, function: ir.Function, call: ir.Call | None) -> StackFrame:
        m.frames.append(frame := StackFrame(function, call, m.frames[-1] if m.frames else None))
        self.held += m.inputs.survey.footprints[function]
        check_held(self.held, m.lanes)
        return frame

    def admit(self, m: Machine, function: ir.Function) -> None:
        """End the lanes that may not make the call whose frame was just pushed."""
        if len(m.frames) > MAX_CALL_DEPTH or self.fuel <= 0:
            self.refuel()
            m.stop(YES, Ending.OUT_OF_FUEL)
        m.narrow(self.repeating(m, m.mask))
        if "norecurse" in function.attributes and any(each.function is function for each in m.frames[:-1]):
            m.undefined(YES, f"@{function.name} is norecurse, and is called again")

    def pop(self, m: Machine) -> None:
        frame = m.frames.pop()
        for target in frame.objects:
            m.memory.release(target, Life.RETURNED, m.inputs.everywhere)
        self.held -= m.inputs.survey.footprints[frame.function]

    def values(self, m: Machine) -> Values:
        return Values(m)

    def given(self, m: Machine, type: ir.Type, value: Datum) -> Datum:
        return value

    def model(self, call: ir.Call, model: Model) -> Model:
        return model

    def repeating(self, m: Machine, lanes: Mask) -> Mask:
        """Which of the lanes go on, that are about to loop or to call."""
        return lanes

    def refuel(self) -> None:
        """The lanes that waited behind the starved ones get a share of their own, each time a smaller one."""
        self.fuel = self._tank = self._tank // 2


class Activation:
    """One call of a defined function."""

    def __init__(self, m: Machine, course: Course, entry: Entry) -> None:
        self.m, self.course, self.entry, self.function = m, course, entry, entry.function
        self.values = course.values(m)
        self.frame = course.push(m, entry.function, entry.call)
        self.waiting: dict[int, Mask] = {}
        self.queue: list[int] = []
        self.exit = Exit(None, NO, NO)
        self.repetition: Repetition | None = None

    def run(self) -> Calling:
        m, function = self.m, self.function
        aliasing = None
        try:
            aliasing = self._enter()
            yield from self._run_block(function.entry)
        except AllStopped:
            pass
        while self.queue:
            rank = heappop(self.queue)
            m.mask = self.waiting.pop(rank)
            try:  # noqa: SIM105, as `suppress` costs as much as an instruction
                yield from self._run_block(self.course.order(function)[0][rank])
            except AllStopped:
                pass
        if aliasing is not None:
            dispatch.close_scope(m, aliasing, self.exit)
        self.course.pop(m)
        return self.exit

    def _enter(self) -> Aliasing | None:
        m, function, call, args = self.m, self.function, self.entry.call, self.entry.args
        if call is not None:
            self.course.admit(m, function)
            if m.inputs.survey.source_has_musttail:
                m.state(Cycles).enter()
            if len(m.frames) >= RECURSION_DEPTH and _is_watched(m):
                m.state(Recursion).watch(args)
        aliasing = None
        if call is not None or _makes_promises(function):
            contract: Contract = m.fact(Contract, call, function)
            for index, copied in contract.copies:
                if index < len(function.args):
                    args[index] = dispatch.copy_by_value(m, function.args[index], copied, args[index])
            aliasing = open_scope(m, contract.restrictions, args)
        self.values.update(zip(function.args, args, strict=False))
        self.frame.variable_args = args[len(function.args) :]
        if m.observer:
            m.observer.enter(function, call, self.values)
        return aliasing

    def _run_block(self, block: ir.Block) -> Generator[Entry, Exit, None]:
        m, values, course, observer, handlers = self.m, self.values, self.course, self.m.observer, self.m.handlers
        inst, last = block.first, block.last
        while inst is not last and inst is not None:
            m.current, opcode = inst, inst.opcode
            course.fuel -= 1
            if opcode in handlers:
                result = handlers[opcode](m, inst, values)
            elif opcode == "phi":
                result = values[inst]
            elif not isinstance(inst, ir.Call):
                raise Unsupported(f"the instruction {opcode}")
            elif model := model_of(inst):
                result = dispatch.run_model(m, inst, course.model(inst, model), values)
            else:
                outcome = yield from dispatch.run_call(m, inst, values)
                self.exit.unwound = self.exit.unwound | outcome.unwound
                result = self._resume_after(inst, outcome)
            if inst.metadata and not inst.metadata.keys() <= attributes.VALUE_FREE_METADATA:
                result = attributes.constrain_by_metadata(m, inst, result)
            values[inst] = result
            if observer:
                observer.step(inst, values)
            inst = inst.next
        m.current = last
        course.fuel -= 1
        if isinstance(last, ir.Invoke):
            yield from self._invoke(last)
        elif last is not None:
            self._terminate(last)

    def _resume_after(self, call: ir.Call, outcome: Exit) -> Datum:
        m = self.m
        m.narrow(outcome.returned)
        result = floats.restrict(m, call, outcome.value) if call.flags else outcome.value
        return keep_idle_lanes(m, call, self.values, result)

    def _invoke(self, invoke: ir.Invoke) -> Generator[Entry, Exit, None]:
        m = self.m
        if model := model_of(invoke):
            outcome = Exit(dispatch.run_model(m, invoke, model, self.values), m.mask, NO)
        else:
            outcome = yield from dispatch.run_call(m, invoke, self.values)
        if some(outcome.unwound):
            self._go(invoke, invoke.unwind, outcome.unwound)
        result = self._resume_after(invoke, outcome)
        self.values[invoke] = attributes.constrain_by_metadata(m, invoke, result)
        self._go(invoke, invoke.normal, m.mask)

    def _terminate(self, inst: ir.Instruction) -> None:
        m, values = self.m, self.values
        if inst.metadata:
            attributes.constrain_by_metadata(m, inst, None)
        if isinstance(inst, ir.Return):
            self._return(inst)
        elif isinstance(inst, ir.Jump):
            self._go(inst, inst.target, m.mask)
        elif isinstance(inst, ir.Branch):
            condition = values[inst.operands[0]]
            m.require_known(condition, "the branch condition")
            mask = m.mask
            taken = mask & condition.bits.astype(bool)
            self._go(inst, inst.if_true, taken)
            self._go(inst, inst.if_false, mask ^ taken)
        elif isinstance(inst, ir.Switch):
            self._switch(inst)
        elif isinstance(inst, ir.Resume):
            self.exit.unwound = self.exit.unwound | m.mask
            if m.observer:
                m.observer.step(inst, values)
        elif isinstance(inst, ir.Unreachable):
            m.undefined(YES, "unreachable is reached")
        else:
            raise Unsupported(f"the instruction {inst.opcode}")

    def _return(self, inst: ir.Return) -> None:
        m, exit = self.m, self.exit
        if inst.operands:
            value = self.values[inst.operands[0]]
            if self.function.return_attributes:
                sets = [self.function.return_attributes]
                value = attributes.constrain(m, inst.operands[0].type, value, sets, "the return value")
            exit.value = value if exit.value is None else merge(m.mask, value, exit.value)
        exit.returned = m.mask if exit.returned is NO else exit.returned | m.mask
        if m.observer:
            m.observer.leave(inst, exit.value)

    def _switch(self, inst: ir.Switch) -> None:
        m, value = self.m, self.values[inst.value]
        m.require_known(value, "the switch value")
        w, rest = m.widths[inst.value.type], m.mask
        for index, (constant, block) in enumerate(inst.cases):
            key = self.values[constant].bits
            if m.observer:
                m.observer.compares(inst, index, w, value.bits, key, rest)
            taken = rest & (value.bits == key)
            rest = rest ^ taken
            self._go(inst, block, taken)
        self._go(inst, inst.default, rest)

    def _go(self, terminator: ir.Instruction, successor: ir.Block, lanes: Mask) -> None:
        """Send lanes along an edge. Their phis get their values now, all at once."""
        if not some(lanes):
            return
        m, values, here = self.m, self.values, terminator.block
        if m.observer:
            m.observer.branch(terminator, successor)
        if self.frame.history is not None:
            self.frame.history.take_edge(here, successor, lanes)
        ranks = self.course.order(self.function)[1]
        if successor.first.__class__ is ir.Phi:
            for phi, value in [(phi, values[phi.value_from(here)]) for phi in successor.phis]:
                if phi.flags:
                    m.current = phi
                    value = floats.restrict(m, phi, value)
                    m.current = terminator
                values[phi] = merge(lanes, value, values[phi]) if m.diverges and phi in values else value
        rank = ranks[successor]
        edge, taken = (here, successor), self.course.taken
        taken[edge] = taken[edge] | lanes if edge in taken else lanes
        if rank <= ranks[here]:
            endless = m.source.endless if m.source else None
            has_time = self.course.fuel > 0 and (endless is None or some(lanes & ~endless))
            lanes = self.course.repeating(m, lanes) if has_time else self._starve(terminator, successor, lanes)
            if not some(lanes):
                return
        if rank in self.waiting:
            self.waiting[rank] = self.waiting[rank] | lanes
        else:
            self.waiting[rank] = lanes
            heappush(self.queue, rank)

    def _starve(self, latch: ir.Instruction, header: ir.Block, lanes: Mask) -> Mask:
        """On a back edge, with no fuel or no hope of an end: give up the lanes, unless they are worth watching."""
        m = self.m
        if self.repetition is None:
            is_unhurried = m.source is not None or m.lanes == 1 or self.course.fuel_given > DEFAULT_FUEL
            patience = PATIENCE if is_unhurried else SHORT_PATIENCE
            self.repetition = Repetition(m, self.values, patience * _is_watched(m))
        if not self.repetition.is_patient:
            m.end(lanes, Ending.OUT_OF_FUEL)
        elif some(lanes := self.repetition.watch(latch, header, lanes)):
            return lanes
        self.course.refuel()
        return lanes & NO  # type: ignore[no-any-return]


def _is_watched(m: Machine) -> bool:
    """For lanes that never end."""
    return not (m.reading.as_processor or m.inputs.plain or (m.choices.picks and m.source is None))


def _makes_promises(function: ir.Function) -> bool:
    return bool(function.attributes or [arg for arg in function.args if arg.attributes])


def run_function(m: Machine, course: Course, function: ir.Function, args: list[Datum]) -> Datum:
    m.root, survey = function, m.inputs.survey
    if m.choices.picks:
        args = [course.given(m, arg.type, value) for arg, value in zip(function.args, args, strict=True)]
    try:
        if survey.symbols or survey.touches_memory:
            set_up(m)
        if survey.earlier:
            running = m.mask
            for callee, its_args, lanes in calls_before(m, args):
                m.mask, m.current = running & lanes, None
                if some(m.mask):
                    _call_from_outside(m, course, callee, its_args)
            m.current = None
            m.narrow(running & (m.endings == Ending.RETURNED.value))
    except AllStopped:
        return None
    return _call_from_outside(m, course, function, args)


def _call_from_outside(m: Machine, course: Course, function: ir.Function, args: list[Datum]) -> Datum:
    """Run a function and all that it calls. The calls are generators on a list, so Python's stack stays flat."""
    promising = _makes_promises(function)
    try:
        if promising:
            attributes.check_function_attributes(m, function)
            args = attributes.constrain_parameters(m, function, args)
        stack = [course.start(m, Entry(function, list(args), None))]
        outcome: Exit | None = None
        while stack:
            try:
                entry = stack[-1].send(outcome)  # type: ignore[arg-type]
                stack.append(course.start(m, entry))
                outcome = None
            except StopIteration as finished:
                stack.pop()
                outcome = finished.value
        assert outcome is not None
        if function.return_attributes and outcome.value is not None and pledges.is_new(m, function, "noalias"):
            outcome.value = pledges.as_fresh(m, outcome.value, 0)
        if promising:
            outcome = dispatch.finish(m, m.fact(Contract, None, function), args, outcome)
    except AllStopped:
        return None
    if outcome.unwound is not NO:
        m.end(outcome.unwound & m.inputs.everywhere, Ending.UNWOUND)
    return outcome.value
