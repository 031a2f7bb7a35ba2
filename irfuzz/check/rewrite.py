"""What a pass did to a reduced function, whatever its widths, constants and names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from irfuzz import ir
from irfuzz.ir.dominance import back_edges

PLAIN_OPERATION = "add"

# Operations that one piece of a pass often handles together, the plainest first.
FAMILIES = (
    ("udiv", "sdiv", "urem", "srem"),
    ("shl", "lshr", "ashr"),
    ("and", "or"),
    ("zext", "sext"),
    ("uitofp", "sitofp"),
    ("fptoui", "fptosi"),
    ("fadd", "fsub", "fmul", "fdiv", "frem"),
    ("umin", "umax", "smin", "smax"),
    ("ctlz", "cttz"),
    ("fshl", "fshr"),
    ("uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"),
    ("ushl.sat", "sshl.sat"),
    ("ucmp", "scmp"),
    ("minnum", "maxnum", "minimum", "maximum"),
    ("floor", "ceil", "rint", "nearbyint", "round", "roundeven"),
    tuple(f"{name}.with.overflow" for name in ("uadd", "usub", "umul", "sadd", "ssub", "smul")),
    tuple(f"vector.reduce.{name}" for name in ("add", "mul", "and", "or", "xor", "umin", "umax", "smin", "smax")),
)
FAMILY_OF = {name: family for family in FAMILIES for name in family}


def operation(inst: ir.Instruction) -> str:
    """The opcode, or an intrinsic's name without its types."""
    if not (isinstance(inst, ir.Call) and inst.callee.name.startswith("llvm.")):
        return inst.opcode
    return inst.intrinsic.name if inst.intrinsic else re.sub(r"^llvm\.|\.[a-z]*\d.*", "", inst.callee.name)


class Rewrite(NamedTuple):
    """The instructions that the pass took away or changed, and those that it made.

    `inputs` are what it left alone but read as operands. Instructions that merely carry a wrong value on are left out.
    """

    before: tuple[str, ...]
    after: tuple[str, ...]
    inputs: tuple[str, ...]
    traits: tuple[str, ...]
    families_taken: frozenset[str]
    families_made: frozenset[str]

    def __str__(self) -> str:
        before = " + ".join(self.before) or "nothing"
        inputs = f" of {', '.join(self.inputs)}" if self.inputs else ""
        traits = f" ({', '.join(self.traits)})" if self.traits else ""
        return f"{before}{inputs} becomes {' + '.join(self.after) or 'nothing'}{traits}"

    def is_another_rule_than(self, other: Rewrite) -> bool:
        """Whether it turns the same operations into wholly different ones, as a pass's next case would."""
        mine, theirs = self.families_made, other.families_made
        return self.families_taken == other.families_taken and bool(mine and theirs) and mine.isdisjoint(theirs)

    def is_within(self, other: Rewrite) -> bool:
        """Whether it takes and makes nothing that the other does not, with a family as one operation."""
        return self.families_taken <= other.families_taken and self.families_made <= other.families_made


def families_of(instructions: Iterable[ir.Instruction]) -> frozenset[str]:
    """Each goes by its plainest operation."""
    return frozenset(FAMILY_OF.get(name, (name,))[0] for name in map(operation, instructions))


def gone_and_made(source: ir.Function, target: ir.Function) -> tuple[list[ir.Instruction], list[ir.Instruction]]:
    old, new = _instructions(source), _instructions(target)
    return _unmatched(old, new), _unmatched(new, old)


def with_new_promises(source: ir.Function, target: ir.Function) -> list[tuple[ir.Call, str]]:
    """The target's calls that promise something new of their result, which `gone_and_made` passes over."""
    old = {_identity(inst): inst.return_attributes for inst in _instructions(source) if isinstance(inst, ir.Call)}
    found = []
    for inst in _instructions(target):
        if isinstance(inst, ir.Call) and (before := old.get(_identity(inst))) is not None:
            found += [
                (inst, name) for name, value in inst.return_attributes.items() if (name, value) not in before.items()
            ]
    return found


def rewrite_of(source: ir.Function, target: ir.Function) -> Rewrite:
    gone, made = gone_and_made(source, target)
    read = {operand for inst in gone for operand in inst.operands if isinstance(operand, ir.Instruction)} - set(gone)
    counts = Counter(map(_label, gone))
    return Rewrite(
        tuple(f"{'several ' * (counts[label] > 1)}{label}" for label in sorted(counts)),
        tuple(sorted(set(map(_label, made)))),
        tuple(sorted(set(map(_label, read)) - {PLAIN_OPERATION})),
        tuple(_traits(source, _instructions(source))),
        families_of(gone),
        families_of(made),
    )


def _instructions(function: ir.Function) -> list[ir.Instruction]:
    members = (symbol for symbol in ir.reachable_symbols([function]) if isinstance(symbol, ir.Function))
    return [inst for member in members for inst in member.instructions() if inst.opcode != "ret"]


def _unmatched(these: list[ir.Instruction], those: list[ir.Instruction]) -> list[ir.Instruction]:
    """Those of `these` that have no equal among `those`. Jumps only follow from the rest."""
    available, left = Counter(map(_identity, those)), []
    for inst in these:
        available[identity := _identity(inst)] -= 1
        if available[identity] < 0 and not isinstance(inst, ir.Jump):
            left.append(inst)
    return left


def _identity(inst: ir.Instruction) -> tuple[object, ...]:
    """An instruction is not changed by the replacement of the one that it uses, nor by swapping its operands."""
    operands = [_operand_identity(operand) for operand in inst.operands]
    if isinstance(inst, ir.Phi) or ir.OPCODES[inst.opcode].commutative:
        operands.sort()
    details = [getattr(inst, name, None) for name in ("predicate", "mask", "indices", "volatile", "ordering")]
    if isinstance(inst, ir.GetElementPtr):
        details = []
    return inst.name, inst.opcode, inst.flags, inst.type.text, *details, *operands


def _operand_identity(value: ir.Value) -> str:
    if isinstance(value, ir.Instruction | ir.Block):
        return ""
    return value.name or str(value)


def _label(inst: ir.Instruction) -> str:
    is_equality = isinstance(inst, ir.Compare) and inst.predicate in ("eq", "ne")
    return operation(inst) + " eq" * is_equality + " with flags" * bool(inst.flags)


def _traits(function: ir.Function, instructions: list[ir.Instruction]) -> Iterable[str]:
    """What the reducer could not take away, and the operations do not show."""
    operands = [operand for inst in instructions for operand in inst.operands]
    if any(isinstance(value.type, ir.VectorType) for value in (*instructions, *operands)):
        yield "vectors"
    lanes = [lane for value in operands if isinstance(value, ir.ConstantAggregate) for lane in value.operands]
    if any(isinstance(value, ir.Poison | ir.Undef) for value in (*operands, *lanes)):
        yield "poison or undef constants"
    if back_edges(ir.reverse_postorder(function)):
        yield "a loop"
