"""Returning each value that nothing uses, as a member of its own. Folded into one, the poison of any hides the rest."""

from collections.abc import Sequence

from irfuzz import ir
from irfuzz.generate.mutation.mutant import Mutant, is_plain
from irfuzz.generate.mutation.structure import observe, returns_of

_MOST_MEMBERS = 4


def _has_free_result(function: ir.Function) -> bool:
    is_promised = any({"sret", "returned"} & arg.attributes.keys() for arg in function.args)
    return not (function.is_used or function.return_attributes or is_promised)


def _set_result(function: ir.Function, type: ir.Type) -> None:
    function.signature = ir.function_type(type, function.signature.params, function.signature.variadic)


def _members(value: ir.Value) -> list[ir.InsertValue]:
    """The last one first."""
    chain = []
    while isinstance(value, ir.InsertValue) and value.has_one_use and len(value.indices) == 1:
        chain.append(value)
        value = value.aggregate
    return chain if isinstance(value, ir.Constant) else []


def unpack(function: ir.Function) -> list[ir.Value]:
    """Undo `pack`, but for the first member. Returns the others."""
    type, returns = function.return_type, returns_of(function)
    if not isinstance(type, ir.StructType) or not _has_free_result(function) or not all(map(is_plain, type.fields)):
        return []
    chains = [_members(ret.operands[0]) for ret in returns]
    if not type.fields or not all(chain and chain[-1].indices == (0,) for chain in chains):
        return []
    others = [member.value for chain in chains for member in chain[:-1]]
    for ret, chain in zip(returns, chains, strict=True):
        ret.set_operand(0, chain[-1].value)
        for member in chain:
            member.erase()
    _set_result(function, type.fields[0])
    return others


def _can_show(value: ir.Value) -> bool:
    is_alive = isinstance(value, ir.Instruction) and not ir.is_erased(value)
    return is_alive and is_plain(value.type) and not isinstance(value, ir.Alloca | ir.Invoke)


def pack(mutant: Mutant, also: Sequence[ir.Value] = (), shows_counter: bool = True) -> None:
    function, returns = mutant.function, returns_of(mutant.function)
    results = {ret.value for ret in returns}
    unused = [inst for block in mutant.blocks[::-1] for inst in block.instructions[::-1] if not inst.is_used]
    counters = [phi for block in mutant.blocks for phi in block.phis if phi in mutant.protected]
    counters = counters[: shows_counter and not mutant.g.chance(0.3)]  # or nothing might tell how often a loop ran
    values = [each for each in dict.fromkeys([*unused, *also, *counters]) if _can_show(each) and {each} != results]
    shown = [each for each in values if isinstance(each, ir.Instruction) and each.block in mutant.blocks]
    del shown[_MOST_MEMBERS:]
    if not shown or not returns:
        return
    if not _has_free_result(function) or isinstance(function.return_type, ir.StructType):
        for value in shown:
            observe(mutant, value)
        return
    keeps_result = len(results) > 1 or isinstance(returns[0].value, ir.Instruction)
    rows: list[list[ir.Value]] = [list(ret.operands) * keeps_result for ret in returns]
    for value in shown:
        updater = ir.SSAUpdater(value.type, initial=ir.zero(value.type))
        updater.define(value.block, value)
        for ret, row in zip(returns, rows, strict=True):
            row.append(updater.value_at_end(ret.block))
    type = ir.struct_type(each.type for each in rows[0]) if len(rows[0]) > 1 else rows[0][0].type
    for ret, row in zip(returns, rows, strict=True):
        whole = ir.poison(type) if len(row) > 1 else row[0]
        for index, member in enumerate(row if len(row) > 1 else ()):
            whole = ir.InsertValue(whole, member, [index]).insert_before(ret)
        ret.set_operands((whole,))
    _set_result(function, type)
