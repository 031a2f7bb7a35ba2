"""Shuffles of the shapes that processors have instructions for, and bitcasts between any two ways to cut a register."""

from irfuzz import ir
from irfuzz.generate.expressions.operations import ANY_SORT, operand, value
from irfuzz.generate.generator import Generator, Holes, Operation
from irfuzz.generate.sorts import width_of
from irfuzz.generate.strategy import MAX_LANES

_MOST_BITS = 1024


def _mask(g: Generator, count: int, source: int, bits: int) -> list[int]:
    """Many instructions do the same in each 128 bits, or treat several neighbouring lanes as one."""
    group = min(g.pick((1, 1, 1, 2, 2, 4, 8)), count, source)
    block = max(min(g.pick((128, 128, 64, _MOST_BITS)) // (bits * group), source // group), 1)
    start, shape, stride = g.below(2 * block), g.below(8), g.pick((2, 2, 3, 4))
    chosen = [g.below(2 * block) for _ in range(min(block, 16))]
    half = block // 2 * (start & 1)

    def within(lane: int) -> int:
        """Of the blocks of both inputs, one after the other."""
        return (
            half + lane // 2 + block * (lane & 1),  # interleave
            start % stride + lane * stride,  # every so many
            start + lane,  # slide
            (lane & ~1) + (start & 1) + block * (lane & 1),  # transpose
            lane + block * (chosen[lane % len(chosen)] & 1),  # blend
            (lane ^ start) % block,  # swap neighbours
            lane // stride if lane % stride == 0 else block,  # spread out
            chosen[lane % len(chosen)],
        )[shape] % (2 * block)

    places = ((lane // group // block * block, within(lane // group % block), lane % group) for lane in range(count))
    return [((base + at % block) * group + part + source * (at // block)) % (2 * source) for base, at, part in places]


def _permute(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    if not isinstance(type, ir.VectorType):
        return None
    count = g.pick((type.count, type.count, type.count, type.count * 2, max(type.count // 2, 1)))
    source = ir.vector_type(type.scalar, count if count <= MAX_LANES else type.count)
    mask: list[int | None] = [*_mask(g, type.count, source.count, width_of(type))]
    for _ in range(g.pick((0, 0, 0, 1, 1, type.count // 2))):
        mask[g.below(type.count)] = g.below(2 * source.count) if g.chance(0.3) else None
    first = holes[0](g, source)
    second = ir.zero(source) if g.chance(0.2) else first if g.chance(0.15) else holes[1](g, source)
    return g.emit(ir.ShuffleVector(first, second, mask))


def _recut(g: Generator, type: ir.Type, holes: Holes) -> ir.Value | None:
    total = width_of(type) * (type.count if isinstance(type, ir.VectorType) else 1)
    scalar = g.pick((*g.palette, ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.int_type(min(total, 256))))
    count, rest = divmod(total, width_of(scalar))
    source = scalar if count <= 1 else ir.vector_type(scalar, count)
    if rest or count > MAX_LANES or source is type:
        return None
    return g.emit(ir.Cast("bitcast", holes[0](g, source), type))


OPERATIONS = (
    Operation("permute", "machine", ANY_SORT, _permute, (value, operand), ("vector",)),
    Operation("recut", "machine", {"int": 1, "bool": 0.5, "float": 1}, _recut, (value,), ("vector",)),
)
