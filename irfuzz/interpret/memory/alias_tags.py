"""`!tbaa`, `!alias.scope` and `!noalias`: accesses that overlap though their metadata says that they cannot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.arena import Place, grown
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import NO, U64, Array, by_lane, either, some

KINDS = ("tbaa", "alias.scope", "noalias")


class _Tags(NamedTuple):
    tbaa: ir.MDNode | None
    scopes: ir.MDNode | None
    noalias: ir.MDNode | None


def _number(operand: object) -> int:
    return (ir.int_value(operand) or 0) if isinstance(operand, ir.Value) else 0


def _path(tag: ir.MDNode) -> Iterator[tuple[object, int]]:
    """The types that an access goes through, from its base type to the root, each with the offset in it."""
    struct_path = isinstance(tag.operands[0], ir.MDNode)
    node, offset = (tag.operands[0], _number(tag.operands[2])) if struct_path else (tag, 0)
    for _ in range(256):
        if not isinstance(node, ir.MDNode):
            return
        yield node, offset
        starts = [*map(_number, node.operands[2::2]), 0]
        members = [
            (start, member) for start, member in zip(starts, node.operands[1::2], strict=False) if start <= offset
        ]
        start, node = members[-1] if members else (0, None)
        offset -= start


def _types_conflict(first: ir.MDNode | None, second: ir.MDNode | None) -> bool:
    if first is None or second is None:
        return False
    mine, theirs = list(_path(first)), list(_path(second))
    return mine[-1][0] is theirs[-1][0] and mine[0] not in theirs and theirs[0] not in mine


def _scopes_conflict(scopes: ir.MDNode | None, noalias: ir.MDNode | None) -> bool:
    return scopes is not None and noalias is not None and bool(set(scopes.operands) & set(noalias.operands))


class AliasTags:
    """Each distinct set of tags has a bit, and each byte remembers the bits that have read and written it.

    A source remembers them all, and any conflict casts doubt. A target remembers the last write, and a load that
    contradicts it gives poison.
    """

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._bits: dict[_Tags, int] = {}
        self._conflicts: dict[_Tags, int] = {}
        self._read: Array = None
        self._written: Array = None

    def _admit(self, tags: _Tags) -> None:
        bit = self._bits[tags] = 1 << min(len(self._bits), 63)
        self._conflicts[tags] = 0
        for other, other_bit in self._bits.items():
            scoped = _scopes_conflict(tags.scopes, other.noalias) or _scopes_conflict(other.scopes, tags.noalias)
            if _types_conflict(tags.tbaa, other.tbaa) or (scoped and self.machine.reading.trusts_promises):
                self._conflicts[tags] |= other_bit
                self._conflicts[other] |= bit

    def _fit(self) -> None:
        arena, dtype = self.machine.memory.arena, np.uint8 if len(self._bits) <= 8 else U64
        self._read, self._written = (
            np.zeros(arena.shape, dtype) if shadow is None else grown(shadow, len(arena)).astype(dtype, copy=False)
            for shadow in (self._read, self._written)
        )

    def check(self, place: Place, write: bool) -> None:
        m = self.machine
        metadata = m.current.metadata if m.current is not None else {}
        tags = _Tags(*map(metadata.get, KINDS))
        if not any(tags) or m.reading.as_processor:
            if write and not m.reading.trusts_promises:
                self.forget(place)
            return
        if tags not in self._bits:
            self._admit(tags)
        self._fit()
        bit, conflicts = map(self._written.dtype.type, (self._bits[tags], self._conflicts[tags]))
        written = self._written[place.index]
        if m.reading.trusts_promises:
            clash = (written | self._read[place.index] if write else written) & conflicts
            m.doubt(clash.astype(bool) & place.selected, "overlapping accesses have conflicting alias metadata")
            shadow = self._written if write else self._read
            place.put(shadow, shadow[place.index] | bit)
        elif write:
            place.put(self._written, bit)
        elif len(self._bits) < 64 and some(clash := (written & conflicts).astype(bool)):
            place.blind = either(place.blind, by_lane(clash))
            if m.observer:
                m.observer.poisons("its !tbaa tag contradicts that of the store that it reads")

    def forget(self, place: Place) -> None:
        if self._read is not None:
            self._fit()
            place.put(self._read, NO)
            place.put(self._written, NO)
