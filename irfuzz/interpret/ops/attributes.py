"""The attributes and metadata that make a value poison, or its use undefined behaviour."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_

from irfuzz import ir
from irfuzz.interpret.features import FUNCTION_ATTRIBUTES, METADATA, VALUE_ATTRIBUTES, Support
from irfuzz.interpret.ops import denormals, floats, pointers
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells, ieee, integers, loose_bits
from irfuzz.interpret.values.lanes import (
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    either,
    leaves,
    loose_lanes,
    map_leaves,
    some,
)

_RUNNING = Support.MODELLED, Support.NO_MEANING
_FUNCTION_ATTRIBUTES = FUNCTION_ATTRIBUTES.having(*_RUNNING)
_SIZED = frozenset({"dereferenceable", "dereferenceable_or_null", "sret", "byref"})
_WRITABLE = frozenset({"writable", "sret", "initializes"})
_FLOAT_MODES = ("no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math")
_METADATA_AS_ATTRIBUTE = ("nonnull", "noundef", "align", "dereferenceable", "dereferenceable_or_null", "nofpclass")
VALUE_FREE_METADATA = METADATA.having(*_RUNNING) - {"range", *_METADATA_AS_ATTRIBUTE}


def bearing_attributes(layout: ir.DataLayout, owner: ir.Function | ir.Call) -> ir.Attributes:
    """The function attributes that `check_function_attributes` does anything for."""
    return {
        name: argument
        for name, argument in owner.attributes.items()
        if name in denormals.ATTRIBUTES
        or FUNCTION_ATTRIBUTES[name] is Support.UNDECIDED
        or _changes_floats(name, argument)
        or (name not in _FUNCTION_ATTRIBUTES and not name.startswith('"'))
    }


def _changes_floats(name: str, argument: object) -> bool:
    return name.strip('"').startswith(_FLOAT_MODES) and argument != '"false"'


def check_function_attributes(m: Machine, owner: ir.Function | ir.Call) -> None:
    if owner.attributes.keys() <= _FUNCTION_ATTRIBUTES:
        return
    for name, argument in m.fact(bearing_attributes, owner).items():
        if name in denormals.ATTRIBUTES:
            m.state(denormals.Flushing)
            if m.inputs.plain and argument not in ('"ieee"', '"ieee,ieee"'):
                m.unmodelled("a native run does not set the denormal mode")
        elif FUNCTION_ATTRIBUTES[name] is Support.UNDECIDED or _changes_floats(name, argument):
            m.unmodelled(f"the attribute {name} changes floating-point arithmetic")
        else:
            raise Unsupported(f"the attribute {name}")


def _outside_ranges(m: Machine, type: ir.Type, value: Lanes, ranges: Sequence[tuple[int, int]]) -> Array:
    inside = reduce(either, [integers.in_range(m.widths[type], value.bits, *bounds) for bounds in ranges])
    if value.loose is None:
        return ~inside
    risky = reduce(and_, [loose_bits.may_leave_range(m.widths[type], value, *bounds) for bounds in ranges])
    return either(~inside, m.maybe_poison(loose_lanes(value) & risky))


def _is_null(m: Machine, type: ir.Type, pointer: Lanes, argument: str) -> Array:
    return either(pointer.bits == WORD.zero, m.maybe_poison(loose_lanes(pointer)))


def is_misaligned(m: Machine, type: ir.Type, pointer: Lanes, alignment: Array) -> Array:
    w = m.widths[type]
    low_bits, unknown = (alignment - w.one) & w.mask, pointers.as_number(m, pointer).loose
    risky = None if unknown is None else m.maybe_poison((unknown & low_bits).astype(bool))
    return either((pointer.bits & low_bits).astype(bool), risky)


def _in_classes(m: Machine, type: ir.Type, value: Lanes, argument: str) -> Array:
    classes = reduce(int.__or__, [ieee.CLASS_MASKS.get(word) or int(word) for word in argument.split()])
    verdict = floats.classify(m, type, value, classes)
    return either(verdict.bits.astype(bool), m.maybe_poison(loose_lanes(verdict)))


_POISONS: dict[str, Callable[[Machine, ir.Type, Lanes, str], Array]] = {
    "nonnull": _is_null,
    "align": lambda m, type, value, text: is_misaligned(m, type, value, m.widths[type].constant(int(text))),
    "range": lambda m, type, value, text: _outside_ranges(m, type, value, [ir.range_bounds(text)]),
    "nofpclass": _in_classes,
}
_BINDING = frozenset({"noundef", *_POISONS, *_SIZED, *_WRITABLE})


def _poison(m: Machine, type: ir.Type, value: Datum, test: Callable[[ir.Type, Lanes], Array], reason: str) -> Datum:
    def apply(leaf_type: ir.Type, leaf: Lanes) -> Lanes:
        if not some(broken := test(leaf_type, leaf)):
            return leaf
        if m.observer and (leaf.poison is None or some(broken & ~leaf.poison)):
            m.observer.poisons(reason)
        return leaf.poisoned(broken)

    return map_leaves(type, value, apply)


def require_dereferenceable(m: Machine, pointer: Lanes, size: Array | int, what: str, or_null: bool = False) -> None:
    m.require_known(pointer, what)
    if isinstance(size, int) and m.memory.common_row(pointer, size) is not None:
        return
    _, room, life = m.memory.extent(pointer)
    lacking = (room < size) | (life < Life.ENDED.value)
    m.undefined(lacking & (pointer.bits != 0 if or_null else YES) & (size != 0), f"{what} is not dereferenceable")


def binding(attribute_sets: Sequence[ir.Attributes]) -> list[ir.Attributes]:
    """What `constrain` heeds of them, and that once: front ends repeat a callee's attributes at each call."""
    found: list[ir.Attributes] = []
    for attributes in attribute_sets:
        kept = {name: attributes[name] for name in attributes if name in _BINDING or _is_unsupported(name)}
        found += [kept] * bool(kept and kept not in found)
    return found


def _is_unsupported(name: str) -> bool:
    return VALUE_ATTRIBUTES[name] is Support.UNSUPPORTED and not name.startswith('"')


def constrain(m: Machine, type: ir.Type, value: Datum, attribute_sets: Sequence[ir.Attributes], what: str) -> Datum:
    """Pass a value through the attributes of a parameter or a result."""
    for attributes in attribute_sets:
        for name, argument in attributes.items():
            if name in _POISONS:
                test, text = _POISONS[name], str(argument)
                reason = f"{what} breaks its attribute {name}{f'({text})' if text else ''}"
                value = _poison(m, type, value, lambda t, leaf: test(m, t, leaf, text), reason)  # noqa: B023
            elif name not in _BINDING and _is_unsupported(name):
                raise Unsupported(f"the attribute {name}")
    for attributes in attribute_sets:
        if "noundef" in attributes:
            for _, leaf in leaves(type, value):
                m.require_defined(leaf, f"{what}, which is noundef,")
        if _SIZED.isdisjoint(attributes) and _WRITABLE.isdisjoint(attributes):
            continue
        # LLVM assumes that an sret pointer can be stored to.
        if m.reading.trusts_promises and isinstance(pointee := attributes.get("sret"), ir.Type):
            require_dereferenceable(m, value, cells.size_of(m.layout, pointee), what)
            if "align" not in attributes:
                m.undefined(value.bits % m.layout.alignment(pointee) != 0, f"{what} is misaligned")
        if isinstance(pointee := attributes.get("byref"), ir.Type):
            require_dereferenceable(m, value, cells.size_of(m.layout, pointee), what)
        for name in ("dereferenceable", "dereferenceable_or_null"):
            if name in attributes:
                require_dereferenceable(m, value, int(str(attributes[name])), what, name.endswith("null"))
        if "writable" in attributes and any(not _SIZED.isdisjoint(each) for each in attribute_sets):
            m.undefined(m.memory.extent(value)[2] == Life.READ_ONLY.value, f"{what} is not writable")
        for guard in m.memory.guards if m.has_memory and not _WRITABLE.isdisjoint(attributes) else ():
            guard.allow_stores(value)
    return value


def constrain_parameters(m: Machine, function: ir.Function, args: list[Datum]) -> list[Datum]:
    """For a call from outside the module."""
    pairs = zip(function.args, args, strict=True)
    return [constrain(m, arg.type, value, [arg.attributes], f"argument {arg.describe()}") for arg, value in pairs]


def _numbers(node: ir.MDNode) -> list[int]:
    return [ir.int_value(operand) or 0 for operand in node.operands if isinstance(operand, ir.Value)]


def _read_metadata(layout: ir.DataLayout, inst: ir.Instruction) -> list[tuple[str, list[int]]]:
    return [(kind, _numbers(node)) for kind, node in inst.metadata.items() if kind not in VALUE_FREE_METADATA]


def constrain_by_metadata(m: Machine, inst: ir.Instruction, value: Datum) -> Datum:
    attributes: ir.Attributes = {}
    for kind, numbers in m.fact(_read_metadata, inst):
        if kind == "range":
            ranges = list(zip(numbers[::2], numbers[1::2], strict=True))
            reason = "the value is outside its !range"
            value = _poison(m, inst.type, value, lambda t, leaf: _outside_ranges(m, t, leaf, ranges), reason)  # noqa: B023
        elif kind in _METADATA_AS_ATTRIBUTE:
            attributes[kind] = str(numbers[0]) if numbers else ""
        elif METADATA[kind] is Support.UNDECIDED:
            m.doubt(YES, f"the promise of !{kind} is not checked")
        elif METADATA[kind] is Support.UNSUPPORTED and (kind in METADATA or kind not in m.inputs.survey.on_all_sides):
            if kind in METADATA or m.source is not None:
                raise Unsupported(f"the metadata !{kind}")
            m.doubt(YES, f"only the source has !{kind}, whose meaning is not known")
    return constrain(m, inst.type, value, [attributes], "the loaded value") if attributes else value
