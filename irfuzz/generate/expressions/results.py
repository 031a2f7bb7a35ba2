"""Making the results of statements count: converting them and folding them into one value."""

from irfuzz import ir
from irfuzz.generate.expressions.vectors import splat
from irfuzz.generate.generator import Generator
from irfuzz.generate.sorts import is_number, sort_of, width_of

_FOLDS = ("xor", "add", "sub")


def convert(g: Generator, value: ir.Value, type: ir.Type) -> ir.Value:
    """An integer or float of any shape, as another such type."""
    if value.type.with_scalar(type.scalar) is not type or type.with_scalar(value.type.scalar) is not value.type:
        if isinstance(value.type, ir.VectorType):
            value = g.emit(ir.ExtractElement(value, ir.const_int(ir.I64, g.below(value.type.count))))
        if isinstance(type, ir.VectorType):
            return splat(g, type, convert(g, value, type.scalar))
    if value.type is type:
        return value
    from_float, to_float = sort_of(value.type) == "float", sort_of(type) == "float"
    is_wider = width_of(type) > width_of(value.type)
    if from_float and not to_float:
        return convert(g, g.emit(ir.Compare("olt", value, ir.zero(value.type))), type)
    if to_float:
        opcode = "sitofp" if not from_float else "fpext" if is_wider else "fptrunc"
    else:
        opcode = g.pick(("zext", "sext")) if is_wider else "trunc"
    return g.emit(ir.Cast(opcode, value, type))


def gather(g: Generator, value: ir.Value, most: int) -> ir.Value:
    """Fold into `value` up to `most` pending results."""
    sort = sort_of(value.type)
    while g.pending and most and sort != "pointer":
        other = g.pending.pop()
        if other is not value:
            opcode = "fadd" if sort == "float" else "xor" if sort == "bool" else g.pick(_FOLDS)
            value = g.binary(opcode, value, convert(g, other, value.type))
            most -= 1
    return value


def emit_return(g: Generator, depth: int) -> None:
    type = g.result
    if type is ir.VOID:
        g.append(ir.Return())
    elif isinstance(type, ir.StructType) and (len(type.fields) != 2 or not all(map(is_number, type.fields))):
        g.append(ir.Return(ir.zero(type)))
    elif isinstance(type, ir.StructType):
        # The second member is a value from inside the first, which so has a use that outlives any rewrite.
        first = gather(g, g.expression(type.fields[0], depth), len(g.pending))
        inner = g.values[type.fields[1]][:-1]
        second = g.pick(inner) if inner else g.expression(type.fields[1], 2)
        half = g.append(ir.InsertValue(ir.poison(type), first, [0]))
        g.append(ir.Return(g.append(ir.InsertValue(half, second, [1]))))
    else:
        g.append(ir.Return(gather(g, g.expression(type, depth), 1 << 30)))
