"""Following one lane step by step, and remembering where each poison or uninitialised value began."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from irfuzz import ir
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Known, Observer
from irfuzz.interpret.state.progress import Taint, Violation
from irfuzz.interpret.values import notation
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Datum, leaves, some

MAX_STEPS = 20_000  # a trace keeps its last steps


@dataclass(slots=True)
class Step:
    """A load or store has its `address`, and a store what it `stored`. `elements` are of that, or the `value`."""

    inst: ir.Instruction
    function: str
    block: str
    instruction: str
    value: str = ""
    note: str = ""
    begins: Taint | None = None
    is_undefined: bool = False
    address: str = ""
    stored: str = ""
    elements: tuple[notation.Element, ...] = ()


class Cause(NamedTuple):
    """Where a poison or undef value began; `origin` is set if that is an instruction."""

    taint: Taint | None = None
    text: str = ""
    origin: ir.Instruction | None = None


_NONE = Cause()


def taint_of(type: ir.Type, value: Datum) -> Taint | None:
    parts = [leaf for _, leaf in leaves(type, value)]
    if any(leaf.poison is not None and some(leaf.poison) for leaf in parts):
        return Taint.POISON
    return (
        Taint.UNDEF if any(leaf.undef and leaf.loose is not None and some(leaf.loose != 0) for leaf in parts) else None
    )


def _locate(m: Machine, number: int) -> notation.Located | None:
    target = m.memory.objects.get(number) if number else None
    return None if target is None else (target.name, target.address)


def show_value(m: Machine, type: ir.Type, value: Datum, lane: int = 0) -> str:
    return notation.show(type, value, lane, partial(_locate, m))


class Tracer(Observer):
    """For inputs of one lane."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.steps: deque[Step] = deque(maxlen=MAX_STEPS)
        self.result_cause = _NONE
        self._reason = ""
        self._causes: dict[ir.Value, Cause] = {}
        self._stored_causes: dict[int, Cause] = {}
        self._texts: dict[ir.Instruction, str] = {}
        self._names: dict[ir.Value, str] = {}

    def poisons(self, reason: str) -> None:
        self._reason = reason

    def text_of(self, inst: ir.Instruction) -> str:
        if inst not in self._texts:
            self._texts.update(ir.instruction_texts(inst.function))
            self._names.update(ir.local_names(inst.function))
        return self._texts[inst].strip()

    def _add(self, inst: ir.Instruction, value: str = "", note: str = "") -> Step:
        text = self.text_of(inst)
        self.steps.append(Step(inst, inst.function.name, self._names[inst.block].lstrip("%"), text, value, note))
        return self.steps[-1]

    def _cause_of(self, value: ir.Value) -> Cause:
        if isinstance(value, ir.Constant):
            for kind, taint in ((ir.Poison, Taint.POISON), (ir.Undef, Taint.UNDEF)):
                if any(isinstance(each, kind) for each in (value, *value.operands)):
                    return Cause(taint, f"{taint.value} comes from a constant")
        return self._causes.get(value, _NONE)

    def _inherited(self, operands: tuple[ir.Value, ...], taint: Taint | None = None) -> Cause:
        causes = map(self._cause_of, operands)
        return next((cause for cause in causes if cause.taint and taint in (None, cause.taint)), _NONE)

    def _begins(self, taint: Taint, inst: ir.Instruction, why: str) -> Cause:
        return Cause(taint, f"{taint.value} begins at `{self.text_of(inst)}`: {why}", inst)

    def enter(self, function: ir.Function, call: ir.Call | None, values: Known) -> None:
        for arg in function.args:
            passed = self._cause_of(call.args[arg.index]) if call else _NONE
            if not passed.taint and taint_of(arg.type, values[arg]) is Taint.POISON:
                why = self._reason and f": {self._reason}"
                passed = Cause(Taint.POISON, f"poison comes in by the argument {arg.describe()}{why}")
            self._causes[arg] = passed
        self._reason = ""

    def step(self, inst: ir.Instruction, values: Known) -> None:
        value, cause = values.get(inst), _NONE
        if isinstance(inst, ir.Store):
            self._stored_causes[values[inst.pointer].bits.item()] = self._cause_of(inst.value)
        elif not isinstance(inst, ir.Phi):
            cause = self._causes[inst] = self._trace_back(inst, values) if value is not None else _NONE
        step = self._add(inst, "" if value is None else show_value(self.machine, inst.type, value))
        if isinstance(inst, ir.Load | ir.Store):
            step.address = show_value(self.machine, inst.pointer.type, values[inst.pointer])
        if isinstance(inst, ir.Store):
            step.stored = show_value(self.machine, inst.value.type, values[inst.value])
        shown = inst.value if isinstance(inst, ir.Store) else inst
        datum = value if shown is inst else values[shown]
        step.elements = tuple(notation.elements(shown.type, datum, 0, partial(_locate, self.machine)))
        if cause.origin is inst:
            step.note, step.begins = cause.text, cause.taint
        self._reason, self.result_cause = "", _NONE

    def _trace_back(self, inst: ir.Instruction, values: Known) -> Cause:
        if not (taint := taint_of(inst.type, values[inst])):
            return _NONE
        operands = inst.operands
        if isinstance(inst, ir.Select) and values[inst.condition].bits.size == 1:
            operands = inst.condition, inst.if_true if values[inst.condition].bits.item() else inst.if_false
        known = self.result_cause if self.result_cause.taint else self._inherited(operands, taint)
        if isinstance(inst, ir.Load):
            known = self._stored_causes.get(values[inst.pointer].bits.item(), _NONE)
        if known.taint is taint and not self._reason:
            return known
        return self._begins(taint, inst, self._reason or self._why(inst, values, taint))

    def _why(self, inst: ir.Instruction, values: Known, taint: Taint) -> str:
        m = self.machine
        if isinstance(inst, ir.Load):
            target = m.memory.describe(m.memory.objects[values[inst.pointer].origin.item() & NUMBER], 0)
            return f"it reads {'poison' if taint is Taint.POISON else 'uninitialised'} bytes of {target}"
        broken = [flag for flag in sorted(inst.flags) if self._makes_poison(inst, values, flag)]
        shown = ", ".join(show_value(m, each.type, values[each]) for each in getattr(inst, "args", inst.operands))
        if broken and not self._makes_poison(inst, values):
            return f"the flag {' and '.join(broken)} does not hold for {shown}"
        return f"{_REASONS.get(inst.opcode, 'the operation has no result')} for {shown}"

    def _makes_poison(self, inst: ir.Instruction, values: Known, *flags: str) -> bool:
        """Whether the instruction would give poison with these flags alone."""
        m, kept, inst.flags = self.machine, inst.flags, frozenset(flags)
        try:
            if not isinstance(inst, ir.Call):
                return taint_of(inst.type, m.handlers[inst.opcode](m, inst, values)) is Taint.POISON
            model = model_of(inst) if inst.intrinsic else None
            return not model or taint_of(inst.type, model(m, inst, *(values[a] for a in inst.args))) is Taint.POISON
        finally:
            inst.flags = kept

    def branch(self, terminator: ir.Instruction, successor: ir.Block) -> None:
        step = self._add(terminator)
        step.note = f"goes to {self._names[successor]}"
        self._causes.update([(phi, self._cause_of(phi.value_from(terminator.block))) for phi in successor.phis])

    def leave(self, inst: ir.Return, value: Datum) -> None:
        self.result_cause = self._inherited(inst.operands)
        if self._reason and not self.result_cause.taint:
            self.result_cause = self._begins(Taint.POISON, inst, self._reason)
        self._add(inst, "" if inst.value is None else show_value(self.machine, inst.value.type, value))
        self._reason = ""

    def fault(self, violation: Violation, reason: str) -> str:
        """Add the step that ended in UB, and say where the value behind it began."""
        if violation.instruction is None:
            return self._reason
        self._add(violation.instruction, "UB", reason).is_undefined = True
        if self._reason:
            return f"poison begins there: {self._reason}"
        return self._inherited(violation.instruction.operands).text if violation.taint else ""


_REASONS = {
    **dict.fromkeys(("shl", "lshr", "ashr"), "the shift amount is too large"),
    **dict.fromkeys(("extractelement", "insertelement"), "the index is out of range"),
    **dict.fromkeys(("fptoui", "fptosi"), "the number does not fit"),
    "shufflevector": "the mask has a poison element",
}
