"""The pytest plugin. pytest loads it in every project, so the rest of irfuzz is imported only by tests that use it."""

from __future__ import annotations

import random
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from irfuzz.pytest_plugin import options

if TYPE_CHECKING:
    from irfuzz.pytest_plugin.fuzzer import FuzzPass

# What each call of `fuzz_pass` did, as plain data. It rides on the test's report, which xdist sends to the controller.
RECORDS = pytest.StashKey[list[dict[str, Any]]]()
DRAWN_SEED = pytest.StashKey[int]()


def pytest_addoption(parser: pytest.Parser) -> None:
    options.declare(parser)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "irfuzz_shards(n): split a fuzz_pass test into n tests that share out its cases")
    options.validate(config)
    from_controller = getattr(config, "workerinput", {}).get("irfuzz_seed")
    config.stash[DRAWN_SEED] = from_controller or random.SystemRandom().randrange(1, 1 << 31)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    node.workerinput["irfuzz_seed"] = node.config.stash[DRAWN_SEED]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "fuzz_pass" not in metafunc.fixturenames:
        return
    marker = metafunc.definition.get_closest_marker("irfuzz_shards")
    shards = options.choose(metafunc.config, "shards", marker.args[0] if marker and marker.args else None)
    if shards is not None and shards > 1:
        ids = [f"shard{index + 1}of{shards}" for index in range(shards)]
        metafunc.parametrize("fuzz_pass", [(index, shards) for index in range(shards)], indirect=True, ids=ids)


@pytest.fixture
def fuzz_pass(request: pytest.FixtureRequest) -> FuzzPass:
    """Fuzz a pass for a few seconds, and fail with a reduced function if it is wrong: `fuzz_pass(my_pass)`."""
    from irfuzz.pytest_plugin.fuzzer import FuzzPass

    records = request.node.stash.setdefault(RECORDS, [])
    return FuzzPass(request.node, getattr(request, "param", (0, 1)), request.config.stash[DRAWN_SEED], records)


def pytest_runtest_setup(item: pytest.Item) -> None:
    """A check forks and runs hundreds of inputs, so on a busy machine Hypothesis' 200 ms would fail a correct pass."""
    test = getattr(item, "function", None)
    if test is None or not hasattr(test, "hypothesis"):
        return
    code = getattr(test.hypothesis.inner_test, "__code__", None)
    if code is None or {"check_pass", "assert_refines"}.isdisjoint(code.co_names):
        return
    from hypothesis import errors, settings

    if settings().deadline == settings.get_profile("default").deadline:
        with suppress(errors.InvalidArgument):  # the test has settings of its own
            settings(deadline=None)(test)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".ll" or not parent.config.getini("irfuzz_regressions"):
        return None
    from irfuzz.pytest_plugin.regressions import collect

    return collect(file_path, parent)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if records := item.stash.get(RECORDS, None):
        report.irfuzz = records.copy()
        records.clear()


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reports = (report for group in terminalreporter.stats.values() for report in group)
    if records := [record for report in reports for record in getattr(report, "irfuzz", ())]:
        from irfuzz.pytest_plugin.summary import summary_lines

        terminalreporter.section("irfuzz")
        for line in summary_lines(records, terminalreporter.verbosity > 0):
            terminalreporter.line(line)
