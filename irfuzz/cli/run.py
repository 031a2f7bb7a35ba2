"""`irfuzz run`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from irfuzz.cli import options
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.config import Config
    from irfuzz.campaign.settings import Settings

DEFAULT_SECONDS = 30.0


def run(
    passes: options.PassesOption = None,
    strategies: Annotated[
        list[str] | None,
        Option("--strategy", metavar="S", help="A strategy's name or TOML file. Repeatable. Default: the pass's own."),
    ] = None,
    corpus: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Mutate the IR in this folder or file. Repeatable.")
    ] = None,
    time: Annotated[
        str | None, Option(metavar="T", help="How long to run, such as 90s, 10m or 8h. Default: 30s.")
    ] = None,
    cases: Annotated[int | None, Option(metavar="N", min=1, help="How many cases to run in all.")] = None,
    engines: Annotated[
        list[str] | None,
        Option("--engine", metavar="E", help="random (the default), hypothesis or atheris. Repeatable."),
    ] = None,
    feedback: Annotated[
        bool | None,
        Option(help="Keep and mutate the inputs of new rewrites. Default: on, unless the budget is --cases."),
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", min=0, help="Default: a new one, which is printed.")] = None,
    jobs: Annotated[int | None, Option(metavar="N", min=1, help="Worker processes. Default: the usable cores.")] = None,
    shard: Annotated[str, Option(metavar="K/N", help="Run the Kth of N disjoint parts of the cases.")] = "1/1",
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")] = None,
    opt: options.OptOption = None,
    plugins: options.PluginsOption = None,
    valgrind: options.ValgrindOption = False,
    jit: options.JitOption = None,
    time_limit: options.TimeLimitOption = None,
    memory_limit: options.MemoryLimitOption = None,
    config: options.ConfigOption = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The output folder. Default: irfuzz-out.")] = None,
    junit: options.JunitOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Fuzz passes. With no options, the built-in ones for 30 s."""
    from irfuzz.campaign.config import read_config
    from irfuzz.campaign.loop import run_campaign
    from irfuzz.cli.ending import conclude
    from irfuzz.cli.process import Interruption, own_stdout
    from irfuzz.report import finding_files
    from irfuzz.report.terminal import Progress

    given = {
        "passes": passes and [{"name": name} for name in passes], "strategies": strategies, "corpus": corpus,
        "time": options.duration("--time", time), "cases": cases, "engines": engines, "feedback": feedback,
        "seed": seed, "jobs": jobs, "scheduler": scheduler, "out": out, "opt": opt, "plugins": plugins,
        "valgrind": valgrind or None, "jit": jit, "time-limit": options.duration("--time-limit", time_limit),
        "memory-limit": memory_limit,
    }  # fmt: skip
    chosen = read_config(config)
    if time or cases:  # a budget on the command line replaces the whole of the file's
        chosen |= {"time": None, "cases": None}
    chosen |= {key: value for key, value in given.items() if value is not None}
    with own_stdout() as stdout:
        settings = _settings(chosen, _parse_shard(shard))
        with Interruption() as interruption, Progress(settings) as progress:
            summary = run_campaign(settings, finding_files, progress.show, interruption.has_come)
        conclude(summary, stdout, as_json, junit)


def _settings(chosen: Config, shard: tuple[int, int]) -> Settings:
    import secrets

    from irfuzz.campaign.settings import PassSettings, Settings
    from irfuzz.campaign.worker import usable_cores
    from irfuzz.check.subjects import SubjectOptions
    from irfuzz.passes import BUILT_IN
    from irfuzz.x86 import ALLOCATORS

    passes: list[Any] = chosen.get("passes") or [{"name": name} for name in BUILT_IN | ALLOCATORS if "@" not in name]
    cases = chosen.get("cases")
    seconds = chosen.get("time") or (None if cases else DEFAULT_SECONDS)
    seed = chosen.get("seed", secrets.randbelow(10**9))
    command = options.command_line()
    subject_keys = ("opt", "valgrind", "jit", "time-limit", "memory-limit")
    return Settings(
        passes=[PassSettings(each["name"], each.get("strategies", ()), each.get("weight", 1.0)) for each in passes],
        seconds=seconds,
        cases=cases,
        seed=seed,
        strategies=chosen.get("strategies", ()),
        examples=options.examples(chosen.get("corpus")),
        engines=chosen.get("engines") or ("random",),
        options=SubjectOptions(
            plugins=tuple(chosen.get("plugins", ())),
            **{key.replace("-", "_"): chosen[key] for key in subject_keys if key in chosen},
        ),
        jobs=chosen.get("jobs") or usable_cores(),
        scheduler=chosen.get("scheduler"),
        shard=shard,
        out=Path(chosen.get("out", options.DEFAULT_OUT)),
        known=chosen.get("known", {}),
        feedback=chosen.get(
            "feedback", seconds is not None and hasattr(__import__("irfuzz.generate").generate, "mutate")
        ),
        measure_coverage=True,
        command=command if "seed" in chosen else f"{command} --seed {seed}",
    )


def _parse_shard(text: str) -> tuple[int, int]:
    part, _, parts = text.partition("/")
    if not (part.isdecimal() and parts.isdecimal() and 1 <= int(part) <= int(parts)):
        raise InputError(f"--shard must be K/N with K from 1 to N, such as 2/4, not '{text}'")
    return int(part) - 1, int(parts)
