"""The table of commands."""

from typer import Typer

from irfuzz.cli import check, execute, gen, listing, merge, reduce, replay, report, run

# Rich's help pages alone would take longer than importing NumPy.
app = Typer(
    help="Fuzzing and differential testing for LLVM IR passes.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(run.run)
app.command()(check.check)
app.command()(gen.gen)
app.command("exec", context_settings=execute.CONTEXT)(execute.execute)
app.command()(reduce.reduce)
app.command()(replay.replay)
app.command()(report.report)
app.command()(merge.merge)
app.command("list")(listing.list_names)
