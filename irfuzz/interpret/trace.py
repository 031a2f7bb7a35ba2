"""Following one lane step by step, and remembering where each poison or uninitialised value began."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.interpret.constants import Values
from irfuzz.interpret.machine import HANDLERS, Machine
from irfuzz.interpret.values import notation
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Datum, leaves, some

MAX_STEPS = 20_000  # a trace keeps its last steps


@dataclass(slots=True)
class Step:
    function: str
    block: str
    instruction: str
    value: str = ""
    note: str = ""


def is_poison(type: ir.Type, value: Datum) -> bool:
    return any(leaf.poison is not None and some(leaf.poison) for _, leaf in leaves(type, value))


def _is_undef(type: ir.Type, value: Datum) -> bool:
    return any(leaf.undef and leaf.loose is not None and some(leaf.loose != 0) for _, leaf in leaves(type, value))


def show_value(m: Machine, type: ir.Type, value: Datum, lane: int = 0) -> str:
    def locate(number: int) -> notation.Located | None:
        target = m.memory.objects.get(number) if number else None
        return None if target is None else (target.name, target.address)

    return notation.show(type, value, lane, locate)


class Tracer:
    """`reason` is set by whatever makes poison for a cause that the instruction's own text does not show."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.steps: deque[Step] = deque(maxlen=MAX_STEPS)
        self.reason = ""
        self.result_cause = ""
        self._causes: dict[ir.Value, str] = {}
        self._stored_causes: dict[int, str] = {}
        self._texts: dict[ir.Instruction, str] = {}
        self._names: dict[ir.Value, str] = {}
        self._values = Values(m)

    def text_of(self, inst: ir.Instruction) -> str:
        if inst not in self._texts:
            self._texts.update(ir.instruction_texts(inst.function))
            self._names.update(ir.local_names(inst.function))
        return self._texts[inst].strip()

    def _add(self, inst: ir.Instruction, value: str = "", note: str = "") -> None:
        text = self.text_of(inst)
        self.steps.append(Step(inst.function.name, self._names[inst.block].lstrip("%"), text, value, note))

    def cause_of(self, value: ir.Value) -> str:
        if isinstance(value, ir.Constant):
            members = (value, *value.operands)
            if any(isinstance(each, ir.Poison) for each in members):
                return "poison comes from a constant"
            return "undef comes from a constant" if any(isinstance(each, ir.Undef) for each in members) else ""
        return self._causes.get(value, "")

    def _inherited(self, operands: tuple[ir.Value, ...], word: str = "") -> str:
        return next((cause for operand in operands if (cause := self.cause_of(operand)).startswith(word) and cause), "")

    def enter(self, function: ir.Function, call: ir.Call | None, values: Values) -> None:
        for arg in function.args:
            passed = self.cause_of(call.args[arg.index]) if call else ""
            if is_poison(arg.type, values[arg]):
                passed = passed or f"poison comes in by the argument {arg.describe()}" + f": {self.reason}" * bool(
                    self.reason
                )
            self._causes[arg] = passed
        self.reason, self._values = "", values

    def step(self, inst: ir.Instruction, values: Values) -> None:
        self._values, value, note = values, values.get(inst), ""
        if isinstance(inst, ir.Store):
            self._stored_causes[values[inst.pointer].bits.item()] = self.cause_of(inst.value)
        elif not isinstance(inst, ir.Phi):
            cause = self._trace_back(inst, values) if value is not None else ""
            self._causes[inst], note = cause, cause if f"`{self.text_of(inst)}`" in cause else ""
        self._add(inst, "" if value is None else show_value(self.machine, inst.type, value), note)
        self.reason = self.result_cause = ""

    def _trace_back(self, inst: ir.Instruction, values: Values) -> str:
        word = "poison" if is_poison(inst.type, values[inst]) else "undef" if _is_undef(inst.type, values[inst]) else ""
        if not word:
            return ""
        operands = inst.operands
        if isinstance(inst, ir.Select) and values[inst.condition].bits.size == 1:
            operands = inst.condition, inst.if_true if values[inst.condition].bits.item() else inst.if_false
        known = self.result_cause or self._inherited(operands, word)
        if isinstance(inst, ir.Load):
            known = self._stored_causes.get(values[inst.pointer].bits.item(), "")
        if known.startswith(word) and not self.reason:
            return known
        return f"{word} begins at `{self.text_of(inst)}`: {self.reason or self._why(inst, values, word)}"

    def _why(self, inst: ir.Instruction, values: Values, word: str) -> str:
        m = self.machine
        if isinstance(inst, ir.Load):
            target = m.memory.objects[values[inst.pointer].origin.item() & NUMBER]
            return (
                f"it reads {'poison' if word == 'poison' else 'uninitialised'} bytes of {m.memory.describe(target, 0)}"
            )
        broken = [flag for flag in sorted(inst.flags) if self._makes_poison(inst, values, flag)]
        shown = ", ".join(show_value(m, each.type, values[each]) for each in getattr(inst, "args", inst.operands))
        if broken and not self._makes_poison(inst, values):
            return f"the flag {' and '.join(broken)} does not hold for {shown}"
        return f"{_REASONS.get(inst.opcode, 'the operation has no result')} for {shown}"

    def _makes_poison(self, inst: ir.Instruction, values: Values, *flags: str) -> bool:
        """Whether the instruction would give poison with these flags alone."""
        from irfuzz.interpret.calls.dispatch import model_of

        kept, inst.flags = inst.flags, frozenset(flags)
        try:
            if isinstance(inst, ir.Call):
                model = model_of(inst) if inst.intrinsic else None
                return model is None or is_poison(inst.type, model(self.machine, inst, *(values[a] for a in inst.args)))
            return is_poison(inst.type, HANDLERS[inst.opcode](self.machine, inst, values))
        finally:
            inst.flags = kept

    def branch(self, terminator: ir.Instruction, successor: ir.Block, values: Values) -> None:
        self._add(terminator, note="")
        self.steps[-1].note = f"goes to {self._names[successor]}"
        self._causes.update([(phi, self.cause_of(phi.value_from(terminator.block))) for phi in successor.phis])

    def leave(self, inst: ir.Return, value: Datum) -> None:
        self.result_cause = self._inherited(inst.operands)
        if self.reason and not self.result_cause:
            self.result_cause = f"poison begins at `{self.text_of(inst)}`: {self.reason}"
        self._add(inst, "" if inst.value is None else show_value(self.machine, inst.value.type, value))
        self.reason = ""

    def fault(self, inst: ir.Instruction | None, reason: str) -> str:
        """Add the step that ended in UB, and say where the value behind it began."""
        if inst is None:
            return self.reason
        self._add(inst, "UB", reason)
        about_a_value = "poison" in reason or "uninitialised" in reason
        return (self.reason and f"poison begins there: {self.reason}") or self._inherited(inst.operands) * about_a_value


_REASONS = {
    **dict.fromkeys(("shl", "lshr", "ashr"), "the shift amount is too large"),
    **dict.fromkeys(("extractelement", "insertelement"), "the index is out of range"),
    **dict.fromkeys(("fptoui", "fptosi"), "the number does not fit"),
    "shufflevector": "the mask has a poison element",
}
