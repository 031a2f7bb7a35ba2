"""Objective-C reference counting: assignments to strong variables, in any order and with anything between."""

from collections.abc import Callable

from irfuzz import ir
from irfuzz.generate.expressions import accesses, addresses
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.statements import calls
from irfuzz.generate.statements.flow import MAX_NESTING

# Objects never become values for expressions, which would access them. This key keeps them in scope all the same.
_OBJECT = ir.pointer_type(1)


def _call(g: Generator, name: str, result: ir.Type, argument: ir.Value) -> ir.Call:
    return g.append(ir.Call(g.module.declare(name, ir.function_type(result, [ir.PTR])), [argument]))


def _remember(g: Generator, made: ir.Value) -> ir.Value:
    g.values[_OBJECT].append(made)
    return made


def _variable(g: Generator) -> Place:
    known = [each for each in g.places if each.type is ir.PTR]
    if known and g.chance(0.6):
        return g.pick(known)
    g.places.append(addresses.address(g, ir.PTR))
    if g.chance(0.5):  # so that it often holds an object that the function also has by another name
        g.append(ir.Store(_object(g), g.places[-1].pointer, addresses.ALIGN))
    return g.places[-1]


def _object(g: Generator) -> ir.Value:
    known, how = g.values[_OBJECT], g.byte()
    if how >= 250:
        return ir.null(ir.PTR)
    if known and how < 176:
        return known[-1 - how % min(len(known), 3)]
    if g.has_room_for_arguments:
        made = g.argument(ir.PTR)
        g.arguments[ir.PTR].pop()
        return _remember(g, made)
    return g.pick(known) if known else ir.null(ir.PTR)


def _load(g: Generator, variable: Place) -> ir.Value:
    made = accesses.load(g, variable)
    return _remember(g, g.values[made.type].pop())


def _store(g: Generator, new: ir.Value, variable: Place) -> None:
    align = 1 if g.chance(0.03) else variable.align
    g.append(ir.Store(new, variable.pointer, align, g.chance(g.strategy.volatile)))


def _retain(g: Generator, target: ir.Value) -> ir.Value:
    result = _call(g, "llvm.objc.retain", ir.PTR, target)
    return _remember(g, result) if g.chance(0.5) else target


def _release(g: Generator, target: ir.Value) -> None:
    _call(g, "llvm.objc.release", ir.VOID, target)


def add_arc_step(g: Generator) -> None:
    """One retain, release, load or store of an object, a use of one, or any call."""
    steps: tuple[Callable[[], object], ...] = (
        lambda: _retain(g, _object(g)),
        lambda: _release(g, _object(g)),
        lambda: _load(g, _variable(g)),
        lambda: _store(g, _object(g), _variable(g)),
        lambda: _call(g, "ext.message", ir.VOID, _object(g)),
        lambda: g.keep(g.emit(ir.Load(ir.I8, _object(g), 1))),
        lambda: calls.add_call(g),
    )
    g.pick((*steps, *steps[:2]))()


def add_arc_assign(g: Generator) -> None:
    variable = _variable(g)
    order = g.pick(("lrsx", "lrsx", "rlsx", "lrxs", "rlxs", "lxrs", "rlsx", "lsrx"))
    new, old = _object(g), variable.pointer
    for step in order:
        if step == "l":
            old = _load(g, variable)
        elif step == "r":
            new = _retain(g, new if g.byte() < 240 else _object(g))
        elif step == "s":
            _store(g, new, variable if g.byte() < 240 else _variable(g))
        else:
            _release(g, old)
        if g.chance(0.18):
            g.next_record()
            add_arc_step(g)
        elif g.chance(0.04) and g.nesting < MAX_NESTING:
            g.left += 1
            g.statements(1)
