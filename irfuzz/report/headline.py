"""One line that says what a failure's rewrite does wrong."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind
from irfuzz.check.ranking import compared_pair
from irfuzz.check.rewrite import gone_and_made, operation, with_new_promises
from irfuzz.errors import InputError
from irfuzz.interpret.state.difference import Symptom

_MOST_NAMED = 4
_LONGEST_CHANGE = 48  # characters
_HARM: dict[str, str] = {
    Symptom.UB: "has undefined behaviour",
    Symptom.POISON: "adds poison",
    Symptom.UNDEF: "adds undef",
    Symptom.VALUE: "gives a wrong result",
    Symptom.ENDING: "ends in another way",
    Symptom.CALLS: "changes a call or an access",
    Symptom.MEMORY: "leaves wrong memory",
    Symptom.RACE: "adds a store that races",
    Symptom.LEAK: "leaks",
}


def headline(failure: Failure) -> str:
    """Such as "sdiv becomes udiv, which gives a wrong result". A failure that is no rewrite goes by its summary."""
    with suppress(InputError, KeyError):
        if failure.symptom in _HARM and (pair := compared_pair(failure)):
            if failure.culprit and failure.culprit.is_one_rewrite:
                step = replace(failure, source=failure.culprit.before, target=failure.culprit.after)
                pair = compared_pair(step) or pair
            return f"{_change(*pair)}, which {_HARM[failure.symptom]}"
        if failure.kind is Kind.CODEGEN and failure.symptom in _HARM and not failure.target:
            code = list(ir.parse(failure.source).function(failure.function).instructions())
            return f"the machine code for {_listed(code[:-1] or code)} {_HARM[failure.symptom]}"
    return failure.summary.partition("\n")[0]


def _change(source: ir.Function, target: ir.Function) -> str:
    gone, made = gone_and_made(source, target)
    if not gone and not made and (promises := with_new_promises(source, target)):
        return " and ".join(dict.fromkeys(f"{_name(call)} gets a new {name}" for call, name in promises[:_MOST_NAMED]))
    if not made:
        return _with_verb(gone, "is dropped", "are dropped") if gone else "code is moved or rewired"
    if not gone:
        return _with_verb(made, "is added", "are added")
    if _listed(gone) == _listed(made):
        return f"{_with_verb(gone, 'gets', 'get')} {_new_operands(gone, made)}"
    return f"{_with_verb(gone, 'becomes', 'become')} {_listed(made)}"


def _with_verb(instructions: list[ir.Instruction], singular: str, plural: str) -> str:
    return f"{_listed(instructions)} {singular if len(set(map(_name, instructions))) == 1 else plural}"


def _new_operands(gone: list[ir.Instruction], made: list[ir.Instruction]) -> str:
    if len(gone) == len(made) == 1 and len(gone[0].operands) == len(made[0].operands):
        olds, news = (map(_operand, side[0].operands) for side in (gone, made))
        changes = [f"{new} in place of {old}" for old, new in zip(olds, news, strict=True) if old != new]
        if len(changes) == 1 and len(changes[0]) <= _LONGEST_CHANGE:
            return changes[0]
    return "other operands"


def _operand(value: ir.Value) -> str:
    if isinstance(value, ir.Constant):
        return str(value).removeprefix(f"{value.type.text} ")
    return f"%{value.name}" if value.name else "a value"


def _listed(instructions: list[ir.Instruction]) -> str:
    names = list(dict.fromkeys(map(_name, instructions)))
    return " + ".join(names[:_MOST_NAMED] + ["more"] * (len(names) > _MOST_NAMED))


def _name(inst: ir.Instruction) -> str:
    return " ".join([operation(inst), *sorted(inst.flags), *([inst.predicate] if isinstance(inst, ir.Compare) else [])])
