"""Calls: finding what runs, and holding arguments and results to their attributes."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import library, opaque, pledges
from irfuzz.interpret.calls.contract import Contract
from irfuzz.interpret.calls.limited import held_to_its_attributes
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.calls.outside import Bundle, Visit
from irfuzz.interpret.inputs.promises import outside_name
from irfuzz.interpret.memory import accesses, alias_tags, slots
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.memory.tail_calls import TailCalls, spares_the_stack
from irfuzz.interpret.memory.valid_null import ValidNull
from irfuzz.interpret.ops import attributes, hints
from irfuzz.interpret.ops.scalars import keep_idle_lanes
from irfuzz.interpret.start import calls_before
from irfuzz.interpret.state.arena import Storage
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.state.progress import AllStopped, Ending
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Mask,
    Unsupported,
    Varying,
    merge,
    some,
)


@dataclass(slots=True)
class Entry:
    """A request to run a defined function on the running lanes."""

    function: ir.Function
    args: list[Datum]
    call: ir.Call | None


@dataclass(slots=True)
class Exit:
    value: Datum
    returned: Array
    unwound: Array


Calling = Generator[Entry, Exit, Exit]


def _constrain_args(m: Machine, contract: Contract, args: list[Datum]) -> list[Datum]:
    args = list(args)
    for index, type, sets, what in contract.arguments:
        args[index] = attributes.constrain(m, type, args[index], sets, what)
    return args


def _constrain_result(m: Machine, contract: Contract, result: Datum) -> Datum:
    return attributes.constrain(m, contract.type, result, contract.result, "the result") if contract.result else result


def _has_value_attributes(function: ir.Function) -> bool:
    return bool(function.return_attributes or [arg for arg in function.args if arg.attributes.keys() - {"immarg"}])


def run_model(m: Machine, call: ir.Call, model: Model, values: Values) -> Datum:
    callee, args = call.called_function, [values[arg] for arg in call.operands[: call.arg_count]]
    if args and args[-1].__class__ is slots.Slot:
        slots.mark_lifetime(m, call, values)
        return None
    is_bound = call.return_attributes or any(call.param_attributes) or (callee and _has_value_attributes(callee))
    if contract := is_bound and m.fact(Contract, call, callee):
        args = _constrain_args(m, contract, args)
    if call.bundles:
        hints.assume_bundles(m, call, values)
    if call.attributes:
        attributes.check_function_attributes(m, call)
    if call.metadata:
        alias_tags.watch(m, call)
    if (
        callee is not None
        and not callee.intrinsic
        and ("nobuiltin" in call.attributes or "nobuiltin" in callee.attributes)
    ):
        pledges.note_kept_call(m, call, callee, args)
    intrinsic = call.intrinsic
    if callee is not None and (not intrinsic or intrinsic.effects):
        model = held_to_its_attributes(m, callee, call, model)
        if call.tail and spares_the_stack(m, call):
            model = partial(m.state(TailCalls).run_model, model)
    result = model(m, call, *args)
    if contract:
        result = _constrain_result(m, contract, result)
    return result if intrinsic and not intrinsic.effects else keep_idle_lanes(m, call, values, result)


def run_call(m: Machine, call: ir.Call, values: Values) -> Calling:
    """Run a call that is not a model's. Afterwards the lanes that returned are running."""
    if call.tail == "musttail" and call.signature.variadic:
        raise Unsupported("a musttail call that forwards variable arguments")
    attributes.check_function_attributes(m, call)
    if call.metadata:
        alias_tags.watch(m, call)
    args, outcome = [values[arg] for arg in call.args], Exit(None, NO, NO)
    for callee, pointer, lanes in _callees(m, call, values):
        try:
            m.narrow(lanes)
            part = yield from _call_one(m, call, callee, pointer, args, values)
        except AllStopped:
            continue
        if part.value is not None:
            outcome.value = part.value if outcome.value is None else merge(lanes, part.value, outcome.value)
        outcome.returned, outcome.unwound = outcome.returned | part.returned, outcome.unwound | part.unwound
    m.current = call
    return outcome


def _callees(m: Machine, call: ir.Call, values: Values) -> list[tuple[ir.Function | None, Lanes | None, Mask]]:
    if call.called_function is not None:
        if call.called_function.linkage == "extern_weak":
            m.undefined(values[call.callee].bits == 0, "a call of a weak function that is not there")
        return [(call.called_function, None, m.mask)]
    if isinstance(call.callee, ir.OpaqueConstant):
        opaque.check_assembly(m, call)
        return [(None, None, m.mask)]
    pointer = values[call.callee]
    m.require_known(pointer, "the callee")
    m.undefined(pointer.bits == 0, "a call through null")
    found: list[tuple[ir.Function | None, Lanes | None, Mask]] = []
    unknown = m.mask
    for target, lanes in m.memory.pointed_to(pointer, m.mask):
        if isinstance(target.site, ir.Function):
            found.append((target.site, None, lanes & (pointer.bits == target.address)))
            unknown = unknown & ~found[-1][2]
    if listed := call.metadata.get("callees"):
        names = {each.name for each in listed.operands if isinstance(each, ir.Value)}
        for lanes in [unknown, *(lanes for callee, _, lanes in found if callee and callee.name not in names)]:
            m.undefined(lanes, "the callee is not among the !callees")
    return [(callee, address, lanes & m.mask) for callee, address, lanes in [*found, (None, pointer, unknown)]]


def _definition(m: Machine, callee: ir.Function) -> ir.Function | None:
    """The body that runs. A target that has dropped one (`available_externally`) means the source's."""
    if callee.is_declaration and m.source is not None:
        original = m.source.module.symbols.get(callee.name)
        callee = original if isinstance(original, ir.Function) else callee
    return None if callee.is_declaration or callee.is_interposable else callee


def _call_one(
    m: Machine, call: ir.Call, callee: ir.Function | None, pointer: Lanes | None, args: list[Datum], values: Values
) -> Calling:
    contract: Contract = m.fact(Contract, call, callee)
    if contract.has_two_types:
        m.doubt(YES, "a call's type differs from its callee's")
        m.stop(YES, Ending.SKIPPED)
    if contract.has_two_conventions:
        m.undefined(YES, "the calling conventions differ")
    if callee is not None:
        attributes.check_function_attributes(m, callee)
    if contract.has_one_sided_copy:
        m.doubt(YES, "a call passes byval what its callee does not take so")
    if contract.extends_both_ways:
        m.undefined(YES, "one side of the call has zeroext, and the other signext")
    args = _constrain_args(m, contract, args)
    body = callee and _definition(m, callee)
    bundles = opaque.shown_bundles(call, callee) if call.bundles else []
    if bundles and (body or model_of(call, callee)):
        raise Unsupported(f'the operand bundle "{bundles[0][0]}" on a call of a known function')
    if body is not None:
        if spares_the_stack(m, call):
            m.state(TailCalls)
        if m.inputs.survey.nowhere and m.reading.trusts_promises and "null_pointer_is_valid" in body.attributes:
            m.state(ValidNull)
        first_object = m.memory.next_number if isinstance(call.type, ir.PointerType) else 0
        outcome = yield Entry(body, list(args), call)
        m.current = call
        if outcome.value is not None and ("noalias" in call.return_attributes or "noalias" in body.return_attributes):
            m.mask = m.inputs.everywhere & outcome.returned
            outcome.value = pledges.as_fresh(m, outcome.value, first_object)
    elif callee is not None and (model := model_of(call, callee)):
        if spares_the_stack(m, call):
            model = partial(m.state(TailCalls).run_model, model)
        outcome = Exit(model(m, call, *args), m.mask, NO)
    else:
        shown = [(tag, [(each.type, values[each]) for each in operands]) for tag, operands in bundles]
        outcome = _call_outside(m, call, callee, pointer, args, contract, shown)
        if m.inputs.survey.earlier:
            outcome.returned = yield from _call_back(m, outside_name(call, callee), outcome.returned)
            m.current = call
    return finish(m, contract, args, outcome)


def _call_back(m: Machine, outside: str, running: Mask) -> Generator[Entry, Exit, Mask]:
    """An outside function may call one that writes internal globals. Gives the lanes that go on."""
    promise = m.inputs.survey.promises[outside]
    if not promise.may_call_back or any(frame.call is None for frame in m.frames[1:]):
        return running
    now = running & noise.one_in(2, noise.mix(m.inputs.seeds, m.effects.turn))
    for callee, args, lanes in calls_before(m, []):
        if callee is not m.root and some(lanes := lanes & now):
            m.mask, running = lanes, running & ~lanes
            with suppress(AllStopped):
                outcome = yield Entry(callee, attributes.constrain_parameters(m, callee, args), None)
                m.end(lanes & outcome.unwound, Ending.SKIPPED)
                running = running | outcome.returned
    return running


def _call_outside(
    m: Machine,
    call: ir.Call,
    callee: ir.Function | None,
    pointer: Lanes | None,
    args: list[Datum],
    contract: Contract,
    bundles: list[Bundle],
) -> Exit:
    library.check_unmodelled(m, call, callee)
    for index, type in contract.copies:
        attributes.require_dereferenceable(m, args[index], cells.size_of(m.layout, type), "a byval argument")
    value, unwinding = Visit(m, call, callee, args).run(pointer, bundles)
    return Exit(value, m.mask & ~unwinding, unwinding)


def finish(m: Machine, contract: Contract, args: list[Datum], outcome: Exit) -> Exit:
    """Hold the end of a call to the attributes of its site and of its callee."""
    promises, callee = contract.promises, contract.callee
    ended = outcome.returned | outcome.unwound
    m.narrow(ended if ended.ndim else m.mask & ended)
    if "nounwind" in promises:
        m.undefined(outcome.unwound, "a nounwind function unwinds")
    if "noreturn" in promises:
        m.undefined(outcome.returned, "a noreturn function returns")
    returned, unwound = outcome.returned & m.mask, outcome.unwound & m.mask
    if m.reading.trusts_promises:
        _spoil_dead_memory(m, contract, args, unwound)
    value = outcome.value
    try:
        m.narrow(returned)
        value = _constrain_result(m, contract, value)
        for index in contract.returned:
            value = _check_returned(m, value, args[index])
        if "nocreateundeforpoison" in promises and callee is not None:
            pledges.require_no_new_poison(m, callee.signature, args, value)
    except AllStopped:
        return Exit(None, NO, unwound)
    return Exit(value, m.mask, unwound)


def _check_returned(m: Machine, result: Datum, arg: Datum) -> Datum:
    if Varying in (type(result), type(arg)):
        m.doubt(YES, "a returned argument is undef")
        return result
    if not isinstance(result, Lanes) or not isinstance(arg, Lanes) or result.bits.shape[:-1] != arg.bits.shape[:-1]:
        raise Unsupported("the attribute returned on an aggregate or through a cast")
    differs = result.bits != arg.bits
    for side in (result, arg):
        if side.loose is not None:
            m.doubt(side.loose != 0, "a returned argument is unspecified")
        differs = differs if side.poison is None else differs & ~side.poison
    if m.reading.trusts_promises and (result.poison is not None or arg.poison is not None):
        # A pass may make any value of poison, so a source in which only one of the two is poison breaks the promise.
        poisons = [False if side.poison is None else side.poison for side in (result, arg)]
        differs = differs | (poisons[0] ^ poisons[1])
    m.undefined(differs, "the function does not return its `returned` argument")
    return result.poisoned(arg.poison) if m.reading.trusts_promises else result


def _spoil_dead_memory(m: Machine, contract: Contract, args: list[Datum], unwound: Array) -> None:
    """A source gives up all that lies behind such a pointer, written or not, since LLVM drops a caller's stores too."""
    for index, dies_on_return in contract.dying:
        if some(lanes := m.mask if dies_on_return else unwound):
            place = m.memory.within(args[index], WORD.mask, lanes)
            place.put(m.memory.arena, U64(cells.POISON))
            m.memory.version += 1


def close_scope(m: Machine, aliasing: Aliasing, outcome: Exit) -> None:
    m.mask = m.inputs.everywhere & (outcome.returned | outcome.unwound)
    with suppress(AllStopped):
        pledges.require_no_allocation(m, aliasing.scopes[-1], outcome.value)
    with suppress(AllStopped):
        outcome.value = aliasing.leave(outcome.value, outcome.returned, outcome.unwound)
    outcome.returned, outcome.unwound = outcome.returned & m.mask, outcome.unwound & m.mask


def copy_by_value(m: Machine, parameter: ir.Argument, type: ir.Type, pointer: Lanes) -> Lanes:
    size = cells.size_of(m.layout, type, padded=True)
    alignment = int(str(parameter.attributes.get("align") or m.layout.alignment(type)))
    if "align" not in parameter.attributes and m.reading.trusts_promises and not m.reading.as_processor:
        m.undefined(pointer.bits % U64(alignment) != 0, "a back end may take a byval argument to be aligned")
    made = m.memory.allocate(Storage.STACK, parameter.describe(), size, alignment)
    m.frames[-1].objects.append(made)
    accesses.copy(m, True, made.pointer, pointer, Lanes(np.array(size, U64)))
    return made.pointer
