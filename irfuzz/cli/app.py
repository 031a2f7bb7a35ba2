"""The table of commands."""

import click

from irfuzz.cli import catalog, check, execute, gen, merge, reduce, replay, report, run

app = click.Group(
    help="Fuzzing and differential testing for LLVM IR passes.",
    commands=[
        run.run,
        check.check,
        gen.gen,
        execute.execute,
        reduce.reduce,
        replay.replay,
        report.report,
        merge.merge,
        catalog.list_names,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
click.version_option(package_name="irfuzz")(app)
