from hypothesis import given
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.analysis import expressions as ex
from irfuzz.analysis.loops import LoopInfo

LOOP = LoopInfo(ir.parse_function("define void @f() {\nbr label %l\nl:\nbr label %l\n}")).loops[0]
series = st.lists(st.integers(1, 255), min_size=2, max_size=5)


def recurrence(terms):
    return ex.recurrence([ex.constant(ir.I8, term) for term in terms], LOOP)


def stepped(terms, iterations):
    for _ in range(iterations):
        terms = [a + b for a, b in zip(terms, [*terms[1:], 0], strict=True)]
    return terms[0]


@given(series, series, st.integers(0, 3000))
def test_sums_and_products_of_recurrences_agree_with_running_the_loop(a, b, n):
    combined = recurrence(a) * recurrence(b) - recurrence(b) + 7
    value = ex.substitute(
        combined, lambda part: part.at(ex.constant(ir.I16, n)) if isinstance(part, ex.Recurrence) else None
    )
    assert value == ex.constant(ir.I8, stepped(a, n) * stepped(b, n) - stepped(b, n) + 7)
