"""Intrinsics that talk to the optimizer: assumptions, annotations, and questions about what it knows."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops import attributes, pointers
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import BIT, YES, Datum, Lanes, Unsupported, leaves

_GUARD = "llvm.experimental.guard"


def _assume(m: Machine, call: ir.Call, condition: Lanes) -> None:
    m.require_known(condition, "the assumed condition")
    m.undefined(condition.bits == 0, "the assumption is false")


def assume_bundles(m: Machine, call: ir.Call, values: Values) -> None:
    for tag, operands in call.bundle_operands:
        if tag == "deopt" and call.callee.name == _GUARD:  # it matters only where the guard fails
            continue
        if call.intrinsic is not ir.INTRINSICS["assume"]:
            raise Unsupported(f'the operand bundle "{tag}"')
        if tag in ("ignore", "cold"):
            continue
        if tag == "separate_storage":
            _require_separate(m, *(values[each] for each in operands))
            continue
        if tag not in ("align", "nonnull", "noundef", "dereferenceable", "dereferenceable_or_null"):
            raise Unsupported(f'the assumption "{tag}"')
        what, (subject, *numbers) = f'the subject of the assumption "{tag}"', [values[each] for each in operands]
        for operand in operands:
            for _, leaf in leaves(operand.type, values[operand]):
                m.require_defined(leaf, what)
        if tag == "nonnull":
            attributes.constrain(m, operands[0].type, subject, [{"nonnull": "", "noundef": ""}], what)
        elif tag == "align":
            w, alignment = m.widths[operands[0].type], numbers[0].bits
            if len(numbers) > 1:
                subject = pointers.advanced(subject, -w.extend(numbers[1].bits, m.widths[operands[2].type]))
            is_power = (alignment != 0) & (alignment & (alignment - w.one) == 0)
            wrong = np.where(
                is_power, attributes.is_misaligned(m, operands[0].type, subject, alignment), subject.bits != 0
            )
            m.undefined(wrong, f"{what} is misaligned")
        elif tag != "noundef":
            attributes.require_dereferenceable(m, subject, numbers[0].bits, what, tag.endswith("null"))


def _require_separate(m: Machine, a: Lanes, b: Lanes) -> None:
    shared = (a.origin & NUMBER == b.origin & NUMBER) & (a.origin & NUMBER != 0)
    m.undefined(shared, 'the subjects of the assumption "separate_storage" lie in one object')


def nothing(m: Machine, call: ir.Call, *args: Datum) -> None:
    return None


def _annotated(m: Machine, call: ir.Call, value: Datum, *notes: Datum) -> Datum:
    return value


def _either_answer(m: Machine, call: ir.Call, *args: Datum) -> Lanes:
    """It depends on how far, and how, the code has been optimized."""
    if not m.choices.tracks:
        m.doubt(YES, f"@{call.callee.name} may go either way")
    return Lanes(BIT.zero, loose=BIT.mask if m.choices.covers_all else None)


def _guard(m: Machine, call: ir.Call, condition: Lanes, *rest: Datum) -> None:
    """One that holds does nothing. What follows one that fails is up to the runtime."""
    m.require_known(condition, "the guarded condition")
    m.doubt(condition.bits == 0, "a guard may deoptimize")


def _object_size(m: Machine, call: ir.Call, pointer: Lanes, lower_bound: Lanes, *options: Lanes) -> Lanes:
    """Likewise. "Unknown" is always a right answer."""
    w = m.widths[call.type]
    if not m.reading.as_processor:
        m.doubt(YES, "llvm.objectsize may know more or less")
    return Lanes(w.zero if lower_bound.bits else w.mask)


MODELS: dict[str, Model] = {
    "llvm.assume": _assume,
    **dict.fromkeys(("llvm.annotation", "llvm.ptr.annotation"), _annotated),
    **dict.fromkeys(("llvm.is.constant", "llvm.experimental.widenable.condition"), _either_answer),
    **dict.fromkeys(("llvm.allow.ubsan.check", "llvm.allow.runtime.check"), _either_answer),
    _GUARD: _guard,
    "llvm.objectsize": _object_size,
}
