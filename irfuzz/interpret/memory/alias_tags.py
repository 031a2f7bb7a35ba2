"""The guards that an instruction's metadata calls for. A run has none until it meets such metadata."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.memory.scopes import Scopes
from irfuzz.interpret.memory.type_tags import TypeTags
from irfuzz.interpret.state.machine import Machine, StackFrame


def watch(m: Machine, inst: ir.Instruction) -> None:
    if m.reading.as_processor:
        return
    if "tbaa" in inst.metadata or "tbaa.struct" in inst.metadata:
        m.state(TypeTags)
    if not StackFrame.SCOPING.isdisjoint(inst.metadata):
        m.state(Scopes)
