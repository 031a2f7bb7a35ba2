"""Operations that move lanes."""

from irfuzz import ir
from irfuzz.generate.expressions.operations import ANY_SORT, operand, value
from irfuzz.generate.generator import Generator, Holes, Operation


def vector_of(g: Generator, scalar: ir.Type) -> ir.VectorType:
    """Mostly a vector with as many lanes as the function's main type."""
    main, how = g.main, g.byte()
    return ir.vector_type(scalar, main.count if isinstance(main, ir.VectorType) and how < 208 else (2, 4, 3)[how % 3])


def _lane(g: Generator, count: int) -> ir.Value:
    if g.chance(0.15):
        index = g.value(g.scalar("int") or ir.I32, 128)
        return g.binary("and", index, 1) if g.chance(g.tame) else index
    return ir.const_int(ir.I64 if g.byte() < 192 else ir.I32, g.below(count))


def _extract(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if type is not type.scalar:
        return None
    source = vector_of(g, type)
    return g.emit(ir.ExtractElement(holes[0](g, source), _lane(g, source.count)))


def _insert(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if not isinstance(type, ir.VectorType):
        return None
    into = ir.poison(type) if type.count > 1 and g.chance(0.1) else holes[0](g, type)
    return g.emit(ir.InsertElement(into, holes[1](g, type.scalar), _lane(g, type.count)))


def shuffle_mask(g: Generator, count: int, source: int, inputs: int) -> list[int | None]:
    """`count` lanes out of `inputs` vectors of `source` lanes each."""
    shape, start, total = g.below(8), g.byte(), source * inputs
    mask: list[int | None]
    if shape == 0:
        mask = [lane % total for lane in range(count)]
    elif shape == 1:
        mask = [0 if start < 160 else start % total] * count
    elif shape == 2:
        mask = [(count - 1 - lane) % total for lane in range(count)]
    elif shape <= 4:  # a select between the two inputs
        mask = [(lane + source * (start >> lane % 8 & 1)) % total for lane in range(count)]
    elif shape == 5:
        mask = [(start + lane * (1 + (start >> 7))) % total for lane in range(count)]
    else:
        mask = [g.below(total) for _ in range(count)]
    if count > 1 and g.chance(0.35):
        mask[g.below(count)] = None
    return mask


def _shuffle(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if not isinstance(type, ir.VectorType):
        return None
    source = type if g.byte() < 176 else vector_of(g, type.scalar)
    is_unary = holes[1] is operand and g.chance(0.45)
    mask = shuffle_mask(g, type.count, source.count, 1 if is_unary else 2)
    lhs = holes[0](g, source)
    return g.emit(ir.ShuffleVector(lhs, ir.poison(source) if is_unary else holes[1](g, source), mask))


def splat(g: Generator, type: ir.VectorType, element: ir.Value) -> ir.Value:
    one = g.append(ir.InsertElement(ir.poison(type), element, ir.const_int(ir.I64, 0)))
    return g.emit(ir.ShuffleVector(one, ir.poison(type), [0] * type.count))


def _splat(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    return splat(g, type, holes[0](g, type.scalar)) if isinstance(type, ir.VectorType) else None


OPERATIONS = (
    Operation("extractelement", "lanes", ANY_SORT, _extract, (value,), ("vector",)),
    Operation("insertelement", "lanes", ANY_SORT, _insert, (operand, operand), ("vector",)),
    Operation("shufflevector", "lanes", ANY_SORT, _shuffle, (value, operand), ("vector",)),
    Operation("splat", "lanes", ANY_SORT, _splat, (value,), ("vector",)),
)
