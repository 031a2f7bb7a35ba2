"""Two bugs of one shape get two culprits, and one bug gets one, however the pass is written."""

# ruff: noqa: SIM108, SIM114

import pytest

from irfuzz import ir
from irfuzz.check.subjects.loading import SubjectOptions, load_subject


def is_narrow(inst):
    return inst.type is ir.I8


def inline(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub" and is_narrow(inst):
            inst.replace_with(ir.BinaryOp("add", *inst.operands))
        elif inst.opcode == "sub":
            inst.flags = frozenset()
            inst.opcode = "add"


def rule(inst):
    if inst.opcode == "sub" and is_narrow(inst):
        return inst.lhs
    if inst.opcode == "sub":
        return inst.lhs
    return None


def dispatch(inst):
    for each in [rule]:
        if new := each(inst):
            return new
    return None


def driven(fn):
    for inst in fn.instructions():
        if (new := rule(inst)) is not None:
            inst.replace_with(new)


def replace(inst, new):
    inst.replace_all_uses_with(new)
    inst.erase()


def helped(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub" and is_narrow(inst):
            replace(inst, inst.lhs)
        elif inst.opcode == "sub":
            replace(inst, inst.lhs)


def driven_and_helped(fn):
    for inst in fn.instructions():
        new = dispatch(inst)
        if new:
            replace(inst, new)


def assigned(fn):
    for inst in fn.instructions():
        if inst.opcode != "sub":
            continue
        if is_narrow(inst):
            new = ir.BinaryOp("add", *inst.operands)
        else:
            new = ir.BinaryOp("add", *inst.operands)
        inst.replace_with(new)


def worded(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub":
            opcode = "add"
            if is_narrow(inst):
                opcode = "mul"
            inst.opcode = opcode


def conditional(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub":
            inst.replace_with(ir.BinaryOp("add" if is_narrow(inst) else "xor", *inst.operands))


RULES = {
    ir.I8: lambda inst: inst.lhs,
    ir.I16: lambda inst: inst.lhs,
}


def tabled(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub":
            inst.replace_with(RULES[inst.type](inst))


def planned(fn):
    plan = {}

    def note(inst):
        plan[inst] = 0

    for inst in fn.instructions():
        if inst.opcode == "sub" and is_narrow(inst):
            note(inst)
        elif inst.opcode == "sub":
            note(inst)
    for inst, index in plan.items():
        inst.replace_with(inst.operands[index])


def chosen(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub" and is_narrow(inst):
            yield inst
        elif inst.opcode == "sub":
            yield inst


def yielded(fn):
    for inst in list(chosen(fn)):
        inst.opcode = "add"


def worklist(fn):
    """Who put an instruction on the list has no part in what becomes of it."""
    todo = []
    for inst in fn.instructions():
        if "nsw" in inst.flags:
            todo.append(inst)
        else:
            todo.append(inst)
    for inst in todo:
        if inst.opcode != "sub":
            continue
        inst.opcode = "add"


def misplaced(fn):
    for inst in fn.instructions():
        if inst.opcode == "sub" and is_narrow(inst):
            inst.set_operand(0, inst)
        elif inst.opcode == "sub":
            inst.set_operand(0, inst)
        elif inst.opcode == "mul":
            inst.flags = frozenset()


def swaps(fn):
    for inst in fn.instructions():
        if inst.opcode == "mul":
            first, second = inst.operands
            inst.set_operand(0, second)  # wrong for a moment
            if first is not second:
                inst.set_operand(1, first)
        elif inst.opcode == "sub":
            inst.opcode = "add"


BODIES = (
    "%r = sub T %x, %y",
    "%a = mul T %x, %y\n%r = sub nsw T %a, 3",
    "%a = sub T %x, %y\n%b = sub T %a, 1\n%r = mul T %b, %x",
)


def blamed(transform, type, kind="miscompile"):
    subject = load_subject(transform, SubjectOptions(jit=False, isolate=False))
    texts = (f"define T @f(T %x, T %y) {{\n{body}\nret T %r\n}}".replace("T", type) for body in BODIES)
    outcomes = subject.examine([ir.parse_function(text) for text in texts])
    return subject.blamed([each for outcome in outcomes for each in outcome.failures if each.kind == kind])


@pytest.mark.parametrize(
    "transform", [inline, driven, helped, driven_and_helped, assigned, worded, conditional, tabled, planned, yielded]
)
def test_each_rule_is_one_culprit_whatever_the_input(transform):
    narrow, wide = ([each.culprit.site for each in blamed(transform, type)] for type in ("i8", "i16"))
    assert (len(narrow), len(wide)) == (3, 3)
    assert len(set(narrow)) == len(set(wide)) == 1
    assert narrow != wide


def test_a_worklist_does_not_split_a_bug():
    assert len({each.culprit.site for each in blamed(worklist, "i8")}) == 1


def test_two_lines_that_break_one_rule_of_the_verifier_are_two_culprits():
    narrow, wide = (blamed(misplaced, type, "invalid-ir") for type in ("i8", "i16"))
    assert len({each.site for each in narrow + wide}) == 1
    assert [len({each.culprit.site for each in some}) for some in (narrow, wide, narrow + wide)] == [1, 1, 2]


def test_a_step_that_is_wrong_only_for_a_moment_is_not_blamed():
    lines = {frame.text for each in blamed(swaps, "i8") for frame in each.culprit.frames}
    assert lines == {'inst.opcode = "add"'}
