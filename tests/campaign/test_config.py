import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz.campaign.config import parse_duration, read_config
from irfuzz.errors import InputError


def test_pyproject_configures_a_bare_run_and_the_command_line_wins(irfuzz):
    Path("pyproject.toml").write_text(
        """
        [tool.irfuzz]
        passes = ["dce", { name = "right.py:fold", strategies = ["tiny.toml"], weight = 3 }]
        strategies = ["cfg"]
        cases = 40
        jobs = 1
        seed = 7
        """
    )
    ran = irfuzz("run --json").json
    targets = [(target["pass_name"], target["strategy"], target["counts"]["cases"]) for target in ran["targets"]]
    assert (ran["seed"], targets) == (7, [("dce", "cfg", 10), ("right.py:fold", "tiny", 30)])
    ran = irfuzz("run --pass mem2reg --cases 3 --json").json
    assert [(target["pass_name"], target["counts"]["cases"]) for target in ran["targets"]] == [("mem2reg", 3)]


def test_paths_are_relative_to_the_file():
    Path("ci").mkdir()
    text = 'passes = ["../my.py:fold", "cmd:python x.py:y"]\r\ncorpus = ["ir"]\r\nopt = "opt-22"\r\n'
    Path("ci/night.toml").write_text(text, encoding="utf-8-sig")
    assert read_config(Path("ci/night.toml")) == {
        "passes": [{"name": "my.py:fold"}, {"name": "cmd:python x.py:y"}],
        "corpus": ["ci/ir"],
        "opt": "opt-22",
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('stratgies = ["cfg"]', "unknown key 'stratgies'. Did you mean 'strategies'?"),
        ('passes = [{ name = "dce", wieght = 2 }]', "'passes': unknown key 'wieght'. Did you mean 'weight'?"),
        ('passes = "dce"', "'passes': must be a list"),
        ("jobs = true", "'jobs': must be an integer"),
        ('time = "a while"', "'time': must be a time"),
        ('known = { crash-0123456789 = " " }', "crash-0123456789 needs a reason"),
        ('known = { crash = "later" }', "not a finding's id"),
        ("time = ", "line 1"),
    ],
)
def test_a_mistake_is_named(text, message):
    Path("night.toml").write_text(text + "\n")
    with pytest.raises(InputError, match=f"night.toml: .*{re.escape(message)}"):
        read_config(Path("night.toml"))


def test_a_pyproject_whose_tool_is_no_table_configures_nothing():
    Path("pyproject.toml").write_text("tool = 1\n")
    assert read_config(None) == {}
    with pytest.raises(InputError, match=re.escape("there is no [tool.irfuzz] table")):
        read_config(Path("pyproject.toml"))


@given(st.integers(0, 99), st.integers(0, 99), st.integers(1, 99))
def test_the_parts_of_a_duration_add_up(hours, minutes, seconds):
    total = 3600 * hours + 60 * minutes + seconds
    assert parse_duration(f"{hours}h{minutes}m{seconds}s") == parse_duration(total) == total
