"""`irfuzz run`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from irfuzz.cli import options
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.config import Config
    from irfuzz.campaign.settings import Settings

DEFAULT_SECONDS = 30.0


@click.command()
@options.passes
@click.option(
    "--strategy",
    "strategies",
    metavar="S",
    multiple=True,
    help="A name or a TOML file. Repeatable. Default: the pass's.",
)
@options.corpus
@click.option("--lit", is_flag=True, default=None, help="Mutate each file of --corpus under its own RUN lines.")
@options.duration("--time", help="How long to run, such as 90s, 10m or 8h. Default: 30s.")
@options.number("--cases", least=1, help="How many cases to run in all.")
@click.option("--engine", "engines", metavar="E", multiple=True, help="random (default), hypothesis or atheris.")
@click.option(
    "--feedback/--no-feedback",
    default=None,
    help="Keep and mutate the inputs that reach new code. Default: on with --time or --focus.",
)
@click.option("--coverage/--no-coverage", default=None, help="Measure what code runs. Default: on, but for llc:.")
@click.option(
    "--focus",
    metavar="NAME|FILE:LINES",
    multiple=True,
    help="Aim at a function or some lines of an LLVM pass. Repeatable.",
)
@options.number("--seed", least=0, help="Default: a new one, which is printed.")
@options.number("--jobs", least=1, help="Worker processes. Default: the usable cores.")
@click.option("--shard", metavar="K/N", default="1/1", help="Run the Kth of N disjoint parts of the cases.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@options.running
@options.ignore
@options.config
@options.out()
@options.junit
@options.as_json
def run(
    passes: tuple[str, ...], shard: str, config: Path | None, junit: Path | None, as_json: bool, **rest: Any
) -> None:
    """Fuzz passes; by default the built-in ones, for 30 s."""
    from irfuzz.campaign.config import PYPROJECT, read_config
    from irfuzz.campaign.loop import Campaign
    from irfuzz.cli.ending import conclude
    from irfuzz.cli.process import Interruption, own_stdout
    from irfuzz.report.files import finding_files
    from irfuzz.report.terminal import Progress

    chosen = {key.replace("-", "_"): value for key, value in read_config(config).items()}
    if rest["time"] or rest["cases"]:  # a budget on the command line replaces the whole of the file's
        chosen |= {"time": None, "cases": None}
    chosen |= options.given(rest | {"passes": tuple({"name": name} for name in passes)})
    if passes and rest["lit"]:
        raise InputError("with --lit, the RUN lines name the passes: leave out --pass")
    chosen["lit"] = chosen.get("lit") and not passes
    if chosen.get("passes") == [] and not chosen["lit"]:
        raise InputError(f"{config or PYPROJECT}: it names no pass. List some under 'passes', or give --pass.")
    with own_stdout() as stdout:
        settings = (_of_lit_tests if chosen["lit"] else settings_of)(chosen, _parse_shard(shard))
        # The file's options are for the file's passes, so --pass may leave them idle.
        names = [each.subject if isinstance(each.subject, str) else each.subject.name for each in settings.passes]
        options.refuse_idle(rest if passes else chosen, names)
        campaign = Campaign(settings, finding_files)
        with Interruption() as interruption, Progress(settings) as progress:
            summary = campaign.run(progress.show, interruption.has_come)
        conclude(summary, stdout, as_json, junit)


def _of_lit_tests(chosen: Config, shard: tuple[int, int]) -> Settings:
    from irfuzz.campaign.lit_examples import MOST_TRACED, LitExamples
    from irfuzz.campaign.paths import lit_files
    from irfuzz.cli.check_rows import skips_text

    if not chosen.get("corpus"):
        raise InputError("--lit needs the tests to mutate: name them with --corpus")
    settings = settings_of(chosen | {"corpus": (), "passes": []}, shard)
    tests = LitExamples.read(lit_files(map(Path, chosen["corpus"])), settings.options)
    if tests.skips:
        click.echo(f"irfuzz: {skips_text(tests.skips)}", err=True)
    if not tests.passes:
        raise InputError("--lit: no RUN line gives a function to a pass. `irfuzz check --lit` says why.")
    if settings.measure_coverage and len(tests.passes) > MOST_TRACED:
        click.echo(f"irfuzz: the tests have over {MOST_TRACED} different commands, so coverage is off", err=True)
    return tests.added_to(settings)


def settings_of(chosen: Config, shard: tuple[int, int] = (0, 1)) -> Settings:
    import secrets
    from dataclasses import fields

    from irfuzz.campaign.settings import PassSettings, Settings
    from irfuzz.check.subjects.loading import SubjectOptions
    from irfuzz.passes import BUILT_IN
    from irfuzz.process.ordered import usable_cores
    from irfuzz.x86 import ALLOCATORS

    passes: list[Any] = chosen.get("passes", [{"name": name} for name in BUILT_IN | ALLOCATORS if "@" not in name])
    cases = chosen.get("cases")
    seconds = chosen.get("time") or (None if cases else DEFAULT_SECONDS)
    seed = chosen.get("seed", secrets.randbelow(10**9))
    command = options.command_line()
    return Settings(
        passes=[PassSettings(each["name"], each.get("strategies", ()), each.get("weight", 1.0)) for each in passes],
        seconds=seconds,
        cases=cases,
        seed=seed,
        strategies=chosen.get("strategies", ()),
        examples=options.examples(chosen.get("corpus", ())),
        engines=chosen.get("engines") or ("random",),
        options=options.subject_options({field.name: chosen.get(field.name) for field in fields(SubjectOptions)}),
        jobs=chosen.get("jobs") or usable_cores(),
        scheduler=chosen.get("scheduler"),
        shard=shard,
        out=Path(chosen.get("out", options.DEFAULT_OUT)),
        known=chosen.get("known", {}),
        ignore=frozenset(chosen.get("ignore", ())),
        feedback=chosen.get("feedback", seconds is not None or bool(chosen.get("focus"))),
        focus=chosen.get("focus", ()),
        measure_coverage=chosen.get("coverage", True),
        traces_back_ends=chosen.get("coverage", False),
        command=command if "seed" in chosen else f"{command} --seed {seed}",
    )


def _parse_shard(text: str) -> tuple[int, int]:
    part, _, parts = text.partition("/")
    if not (part.isdecimal() and parts.isdecimal() and 1 <= int(part) <= int(parts)):
        raise InputError(f"--shard must be K/N with K from 1 to N, such as 2/4, not '{text}'")
    return int(part) - 1, int(parts)
