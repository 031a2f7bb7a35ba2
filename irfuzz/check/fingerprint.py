"""A number for the kind of a rewrite, cheap enough for every case."""

from zlib import crc32

from irfuzz import ir


def fingerprint(source: ir.Function, target: ir.Function) -> int:
    """The kinds of instruction that a pass made fewer or more of, whatever their types, constants and names."""
    surplus: dict[_Shape, int] = {}
    for function, step in ((source, -1), (target, 1)):
        for block in function.blocks:
            inst = block.first
            while inst is not None:
                opcode = inst.opcode
                shape = opcode, inst.flags, _variant(inst) if opcode in _HAVE_VARIANTS else ""
                surplus[shape] = surplus.get(shape, 0) + step
                inst = inst.next
    total = 0
    for shape, count in surplus.items():
        if count:
            total += _codes.get((shape, count > 0)) or _code(shape, count > 0)
    return total


_Shape = tuple[str, frozenset[str], str]
_HAVE_VARIANTS = frozenset({"icmp", "fcmp", "call"})
_codes: dict[tuple[_Shape, bool], int] = {}


def _variant(inst: ir.Instruction) -> str:
    if isinstance(inst, ir.Compare):
        return inst.predicate
    return intrinsic.name if isinstance(inst, ir.Call) and (intrinsic := inst.intrinsic) else ""


def _code(shape: _Shape, added: bool) -> int:
    """The same in every process, which `hash` is not."""
    opcode, flags, variant = shape
    code = _codes[shape, added] = crc32(f"{opcode} {sorted(flags)} {variant} {added}".encode())
    return code
