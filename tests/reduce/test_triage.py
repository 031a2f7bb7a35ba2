import pickle

import pytest

from irfuzz import ir
from irfuzz.check.subjects.loading import load_subject
from irfuzz.reduce import Known, Triage
from irfuzz.reduce.known import Lesson


@pytest.fixture(scope="module")
def subject(subject):
    """The same pass from text to text, so that no culprit can be seen."""

    def on_text(text: str) -> str:
        module = ir.parse(text)
        for function in module.definitions:
            transform(function)
        return str(module)

    transform = subject.transform
    return load_subject(on_text, subject.options)


@pytest.fixture(scope="module")
def failures(failure_of, subject):
    def make(bug, count, start=0):
        template = "define i32 @f{0}(i32 %x, i32 %y) {{\n%a = mul i32 %x, {1}\n%r = {2}\nret i32 %r\n}}"
        return [failure_of(template.format(i, 2 * i + 3, bug), subject) for i in range(start, start + count)]

    return make


DIVISION, DISJUNCTION = "sdiv i32 %a, 4", "or i32 %a, %y"


def accounted(triaged):
    return len(triaged.reduced) + triaged.repeats.total() + len(triaged.waiting)


def test_a_rare_bug_in_a_flood_of_a_known_one_is_reduced_and_every_failure_is_accounted_for(subject, failures):
    known = Known()
    first = Triage(subject, known.before(0)).run(failures(DIVISION, 30), cases=100)
    assert len(first.reduced) == 1 and accounted(first) == 30
    known.learn(0, first.lesson)
    flood = failures(DIVISION, 40, 30) + failures(DISJUNCTION, 1, 70)
    second = Triage(subject, pickle.loads(pickle.dumps(known.before(1)))).run(flood, cases=100)
    assert ["or becomes xor" in reduced.cause for reduced in second.reduced] == [True]
    assert accounted(second) == 41 and len(second.waiting) >= 35


def test_when_failures_are_rare_each_repeat_is_confirmed_and_counted(subject, failures):
    known = Known()
    first = Triage(subject, known).run(failures(DIVISION, 1), cases=100)
    known.learn(0, first.lesson)
    later = Triage(subject, known.before(1000)).run(failures(DIVISION, 3, 1), cases=100)
    assert (later.reduced, later.repeats, later.waiting) == ([], {first.reduced[0].cause: 3}, [])


def test_a_site_is_reduced_once_and_not_at_all_if_a_stored_finding_has_it(subject, failure_of):
    crash = "define i8 @f(i8 %x) {{\nbr label %b\nb: %p = phi i8 [%x, %0]\n%r = urem i8 %p, {}\nret i8 %r\n}}"
    crashes = [failure_of(crash.format(number), subject) for number in (3, 5, 7)]
    fresh = Triage(subject, Known()).run(crashes, cases=100)
    (reduced,) = fresh.reduced
    assert fresh.repeats == {reduced.cause: 2}
    stored = Triage(subject, Known(Lesson({reduced.cause: reduced.cause}))).run(crashes, cases=100)
    assert (stored.reduced, stored.repeats) == ([], {reduced.cause: 3})


def test_what_is_known_depends_on_the_batches_and_not_on_when_they_arrive(subject, failures):
    bugs = (DIVISION, DISJUNCTION, DIVISION)
    results = [Triage(subject, Known()).run(failures(bug, 1, i), cases=100) for i, bug in enumerate(bugs)]
    in_order, backwards = Known(), Known()
    for i in (0, 1):
        in_order.learn(i, results[i].lesson)
    for i in (2, 1, 0):
        backwards.learn(i, results[i].lesson)
    assert in_order.before(2).so_far == backwards.before(2).so_far != backwards.before(3).so_far


def test_a_new_failure_at_the_deadline_is_kept_unreduced(subject, failures):
    (failure,) = failures(DISJUNCTION, 1)
    triaged = Triage(subject, Known(Lesson({"miscompile: another bug": "miscompile: another bug"}))).run(
        [failure], cases=100, stop=lambda: True
    )
    assert [(reduced.failure, reduced.complete) for reduced in triaged.reduced] == [(failure, False)]
