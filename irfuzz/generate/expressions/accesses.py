"""Single loads and stores."""

from functools import cache
from typing import TypeVar

from irfuzz import ir
from irfuzz.generate.attributes import wide_range
from irfuzz.generate.expressions import addresses
from irfuzz.generate.expressions.addresses import element, place, size_of
from irfuzz.generate.expressions.results import gather
from irfuzz.generate.generator import Generator, Holes, Operation, Place
from irfuzz.generate.sorts import width_of

Access = TypeVar("Access", ir.Load, ir.Store)

POISON_METADATA_SINCE = 17  # before, a load that broke its metadata was undefined behaviour, as with !noundef
LOAD_ORDERINGS = ("unordered", "monotonic", "acquire", "seq_cst")
STORE_ORDERINGS = ("unordered", "monotonic", "release", "seq_cst")


@cache
def alias_tags() -> tuple[ir.MDNode, ...]:
    """Tags whose types descend from one another. All may alias, so any access can truthfully have any of them."""
    offset, parent, tags = ir.const_int(ir.I64, 0), ir.MDNode([ir.MDString("root")]), []
    for name in ("wide", "middle", "narrow"):
        parent = ir.MDNode([ir.MDString(name), parent, offset])
        tags.append(ir.MDNode([parent, parent, offset]))
    return tuple(tags)


def can_be_atomic(g: Generator, at: Place) -> bool:
    return at.type is at.type.scalar and width_of(at.type) in (8, 16, 32, 64) and at.align >= size_of(g, at.type)


def _qualify(g: Generator, access: Access, at: Place, orderings: tuple[str, ...]) -> Access:
    strategy = g.strategy
    access.volatile = g.chance(strategy.volatile)
    if g.chance(strategy.atomic) and can_be_atomic(g, at):
        access.ordering = g.pick(orderings)
    elif g.chance(0.12):
        access.align = 1
    if g.chance(strategy.metadata):
        access.metadata["tbaa"] = g.pick(alias_tags())
    return access


def load(g: Generator, at: Place) -> ir.Load:
    made = _qualify(g, ir.Load(at.type, at.pointer, at.align), at, LOAD_ORDERINGS)
    if g.chance(g.strategy.metadata / 2):
        if at.type is ir.PTR:
            made.metadata["nonnull"] = ir.MDNode()
        elif isinstance(at.type, ir.IntType) and at.type.width > 1 and g.chance(0.6):
            made.metadata["range"] = ir.MDNode(wide_range(g, at.type))
        if not made.metadata or g.chance(0.3) or g.strategy.release < POISON_METADATA_SINCE:
            made.metadata["noundef"] = ir.MDNode()
    return g.emit(made)


def stored_value(g: Generator, type: ir.Type) -> ir.Value:
    if type is not ir.PTR and g.chance(0.25):
        return g.constant(type)
    return gather(g, g.expression(type, g.below(3)), int(g.chance(0.3)))


def store(g: Generator, at: Place) -> ir.Store:
    return g.append(_qualify(g, ir.Store(stored_value(g, at.type), at.pointer, at.align), at, STORE_ORDERINGS))


def _load_operand(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
    return load(g, place(g, type))


def _look_up(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    """A load from a constant table."""
    if width_of(type) % 8:
        return None
    count = g.pick((2, 4, 4, 8))
    table = addresses.new_global(g, type, count, is_constant=True)
    index = addresses.small_index(g, count) if g.chance(0.5 + g.tame) else g.value(g.scalar("int", high=64) or ir.I64)
    at = element(g, table.value_type, table, 0, index) if g.byte() < 128 else element(g, type, table, index)
    return g.emit(ir.Load(type, at, addresses.aligned(g, type)))


OPERATIONS = (
    Operation("load", "loads", {"int": 3, "float": 3, "pointer": 1}, _load_operand, (), ("pointer",)),
    Operation("look-up", "loads", {"int": 0.5, "float": 0.5}, _look_up, (), ("pointer",)),
)
