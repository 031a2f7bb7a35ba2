"""`irfuzz check`"""

from __future__ import annotations

import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from irfuzz.check.outcome import Need
from irfuzz.cli import options
from irfuzz.errors import InputError


@click.command()
@click.argument("paths", metavar="SRC.ll TGT.ll | FILE | DIR", type=options.PATH, nargs=-1, required=True)
@click.option("--pass", "pass_name", metavar="P", help=options.PASS_HELP)
@click.option("--lit", is_flag=True, help="Check what the opt and llc commands in each file's RUN lines make of it.")
@click.option("--function", "names", metavar="F", multiple=True, help="Check only this function. May be repeated.")
@options.number("--jobs", least=1, help="Worker processes. Default: the usable cores.")
@options.running
@options.ignore
@options.as_json
def check(
    paths: tuple[Path, ...],
    pass_name: str | None,
    lit: bool,
    names: tuple[str, ...],
    jobs: int | None,
    ignore: tuple[Need, ...],
    as_json: bool,
    **running: Any,
) -> None:
    """Check a target against its source, or a pass on given IR.

    FILE holds @src and @tgt. DIR is searched for *.srctgt.ll files and *.src.ll, *.tgt.ll pairs. With --pass, every
    function of FILE, or of the .ll and .bc files under DIR, is given to the pass and gets every check. With
    --lit, each file's RUN lines name the passes.
    """
    from irfuzz.campaign.store.excuses import Excuses
    from irfuzz.cli import check_rows, check_tasks
    from irfuzz.cli.process import own_stdout
    from irfuzz.process.ordered import usable_cores

    if lit and pass_name is not None:
        raise InputError("with --lit, the RUN lines name the passes: leave out --pass")
    if pass_name is None and not lit and options.given(running):
        raise InputError("--opt and the like say how to run a pass: name one with --pass, or use --lit")
    with own_stdout() as stdout:
        if lit:
            from irfuzz.cli import check_lit

            options.refuse_idle(running, ["opt:", "llc:"])
            files = check_lit.of_tests(paths, options.subject_options(running))
        elif pass_name is None:
            files = check_tasks.of_pairs(paths)
        else:
            files = check_tasks.of_pass(paths, options.one_subject(pass_name, running))
        with closing(check_tasks.rows(files, names, jobs or usable_cores(), check_rows.Progress(len(files)))) as rows:
            sys.exit(
                check_rows.show(
                    rows,
                    stdout,
                    as_json,
                    Excuses(ignore=frozenset(ignore), fail_on_missed=bool(running["fail_on_missed"])),
                )
            )
