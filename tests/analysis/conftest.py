import pytest

from irfuzz import ir
from irfuzz.check.outcome import Status
from irfuzz.check.refinement.examination import refines
from irfuzz.generate import case_bytes, generate, load_strategy


@pytest.fixture
def on_generated():
    """Run a transform on generated functions. Each result must verify and refine its source, and some must differ."""

    def run(transform, strategy_name, count, at_least=5):
        strategy, checked = load_strategy(strategy_name), 0
        for number in range(count):
            source = generate(case_bytes(0, number, strategy), strategy, "f", ir.Module())
            target = ir.extract(source)
            before = str(target)
            transform(target)
            ir.verify(target)
            if str(target) != before:
                verdict = refines(source, target)
                assert verdict.status not in (Status.FAILED, Status.UNSUPPORTED), f"{source.module}\n{target}"
                checked += verdict.status.found_no_difference
        assert checked >= at_least

    return run


@pytest.fixture
def named():
    """The arguments, blocks and instructions of a function, by name."""
    return lambda fn: {value.name: value for value in (*fn.args, *fn.blocks, *fn.instructions())}
