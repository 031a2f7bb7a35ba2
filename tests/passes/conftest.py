import pytest

from irfuzz import ir
from irfuzz.check.outcome import Status
from irfuzz.check.refinement.examination import refines
from irfuzz.passes import BUILT_IN


@pytest.fixture
def transform():
    """Run a built-in pass on the last function of some IR, and give the result, which must verify."""

    def run(name, text):
        fn = ir.parse_function(text)
        ir.verify(fn)
        BUILT_IN[name].run(fn)
        ir.verify(fn)
        return fn

    return run


@pytest.fixture
def correctly(transform):
    """Like `transform`, and the result must also refine the source."""

    def run(name, text):
        fn = transform(name, text)
        verdict = refines(ir.parse_function(text), fn, thorough=True)
        assert verdict.status is Status.OK, verdict.detail
        return fn

    return run
