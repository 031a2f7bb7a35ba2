"""What a run needs in place before its first instruction."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.memory.invariants import Invariants
from irfuzz.interpret.memory.races import Acquisition, Releases, Stores, Unordered
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.symbols import Symbols
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import Datum, Lanes, Mask


def set_up(m: Machine) -> None:
    inputs, survey = m.inputs, m.inputs.survey
    if survey.symbols and any(each.name.startswith("@") for each in inputs.objects):
        m.state(Symbols).start_globals(Values(m))
    for symbol in survey.given_symbols:
        m.state(Symbols).object_of(m.module.symbols.get(symbol.name) or symbol, Values(m))
    if m.reading.as_processor:
        return
    if survey.has_invariants:
        m.state(Invariants)
    if inputs.objects and not inputs.plain:
        if survey.source_acquires:
            m.state(Acquisition)
        if survey.source_releases and not inputs.is_symbolic:
            m.state(Releases)
        if survey.touches_memory and not inputs.is_symbolic:
            m.state(Stores)
    if m.source is not None and survey.source_has_unordered and survey.source_is_all_atomic:
        m.state(Unordered)


def calls_before(m: Machine, args: list[Datum]) -> list[tuple[ir.Function, list[Datum], Mask]]:
    """Each earlier call, with its arguments and its lanes. The function itself gets the same arguments twice."""
    seeds = m.inputs.seeds

    def given(arg: ir.Argument) -> Lanes:
        if isinstance(arg.type, ir.PointerType):
            return m.inputs.pool_pointer
        return Lanes(noise.awkward_bits(m.widths[arg.type], noise.mix(seeds, 400 + arg.index)))

    callees = [sides[m.source is not None] for sides in m.inputs.survey.earlier]
    return [
        (callee, args if callee is m.root else [*map(given, callee.args)], m.inputs.earlier_call == index)
        for index, callee in enumerate(callees)
    ]
