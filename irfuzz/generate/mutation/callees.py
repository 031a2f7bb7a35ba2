"""Editing a function that a mutant calls."""

from collections.abc import Iterator
from contextlib import contextmanager

from irfuzz import ir
from irfuzz.generate.expressions.addresses import ARGUMENT_ROOM, buffer
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant, is_plain, update_signature
from irfuzz.generate.mutation.structure import returns_of, show
from irfuzz.generate.promises import agree_with_callee
from irfuzz.generate.statements.calls import is_outside

_ONLY_OUTSIDE = ("nocallback", "speculatable")  # a body, or a later edit of it, would break them


def callees_of(function: ir.Function) -> list[ir.Function]:
    return [each for each in function.module.definitions if each is not function and each.is_used]


def _calls(mutant: Mutant, callee: ir.Function) -> list[ir.Call]:
    return [
        user
        for user, index in callee.uses
        if isinstance(user, ir.Call) and index == len(user.operands) - 1 and user.signature is callee.signature
        if user.block in mutant.blocks
    ]


def give_result(mutant: Mutant) -> bool:
    """A callee that returned nothing returns one of its values, and the caller uses that."""
    g = mutant.g
    if not (callees := [each for each in callees_of(mutant.function) if each.return_type is ir.VOID]):
        return False
    callee = g.pick(callees)
    inner, calls = Mutant(b"", mutant.strategy, callee, ()), _calls(mutant, callee)
    is_free = len(calls) == len(callee.uses) and all(call.opcode == "call" for call in calls) and inner.is_ordinary
    at_hand = {ret: [*callee.args, *inner.available(ret)] for ret in returns_of(callee) if ret.block in inner.blocks}
    values = [each for held in at_hand.values() for each in held if is_plain(each.type)]
    values = [each for each in values if not isinstance(each, ir.Alloca)]
    if not (is_free and values) or any("sret" in arg.attributes for arg in callee.args):
        return False
    value = g.pick(values[-2:] if g.chance(0.7) else values)
    for ret in returns_of(callee):
        ret.set_operands((value if value in at_hand.get(ret, ()) else ir.zero(value.type),))
    callee.signature = ir.function_type(value.type, callee.signature.params, callee.signature.variadic)
    for call in calls:
        call.type, call.signature = value.type, callee.signature
        show(mutant, g.named(call))
    return True


def calls_outside(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Call) and is_outside(inst.called_function)


def give_body(mutant: Mutant) -> bool:
    if call := mutant.instruction(calls_outside):
        wrap_callee(mutant, call, traps=mutant.g.chance(0.6))
    return call is not None


def wrap_callee(mutant: Mutant, call: ir.Instruction, traps: bool) -> None:
    """A function of the module takes the place of an outside one, with its promises, and ends in a tail call of it.

    The checks take an outside function to have no undefined behaviour. If this one `traps`, it does so on zero.
    """
    assert isinstance(call, ir.Call) and call.called_function
    g, outside = mutant.g, call.called_function
    wrapper = g.module.add(ir.Function(g.symbol_name("callee"), outside.signature, linkage="internal"))
    wrapper.attributes = {name: text for name, text in outside.attributes.items() if name not in _ONLY_OUTSIDE}
    for user in outside.users:
        if isinstance(user, ir.Call) and user.function is mutant.function and user.callee is outside:
            user.callee = wrapper
    builder = ir.Builder(wrapper.add_block())
    divisors = [arg for arg in wrapper.args if isinstance(arg.type, ir.IntType)]
    if traps and divisors:
        builder.udiv(1, g.pick(divisors))
    inner = builder.call(outside, *wrapper.args)
    inner.tail = "tail"
    builder.ret(None if inner.type is ir.VOID else inner)


@contextmanager
def editing(mutant: Mutant, function: ir.Function, data: bytes) -> Iterator[Mutant]:
    """The mutant itself, or one of its callees. That may gain and lose parameters, if only the mutant calls it."""
    if function is mutant.function:
        yield mutant
        return
    inner, before = Mutant(data, mutant.strategy, function, mutant.donors), list(function.args)
    calls = _calls(mutant, function)
    is_free = mutant.is_ordinary and inner.is_ordinary and not function.signature.variadic
    inner.g.takes_arguments = is_free and len(calls) == len(function.uses)
    yield inner
    if function.args != before:
        update_signature(function)
        for call in calls:
            _match_call(mutant, call, before)


def _argument(g: Generator, type: ir.Type) -> ir.Value:
    return buffer(g, ARGUMENT_ROOM) if type is ir.PTR and g.chance(0.25) else g.leaf(type)


def _match_call(mutant: Mutant, call: ir.Call, before: list[ir.Argument]) -> None:
    callee = call.called_function
    assert callee
    given = dict(zip(before, call.args, strict=True))
    attributes = dict(zip(before, call.param_attributes, strict=True))

    def arguments(g: Generator) -> list[ir.Value]:
        return [given.get(param) or _argument(g, param.type) for param in callee.args]

    call.set_operands((*mutant.before(call, ir.I32, arguments), *call.operands[call.arg_count :]))
    call.arg_count, call.signature = len(callee.args), callee.signature
    call.param_attributes = [attributes.get(param, {}) for param in callee.args]
    agree_with_callee(call)
