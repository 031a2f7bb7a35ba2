"""The table of commands."""

from typer import Typer

# Rich's help pages alone would take longer than importing NumPy.
app = Typer(
    help="Fuzzing and differential testing for LLVM IR passes.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
