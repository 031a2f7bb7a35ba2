"""`irfuzz check`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from irfuzz.cli import options
from irfuzz.errors import InputError


def check(
    paths: Annotated[list[Path], Argument(metavar="SRC.ll TGT.ll | FILE | DIR", show_default=False)],
    pass_name: options.PassOption = None,
    opt: options.OptOption = None,
    plugins: options.PluginsOption = None,
    valgrind: options.ValgrindOption = False,
    as_json: options.JsonOption = False,
) -> None:
    """Check that a target refines its source, or run a pass on given IR.

    FILE holds @src and @tgt. DIR is searched for *.srctgt.ll files and *.src.ll, *.tgt.ll pairs. With --pass, every
    function of FILE, or of the .ll and .bc files under DIR, is given to the pass and gets every check.
    """
    from irfuzz.cli import rows
    from irfuzz.cli.process import own_stdout

    if pass_name is None and (opt or plugins or valgrind):
        raise InputError("--opt, --load-pass-plugin and --valgrind say how to run a pass: name one with --pass")
    with own_stdout() as stdout:
        if pass_name is None:
            found = rows.of_pairs(paths)
        else:
            from irfuzz.check.subjects import load_subject

            found = rows.of_pass(paths, load_subject(pass_name, options.subject_options(opt, plugins, valgrind)))
        raise typer.Exit(rows.show(found, stdout, as_json))
