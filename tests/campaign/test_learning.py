from itertools import pairwise

from irfuzz import ir
from irfuzz.campaign.learning.wishes import wishes_of
from irfuzz.campaign.loop import run_campaign
from irfuzz.campaign.settings import PassSettings, Patience, Settings
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.ir import match as m
from irfuzz.report.files import finding_files

X, Y = m.value(), m.value()


def run(transform, **settings):
    subject = load_subject(transform, SubjectOptions(jit=False))
    settings = Settings([PassSettings(subject)], seed=1, measure_coverage=True, stop_at_first=True, **settings)
    return run_campaign(settings, finding_files)


def deep(fn):
    for inst in fn.instructions():
        match inst:
            case m.Sub(m.Mul(m.LShr(x, m.Int(3)), m.Int(77)), m.URem(y, _)) if x is y:
                raise ValueError("reached")


def test_learning_builds_a_shape_that_blind_generation_does_not():
    assert not run(deep, cases=300, strategies=["integer"]).findings
    (finding,) = run(deep, cases=300, strategies=["integer"], feedback=True).findings
    assert "reached" in finding.failure.summary


def forwards_copies(fn):
    """It forgets that the first source may have changed."""
    copies = [inst for inst in fn.entry if isinstance(inst, ir.Call) and inst.callee.name.startswith("llvm.memcpy")]
    for first, second in pairwise(copies):
        if first.args[0] is second.args[1] and first.args[2] is second.args[2] and first.next is not second:
            second.set_operand(1, first.args[1])
            second.param_attributes[1] = {}


def test_sketches_give_a_rewrite_its_hazard():
    (finding,) = run(forwards_copies, cases=600, feedback=True).findings
    assert finding.kind == "miscompile"


def test_shapes_and_words_are_read_from_the_pass():
    def asks(inst):
        match inst:
            case m.ICmp("slt" | "sgt", m.SMax([x, m.AllOnes()]), y) if x is y:
                return "nonnull" in inst.metadata
            case m.Abs([x, _]):
                return False
        return m.sub(m.add(X, Y, flags="nsw").one_use(), m.not_(X)).match(inst)

    wishes = wishes_of(asks)
    assert wishes.shapes == ("(icmp slt|sgt (smax x -1) x)", "(abs x)", "(sub (add nsw x y) (xor x -1))")
    assert {"nonnull", "smax", "add"} <= wishes.words


def test_a_shape_has_its_floats_and_each_link_of_a_chain():
    def asks(inst):
        match inst:
            case m.Select(m.FCmp("ogt", x, m.Float(1.0)), m.FNeg(y), z) if x is y is z:
                return True

    assert wishes_of(asks).shapes == ("(select (fcmp ogt x 1.0) (fneg x) x)",)


def drop_flags(fn):
    for inst in fn.instructions():
        if inst.flags and len(fn.args) < 100:
            inst.flags = frozenset()
        if inst.type is ir.int_type(77):
            inst.name = "odd"


def test_a_seed_learns_the_same_again():
    first, second = (
        run(drop_flags, cases=250, strategies=["integer"], feedback=True).statistics.total for _ in range(2)
    )
    assert (first.changed, first.live, first.tallies) == (second.changed, second.live, second.tallies)


def test_what_no_case_reached_is_listed():
    (coverage,) = run(drop_flags, cases=40, strategies=["integer"], follows=True).statistics.coverage.values()
    assert [line.text for line in coverage.unreached] == ['inst.name = "odd"']
    assert [branch.text for branch in coverage.untaken] == [
        "`len(fn.args) < 100` was never false",
        "`inst.type is ir.int_type(77)` was never true",
    ]


def test_a_reduction_ends_when_its_time_is_spent():
    for most, is_reduced in (0, False), (600, True):
        (finding,) = run(deep, cases=300, strategies=["integer"], feedback=True, most_reducing=most).findings
        assert finding.is_reduced is is_reduced


def test_patience_grows_with_news_up_to_its_most():
    patience = Patience(least=3, most=20)
    assert [patience.is_spent(*at) for at in ((2.9, 0), (3, 0), (6, 2), (7, 2), (19, 19), (20, 20))] == [
        False,
        True,
    ] * 3
