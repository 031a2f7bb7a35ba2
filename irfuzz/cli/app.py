"""The table of commands."""

from collections import Counter

import click

from irfuzz.cli import catalog, check, execute, gen, merge, reduce, replay, report, review, run
from irfuzz.errors import InputError


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Of an option that is given twice, Click would keep the last value and say nothing."""
        name, command, rest = super().resolve_command(ctx, args)
        if command is not None:
            quiet = click.Context(command, ctx, name, resilient_parsing=True, **command.context_settings)
            for option, times in Counter(command.make_parser(quiet).parse_args(list(rest))[2]).items():
                if times > 1 and isinstance(option, click.Option) and not option.multiple:
                    raise InputError(f"{'/'.join([*option.opts, *option.secondary_opts])} can be given only once")
        return name, command, rest


app = _Commands(
    help="Fuzzing and differential testing for LLVM IR passes.",
    commands=[
        run.run,
        check.check,
        review.review,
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
