"""Calls whose meaning irfuzz does not know: target intrinsics, inline assembly and operand bundles.

Assembly and bundles are as closed to LLVM, so they are outside functions. But LLVM may know all about a target's
intrinsic. It runs as one fixed function, and a difference counts only if it stays when the source gets poison instead.
"""

from __future__ import annotations

from itertools import count

from irfuzz import ir
from irfuzz.interpret.inputs.promises import READS, WRITES, outside_name
from irfuzz.interpret.inputs.survey import holds_pointer
from irfuzz.interpret.state.constants import all_poison
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import integers, noise
from irfuzz.interpret.values.lanes import (
    NO,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    build,
    element_count,
    leaves,
)

_TARGETS = "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore"
PREFIXES = tuple(f"llvm.{target}." for target in _TARGETS.split())
# LLVM gives these a meaning by which it may drop them, or change the call.
_KNOWN_BUNDLES = ("funclet", "preallocated", "ptrauth", "cfguardtarget", "convergencectrl", "gc-", "clang.", "deact")


class Intrinsics:
    """`callers` holds the lanes that called each. If `withheld`, they show nothing, and give a source poison."""

    def __init__(self, m: Machine) -> None:
        self.callers: dict[str, Array] = {}
        self.withheld: bool = m.source is not None and m.source.state(Intrinsics).withheld


def withhold(m: Machine) -> None:
    m.state(Intrinsics).withheld = True


def require_comparison(m: Machine, what: str) -> None:
    """A stand-in is good for comparing two runs, and not for telling what a program does."""
    if m.inputs.plain or m.reading.as_processor or not m.frames:
        raise Unsupported(what)


def intrinsic_model(call: ir.Call) -> Model | None:
    """One that may reach memory is left to the model of outside functions, and is in doubt."""
    return None if any(holds_pointer(each.type) for each in (call, *call.args)) else _intrinsic


def _intrinsic(m: Machine, call: ir.Call, *args: Datum) -> Datum:
    name, state = call.callee.name, m.state(Intrinsics)
    require_comparison(m, f"the intrinsic @{name}")
    state.callers[name] = state.callers.get(name, NO) | m.mask
    expected = YES if m.source is None else m.source.state(Intrinsics).callers.get(name, NO)
    m.doubt(~expected | m.choices.picks, f"the meaning of @{name} is not known")
    if m.source is None and m.choices.covers_all:
        m.doubts[f"the meaning of @{name} is not known"] = None
    if state.withheld and m.source is None:
        return all_poison(m, call.type)
    # LLVM gives every declaration its attributes, so either side's are true.
    declared = [each for each in m.inputs.survey.symbols.get(name, ()) if isinstance(each, ir.Function)]
    effects, digest = (
        ir.memory_effects(*[each.attributes for each in declared]).anywhere,
        noise.mix(m.inputs.seeds, name),
    )
    operands = [(arg.type, value) for arg, value in zip(call.args, args, strict=True)]
    if READS in effects:
        digest = noise.mix(digest, m.effects.turn)
    if not state.withheld and (WRITES in effects or call.type is ir.VOID):
        m.effects.record(f"a call of @{name}").values = operands
    for type, leaf in (each for operand in operands for each in leaves(*operand)):
        for element in leaf.bits if element_count(type) else [leaf.bits]:
            digest = noise.mix(digest, WORD.adopt(element))
    promised = [*(each.return_attributes for each in declared), call.return_attributes]
    ranges = [each["range"] for each in promised if "range" in each]
    salts = count()

    def invent(type: ir.Type) -> Lanes:
        bits = noise.awkward_bits(
            m.widths[type], noise.per_element(noise.mix(digest, next(salts)), element_count(type))
        )
        for bounds in ranges:
            bits = integers.into_range(m.widths[type], bits, str(bounds))
        return Lanes(bits)

    return build(call.type, invent)


def check_assembly(m: Machine, call: ir.Call) -> None:
    if not (text := outside_name(call, None)):
        raise Unsupported(f"a call of {call.callee.describe()}")
    require_comparison(m, "inline assembly")
    if not text.startswith("asm sideeffect") and text not in m.inputs.survey.on_all_sides:
        m.doubt(YES, "only one side has this inline assembly")


def shown_bundles(call: ir.Call, callee: ir.Function | None) -> list[tuple[str, tuple[ir.Value, ...]]]:
    """Those that the callee, or the runtime around it, may look at. Nothing checks the type of a known callee."""
    for tag, _ in call.bundles:
        if tag.startswith(_KNOWN_BUNDLES):
            raise Unsupported(f'the operand bundle "{tag}"')
    return [(tag, operands) for tag, operands in call.bundle_operands if tag != "kcfi" or callee is None]
