"""Steps that put a plainer operation in another's place, so that the variants of one bug end as one reproducer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from irfuzz import ir
from irfuzz.check.rewrite import FAMILY_OF, PLAIN_OPERATION, operation
from irfuzz.reduce.draft import Draft, Edit, Original


def drop_overflow_checks(original: Original) -> Iterator[Edit]:
    """The first member of `uadd.with.overflow` and its like is plain arithmetic."""

    def edit(member: ir.ExtractValue, call: ir.Call, draft: Draft) -> None:
        draft[member].replace_with(ir.BinaryOp(operation(call)[1:4], draft[call].args[0], draft[call].args[1]))

    for inst in original.instructions:
        if isinstance(inst, ir.Call) and operation(inst).endswith(".with.overflow"):
            members = (user for user in inst.users if isinstance(user, ir.ExtractValue) and user.indices == (0,))
            yield from (partial(edit, member, inst) for member in members)


def use_stores(original: Original) -> Iterator[Edit]:
    """A small memset or copy becomes one store of an unknown value."""

    def edit(call: ir.Call, size: int, draft: Draft) -> None:
        twin = draft[call]
        ir.Store(draft.unknown(ir.int_type(8 * size), twin.function), twin.args[0], align=1).insert_before(twin)
        twin.erase()

    for inst in original.instructions:
        if isinstance(inst, ir.Call) and operation(inst) in ("memset", "memcpy", "memmove"):
            size = ir.int_value(inst.args[2])
            yield from [partial(edit, inst, size)] if size in (1, 2, 4, 8) else ()


def use_plain_operation(original: Original) -> Iterator[Edit]:
    """Some bugs need an instruction in a place, and any will do."""

    def edit(inst: ir.Instruction, draft: Draft) -> None:
        twin = draft[inst]
        operands: list[ir.Value] = [v for v in twin.operands if v.type is twin.type and isinstance(v, ir.Instruction)]
        operands += [draft.unknown(twin.type, twin.function) for _ in range(2 - len(operands))]
        twin.replace_with(ir.BinaryOp(PLAIN_OPERATION, operands[0], operands[1]))

    for inst in original.instructions:
        is_computed = not (inst.is_terminator or inst.opcode in ("phi", PLAIN_OPERATION))
        if is_computed and isinstance(inst.type.scalar, ir.IntType):
            yield partial(edit, inst)


def use_first_of_family(original: Original) -> Iterator[Edit]:
    """Every `srem` becomes a `udiv`, say. If the pass errs in the same way on both, they share the bug."""

    def edit(instructions: list[ir.Instruction], name: str, draft: Draft) -> None:
        for twin in [draft[inst] for inst in instructions]:
            if isinstance(twin, ir.Call):
                twin.callee = draft.module.declare_intrinsic(name, twin.args[0].type, twin.type)
            else:
                twin.opcode, twin.flags = name, twin.flags.intersection(ir.OPCODES[name].flags)

    groups: dict[str, list[ir.Instruction]] = {}
    for inst in original.instructions:
        groups.setdefault(operation(inst), []).append(inst)
    for name, instructions in groups.items():
        family = FAMILY_OF.get(name, (name,))
        yield from (partial(edit, instructions, plainer) for plainer in family[: family.index(name)])


def use_equality(original: Original) -> Iterator[Edit]:
    def edit(compare: ir.Compare, draft: Draft) -> None:
        draft[compare].predicate = "eq"

    return (
        partial(edit, inst) for inst in original.instructions if isinstance(inst, ir.Compare) and inst.opcode == "icmp"
    )


def absorb_operands(original: Original) -> Iterator[Edit]:
    """A pass may first make `x + y` of `x - -y`, and only then go wrong."""

    def edit(inst: ir.Instruction, index: int, value: ir.Value, draft: Draft) -> None:
        twin = draft[inst]
        twin.set_operand(index, draft[value])
        twin.opcode = PLAIN_OPERATION if isinstance(twin.type.scalar, ir.IntType) else "fadd"
        twin.flags = twin.flags.intersection(ir.OPCODES[twin.opcode].flags)

    for inst in original.instructions:
        for index, operand in enumerate(inst.operands if isinstance(inst, ir.BinaryOp) else ()):
            if isinstance(operand, ir.BinaryOp | ir.UnaryOp):
                variables = (value for value in operand.operands if not isinstance(value, ir.Constant))
                yield from (partial(edit, inst, index, value) for value in variables)
