"""What a run needs in place before its first instruction."""

from __future__ import annotations

from irfuzz.interpret.memory.invariants import Invariants
from irfuzz.interpret.memory.ordering import Acquisition
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.symbols import Symbols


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
    if survey.source_acquires and inputs.objects and not inputs.plain:
        m.state(Acquisition)
