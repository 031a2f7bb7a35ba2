"""Steps that narrow a type wherever the module uses it."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, islice

from irfuzz import ir
from irfuzz.reduce.draft import Draft, Edit, Inapplicable, Original, set_signature
from irfuzz.reduce.order import PLAIN_WIDTH, attribute_sets

_MOST_LANE_CHOICES = 8


def _types(original: Original) -> list[ir.Type]:
    return list(dict.fromkeys(value.type for inst in original.instructions for value in (inst, *inst.operands)))


def narrow_vectors(original: Original) -> Iterator[Edit]:
    """Keep one lane as a scalar, or two lanes."""
    vectors = [type for type in _types(original) if isinstance(type, ir.VectorType) and not type.scalable]
    for count in dict.fromkeys(type.count for type in vectors):
        for kept in (1, 2) if count > 2 else (1,):
            for lanes in islice(combinations(range(count), kept), _MOST_LANE_CHOICES):
                yield partial(_retype, _Narrowing(count=count, lanes=lanes))


def narrow_scalars(original: Original) -> Iterator[Edit]:
    for old in dict.fromkeys(type.scalar for type in _types(original)):
        if isinstance(old, ir.IntType):
            for width in (PLAIN_WIDTH, 16, 32, 64):
                if width < old.width:
                    yield partial(_retype, _Narrowing(old=old, new=ir.int_type(width)))
        elif old is ir.DOUBLE:
            yield partial(_retype, _Narrowing(old=old, new=ir.FLOAT))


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
                yield partial(_retype, _Narrowing(old=old, new=new))


_RESIZES = ("trunc", "zext", "sext")


@dataclass(frozen=True)
class _Narrowing:
    """The scalar `old` becomes `new`, and vectors of `count` elements keep only `lanes`."""

    old: ir.Type | None = None
    new: ir.Type = ir.VOID
    count: int = 0
    lanes: tuple[int, ...] = ()

    def type(self, type: ir.Type) -> ir.Type:
        if isinstance(type, ir.VectorType):
            element = self.type(type.element)
            if type.count != self.count or type.scalable:
                return type.with_scalar(element)
            return element if len(self.lanes) == 1 else ir.vector_type(element, len(self.lanes))
        if isinstance(type, ir.StructType) and type.name is None:
            return ir.struct_type(map(self.type, type.fields), type.packed)
        return self.new if type is self.old else type

    def constant(self, constant: ir.Value) -> ir.Value:
        type = self.type(constant.type)
        if type is constant.type or not isinstance(constant, ir.Constant):
            return constant
        if isinstance(constant, ir.ConstantInt) and isinstance(type, ir.IntType):
            return ir.const_int(type, _same_role(constant, type))
        if isinstance(constant, ir.ConstantFloat):
            (number,) = struct.unpack("<d", constant.bits.to_bytes(8, "little"))
            return ir.const_float(type, number if abs(number) < 2.0**127 else number * float("inf"))
        if isinstance(constant, ir.ConstantAggregate):
            members = [self.constant(member) for member in constant.operands]
            if isinstance(constant.type, ir.VectorType) and len(members) == self.count:
                members = [members[lane] for lane in self.lanes]
            return members[0] if type is members[0].type else ir.const_aggregate(type, members)
        if isinstance(constant, ir.Poison | ir.Undef):
            return ir.poison(type) if isinstance(constant, ir.Poison) else ir.undef(type)
        return ir.zero(type)

    def lane(self, lane: int) -> int:
        """Where an element of a narrowed vector ends up. One that is dropped counts as the first."""
        return self.lanes.index(lane) if lane in self.lanes else 0


def _same_role(constant: ir.ConstantInt, new: ir.IntType) -> int:
    """The number that is to the new width what the constant is to its own: the sign bit stays the sign bit."""
    old = constant.type
    if old.width > PLAIN_WIDTH:
        for before, after in (
            (old.sign_bit, new.sign_bit),
            (old.width, new.width),
            (old.sign_bit >> 1, new.sign_bit >> 1),
        ):
            if abs(constant.value - before) <= 2:
                return after + constant.value - before
    return constant.signed


def _retype(narrowing: _Narrowing, draft: Draft) -> None:
    instructions = [inst for function in draft.module.definitions for inst in function.instructions()]
    if any(isinstance(inst, ir.OpaqueInstruction) or _calls_fixed_function(inst, narrowing) for inst in instructions):
        raise Inapplicable
    for inst in instructions:
        _move_lanes(inst, narrowing)
    for function in draft.module.functions:
        if not function.name.startswith("llvm."):
            _retype_header(function, narrowing)
    for inst in instructions:
        _retype_instruction(inst, narrowing)
    for inst in instructions:
        _mend(inst, draft)


def _calls_fixed_function(inst: ir.Instruction, narrowing: _Narrowing) -> bool:
    """Whether narrowing would change a call whose signature is not ours to change."""
    if not isinstance(inst, ir.Call) or inst.intrinsic:
        return False
    is_ours = inst.called_function is not None and not inst.callee.name.startswith("llvm.")
    return not is_ours and any(narrowing.type(value.type) is not value.type for value in (inst, *inst.args))


def _move_lanes(inst: ir.Instruction, narrowing: _Narrowing) -> None:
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


def _retype_header(function: ir.Function, narrowing: _Narrowing) -> None:
    for arg in function.args:
        arg.type = narrowing.type(arg.type)
    before = function.signature
    set_signature(function, narrowing.type(function.return_type))
    if function.signature is not before:
        _drop_ranges(function)


def _drop_ranges(owner: ir.Function | ir.Call) -> None:
    for attributes in attribute_sets(owner):
        attributes.pop("range", None)


def _retype_instruction(inst: ir.Instruction, narrowing: _Narrowing) -> None:
    is_index = isinstance(inst, ir.GetElementPtr) and not narrowing.count  # a field number must stay an i32
    if not is_index:
        inst.set_operands(tuple(map(narrowing.constant, inst.operands)))
    if isinstance(inst, ir.Alloca):
        inst.allocated_type = narrowing.type(inst.allocated_type)
    if narrowing.type(inst.type) is not inst.type:
        inst.type = narrowing.type(inst.type)
        inst.metadata.pop("range", None)


def _mend(inst: ir.Instruction, draft: Draft) -> None:
    """Fix what the new types made meaningless. The verifier rejects what is left."""
    first = inst.operands[0] if inst.operands else inst
    if isinstance(inst, ir.Cast | ir.ExtractElement) and first.type is inst.type:
        inst.replace_with(first)
    elif isinstance(inst, ir.InsertElement) and inst.value.type is inst.type:
        inst.replace_with(inst.value)
    elif isinstance(inst, ir.ShuffleVector) and first.type is inst.type is inst.type.scalar:
        inst.replace_with(inst.operands[inst.mask[0] or 0])
    elif isinstance(inst, ir.Call) and (callee := inst.called_function):
        if callee.intrinsic and "vector.re" in callee.name and inst.args[-1].type is inst.type is inst.type.scalar:
            inst.replace_with(inst.args[-1])
            return
        if callee.intrinsic:
            inst.callee = callee = _overload(inst, callee, draft.module)
        if inst.signature is not callee.signature:
            inst.signature = callee.signature
            _drop_ranges(inst)


def _overload(call: ir.Call, callee: ir.Function, module: ir.Module) -> ir.Function:
    intrinsic = callee.intrinsic
    assert intrinsic is not None
    if len(intrinsic.params) != call.arg_count or "ptr" in (call.type.text,):
        return callee
    letters = zip((intrinsic.result, *intrinsic.params), (call, *call.args), strict=True)
    types = {letter: value.type for letter, value in letters}
    return module.declare_intrinsic(intrinsic.name, types.get("T", ir.VOID), types.get("U", ir.VOID))
