"""Giving a function other types. Mutation and reduction each say what becomes of a type and of a constant."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from irfuzz import ir


class Retyping(ABC):
    @abstractmethod
    def member_type(self, type: ir.Type) -> ir.Type:
        """What becomes of a type that is not a literal struct."""

    def type(self, type: ir.Type) -> ir.Type:
        if isinstance(type, ir.StructType) and type.name is None:
            return ir.struct_type(map(self.type, type.fields), type.packed)
        return self.member_type(type)

    def constant(self, constant: ir.Value) -> ir.Value:
        type = self.type(constant.type)
        return constant if type is constant.type else self.converted(constant, type)

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        if isinstance(constant, ir.ConstantAggregate):
            return ir.const_aggregate(type, map(self.constant, constant.operands))
        if isinstance(constant, ir.Poison | ir.Undef):
            return ir.poison(type) if isinstance(constant, ir.Poison) else ir.undef(type)
        return ir.zero(type)

    def apply(self, function: ir.Function) -> None:
        """Retype its header and its body. Each call then needs `match_callee`, once its callee has been retyped."""
        for arg in function.args:
            arg.type = self.type(arg.type)
        before, params = function.signature, [arg.type for arg in function.args]
        function.signature = ir.function_type(self.type(function.return_type), params, before.variadic)
        if function.signature is not before:
            _drop_ranges(function.return_attributes, *(arg.attributes for arg in function.args))
        for inst in function.instructions():
            changed: dict[ir.Value, ir.Value] = {}  # once each, since a phi may list an edge twice
            for index, operand in enumerate(inst.operands):
                if isinstance(operand, ir.Constant) and not self._is_fixed(inst, index):
                    inst.set_operand(index, changed.setdefault(operand, self.constant(operand)))
            if isinstance(inst, ir.Alloca):
                inst.allocated_type = self.type(inst.allocated_type)
            if (type := self.type(inst.type)) is not inst.type:
                inst.type = type
                inst.metadata.pop("range", None)

    def _is_fixed(self, inst: ir.Instruction, index: int) -> bool:
        """A field number must stay an i32, and an intrinsic's immediate has one type."""
        if isinstance(inst, ir.GetElementPtr):
            return inst.operands[index].type is inst.operands[index].type.scalar
        letters = inst.intrinsic.params if isinstance(inst, ir.Call) and inst.intrinsic else ()
        return index < len(letters) and letters[index].endswith("!")


@dataclass(frozen=True)
class Resizing(Retyping):
    """The scalar `old` becomes `new`.

    An integer within `reach` of one of its type's `landmarks` keeps its role: the sign bit stays the sign bit.
    """

    old: ir.Type
    new: ir.Type
    landmarks: Callable[[ir.IntType], tuple[int, ...]] | None = None
    reach: int = 0

    def member_type(self, type: ir.Type) -> ir.Type:
        return type.with_scalar(self.new) if type.scalar is self.old else type

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        if isinstance(constant, ir.ConstantInt) and isinstance(type, ir.IntType):
            roles = zip(self.landmarks(constant.type), self.landmarks(type), strict=True) if self.landmarks else ()
            near = (constant.value - old + new for old, new in roles if abs(constant.value - old) <= self.reach)
            return ir.const_int(type, next(near, constant.signed))
        if isinstance(constant, ir.ConstantFloat):  # a double becomes a float
            (number,) = struct.unpack("<d", constant.bits.to_bytes(8, "little"))
            return ir.const_float(type, number if abs(number) < 2.0**127 else number * float("inf"))
        return super().converted(constant, type)


def match_callee(call: ir.Call) -> None:
    """Give a retyped call its callee's signature, and an intrinsic the overload for the new types."""
    if (intrinsic := call.intrinsic) and len(intrinsic.params) == call.arg_count and call.type is not ir.PTR:
        letters = zip((intrinsic.result, *intrinsic.params), (call, *call.args), strict=True)
        types = {letter: value.type for letter, value in letters}
        call.callee = call.function.module.declare_intrinsic(intrinsic.name, *(types.get(x, ir.VOID) for x in "TU"))
    if (callee := call.called_function) and call.signature is not callee.signature:
        call.signature = callee.signature
        _drop_ranges(call.return_attributes, *call.param_attributes)


def _drop_ranges(*attribute_sets: ir.Attributes) -> None:
    for attributes in attribute_sets:
        attributes.pop("range", None)
