"""Bugs of LLVM 22's InstCombine, told apart by the one rewrite that is wrong."""

import pytest

from irfuzz import ir
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.coverage import probe
from irfuzz.process.snapshot import Untraceable
from irfuzz.report.headline import headline

HOISTED = "%a = fmul float %x, %y\n%r = fneg ninf float %a"
# Only after other rewrites is there an fneg to hoist.
HOISTED_LATER = "%a = fdiv float %x, %y\n%b = fmul float %a, 1.0\n%r = fsub ninf float -0.0, %b"
SWAPPED = "%a = fsub float %x, %y\n%r = fneg ninf nsz float %a"
OPEN_SIGN = "%c = fcmp olt float %x, %y\n%a = select nsz i1 %c, float 0.0, float 1.0\n%r = call float @llvm.{}"
FROZEN = "%a = call nofpclass(nan) float @llvm.{}.f32(float %x)\n%r = freeze float %a"
DECLARED = "declare float @llvm.copysign.f32(float, float)\n" + "".join(
    f"declare float @llvm.{name}.f32(float)\n" for name in ("fabs", "floor", "sqrt")
)


def blamed(subject, *bodies):
    texts = (f"{DECLARED}define float @f(float %x, float %y) {{\n{body}\nret float %r\n}}" for body in bodies)
    outcomes = subject.examine([ir.parse(text).function("f") for text in texts])
    return subject.blamed([outcome.failures[0] for outcome in outcomes])


@pytest.fixture
def opt(tool):
    return load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-22")))


@pytest.mark.parametrize("may_trace", [True, False])
def test_one_rewrite_is_one_cause_whatever_led_to_it(opt, monkeypatch, may_trace):
    def refuse(*_):
        raise Untraceable("this system does not allow ptrace")

    if not may_trace:
        monkeypatch.setattr(probe, "Snapshot", refuse)
    first, later, other = blamed(opt, HOISTED, HOISTED_LATER, SWAPPED)
    assert first.culprit.site == later.culprit.site != other.culprit.site
    assert headline(later) == "fdiv + fneg ninf become fneg ninf + fdiv ninf, which adds poison"
    assert len({frame for each in (first, later, other) for frame in each.culprit.frames}) == 2 * may_trace


def test_the_function_is_named_where_there_are_symbols():
    (failure,) = blamed(load_subject("llvm:instcombine"), HOISTED_LATER)
    assert [frame.function for frame in failure.culprit.frames] == ["llvm::InstCombinerImpl::hoistFNegAboveFMulFDiv"]


def test_rewrites_that_one_analysis_misleads_are_one_cause(opt):
    uses = ("fabs.f32(float %a)", "copysign.f32(float %a, float 1.0)")
    own_flag = "%a = fdiv float %x, %y\n%r = fneg nsz float %a"
    first, second, other = blamed(opt, *map(OPEN_SIGN.format, uses), own_flag)
    assert first.culprit.site == second.culprit.site != other.culprit.site


def test_a_small_function_is_one_cause_whatever_it_moves_past(opt):
    first, second = blamed(opt, *map(FROZEN.format, ("floor", "sqrt")))
    assert first.culprit.site == second.culprit.site


def test_setting_an_operand_is_one_cause_and_the_code_that_clears_away_the_old_one_is_not_blamed(opt):
    text = "define V @f(V %x, V %y) {\n%c = icmp eq V %x, <i4 0, i4 undef>\n%a = OP\n"
    text += "%r = select <2 x i1> %c, V %a, V %y\nret V %r\n}"
    text += "\ndeclare V @llvm.smin.v2i4(V, V)"
    olds = "and V %x, splat (i4 1)", "call V @llvm.smin.v2i4(V %x, V zeroinitializer)"
    functions = [ir.parse(text.replace("OP", old).replace("V", "<2 x i4>")).function("f") for old in olds]
    first, second = opt.blamed([each.failures[0] for each in opt.examine(functions, thorough=True)])
    assert (first.culprit.site, first.culprit.frames) == (second.culprit.site, [])


def test_a_pointer_of_the_wrong_provenance_is_one_cause_whatever_uses_it(opt):
    text = "define i8 @f(ptr %p) {\n%n = ptrtoint ptr %p to i64\n%q = inttoptr i64 %n to ptr\nUSE\n}"
    uses = "%v = load i8, ptr %q\nret i8 %v", "store i8 1, ptr %q\nret i8 0"
    functions = [ir.parse(text.replace("USE", use)).function("f") for use in uses]
    first, second = opt.blamed([each.failures[0] for each in opt.examine(functions)])
    assert first.culprit.site == second.culprit.site


def test_rewrites_that_overlook_an_attribute_of_an_argument_are_one_cause(opt):
    text = (
        "define i8 @f(i8 %x) {\nBODY\nret i8 %r\n}\ndeclare i8 @llvm.abs.i8(i8, i1)\ndeclare i8 @llvm.ctlz.i8(i8, i1)"
    )
    bodies = (
        "%a = call i8 @llvm.abs.i8(i8 range(i8 1, 9) %x, i1 false)\n%c = icmp eq i8 %x, 0\n"
        "%r = select i1 %c, i8 0, i8 %a",
        "%c = icmp ugt i8 %x, 1\n%d = add i8 %x, -1\n%z = call i8 @llvm.ctlz.i8(i8 range(i8 0, -1) %d, i1 false)\n"
        "%n = sub i8 8, %z\n%s = shl i8 1, %n\n%r = select i1 %c, i8 %s, i8 1",
        "%r = call i8 @llvm.smin.i8(i8 range(i8 0, 9) 0, i8 %x)",  # here the rewrite moves the argument
    )
    text += "\ndeclare i8 @llvm.smin.i8(i8, i8)"
    functions = [ir.parse(text.replace("BODY", body)).function("f") for body in bodies]
    first, second, other = opt.blamed([each.failures[0] for each in opt.examine(functions)])
    assert first.culprit.site == second.culprit.site != other.culprit.site


def test_a_release_that_ignores_the_counter_blames_no_rewrite(tool):
    (failure,) = blamed(load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-19"))), HOISTED)
    assert failure.culprit is None
