"""Each setting is `--irfuzz-NAME` on the command line and `irfuzz_NAME` in pytest's configuration file."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest


def count(value: object) -> int:
    if not str(value).isdecimal() or int(str(value)) < 1:
        raise ValueError("expected a whole number, at least 1")
    return int(str(value))


def duration(value: object) -> float:
    from irfuzz.campaign.config import parse_duration

    return parse_duration(value)


def needs(value: object) -> frozenset[str]:
    from irfuzz.check.outcome import Need

    names = value if isinstance(value, list | tuple) else str(value).replace(",", " ").split()
    return frozenset(map(Need.named, names))


# How to read each setting's value, its metavariable, and its help.
_SETTINGS: dict[str, tuple[Callable[[Any], Any], str, str]] = {
    "seed": (int, "N", "seed of the cases (default: a new one each run)"),
    "cases": (count, "N", "functions for each fuzz_pass call, in place of a time"),
    "time": (duration, "TIME", "time for each fuzz_pass call, such as 30s or 10m (default: 3s)"),
    "engine": (str, "NAME", "random (default), hypothesis or atheris"),
    "shards": (count, "N", "split each fuzz_pass test into N tests, for pytest-xdist to spread"),
    "out": (Path, "DIR", "where findings are kept (default: pytest's cache)"),
    "opt": (str, "PATH", "the opt that runs opt: passes"),
    "llc": (str, "PATH", "the llc that runs llc: passes"),
    "ignore": (needs, "NEEDS", "let failures pass that have one of these needs, such as nsz,undef"),
}

# Under [tool.pytest] a value keeps its TOML type, and pytest lets a setting have several types only from 9.2 on.
_NUMBER_TYPES: dict[str, Any] = (
    {"N": int | str, "TIME": int | float | str} if pytest.version_tuple >= (9, 2) else {"N": "int"}
)


def declare(parser: pytest.Parser) -> None:
    group = parser.getgroup("irfuzz", "fuzzing LLVM IR passes")
    for name, (_, metavar, help) in _SETTINGS.items():
        group.addoption(f"--irfuzz-{name}", metavar=metavar, help=help)
        parser.addini(f"irfuzz_{name}", help, type=_NUMBER_TYPES.get(metavar, "string"), default=None)
    plugins, valgrind = "pass plugins for opt", "run opt: and cmd: passes under valgrind's memcheck"
    group.addoption("--irfuzz-load-pass-plugin", metavar="PATH", action="append", default=[], help=plugins)
    parser.addini("irfuzz_load_pass_plugin", plugins, type="paths")
    group.addoption("--irfuzz-valgrind", action="store_true", help=valgrind)
    parser.addini("irfuzz_valgrind", valgrind, type="bool")
    parser.addini("irfuzz_regressions", "lines 'FOLDER = PASS': each .ll file there tests that pass", type="linelist")


def _configured(config: pytest.Config, name: str) -> Any:
    try:
        return config.getini(f"irfuzz_{name}")
    except (ValueError, TypeError) as error:
        raise pytest.UsageError(f"irfuzz_{name}: {error}") from None


def sources(config: pytest.Config, name: str, keyword: object = None) -> list[Any]:
    """The setting on the command line, in the test, and in the configuration file: the order in which they win."""
    given = {
        f"--irfuzz-{name}": config.getoption(f"irfuzz_{name}"),
        name: keyword,
        f"irfuzz_{name}": _configured(config, name),
    }
    values = []
    for spelling, value in given.items():
        try:
            values.append(None if value is None else _SETTINGS[name][0](value))
        except ValueError as error:
            raise pytest.UsageError(f"{spelling}={value}: {error}") from None
    return values


def validate(config: pytest.Config) -> None:
    """A mistyped setting ends the run at once, and not in each test."""
    for name in _SETTINGS:
        sources(config, name)
    for name in ("load_pass_plugin", "valgrind"):
        _configured(config, name)
    regression_folders(config)


def regression_folders(config: pytest.Config) -> list[tuple[Path, str]]:
    found = []
    for line in _configured(config, "regressions"):
        folder, _, name = (part.strip() for part in line.partition("="))
        if not name:
            raise pytest.UsageError(f"irfuzz_regressions: expected 'FOLDER = PASS', found '{line}'")
        if not (config.rootpath / folder).is_dir():
            raise pytest.UsageError(f"irfuzz_regressions: there is no folder {config.rootpath / folder}")
        found.append(((config.rootpath / folder).resolve(), name))
    return found


def choose(config: pytest.Config, name: str, keyword: object = None) -> Any:
    return next((value for value in sources(config, name, keyword) if value is not None), None)


def as_typed(config: pytest.Config, seed: int) -> list[str]:
    """The settings on the command line, with the seed that was used."""
    typed = {name: config.getoption(f"irfuzz_{name}") for name in _SETTINGS} | {"seed": seed}
    words = [f"--irfuzz-{name}={value}" for name, value in typed.items() if value is not None]
    words += (f"--irfuzz-load-pass-plugin={path}" for path in config.getoption("irfuzz_load_pass_plugin"))
    return words + ["--irfuzz-valgrind"] * config.getoption("irfuzz_valgrind")


def out_folder(config: pytest.Config) -> Path | None:
    typed, _, configured = sources(config, "out")
    if typed or configured:
        return Path(config.invocation_params.dir / typed if typed else config.rootpath / configured)
    return config.cache.mkdir("irfuzz") if hasattr(config, "cache") else None


def for_pass(config: pytest.Config, keywords: Any) -> Any:
    """A test's keywords on how to run its pass, with the project's settings."""
    plugins = [*config.getoption("irfuzz_load_pass_plugin"), *config.getini("irfuzz_load_pass_plugin")]
    merged = {"plugins": plugins, "valgrind": config.getini("irfuzz_valgrind"), **keywords}
    merged["valgrind"] |= config.getoption("irfuzz_valgrind")
    return merged | {tool: choose(config, tool, keywords.get(tool)) for tool in ("opt", "llc")}
