"""A failed refinement in words: the input, both outcomes, and where poison or UB began."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.deciding import WORK, Decider
from irfuzz.check.refinement.trial import Trial, attempt
from irfuzz.interpret import Ending, Inputs, Run, Step, Witness, inputs_of, scaling, witness_of
from irfuzz.interpret.calls.library import FAILURE_MASK, FAILURE_SHIFT
from irfuzz.interpret.inputs.replies import TURNS
from irfuzz.interpret.state.progress import Taint
from irfuzz.interpret.trace import Tracer
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Datum, Lanes
from irfuzz.interpret.values.notation import show_pointer

_FUEL = 1_000_000
_SHOWN_BYTES = 16


@dataclass
class Explanation:
    """Where it takes a solver's choices, there are no steps and no `trial`."""

    text: str
    source: list[Step]
    target: list[Step]
    source_outcome: str
    target_outcome: str
    trial: Trial | None


def _landing(value: Datum, inputs: Inputs) -> str:
    """For a pointer that has left its object, the other one that it points into."""
    if isinstance(value, Lanes) and value.origin is not None and value.bits.size == 1:
        address, number = value.bits.item(), value.origin.item() & NUMBER
        for each in inputs.objects:
            if number not in (0, each.number) and 0 <= address - each.address <= int(each.size[0]):
                there = show_pointer(address, (each.name, each.address))
                return f", which has the address of {there} but not its provenance"
    return ""


def _describe_input(function: ir.Function, witness: Witness, inputs: Inputs) -> list[str]:
    shown = witness_of(inputs, 0)
    names = ir.local_names(function)
    texts = [text + _landing(value, inputs) for text, value in zip(shown.args.values(), inputs.args, strict=True)]
    lines = [f"{arg.type} {names[arg]} = {text}" for arg, text in zip(function.args, texts, strict=True)]
    lines += [f"vscale = {witness.vscale}"] * bool(witness.vscale)
    mentioned = " ".join(texts)
    for given in inputs.objects:
        if given.name.startswith("@") and inputs.at_start.any():
            lines.append(f"{given.name} holds its initializer, if it has one")
        elif given.name.startswith("@") or f"&{given.name}" in mentioned:
            words = shown.memory[given.name]["bytes"].split()
            mentioned += " ".join(words[:_SHOWN_BYTES])
            contents = " ".join(words[:_SHOWN_BYTES]) + " ..." * (len(words) > _SHOWN_BYTES)
            lines.append(
                f"{given.name} ({int(given.size[0])} bytes{'' if given.writable[0] else ', read-only'}) = {contents}"
            )
    for name, text in witness.replies.items():
        if name in inputs.survey.promises and len(results := [word for word in text.split() if word != "?"]) < TURNS:
            lines.append(f"{f'@{name}' if name else 'an indirect call'} returns, among others, {', '.join(results)}")
    if inputs.survey.earlier and (turn := int(inputs.earlier_call[0])) >= 0:
        lines.append(f"after a call of @{inputs.survey.earlier[turn][0].name}, which outside functions may call too")
    if failing := witness.seed >> FAILURE_SHIFT & FAILURE_MASK:
        numbers = [str(number + 1) for number in range(failing.bit_length()) if failing >> number & 1]
        lines.append(f"allocation {', '.join(numbers)} gives null")
    return lines


def _outcome(run: Run | None) -> str:
    return "was not run" if run is None else run.describe()


@np.errstate(all="ignore")
def explain(source: ir.Function, target: ir.Function, witness: Witness) -> Explanation:
    source, target = scaling.at_vscale((source, target), witness.vscale)
    inputs = inputs_of([witness], (source, target))
    decider = Decider(source, target, WORK)
    found = decider.confirm(witness, _FUEL // 100) or decider.confirm(witness, _FUEL)
    lines = [f"{found.symptom}: {found.detail}" if found else "this input shows no difference"]
    given = _describe_input(source, witness, inputs)
    lines += [f"{'input: ' if index == 0 else '':8}{line}" for index, line in enumerate(given)]
    if found and found.story:
        mine, theirs, *picks = found.story
        return Explanation(
            "\n".join([*lines, f"source: {mine}", f"target: {theirs}", *picks]), [], [], mine, theirs, None
        )
    for fuel in 100, _FUEL // 100, _FUEL:  # an endless loop is only recognised once the fuel is gone
        trial = attempt(source, target, inputs, fuel, Tracer)
        if all(run.ending[0] != Ending.OUT_OF_FUEL for run in (trial.source, trial.target) if run):
            break
    lines += [f"source: {_outcome(trial.source)}", f"target: {_outcome(trial.target)}"]
    cause, target_steps = (trial.target.cause, trial.target.trace) if trial.target else ("", [])
    begun = [step.note for step in target_steps if step.begins is Taint.POISON]
    cause = cause or (begun[-1] if begun and found and found.in_poison else "")
    if cause:
        lines.append(f"in the target, {cause}")
    elif trial.target and trial.target.machine.has_memory and (hidden := trial.target.machine.memory.disguised):
        names = ", ".join(arg.describe() for arg in hidden)
        lines.append(f"the target newly promises not to capture the address of {names}, so it is shown another")
    steps = trial.source.trace
    return Explanation("\n".join(lines), steps, target_steps, _outcome(trial.source), _outcome(trial.target), trial)
