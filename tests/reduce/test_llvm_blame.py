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
DECLARED = "declare float @llvm.fabs.f32(float)\ndeclare float @llvm.copysign.f32(float, float)\n"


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


def test_a_release_that_ignores_the_counter_blames_no_rewrite(tool):
    (failure,) = blamed(load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-19"))), HOISTED)
    assert failure.culprit is None
