"""What a pass is seen to do and to ask for while it runs."""

import inspect
import runpy

import pytest

from irfuzz import ir
from irfuzz.campaign.coverage import Coverage
from irfuzz.campaign.learning.study import Lesson, Student
from irfuzz.campaign.learning.traits import branches_of
from irfuzz.check.outcome import Trail
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.generate import load_strategy
from irfuzz.ir import match as m
from irfuzz.passes.dce import dce

START = """
define i8 @f(i8 %x, i8 %y, ptr %p) {
  %v = load i8, ptr %p
  %a = add i8 %v, 5
  %b = xor i8 %a, %y
  %other = mul i8 %x, %x
  %r = sub i8 %b, %other
  ret i8 %r
}
"""
X, Y = m.value(), m.value()


def by_case(xor):
    match xor:
        case m.Xor(m.Add(_, m.Int(77)), m.URem(_, m.PowerOfTwo())):
            return True


WANTS = {
    "a flag": lambda xor: "nuw" in xor.lhs.flags,
    "a set of flags": lambda xor: xor.lhs.flags >= {"nuw"},
    "metadata": lambda xor: xor.lhs.lhs.metadata.get("range"),
    "an attribute": lambda xor: "noundef" in xor.rhs.attributes,
    "a number": lambda xor: xor.lhs.rhs.value + 3 == 101,
    "a width": lambda xor: xor.type.width == 23 or xor.lhs.rhs.type.width == 23,
    "an opcode": lambda xor: xor.lhs.opcode in ("sdiv", "udiv"),
    "a class": lambda xor: isinstance(xor.rhs, ir.Select),
    "the same value": lambda xor: xor.rhs is xor.lhs.lhs,
    "the same operands": lambda xor: (xor.lhs.lhs, xor.rhs) == (xor.rhs, xor.lhs.lhs),
    "the last operand of a pattern": lambda xor: m.xor(m.add(X, Y), m.shl(X, 3, flags="nsw")).match(xor),
    "several parts of a case": by_case,
}


def followed(transform, function):
    trail, coverage = Trail(), Coverage(transform)
    with coverage.tracer.following(function, trail):
        transform(function)
    return trail, coverage.tracer


@pytest.mark.parametrize("name", WANTS)
def test_a_pass_is_given_what_it_asks_for(name):
    want, needs_load = WANTS[name], name == "metadata"

    def transform(fn):
        for inst in list(fn.instructions()):
            if inst.opcode == "xor" and isinstance(inst.lhs, ir.BinaryOp):
                try:
                    is_ready = isinstance(inst.lhs.rhs, ir.Constant) and (inst.lhs.lhs.effects if needs_load else True)
                    if is_ready and want(inst):
                        inst.replace_with(ir.zero(inst.type))
                except AttributeError:
                    pass

    def fires(text):
        function = ir.parse(text).function("f")
        before = str(function)
        transform(function)
        return str(function) != before

    assert not fires(START)
    taken = branches_of(followed(transform, ir.parse_function(START))[0], fired=False)
    lessons = [Lesson(ir.parse_function(START), load_strategy("medley"), branch) for branch in sorted(taken)]
    cases = Student(load_subject(transform, SubjectOptions()), 1).study(lessons, taken, 2000)
    assert any(fires(text) for texts in cases for text in texts)


def studied(transform, text):
    """The cases that come of the branches that led to a rewrite."""
    taken = branches_of(followed(transform, ir.parse_function(text))[0], fired=True)
    lessons = [
        Lesson(ir.parse_function(text), load_strategy("medley"), each) for each in sorted(taken) if each.rewrites
    ]
    pages = Student(load_subject(transform, SubjectOptions()), 1).study(lessons, taken, 2000)
    return [ir.parse(text).function("f") for texts in pages for text in texts]


def test_each_obstacle_that_a_pass_puts_up_with_is_a_case_and_no_other():
    def transform(fn):
        earlier = {}
        for inst in list(fn.instructions()):
            if isinstance(inst, ir.Store):
                if inst.pointer in earlier:
                    earlier[inst.pointer].erase()
                earlier[inst.pointer] = inst
            elif inst.may_read_memory:
                earlier = {}

    text = "define void @f(ptr %p, i8 %x) {\n store i8 %x, ptr %p\n store i8 %x, ptr %p\n ret void\n}"
    calls = [inst for case in studied(transform, text) for inst in case.instructions() if isinstance(inst, ir.Call)]
    between = [call for call in calls if isinstance(call.previous, ir.Store) and isinstance(call.next, ir.Store)]
    assert any(call.may_unwind for call in between)
    assert any(not call.may_unwind and not call.always_continues for call in between)
    assert any(call.intrinsic for call in between)
    assert not any(call.may_read_memory for call in between)


def test_a_rule_is_tried_on_each_predicate_and_on_other_types():
    def transform(fn):
        for inst in list(fn.instructions()):
            match inst:
                case m.Select(m.ICmp(predicate), _, other) if not predicate.startswith("u"):
                    inst.replace_with(other)

    text = "define i8 @f(i8 %x, i8 %y) {\n %c = icmp eq i8 %x, %y\n %r = select i1 %c, i8 %x, i8 %y\n ret i8 %r\n}"
    tests = [inst for case in studied(transform, text) for inst in case.instructions() if inst.opcode == "icmp"]
    assert {inst.predicate for inst in tests} >= {"eq", "ne", "slt", "sle", "sgt", "sge"}
    assert {type(inst.lhs.type) for inst in tests} >= {ir.PointerType, ir.VectorType}


def test_a_rule_on_blocks_meets_phis_and_double_edges():
    def transform(fn):
        for block in fn.blocks[1:]:
            if block.predecessors:
                ir.Builder(block.terminator).freeze(ir.TRUE)

    cases = studied(transform, "define void @f() {\n br label %next\nnext:\n ret void\n}")
    blocks = [block for case in cases for block in case.blocks]
    assert any(len(block.phis) > 1 for block in blocks)
    assert any(len(block.predecessors) > len(set(block.predecessors)) for block in blocks)


def test_what_a_query_looks_through_is_put_under_the_rule_that_asks():
    def is_small(value):
        match value:
            case m.Freeze(inner):
                return is_small(inner)
            case m.LShr(_, m.Int(amount)):
                return amount > 0

    def transform(fn):
        for inst in list(fn.instructions()):
            if inst.opcode == "sext" and is_small(inst.value):
                inst.replace_with(ir.Cast("zext", inst.value, inst.type))

    text = "define i16 @f(i8 %x) {\n %a = lshr i8 %x, 2\n %r = sext i8 %a to i16\n ret i16 %r\n}"
    cases = [[inst for inst in case.instructions() if inst.opcode != "ret"] for case in studied(transform, text)]
    assert ["lshr", "freeze", "sext"] in [[inst.opcode for inst in case] for case in cases]
    assert 7 in {ir.int_value(inst.rhs) for case in cases for inst in case if inst.opcode == "lshr"}


def test_splitting_a_block_moves_nothing():
    def transform(fn):
        _, second, _, hoisted, *_ = fn.instructions()
        fn.entry.split_before(second)
        hoisted.move_before(second)

    function = ir.parse_function(START.replace("%b = xor i8 %a, %y", "br label %next\nnext:").replace("%b,", "%a,"))
    assert followed(transform, function)[0].moved == [3]


def test_a_rewrite_is_put_down_to_the_branches_of_its_own_round():
    def transform(fn):
        for inst in list(fn.instructions()):
            assert inst.parent  # pytest rewrites this, and the function is followed all the same
            if inst.opcode == "load":
                continue
            if inst.opcode == "mul":
                inst.replace_with(inst.lhs)

    trail, tracer = followed(transform, ir.parse_function(START))
    ways = {(fork.text, not way) for n, fork in tracer.forks.items() for way in (0, 1) if n + way in trail.leading}
    assert ways == {('inst.opcode == "load"', False), ('inst.opcode == "mul"', True)}


def test_a_pass_whose_file_has_changed_runs_as_it_was_loaded(tmp_path):
    path = tmp_path / "renames.py"
    path.write_text("def rename(fn):\n    fn.entry.name = 'loaded'\n")
    transform, function = runpy.run_path(str(path))["rename"], ir.parse_function(START)
    assert followed(transform, function)[0].lines == {(str(path), 2)}
    path.write_text("def rename(fn):\n    fn.entry.name = 'on disk now'\n")
    assert not followed(transform, function)[0].lines
    assert function.entry.name == "loaded"


def test_what_a_decorator_is_given_is_no_line_of_the_pass():
    source, first = inspect.getsourcelines(dce.function)
    start = first + next(index for index, line in enumerate(source) if line.startswith("def "))
    assert min(line for file, line in Coverage(dce).tracer.lines if file.endswith("dce.py")) > start
