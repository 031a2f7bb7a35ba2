"""What the attributes of a call and of its callee ask of both, read once and not at each call."""

from __future__ import annotations

from functools import cached_property

from irfuzz import ir
from irfuzz.interpret.inputs.promises import parameter_attributes, parameter_promise
from irfuzz.interpret.memory.aliasing import Restrictions
from irfuzz.interpret.ops.attributes import binding


def _extends_both_ways(sets: list[ir.Attributes]) -> bool:
    first, last = sets[0], sets[-1]
    return ("zeroext" in first and "signext" in last) or ("signext" in first and "zeroext" in last)


class Contract:
    """With no `call` it comes from outside the module, and with no `callee` that is not known.

    `arguments` and `result` hold what constrains those values. `copies`, `returned` and `dying` list the arguments that
    are `byval`, `returned`, and dead when the call unwinds or even when it returns.
    """

    def __init__(self, layout: ir.DataLayout, call: ir.Call | None, callee: ir.Function | None) -> None:
        self.call, self.callee = call, callee
        self.promises = {**(callee.attributes if callee else {}), **(call.attributes if call else {})}
        self.arguments: list[tuple[int, ir.Type, list[ir.Attributes], str]] = []
        self.copies: list[tuple[int, ir.Type]] = []
        self.returned: list[int] = []
        self.dying: list[tuple[int, bool]] = []
        results = [each.return_attributes for each in (call, callee) if each and call]
        self.type, self.result = call.type if call else ir.VOID, binding(results)
        declared = callee.args if callee else ()
        self.sets = parameter_attributes(call, callee) if call else [[arg.attributes] for arg in declared]
        for index, own in enumerate(self.sets):
            if not any(own):
                continue
            if call and (sets := binding(own)):
                self.arguments.append((index, call.operands[index].type, sets, f"argument {index + 1}"))
            copied = next((each["byval"] for each in own if "byval" in each), None)
            if isinstance(copied, ir.Type):
                self.copies.append((index, copied))
            elif (promise := parameter_promise(own)).dies_on_unwind:
                self.dying.append((index, promise.dies_on_return))
            self.returned += [index] * any("returned" in each for each in own)
        self.has_two_types = self.has_two_conventions = self.has_one_sided_copy = self.extends_both_ways = False
        if call and callee:
            self.has_two_types = callee.signature.text != call.signature.text
            self.has_two_conventions = (callee.convention or "ccc") != (call.convention or "ccc")
            self.has_one_sided_copy = any("byval" in own[-1] and "byval" not in own[0] for own in self.sets)
            self.extends_both_ways = any(map(_extends_both_ways, [*self.sets, results]))

    @property
    def is_mismatched(self) -> bool:
        return self.has_two_types or self.has_two_conventions or self.has_one_sided_copy or self.extends_both_ways

    @cached_property
    def restrictions(self) -> Restrictions:
        """On the body of the callee."""
        assert self.callee is not None
        effects = ir.memory_effects(self.callee.attributes, self.call.attributes if self.call else {})
        return Restrictions(self.callee, effects, self.sets)
