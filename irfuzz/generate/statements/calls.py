"""Calls: to outside functions, which the checker models within their attributes, and to functions of the module."""

import re
from functools import cache
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.choices import RECORD, SWARM_BYTES
from irfuzz.generate.expressions.addresses import ALIGN, ARGUMENT_ROOM, base_pointer, buffer
from irfuzz.generate.expressions.results import emit_return
from irfuzz.generate.generator import Generator
from irfuzz.generate.promises import agree_with_callee
from irfuzz.generate.statements import flow
from irfuzz.generate.statements.function import finish_function, start_function

_MEMORY_ATTRIBUTE_SINCE = 16
EXCEPTION = ir.struct_type([ir.PTR, ir.I32])
_CALLEE_SIZE = 10


class _Behaviour(NamedTuple):
    name: str
    promises: str
    memory: str = ""
    memory_before_16: str = ""


_UNWINDING = (
    _Behaviour("anything", ""),
    _Behaviour("throws", "willreturn", "none", "readnone"),
    _Behaviour("checks", "", "read", "readonly"),
    _Behaviour("logs", "willreturn", "inaccessiblemem: readwrite", "inaccessiblememonly"),
)
_BEHAVIOURS = (
    *_UNWINDING,
    _Behaviour("exits", "nounwind"),
    _Behaviour("returns", "nounwind willreturn"),
    _Behaviour("pure", "nounwind willreturn", "none", "readnone"),
    _Behaviour("reads", "nounwind willreturn", "read", "readonly"),
    _Behaviour("updates", "nounwind willreturn", "argmem: readwrite", "argmemonly"),
    _Behaviour("peeks", "nounwind willreturn", "argmem: read", "argmemonly readonly"),
    _Behaviour("counts", "nounwind willreturn", "inaccessiblemem: readwrite", "inaccessiblememonly"),
    _Behaviour("total", "nounwind willreturn speculatable", "none", "readnone"),
    _Behaviour("spins", "nounwind", "none", "readnone"),
    _Behaviour("fills", "nounwind willreturn", "argmem: write", "argmemonly writeonly"),
    _Behaviour("leaf", "nounwind willreturn nofree nosync nocallback"),
)
_BY_NAME = {each.name: each for each in _BEHAVIOURS}
# Where a call can do only one thing, no other check of a pass makes up for the one that it lacks.
ONE_EFFECT = ("throws", "spins", "reads", "peeks", "fills", "counts")


@cache
def _outside_name(behaviour: str, signature: ir.FunctionType, keeps_pointers: bool) -> str:
    types = [re.sub(r"\W", "", type.text) for type in (signature.result, *signature.params)]
    return ".".join(["ext", behaviour, *types] + ["borrows"] * (not keeps_pointers))


def _outside(g: Generator, behaviours: tuple[_Behaviour, ...]) -> tuple[ir.Function, list[ir.Value]]:
    """An outside function and arguments for it. Its name tells its attributes, so cases can share it."""
    earlier = g.memo.get("call")
    if isinstance(earlier, ir.Function) and behaviours is _BEHAVIOURS and g.chance(0.3):
        return earlier, [_argument(g, type) for type in earlier.signature.params]
    behaviour, result = g.pick(behaviours), ir.VOID if g.chance(0.35) else g.any_type()
    params = [ir.PTR if g.strategy.has("pointer") and g.chance(0.35) else g.any_type() for _ in _arity(g)]
    callee = g.memo["call"] = _declared(g, behaviour, ir.function_type(result, params))
    return callee, [_argument(g, type) for type in params]


def any_outside(g: Generator, signature: ir.FunctionType) -> ir.Function:
    return outside(g, g.pick((*_BY_NAME, *ONE_EFFECT)), signature)


def outside(g: Generator, behaviour: str, signature: ir.FunctionType) -> ir.Function:
    return _declared(g, _BY_NAME[behaviour], signature)


def is_outside(function: ir.Function | None) -> bool:
    """Whether it is one of those that the generator declares."""
    return function is not None and function.name.startswith("ext.") and not function.signature.variadic


def outside_declaration(name: str) -> str:
    """Of the outside function with that name, for the latest LLVM. Its types must be scalars."""
    _, kind, result, *params = name.removesuffix(".borrows").split(".")
    behaviour, pointer = _BY_NAME[kind], "ptr captures(none)" if name.endswith(".borrows") else "ptr"
    memory = f" memory({behaviour.memory})" * bool(behaviour.memory)
    return f"declare {result} @{name}({', '.join(params).replace('ptr', pointer)}) {behaviour.promises}{memory}"


def _declared(g: Generator, behaviour: _Behaviour, signature: ir.FunctionType) -> ir.Function:
    keeps_pointers = ir.PTR not in signature.params or g.byte() < 128
    callee = g.module.declare(_outside_name(behaviour.name, signature, keeps_pointers), signature)
    if not callee._users:
        has_memory = g.strategy.release >= _MEMORY_ATTRIBUTE_SINCE and behaviour.memory
        callee.attributes = dict.fromkeys(behaviour.promises.split(), "")
        callee.attributes |= (
            {"memory": behaviour.memory} if has_memory else dict.fromkeys(behaviour.memory_before_16.split(), "")
        )
        for arg in callee.args:
            arg.attributes = {"captures": "none"} if arg.type is ir.PTR and not keeps_pointers else {}
    return callee


def _arity(g: Generator) -> range:
    return range(g.below(3 * g.strategy.pressure + 1))


def _argument(g: Generator, type: ir.Type) -> ir.Value:
    return base_pointer(g, 1) if type is ir.PTR else g.expression_or_constant(type, g.below(2))


def _finish_call(g: Generator, call: ir.Call) -> None:
    for index, arg in enumerate(call.args):
        if g.chance(g.strategy.attributes) and not isinstance(arg, ir.Constant):
            call.param_attributes[index] = value_attributes(g, arg.type)
    agree_with_callee(call)
    if g.strategy.promises and not any(isinstance(arg, ir.Instruction) and arg.type is ir.PTR for arg in call.args):
        call.tail = "tail" if g.chance(0.4) else ""
    if call.type is ir.VOID:
        g.append(call)
        return
    if g.chance(g.strategy.attributes):
        call.return_attributes = value_attributes(g, call.type)
    g.emit(call)
    if g.chance(0.85):
        g.keep(call)


def add_call(g: Generator) -> None:
    _finish_call(g, ir.Call(*_outside(g, _BEHAVIOURS)))


def give_personality(function: ir.Function) -> None:
    function.set_operands((function.module.declare("ext.personality", ir.function_type(ir.I32, (), variadic=True)),))


def add_invoke(g: Generator) -> None:
    """The landing pad cleans up and resumes, or catches and then returns or rejoins."""
    if g.nesting >= flow.MAX_NESTING:
        return
    callee, args = (_internal(g) if g.chance(0.25) else None) or _outside(g, _UNWINDING)
    give_personality(g.function)
    start, before = g.block, g.scope()
    pad, after, ending = g.new_block(), g.new_block(), g.pick(("resume", "rejoin", "rejoin", "return"))
    invoke = g.append(ir.Invoke(callee, args, after, pad))
    agree_with_callee(invoke)
    g.enter(pad, before)
    clauses = [] if ending == "resume" else [ir.null(ir.PTR)]
    exception = g.append(ir.LandingPad(EXCEPTION, clauses, cleanup=not clauses))
    g.statements(2)
    result: ir.Instruction = invoke
    if ending == "rejoin":
        if invoke.type is not ir.VOID:
            result = ir.Phi(invoke.type, [(invoke, start), (g.expression_or_constant(invoke.type, 0), g.block)])
        g.append(ir.Jump(after))
    elif ending == "resume":
        g.append(ir.Resume(exception))
    else:
        emit_return(g, 1)
    g.enter(after, before)
    if result is not invoke:
        g.append(result)
    if result.type is not ir.VOID:
        g.values[result.type].append(result)
        g.keep(result)


def _define_callee(g: Generator) -> ir.Function:
    data = g.take(SWARM_BYTES + RECORD * _CALLEE_SIZE * (3 if g.strategy.promises else 1))
    inner = start_function(data, g.repertoire, g.symbol_name("callee"), g.module)
    inner.main, inner.palette, inner.focus = g.main, g.palette, g.main.scalar
    inner.result = ir.VOID if inner.result is ir.VOID else inner.any_type()
    inner.memo["is callee"], inner.nesting, inner.trips = True, flow.MAX_NESTING - 2, 8
    inner.function.linkage = "internal" if g.byte() < 208 else ""
    inner.function.attributes = dict.fromkeys(g.pick(("", "", "", "noinline", "alwaysinline")).split(), "")
    finish_function(inner, 2 + g.below(_CALLEE_SIZE))
    for arg in inner.function.args:
        if arg.type is ir.PTR and g.chance(0.15):
            arg.attributes = {"byval": ir.array_type(ir.I8, ARGUMENT_ROOM), "align": str(ALIGN)}
    g.left -= inner.count // 2
    return inner.function


def _internal(g: Generator) -> tuple[ir.Function, list[ir.Value]] | None:
    if "is callee" in g.memo:
        return None
    callee = g.memo.get("callee")
    if not isinstance(callee, ir.Function) or g.chance(0.5):
        callee = g.memo["callee"] = _define_callee(g)
    params = callee.signature.params
    return callee, [_object(g) if type is ir.PTR else _argument(g, type) for type in params]


def _object(g: Generator) -> ir.Value:
    return buffer(g, ARGUMENT_ROOM) if g.chance(0.2) else base_pointer(g, ARGUMENT_ROOM)


def add_callee(g: Generator) -> None:
    if found := _internal(g):
        _finish_call(g, ir.Call(*found))


def add_recursion(g: Generator) -> None:
    """A function that calls itself up to three times, and may combine the result with a value of its own."""
    if "is callee" in g.memo or g.trips > 4:
        return
    type = g.main
    inner = start_function(g.take(SWARM_BYTES + RECORD * _CALLEE_SIZE), g.repertoire, g.symbol_name("callee"), g.module)
    inner.main, inner.palette, inner.focus, inner.result, inner.left = type, g.palette, type.scalar, type, _CALLEE_SIZE
    callee = inner.function
    remaining = inner.argument(ir.I8)
    remaining.attributes = {}
    for _ in range(1 + g.below(2)):
        inner.argument(type)
    inner.takes_arguments, callee.linkage = False, "internal"
    callee.signature = ir.function_type(type, [arg.type for arg in callee.args])
    done, again, entry = inner.new_block(), inner.new_block(), inner.scope()
    inner.append(ir.Branch(inner.append(ir.Compare("eq", remaining, ir.const_int(ir.I8, 0))), done, again))
    inner.enter(done, entry)
    inner.append(ir.Return(inner.expression_or_constant(type, 1)))
    inner.enter(again, entry)
    own = inner.expression(type, 1)
    args = [inner.binary("add", remaining, -1), *(inner.expression(type, 1) for _ in callee.args[1:])]
    result: ir.Value = inner.emit(ir.Call(callee, args))
    inner.append(ir.Return(flow.accumulate(inner, result, own) if g.chance(0.6) else result))
    depth = g.binary("and", g.expression(ir.I8, 0), 3)
    g.keep(g.emit(ir.Call(callee, [depth, *(_argument(g, type) for _ in callee.args[1:])])))
