"""Calls and invokes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from irfuzz.ir.attributes import call_effects
from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.intrinsics import Intrinsic
from irfuzz.ir.module import Function
from irfuzz.ir.opcodes import Effect
from irfuzz.ir.operations import Operand
from irfuzz.ir.types import FunctionType
from irfuzz.ir.values import Attributes, Value

if TYPE_CHECKING:
    from irfuzz.ir.block import Block


class Call(Instruction):
    """Its operands are the arguments, the operands of each bundle, an invoke's two blocks, and the callee.

    `bundles` holds each bundle's tag and operand count. `param_attributes` has one set per argument.
    `tail` is "", "tail", "musttail" or "notail".
    """

    __slots__ = (
        "arg_count",
        "attributes",
        "bundles",
        "convention",
        "param_attributes",
        "return_attributes",
        "signature",
        "tail",
    )
    __match_args__ = ("callee", "args")
    callee = Operand[Value](-1)

    def __init__(
        self,
        callee: Value,
        args: Iterable[Value],
        flags: Iterable[str] = NO_FLAGS,
        name: str = "",
        *,
        signature: FunctionType | None = None,
        bundles: Iterable[tuple[str, tuple[Value, ...]]] = (),
    ) -> None:
        self.convention = ""
        if signature is None:
            if not isinstance(callee, Function):
                raise TypeError("an indirect call needs a signature")
            signature, self.convention = callee.signature, callee.convention
        operands = tuple(args)
        self.arg_count = len(operands)
        self.bundles: tuple[tuple[str, int], ...] = ()
        for tag, values in bundles:
            self.bundles += ((tag, len(values)),)
            operands += values
        Instruction.__init__(self, "call", signature.result, (*operands, callee), flags, name)
        self.signature = signature
        self.tail = ""
        self.attributes: Attributes = {}
        self.return_attributes: Attributes = {}
        self.param_attributes: list[Attributes] = [{} for _ in range(self.arg_count)]

    @property
    def args(self) -> tuple[Value, ...]:
        return self.operands[: self.arg_count]

    @property
    def bundle_operands(self) -> list[tuple[str, tuple[Value, ...]]]:
        found, start = [], self.arg_count
        for tag, count in self.bundles:
            found.append((tag, self.operands[start : start + count]))
            start += count
        return found

    @property
    def called_function(self) -> Function | None:
        callee = self.operands[-1]
        return callee if isinstance(callee, Function) else None

    @property
    def intrinsic(self) -> Intrinsic | None:
        callee = self.operands[-1]
        return callee.intrinsic if isinstance(callee, Function) else None

    def has_attribute(self, name: str) -> bool:
        """Whether the call or its callee has that function attribute."""
        callee = self.called_function
        return name in self.attributes or (callee is not None and name in callee.attributes)

    def argument_attributes(self, index: int) -> Attributes:
        """Those of the call and of the callee's parameter together, in a new dict."""
        callee = self.called_function
        params = callee.args if callee and callee.signature is self.signature else ()
        return (params[index].attributes if index < len(params) else {}) | self.param_attributes[index]

    @property
    def effects(self) -> Effect:
        callee = self.called_function
        if callee and callee.intrinsic:
            return callee.intrinsic.effects
        effects = call_effects(self.attributes)
        if callee:
            effects &= call_effects(callee.attributes)
        if Effect.READS not in effects and any("byval" in self.argument_attributes(i) for i in range(self.arg_count)):
            return effects | Effect.READS | Effect.TRAPS  # the caller makes the copy, whatever the callee promises
        return effects


class Invoke(Call):
    __slots__ = ()
    normal, unwind = Operand["Block"](-3), Operand["Block"](-2)

    def __init__(
        self,
        callee: Value,
        args: Iterable[Value],
        normal: Block,
        unwind: Block,
        name: str = "",
        *,
        signature: FunctionType | None = None,
        bundles: Iterable[tuple[str, tuple[Value, ...]]] = (),
    ) -> None:
        super().__init__(callee, args, NO_FLAGS, name, signature=signature, bundles=bundles)
        self.opcode = "invoke"
        self.set_operands((*self.operands[:-1], normal, unwind, callee))
