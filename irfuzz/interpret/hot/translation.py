"""A function as the source of a Python generator.

Each instruction first tries its compiled form, which raises if anything is out of the ordinary. Then it runs as it
always does, so poison, UB and their messages have one home.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from irfuzz import ir
from irfuzz.interpret.calls import dispatch
from irfuzz.interpret.calls.contract import Contract
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.hot import accesses
from irfuzz.interpret.hot.holding import Held, datum_of, held
from irfuzz.interpret.hot.staging import Operation, is_literal, staged
from irfuzz.interpret.memory import slots
from irfuzz.interpret.memory.accesses import alignment_of
from irfuzz.interpret.ops import attributes, floats, hints
from irfuzz.interpret.ops.pointers import steps_of
from irfuzz.interpret.state.constants import Values, all_poison
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import YES, Unsupported

_MOST_INSTRUCTIONS = 20_000
_TERMINATORS = ir.Return, ir.Jump, ir.Branch, ir.Switch, ir.Unreachable
_RAISED = "(Unusual, TypeError, ValueError, KeyError, ArithmeticError)"


def can_translate(layout: ir.DataLayout, function: ir.Function) -> bool:
    is_small = function.instruction_count <= _MOST_INSTRUCTIONS
    return is_small and all(isinstance(block.last, _TERMINATORS) for block in function.blocks)


def _never_touches_memory(layout: ir.DataLayout, function: ir.Function) -> bool:
    reached = [function]
    for inst in (inst for each in reached for inst in each.instructions()):
        if isinstance(inst, ir.Call) and not inst.intrinsic:
            if (callee := inst.called_function) is None or callee.is_declaration or callee.is_interposable:
                return False
            reached += [callee] * (callee not in reached)
        elif inst.effects & (ir.Effect.READS | ir.Effect.WRITES):
            return False
    return True


def _plain_contract(m: Machine, call: ir.Call) -> Contract | None:
    """If it asks for no more than that arguments and result be constrained, and that nothing unwind."""
    callee = call.called_function
    if callee is None or callee.is_declaration or callee.is_interposable or callee.signature.variadic:
        return None
    contract: Contract = m.fact(Contract, call, callee)
    promised = contract.restrictions
    is_special = (
        contract.is_mismatched
        or contract.copies
        or contract.returned
        or call.bundles
        or call.flags
        or m.inputs.survey.source_has_musttail
        or not contract.promises.keys().isdisjoint(("noreturn", "nocreateundeforpoison"))
        or any(m.fact(attributes.bearing_attributes, each) for each in (call, callee))
        or (promised.has_any and (promised.parameters or not m.fact(_never_touches_memory, callee)))
    )
    return contract if not is_special and m.fact(can_translate, callee) else None


def _as_always(
    m: Machine, inst: ir.Instruction, operation: Operation, given: Sequence[ir.Value], type: ir.Type, *operands: Held
) -> Held:
    m.current = inst
    return held(type, operation(m, values_of(m, given, operands)))


def values_of(m: Machine, given: Sequence[ir.Value], operands: Sequence[Held]) -> Values:
    values = Values(m)
    for value, operand in zip(given, operands, strict=True):
        values[value] = datum_of(m, value.type, operand)
    return values


def _indented(lines: list[str]) -> list[str]:
    return [f" {line}" for line in lines]


class Translation:
    """`source` defines `body`, which takes held arguments, and gives a held result or the `Exit` of an unwinding.

    `names` are the objects that it refers to, beyond those that `HotCourse` supplies. No text of the IR is in it.
    """

    def __init__(self, m: Machine, function: ir.Function) -> None:
        self.m, self.function = m, function
        self.names: dict[str, Any] = {}
        self._locals = {value: f"v{at}" for at, value in enumerate([*function.args, *function.instructions()])}
        self._slots: dict[ir.Value, Any] = {
            inst: m.fact(slots.held_type, inst) for inst in function.entry if isinstance(inst, ir.Alloca)
        }
        self._numbers = {block: at for at, block in enumerate(ir.reverse_postorder(function))}
        self._edges: list[list[str]] = []  # those of switches, which are numbered after the blocks
        blocks = [*map(self._block, self._numbers)]
        loop = ["at = 0", "while True:", *_indented(_dispatch([*blocks, *self._edges], 0)), "yield"]
        self.source = "\n".join([f"def body({', '.join(map(self._source, function.args))}):", *_indented(loop)])

    def _name(self, thing: object) -> str:
        self.names[name := f"n{len(self.names)}"] = thing
        return name

    def _source(self, value: ir.Value) -> str:
        if is_literal(value):
            return str(held(value.type, Values(self.m)[value]))
        return self._locals.get(value) or f"constants[{self._name(value)}]"

    def _block(self, block: ir.Block) -> list[str]:
        lines = [f"course.fuel -= {len(block.instructions)}"]
        for inst in block.instructions[:-1]:
            lines += self._instruction(inst) + self._metadata(inst)
        return lines + self._metadata(block.terminator) + self._terminator(block.terminator)

    def _apply(
        self,
        inst: ir.Instruction,
        operation: Operation,
        operands: Sequence[ir.Value],
        target: ir.Value | str | None = None,
        quick: list[str] | bool = True,
    ) -> list[str]:
        """Lines that set the target, by default the instruction. `quick` is the compiled form, or whether to make one.

        A target that is only a name has the type of the first operand.
        """
        result, type = (target, operands[0].type) if isinstance(target, str) else (self._locals[inst], inst.type)
        given = [each for each in dict.fromkeys(operands) if not is_literal(each)]
        given = [each for each in given if not isinstance(each, ir.MetadataValue)]
        sources = [*map(self._source, given)]
        always = (
            f"{result} = {self._name(partial(_as_always, self.m, inst, operation, given, type))}({', '.join(sources)})"
        )
        if quick is True:
            with suppress(Unsupported):
                lines, text = staged(self.m, self._name, inst, operation, [*zip(given, sources, strict=True)], type)
                quick = [*lines, f"{result} = {text}"]
        if isinstance(quick, bool):
            return [always]
        return ["try:", *_indented(quick), f"except {_RAISED}:", f" {always}"]

    def _metadata(self, inst: ir.Instruction) -> list[str]:
        if inst.metadata.keys() <= attributes.VALUE_FREE_METADATA:
            return []
        given = [inst] * (inst.type is not ir.VOID)
        return self._apply(inst, lambda m, values: attributes.constrain_by_metadata(m, inst, values.get(inst)), given)

    def _instruction(self, inst: ir.Instruction) -> list[str]:
        if isinstance(inst, ir.Phi):
            return (
                self._apply(inst, lambda m, values: floats.restrict(m, inst, values[inst]), [inst])
                if inst.flags
                else []
            )
        if slot := next((each for each in (inst, *inst.operands) if self._slots.get(each)), None):
            return self._on_slot(inst, slot)
        if isinstance(inst, ir.Call):
            return self._call(inst)

        def operation(m: Machine, values: Values) -> Any:
            if inst.opcode not in m.handlers:
                raise Unsupported(f"the instruction {inst.opcode}")
            return m.handlers[inst.opcode](m, inst, values)

        quick: list[str] | bool = False
        with suppress(Unsupported):
            quick = self._access(inst) if inst.effects & ~ir.Effect.TRAPS else self._step(inst) or True
        return self._apply(inst, operation, inst.operands, quick=quick)

    def _on_slot(self, inst: ir.Instruction, slot: ir.Value) -> list[str]:
        """A variable holds what the slot does, and another whether it is outside its lifetime."""
        type, content = self._slots[slot], self._locals[slot]
        if isinstance(inst, ir.Load):
            return [f"{self._locals[inst]} = {content}"]
        has_lifetime = self.m.fact(slots.has_lifetime, slot)
        if isinstance(inst, ir.Store):
            fault = self._apply(inst, lambda m, values: slots.store_outside_lifetime(m, YES), [], quick=False)
            return [*[f"if dead_{content}: {fault[0]}"] * has_lifetime, f"{content} = {self._source(inst.value)}"]
        is_dead = has_lifetime and not slots.starts_lifetime(inst)
        left = held(type, all_poison(self.m, type) if is_dead else slots.blank(self.m, type))
        return [f"{content}, dead_{content} = {self._name(left)}, {is_dead}"]

    def _access(self, inst: ir.Instruction) -> list[str] | bool:
        m, operands = self.m, ", ".join(map(self._source, inst.operands))
        if isinstance(inst, ir.Load) and accesses.is_quick(m, inst, inst.type):
            load = accesses.loader(m, inst.type, alignment_of(m, inst, inst.type))
            return [f"{self._locals[inst]} = {self._name(load)}({operands})"]
        if isinstance(inst, ir.Store) and accesses.is_quick(m, inst, type := inst.value.type):
            return [f"{self._name(accesses.storer(m, type, alignment_of(m, inst, type)))}({operands})"]
        return False

    def _step(self, inst: ir.Instruction) -> list[str]:
        """A getelementptr that stays in its object all the way, so that no flag can matter."""
        if not isinstance(inst, ir.GetElementPtr) or not isinstance(inst.type, ir.PointerType):
            return []
        inside = "if not low <= address <= high: raise Unusual"
        lines = [f"address, origin = {self._source(inst.operands[0])}", f"target = objects[origin & {NUMBER}]"]
        lines += ["low = target.address", "high = low + target.room", inside]
        for index, stride in steps_of(self.m.layout, inst):
            count = "1" if index is None else self._source(index)
            if index is not None:
                sign = 1 << self.m.widths[index.type].width - 1
                lines += [f"if {count} >= {sign}: raise Unusual"] * ("nuw" in inst.flags or not stride)
                count = f"(({count} ^ {sign}) - {sign})"
            lines += [f"address += {count} * {stride}" if stride else "raise Unusual", inside]
        return [*lines, f"{self._locals[inst]} = address, origin"]

    def _call(self, call: ir.Call) -> list[str]:
        result, operands = self._locals[call], call.operands[: -1 if call.called_function else None]
        try:
            model = model_of(call)
        except Unsupported:
            model = None  # it is raised again if the call is reached
        if model is not None:
            is_pure = call.intrinsic and (not call.effects & ~ir.Effect.TRAPS or call.intrinsic.name == "assume")
            operation = partial(dispatch.run_model, call=call, model=model)
            quick = bool(is_pure) or model is hints.nothing
            return self._apply(call, lambda m, values: operation(m, values=values), operands, quick=quick)
        unwinds = f"if {result}.__class__ is Exit: return {result}"
        if (contract := _plain_contract(self.m, call)) is None:
            given = [each for each in operands if each in self._locals]
            sources = "".join(f"{self._source(each)}, " for each in given)
            return [f"{result} = yield from course.call({self._name(call)}, {self._name(given)}, ({sources}))", unwinds]
        lines, args = [], [*map(self._source, call.args)]
        for index, _, sets, what in contract.arguments:
            args[index] = f"argument{index}"
            lines += self._constrain(call, call.args[index], sets, what, args[index])
        lines += [f"{result} = yield course.call_plainly({', '.join([self._name(contract), *args])})", unwinds]
        return lines + self._constrain(call, call, contract.result, "the result", result)

    def _constrain(
        self, inst: ir.Instruction, value: ir.Value, sets: list[ir.Attributes], what: str, target: str
    ) -> list[str]:
        if not sets:
            return [f"{target} = {self._source(value)}"]
        return self._apply(
            inst, lambda m, values: attributes.constrain(m, value.type, values[value], sets, what), [value], target
        )

    def _terminator(self, last: ir.Instruction) -> list[str]:
        if isinstance(last, ir.Jump):
            return self._edge(last, last.target)
        if isinstance(last, ir.Return):
            if not last.operands:
                return ["return"]
            sets = attributes.binding([self.function.return_attributes])
            return [*self._constrain(last, last.operands[0], sets, "the return value", "result"), "return result"]
        if not isinstance(last, ir.Branch | ir.Switch):
            return self._apply(last, lambda m, values: m.undefined(YES, "unreachable is reached"), [], quick=False)
        value = last.operands[0]
        # No value in a box is known, so this ends the run.
        (unknown,) = self._apply(
            last, lambda m, values: m.require_known(values[value], "the condition"), [value], quick=False
        )
        lines = [f"known = {self._source(value)}", f"if known.__class__ is Box: {unknown}"]
        if isinstance(last, ir.Branch):
            return [*lines, "if known:", *_indented(self._edge(last, last.if_true)), *self._edge(last, last.if_false)]
        numbers = {}
        for block in dict.fromkeys(last.block.successors):
            numbers[block] = len(self._numbers) + len(self._edges)
            self._edges.append(self._edge(last, block))
        table = {ir.int_value(constant): numbers[block] for constant, block in last.cases}
        return [*lines, f"at = {self._name(table)}.get(known, {numbers[last.default]})", "continue"]

    def _edge(self, last: ir.Instruction, successor: ir.Block) -> list[str]:
        lines = []
        if phis := successor.phis:
            incoming = [self._source(phi.value_from(last.block)) for phi in phis]
            lines.append(f"{', '.join(map(self._source, phis))} = {', '.join(incoming)}")
        if self._numbers[successor] <= self._numbers[last.block]:
            lines.append(f"if course.fuel <= 0: {self._name(partial(self.m.stop, YES, Ending.OUT_OF_FUEL))}()")
        return [*lines, f"at = {self._numbers[successor]}", "continue"]


def _dispatch(blocks: list[list[str]], first: int) -> list[str]:
    """A binary search for the block numbered `at`. None of them runs on into the next."""
    if len(blocks) == 1:
        return blocks[0]
    half = len(blocks) // 2
    return [
        f"if at < {first + half}:",
        *_indented(_dispatch(blocks[:half], first)),
        *_dispatch(blocks[half:], first + half),
    ]
