"""`!tbaa` and `!tbaa.struct`: accesses that overlap though their types say that they cannot."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from irfuzz import ir
from irfuzz.interpret.ops.pointers import is_private
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place, Spared
from irfuzz.interpret.values.lanes import Lanes, Unsupported, by_lane, some
from irfuzz.ir.metadata import node_key

_TYPED = 1  # written under some tag


def _number(operand: object) -> int:
    return (ir.int_value(operand) or 0) if isinstance(operand, ir.Value) else 0


def _path(tag: ir.MDNode) -> Iterator[tuple[object, int]]:
    """The types that an access goes through, from its base type to the root, each with the offset in it."""
    struct_path = len(tag.operands) > 2 and isinstance(tag.operands[0], ir.MDNode)
    node, offset = (tag.operands[0], _number(tag.operands[2])) if struct_path else (tag, 0)
    for _ in range(256):
        if not isinstance(node, ir.MDNode):
            return
        if len(node.operands) > 2 and isinstance(node.operands[0], ir.MDNode) and node.operands[0] is not node:
            raise Unsupported("the new form of !tbaa")
        yield node_key(node), offset
        starts = [*map(_number, node.operands[2::2]), 0]
        members = [
            (start, member) for start, member in zip(starts, node.operands[1::2], strict=False) if start <= offset
        ]
        start, node = members[-1] if members else (0, None)
        offset -= start


def _conflict(mine: list[tuple[object, int]], theirs: list[tuple[object, int]]) -> bool:
    return mine[-1][0] == theirs[-1][0] and mine[0] not in theirs and theirs[0] not in mine


def fields(layout: ir.MDNode) -> list[tuple[int, int, object]]:
    """The start, end and tag of each field of a `!tbaa.struct`."""
    groups = zip(*(layout.operands[at::3] for at in range(3)), strict=False)
    return [(_number(start), _number(start) + _number(size), tag) for start, size, tag in groups]


class TypeTags(Guard):
    """Each tag has a mark for reads, and the next for writes.

    To a source any conflict is UB. A target remembers only the last write, and a load that contradicts it gives
    poison: LLVM speculates loads with their tags, and lets stack slots serve for several types. So does a load that
    a later store contradicts, which takes a second run with the `hindsight` of the first.
    """

    def __init__(self, m: Machine) -> None:
        self.machine, self.marks = m, Marks()
        self._reads: dict[ir.MDNode, int] = {}
        self._conflicts: dict[ir.MDNode, int] = {}
        self._paths: dict[ir.MDNode, list[tuple[object, int]]] = {}
        self.overtaken: dict[ir.MDNode, Marks] = defaultdict(Marks)  # the bytes read under a tag, and then so stored
        self.hindsight: dict[ir.MDNode, Marks] = {}
        m.memory.guards.append(self)

    def _admit(self, tag: ir.MDNode) -> None:
        mark = self._reads[tag] = 2 << 2 * len(self._reads)
        self._conflicts[tag], self._paths[tag] = 0, list(_path(tag))
        for other, other_mark in self._reads.items():
            if _conflict(self._paths[tag], self._paths[other]):
                self._conflicts[tag] |= other_mark
                self._conflicts[other] |= mark

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        metadata = m.current.metadata if m.current is not None else {}
        for _, call in m.frames[-1].scoped_calls if m.frames and m.reading.trusts_promises else ():
            if "tbaa" in call.metadata and some(outer := place.selected & ~is_private(pointer)):
                self._access(call.metadata["tbaa"], Place(place.index, outer), write)
        if "tbaa" in metadata:
            self._access(metadata["tbaa"], place, write)
        elif "tbaa.struct" in metadata and m.reading.trusts_promises:
            for start, end, tag in fields(metadata["tbaa.struct"]):
                if isinstance(tag, ir.MDNode):
                    self._access(tag, place.part(start, end), write)
        elif write and not m.reading.trusts_promises:
            self.forget(place)

    def _access(self, tag: ir.MDNode, place: Place, write: bool) -> None:
        m, memory = self.machine, self.machine.memory
        if tag not in self._reads:
            self._admit(tag)
        own, conflicts = self._reads[tag], self._conflicts[tag]
        if m.reading.trusts_promises:
            clash = self.marks.find(memory, place, conflicts << 1 | conflicts * write)
            m.undefined(clash, "overlapping accesses have conflicting !tbaa")
            self.marks.add(memory, place, own << 1 | _TYPED if write else own)
            return
        if some(clash := self.marks.find(memory, place, conflicts << 1)):
            if not write:
                memory.blind(place, by_lane(clash), "its !tbaa tag contradicts that of the store that it reads")
            elif len(m.frames) == 1:
                m.undefined(clash & (place.rows < memory.input_rows), "overlapping stores have conflicting !tbaa")
        if write:
            self._note_overtaken(place, conflicts)
            self.forget(place)
        elif tag in self.hindsight:
            clash = self.hindsight[tag].find(memory, place, _TYPED)
            memory.blind(place, clash, "its !tbaa tag contradicts that of a later store")
        self.marks.add(memory, place, own << write)

    def _note_overtaken(self, place: Place, conflicts: int) -> None:
        memory = self.machine.memory
        if some(clash := self.marks.find(memory, place, conflicts)) and some(
            clash := clash & (place.rows < memory.input_rows)
        ):
            for tag, mark in self._reads.items():
                if mark & conflicts and some(read := clash & self.marks.find(memory, place, mark)):
                    self.overtaken[tag].add(memory, Place(place.index, read), _TYPED)

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        call = self.machine.current
        return [partial(self.marks.find, marks=_TYPED)] if call and "tbaa" in call.metadata else []

    def forget(self, place: Place) -> None:
        self.marks.remove(self.machine.memory, place)
