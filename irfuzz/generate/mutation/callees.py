"""Editing a function that a mutant calls."""

from collections.abc import Iterator
from contextlib import contextmanager

from irfuzz import ir
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.promises import agree_with_callee


def callees_of(function: ir.Function) -> list[ir.Function]:
    return [each for each in function.module.definitions if each is not function and each.is_used]


@contextmanager
def editing(mutant: Mutant, function: ir.Function, data: bytes) -> Iterator[Mutant]:
    """The mutant itself, or one of its callees. That may gain and lose parameters, if only the mutant calls it."""
    if function is mutant.function:
        yield mutant
        return
    inner, before = Mutant(data, mutant.strategy, function, mutant.donors), list(function.args)
    calls = [
        user
        for user, index in function.uses
        if isinstance(user, ir.Call) and index == len(user.operands) - 1 and user.signature is function.signature
        if user.block in mutant.blocks
    ]
    is_free = mutant.is_ordinary and inner.is_ordinary and not function.signature.variadic
    inner.g.takes_arguments = is_free and len(calls) == len(function.uses)
    yield inner
    if function.args != before:
        function.signature = ir.function_type(function.return_type, [arg.type for arg in function.args])
        for call in calls:
            _match_call(mutant, call, before)


def _match_call(mutant: Mutant, call: ir.Call, before: list[ir.Argument]) -> None:
    callee = call.called_function
    assert callee
    given = dict(zip(before, call.args, strict=True))
    attributes = dict(zip(before, call.param_attributes, strict=True))

    def arguments(g: Generator) -> list[ir.Value]:
        return [given.get(param) or g.leaf(param.type) for param in callee.args]

    call.set_operands((*mutant.before(call, ir.I32, arguments), *call.operands[call.arg_count :]))
    call.arg_count, call.signature = len(callee.args), callee.signature
    call.param_attributes = [attributes.get(param, {}) for param in callee.args]
    agree_with_callee(call)
