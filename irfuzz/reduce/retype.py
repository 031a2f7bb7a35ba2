"""Steps that narrow a type wherever the module uses it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, islice

from irfuzz import ir
from irfuzz.generate.retyping import Resizing, Retyping, match_callee
from irfuzz.reduce.draft import Draft, Edit, Inapplicable, Original
from irfuzz.reduce.order import PLAIN_WIDTH

_MOST_LANE_CHOICES = 8


def _types(original: Original) -> list[ir.Type]:
    return list(dict.fromkeys(value.type for inst in original.instructions for value in (inst, *inst.operands)))


def narrow_vectors(original: Original) -> Iterator[Edit]:
    """Keep one lane as a scalar, or two lanes."""
    vectors = [type for type in _types(original) if isinstance(type, ir.VectorType) and not type.scalable]
    for count in dict.fromkeys(type.count for type in vectors):
        for kept in (1, 2) if count > 2 else (1,):
            for lanes in islice(combinations(range(count), kept), _MOST_LANE_CHOICES):
                yield partial(_retype, _FewerLanes(count, lanes))


def narrow_scalars(original: Original) -> Iterator[Edit]:
    for old in dict.fromkeys(type.scalar for type in _types(original)):
        if isinstance(old, ir.IntType):
            for width in (PLAIN_WIDTH, 16, 32, 64):
                if width < old.width:
                    yield partial(_retype, _resizing(old, ir.int_type(width)))
        elif old is ir.DOUBLE:
            yield partial(_retype, _resizing(old, ir.FLOAT))


def absorb_casts(original: Original) -> Iterator[Edit]:
    """Give both sides of a cast one type, so that it goes."""
    pairs = [
        (i.type.scalar, i.value.type.scalar)
        for i in original.instructions
        if i.opcode in _RESIZES and isinstance(i, ir.Cast)
    ]
    for one, other in dict.fromkeys(pairs):
        for old, new in ((one, other), (other, one)):
            if ir.I1 not in (old, new):
                yield partial(_retype, _resizing(old, new))


_RESIZES = ("trunc", "zext", "sext")


def _resizing(old: ir.Type, new: ir.Type) -> Resizing:
    has_roles = isinstance(old, ir.IntType) and old.width > PLAIN_WIDTH
    return Resizing(old, new, (lambda t: (t.sign_bit, t.width, t.sign_bit >> 1)) if has_roles else None, reach=2)


@dataclass(frozen=True)
class _FewerLanes(Retyping):
    """Vectors of `count` elements keep only `lanes`."""

    count: int
    lanes: tuple[int, ...]

    def member_type(self, type: ir.Type) -> ir.Type:
        if not isinstance(type, ir.VectorType) or type.count != self.count or type.scalable:
            return type
        return type.element if len(self.lanes) == 1 else ir.vector_type(type.element, len(self.lanes))

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        if isinstance(constant, ir.ConstantAggregate) and isinstance(constant.type, ir.VectorType):
            members = [constant.operands[lane] for lane in self.lanes]
            return members[0] if len(members) == 1 else ir.const_aggregate(type, members)
        return super().converted(constant, type)

    def lane(self, lane: int) -> int:
        """Where an element of a narrowed vector ends up. One that is dropped counts as the first."""
        return self.lanes.index(lane) if lane in self.lanes else 0


def _retype(narrowing: Retyping, draft: Draft) -> None:
    instructions = [inst for function in draft.module.definitions for inst in function.instructions()]
    if any(isinstance(inst, ir.OpaqueInstruction) or _calls_fixed_function(inst, narrowing) for inst in instructions):
        raise Inapplicable
    if isinstance(narrowing, _FewerLanes):
        for inst in instructions:
            _move_lanes(inst, narrowing)
    for function in draft.module.functions:
        if not function.name.startswith("llvm."):
            narrowing.apply(function)
    for inst in instructions:
        _mend(inst)


def _calls_fixed_function(inst: ir.Instruction, narrowing: Retyping) -> bool:
    """Whether narrowing would change a call whose signature is not ours to change."""
    if not isinstance(inst, ir.Call) or inst.intrinsic:
        return False
    is_ours = inst.called_function is not None and not inst.callee.name.startswith("llvm.")
    return not is_ours and any(narrowing.type(value.type) is not value.type for value in (inst, *inst.args))


def _move_lanes(inst: ir.Instruction, narrowing: _FewerLanes) -> None:
    vector = inst.operands[0].type if inst.operands else None
    count = vector.count if isinstance(vector, ir.VectorType) else None
    if isinstance(inst, ir.ShuffleVector):
        if len(inst.mask) == narrowing.count:
            inst.mask = tuple(inst.mask[lane] for lane in narrowing.lanes)
        if count == narrowing.count:
            kept = len(narrowing.lanes)
            inst.mask = tuple(i if i is None else i // count * kept + narrowing.lane(i % count) for i in inst.mask)
    elif isinstance(inst, ir.ExtractElement | ir.InsertElement) and count == narrowing.count:
        lane = ir.int_value(inst.index)
        if lane is not None and lane < count:
            inst.index = ir.const_int(inst.index.type, narrowing.lane(lane))


def _mend(inst: ir.Instruction) -> None:
    """Fix what the new types made meaningless. The verifier rejects what is left."""
    first = inst.operands[0] if inst.operands else inst
    if isinstance(inst, ir.Cast | ir.ExtractElement) and first.type is inst.type:
        inst.replace_with(first)
    elif isinstance(inst, ir.InsertElement) and inst.value.type is inst.type:
        inst.replace_with(inst.value)
    elif isinstance(inst, ir.ShuffleVector) and first.type is inst.type is inst.type.scalar:
        inst.replace_with(inst.operands[inst.mask[0] or 0])
    elif isinstance(inst, ir.Call):
        is_across_lanes = inst.intrinsic and inst.intrinsic.name.startswith("vector.re")
        if is_across_lanes and inst.args[-1].type is inst.type is inst.type.scalar:
            inst.replace_with(inst.args[-1])
        else:
            match_callee(inst)
