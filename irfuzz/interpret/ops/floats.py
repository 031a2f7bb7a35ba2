"""Floating-point instructions and intrinsics: fast-math flags, NaN payloads and signed zeros."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import product

import numpy as np

from irfuzz import ir
from irfuzz.interpret.features import INTRINSICS
from irfuzz.interpret.ops import denormals, tolerances
from irfuzz.interpret.ops.denormals import Flushing
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.ieee import Format, format_of
from irfuzz.interpret.values.lanes import (
    BIT,
    NO,
    U64,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    Varying,
    Width,
    either,
    loose_lanes,
    map_leaves,
    merge,
    some,
)

_REWRITES = frozenset({"reassoc", "arcp", "contract", "afn"})
_ROUGH = frozenset({"sqrt", "fdiv", *ieee.APPROXIMATE})  # what afn bears on
_AFRESH = ("sitofp", "uitofp", "bitcast")


def _violations(f: Format, flags: frozenset[str], bits: Array) -> Array:
    return either(f.is_nan(bits) if "nnan" in flags else None, f.is_infinite(bits) if "ninf" in flags else None)


def _unsettled(f: Format, value: Lanes) -> Array:
    """Where more is unspecified than a sign, or the payload of what is surely a quiet NaN."""
    if value.loose is None:
        return None
    return (value.loose & f.unsigned_part).astype(bool) & (value.bits & ~value.loose & f.nan != f.nan)


def _screen(m: Machine, f: Format, *operands: Lanes) -> None:
    for operand in operands:
        m.doubt(f.regular(operand.bits) != operand.bits, "an x86_fp80 has an encoding that the processor never makes")


def _open_sign(m: Machine, type: ir.Type, value: Lanes, where: Array, salt: int) -> Lanes:
    """Leave the sign of some elements to choice."""
    return m.choices.sign(m.site(type, salt), value, where) if some(where) else value


def _constrain(m: Machine, type: ir.Type, flags: frozenset[str], value: Lanes, salt: int) -> Lanes:
    """What nnan, ninf and nsz do to one operand or result."""
    f = format_of(type.scalar)
    if f.integer_bit is not None:
        _screen(m, f, value)
    if (poison := _violations(f, flags, value.bits)) is not None:
        value = value.poisoned(either(poison, m.maybe_poison(_unsettled(f, value))))
    if "nsz" not in flags:
        return value
    may_be_zero = f.is_zero(value.bits if value.loose is None or not m.choices.tracks else value.bits & ~value.loose)
    return _open_sign(m, type, value, may_be_zero, salt)


def _computed(m: Machine, type: ir.Type, flags: frozenset[str], result: Lanes) -> Lanes:
    """Apply flags to a computed result."""
    return _constrain(m, type, flags if m.reading.nsz_frees_result else flags - {"nsz"}, result, 8) if flags else result


def restrict(m: Machine, inst: ir.Instruction, result: Datum) -> Datum:
    """Apply the fast-math flags of a select, phi or call to its result."""
    if result.__class__ is Varying and "nsz" in inst.flags:
        m.doubt(YES, "a phi or call with nsz is given undef")
    return map_leaves(inst.type, result, lambda type, leaf: _constrain(m, type, inst.flags, leaf, 8))


def explore(
    m: Machine, f: Format, w: Width, compute: Callable[..., tuple[Array, Array]], operands: Sequence[Lanes]
) -> Lanes:
    """Run `compute`, from encodings to bits and poison, and in a source again for each choice of unspecified signs."""
    if f.integer_bit is not None:
        _screen(m, f, *operands)
    bits, poison = compute(*[operand.bits for operand in operands])
    result = Lanes(bits, reduce(either, [operand.poison for operand in operands], poison))
    if not m.choices.tracks or all(operand.loose is None for operand in operands):
        return result
    unsettled = reduce(either, [_unsettled(f, operand) for operand in operands])
    result.loose, result.undef = w.all_where(unsettled), any(operand.undef for operand in operands)
    options = [[x.bits] if x.loose is None else [x.bits, x.bits ^ (x.loose & f.sign)] for x in operands]
    for choice in list(product(*options))[1:]:
        other_bits, other_poison = compute(*choice)
        result.loose = result.loose | (bits ^ other_bits)
        if poison is not None:
            result.poison = either(result.poison, m.maybe_poison(unsettled | (other_poison & ~poison)))
    return result


def arithmetic(
    m: Machine,
    compute: Callable[..., Array],
    type: ir.Type,
    flags: frozenset[str],
    operands: Sequence[Lanes],
    result_type: ir.Type | None = None,
) -> Lanes:
    """A floating-point math operation; `compute` works on NumPy's floats."""
    result_type = result_type or type
    f, out = format_of(type.scalar), format_of(result_type.scalar)
    if flags:
        operands = [_constrain(m, type, flags, operand, salt) for salt, operand in enumerate(operands)]

    nans: Array = None  # where any choice gives a NaN

    def on_encodings(*encodings: Array) -> tuple[Array, None]:
        nonlocal nans
        bits = out.encode(compute(*map(f.decode, encodings)))
        nans = either(nans, is_nan := out.is_nan(bits))
        return np.where(is_nan, out.nan, bits), None

    result = explore(m, f, out.w, on_encodings, operands)
    if Flushing in m.states:
        changed = denormals.open_bits(m, f, out, lambda *encodings: on_encodings(*encodings)[0], operands)
        if changed is not None:
            tolerances.note_open(m, changed != out.w.zero, "a denormal may be flushed")
            result.loose = either(result.loose, changed)
    if some(nans):
        result = _open_payload(
            m, result_type, result, nans, f, operands, always_quiet=compute is ieee.EXACT["canonicalize"]
        )
        result = _open_sign(m, result_type, result, nans, 9)
    if flags & _REWRITES and _may_be_rewritten(m, flags):
        result = _inexact(m, out, result, YES, "fast-math flags allow any rewriting")
    return _computed(m, result_type, flags, result)


def _is_fresh(m: Machine, value: ir.Value) -> bool:
    """Whether no operation lies behind it that could be contracted with its user."""
    if isinstance(value, ir.Instruction):
        if value.opcode == "fneg" and not isinstance(value.operands[0], ir.Instruction):
            return _is_fresh(m, value.operands[0])
        return value.opcode in _AFRESH or not isinstance(value.type.scalar, ir.FloatType)
    return isinstance(value, ir.Constant) or len(m.frames) == 1


def _is_product(inst: ir.Instruction, operand: ir.Value) -> bool:
    return inst.opcode in ("fadd", "fsub") and isinstance(operand, ir.Instruction) and operand.opcode == "fmul"


def _may_be_rewritten(m: Machine, flags: frozenset[str]) -> bool:
    """Beyond what `_fused` and `tolerances` allow. A target's flags may yet meet others in its callers."""
    inst = m.current
    if m.source is not None or m.choices.picks or inst is None or "reassoc" in flags or "arcp" in flags:
        return True
    return "contract" in flags and not all(_is_fresh(m, each) or _is_product(inst, each) for each in inst.operands)


def _open_payload(
    m: Machine, type: ir.Type, result: Lanes, nans: Array, f: Format, operands: Sequence[Lanes], always_quiet: bool
) -> Lanes:
    """A NaN result is the preferred one, or has the payload of an operand of format `f`, quieted or not.

    Some processors give other payloads. A run that does not pick one tracks them all.
    """
    out = format_of(type.scalar)
    if not (m.choices.picks or m.choices.covers_all):
        return result
    signalling = NO if always_quiet else reduce(either, [f.is_signalling(x.bits) for x in operands])
    if not m.choices.picks:
        result.loose = either(result.loose, ((out.quiet - 1) | out.quiet * signalling) * nans)
        return result
    if out.w.wide or f.w.wide:
        raise Unsupported(f"the payload of a NaN of {max(out.w.width, f.w.width)} bits")
    wanted = out.infinity | m.choices.bits(m.site(type, 10)._replace(w=out.fraction, about=result.bits), nans)
    more, allowed = out.fraction.width - f.fraction.width, YES if m.reading.opens_nans else NO
    for x in operands:
        fraction = x.bits & f.fraction.mask
        copied = out.infinity | (fraction << more if more >= 0 else fraction >> -more)
        allowed = allowed | f.is_nan(x.bits) & (wanted | out.quiet == copied | out.quiet) & (wanted >= copied)
    allowed = allowed & ((wanted >= out.nan) | signalling & (wanted != out.infinity))
    result.bits = np.where(nans & allowed, wanted, result.bits)
    return result


def _inexact(m: Machine, f: Format, result: Lanes, where: Array, reason: str) -> Lanes:
    if not m.reading.opens_floats or not some(where):
        return result
    m.guess(where, reason)
    return Lanes(result.bits, result.poison, either(result.loose, f.w.all_where(where)), result.undef)


def _either(m: Machine, type: ir.Type, where: Array, usual: Lanes, other: Lanes) -> Lanes:
    """Leave it to choice, on some elements, which of two results is given."""
    if m.choices.picks or not m.choices.covers_all:
        chosen: Lanes = merge(where & m.choices.coin(m.site(type, 11), where), other, usual)
        return chosen
    loose = either(usual.loose, either(other.loose, usual.bits ^ other.bits) * where)
    return Lanes(usual.bits, either(usual.poison, other.poison), loose, usual.undef)


def _approximate(m: Machine, name: str, type: ir.Type, flags: frozenset[str], operands: Sequence[Lanes]) -> Lanes:
    f, is_rough, reason = format_of(type.scalar), "afn" in flags, f"{name} is approximate"
    result = arithmetic(m, ieee.APPROXIMATE.get(name) or ieee.EXACT[name], type, flags, operands)
    if not m.reading.opens_floats:
        return result
    if m.choices.picks or m.source is not None:
        m.doubt(YES & (not m.choices.tracks), reason)
        return _inexact(m, f, result, YES, reason)
    result = _inexact(m, f, result, anything := tolerances.unbounded(f, name, is_rough, result, operands), reason)
    if not flags.isdisjoint(("nnan", "ninf")):
        result = result.poisoned(m.maybe_poison(anything))
    tolerances.note_open(m, YES, reason)
    widest = tolerances.widened(f, name, is_rough, result)
    if "ninf" in flags:  # a neighbour may be infinite
        widest.poison = either(widest.poison, m.maybe_poison(widest.high & f.unsigned_part == f.infinity))
    return widest


def apply(m: Machine, name: str, type: ir.Type, flags: frozenset[str], *operands: Lanes) -> Lanes:
    """The operation of that name in `ieee`."""
    f = format_of(type.scalar)
    if name in ieee.APPROXIMATE or (flags and name in _ROUGH and "afn" in flags):
        return _approximate(m, name, type, flags, operands)
    if name == "canonicalize" and Flushing in m.states:
        operands = (denormals.as_input(m, f, operands[0]),)
    result = arithmetic(m, ieee.EXACT[name], type, flags, operands)
    if name in ("minnum", "maxnum") and m.reading.opens_nans:
        # Releases differ on signalling NaNs and on the order of the zeros, so a source promises neither.
        a, b = operands
        if some(signalling := f.is_signalling(a.bits) | f.is_signalling(b.bits)):
            if m.choices.tracks:
                tolerances.note_open(m, signalling, f"{name} of an sNaN")
            result = Lanes(result.bits, result.poison, either(result.loose, f.w.all_where(signalling)), result.undef)
        may_differ = reduce(either, [a.loose, b.loose], a.bits ^ b.bits).astype(bool)
        result = _open_sign(m, type, result, f.is_zero(a.bits | b.bits) & may_differ, 0)
        return _computed(m, type, flags, result)
    if name in ("minnum", "maxnum") and m.reading.opens_floats:  # a signalling NaN may be taken for a quiet one
        signalling = f.is_signalling(operands[0].bits) | f.is_signalling(operands[1].bits)
        propagated = arithmetic(m, ieee.EXACT[f"{name[:3]}imum"], type, flags, operands)
        result = _either(m, type, signalling, result, propagated)
    return result


def _binary(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    result = apply(m, inst.opcode, inst.type, inst.flags, values[inst.operands[0]], values[inst.operands[1]])
    if "contract" in inst.flags and m.reading.opens_floats and not _may_be_rewritten(m, inst.flags):
        for index, operand in enumerate(inst.operands):
            if _is_product(inst, operand) and isinstance(operand, ir.Instruction) and "contract" in operand.flags:
                fused = _fused(m, inst, index, [values[each] for each in (*operand.operands, inst.operands[1 - index])])
                tolerances.note_open(m, fused.bits != result.bits, "contract allows fusing")
                result = _either(m, inst.type, YES, result, fused)
    return result


def _fused(m: Machine, inst: ir.Instruction, index: int, terms: list[Lanes]) -> Lanes:
    """An fadd or fsub as one operation with the fmul that is its operand at that index."""
    if inst.opcode == "fsub":
        negated = terms[at := 0 if index else 2]
        terms[at] = Lanes(negated.bits ^ m.widths[inst.type].sign, negated.poison, negated.loose, negated.undef)
    return apply(m, "fma", inst.type, inst.flags, *terms)


def _named(name: str, m: Machine, call: ir.Call, *operands: Lanes) -> Lanes:
    return apply(m, name, call.type, call.flags, *operands)


def _fused_or_not(m: Machine, call: ir.Call, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    fused = apply(m, "fma", call.type, call.flags, a, b, c)
    apart = apply(m, "fadd", call.type, call.flags, apply(m, "fmul", call.type, call.flags, a, b), c)
    return _either(m, call.type, YES, apart, fused)


def _ldexp(m: Machine, call: ir.Call, x: Lanes, exponent: Lanes) -> Lanes:
    power = WORD.extend(exponent.bits, m.widths[call.operands[1].type])
    result = arithmetic(m, lambda number: ieee.scaled(number, power), call.type, call.flags, [x])
    if (unspecified := loose_lanes(exponent)) is not None:
        m.may_differ(unspecified, "an exponent is unspecified")
    return result.poisoned(exponent.poison)


def _on_sign(m: Machine, inst: ir.Instruction, change: Callable[..., Array], *operands: Lanes) -> Lanes:
    """fneg, fabs and copysign touch the sign bit alone, even of a NaN."""
    w = m.widths[inst.type]
    if inst.type.scalar.text == "ppc_fp128":
        format_of(inst.type.scalar)
    if inst.flags:
        operands = tuple(_constrain(m, inst.type, inst.flags, each, salt) for salt, each in enumerate(operands))
    bits = change(w, *[operand.bits for operand in operands])
    result = Lanes(bits, reduce(either, [operand.poison for operand in operands]))
    if any(operand.loose is not None for operand in operands):
        result.loose = bits ^ change(w, *[x.bits if x.loose is None else x.bits ^ x.loose for x in operands])
        result.undef = any(operand.undef for operand in operands)
    if inst.flags & _REWRITES and _may_be_rewritten(m, inst.flags):
        result = _inexact(m, format_of(inst.type.scalar), result, YES, "fast-math flags allow any rewriting")
    return _computed(m, inst.type, inst.flags, result)


def _fneg(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    return _on_sign(m, inst, lambda w, a: a ^ w.sign, values[inst.operands[0]])


def _fabs(m: Machine, call: ir.Call, a: Lanes) -> Lanes:
    return _on_sign(m, call, lambda w, a: a & w.max_signed, a)


def _copysign(m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    return _on_sign(m, call, lambda w, a, b: (a & w.max_signed) | (b & w.sign), a, b)


def _fcmp(m: Machine, inst: ir.Compare | ir.ConstantExpr, values: Values) -> Lanes:
    type = inst.operands[0].type
    f, operands = format_of(type.scalar), [values[operand] for operand in inst.operands]
    predicate = inst.predicate if isinstance(inst, ir.Compare) else str(inst.detail)
    if inst.flags:
        operands = [_constrain(m, type, inst.flags - {"nsz"}, operand, 0) for operand in operands]
    if Flushing in m.states:
        operands = [denormals.as_input(m, f, operand) for operand in operands]
    return explore(
        m, f, BIT, lambda a, b: (ieee.compare(predicate, *map(f.decode, (a, b))).astype(U64), None), operands
    )


def classify(m: Machine, type: ir.Type, value: Lanes, classes: int) -> Lanes:
    f = format_of(type.scalar)
    return explore(m, f, BIT, lambda bits: (f.in_classes(bits, classes).astype(U64), None), [value])


def _is_fpclass(m: Machine, call: ir.Call, value: Lanes, classes: Lanes) -> Lanes:
    return classify(m, call.operands[0].type, value, int(classes.bits))


def _convert(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    operand = inst.operands[0]
    return arithmetic(m, lambda number: number, operand.type, inst.flags, [values[operand]], inst.type)


def to_integer(m: Machine, inst: ir.Instruction, value: Lanes, signed: bool, saturate: bool) -> Lanes:
    f, w = format_of(inst.operands[0].type.scalar), m.widths[inst.type]

    def convert(encoding: Array) -> tuple[Array, Array]:
        bits, below, above = ieee.to_integer(w, signed, f.decode(encoding))
        if not saturate:
            return bits, below | above
        lowest, highest = (w.sign, w.max_signed) if signed else (w.zero, w.mask)
        return np.where(below, lowest, np.where(above & ~f.is_nan(encoding), highest, bits)), None

    return explore(m, f, w, convert, [value])


def _float_to_integer(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    return to_integer(m, inst, values[inst.operands[0]], inst.opcode == "fptosi", saturate=False)


def _integer_to_float(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    operand = inst.operands[0]
    f, w, a = format_of(inst.type.scalar), m.widths[operand.type], values[operand]
    poison = either(a.poison, a.bits >= w.sign if inst.flags else None)
    result = Lanes(ieee.from_integer(f, w, inst.opcode == "sitofp", a.bits), poison)
    if m.choices.tracks and (unspecified := loose_lanes(a)) is not None:
        result.loose, result.undef = f.w.all_where(unspecified), a.undef
        result.poison = either(poison, m.maybe_poison(unspecified if inst.flags else None))
    return result


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("fadd", "fsub", "fmul", "fdiv", "frem"), _binary),
    "fneg": _fneg,
    "fcmp": _fcmp,
    **dict.fromkeys(("fpext", "fptrunc"), _convert),
    **dict.fromkeys(("fptoui", "fptosi"), _float_to_integer),
    **dict.fromkeys(("uitofp", "sitofp"), _integer_to_float),
}

MODELS: dict[str, Model] = {
    **{f"llvm.{name}": partial(_named, name) for name in (*ieee.EXACT, *ieee.APPROXIMATE) if name in INTRINSICS},
    "llvm.fptoui.sat": partial(to_integer, signed=False, saturate=True),
    "llvm.fptosi.sat": partial(to_integer, signed=True, saturate=True),
    "llvm.fmuladd": _fused_or_not,
    "llvm.ldexp": _ldexp,
    "llvm.fabs": _fabs,
    "llvm.copysign": _copysign,
    "llvm.is.fpclass": _is_fpclass,
}
