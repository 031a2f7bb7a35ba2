"""`irfuzz review`"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from irfuzz.cli import options
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError

COMMENT = "review.md"
_NOT_FOR_A_REVIEW = ("passes", "corpus", "strategies", "engines", "focus", "time", "cases", "scheduler", "lit")


@click.command(short_help="Say what the patch in this git checkout broke, as a Markdown comment.")
@click.argument("revision", required=False)
@click.option("--pass", "passes", metavar="P", multiple=True, help="Fuzz this opt: pass too. Repeatable.")
@options.duration("--time", help="How long to fuzz, once the tests are checked. Default: 30s.")
@options.number("--cases", least=1, help="How many cases to fuzz, in place of a time.")
@options.number("--seed", least=0, help="Default: a new one, which is printed.")
@options.number("--jobs", least=1, help="Worker processes. Default: the usable cores.")
@options.running
@options.ignore
@options.config
@options.out()
def review(revision: str | None, passes: tuple[str, ...], config: Path | None, **rest: Any) -> None:
    """Check the lit tests that changed since REVISION, and fuzz around them and the changed lines of code.

    Only what --opt gets wrong and --baseline does not is reported. The comment goes to stdout and to review.md in the
    output folder. With no REVISION, the patch is the uncommitted work, or else the last commit.
    """
    from irfuzz.campaign.config import read_config
    from irfuzz.campaign.patch import Patch
    from irfuzz.campaign.store.folder import Store
    from irfuzz.cli.process import own_stdout
    from irfuzz.cli.review_steps import review_patch
    from irfuzz.cli.run import settings_of
    from irfuzz.report.comment import comment

    configured = read_config(config).items()
    chosen = {key.replace("-", "_"): value for key, value in configured if key not in _NOT_FOR_A_REVIEW}
    chosen |= options.given(rest) | {"passes": [{"name": name} for name in passes]}
    if not (chosen.get("baseline") or chosen.get("baseline_plugins")):
        raise InputError("a review needs the build without the patch: give --baseline OPT, or --baseline-plugin PATH")
    if other := next((name for name in passes if not name.startswith("opt:")), None):
        raise InputError(f"a review compares two builds of opt, which do not run --pass {other}. Use run --baseline.")
    settings = settings_of(chosen)
    assert settings.out is not None
    with own_stdout() as stdout:
        result = review_patch(Patch.since(revision, settings.out), settings)
        stdout.write(text := comment(result))
    store = Store(settings.out)
    store.prepare()
    store.write(COMMENT, text)
    if result.has_failed:
        sys.exit(Exit.FINDING)
    if result.summary and result.summary.failure:
        raise InputError(result.summary.failure)
    sys.exit(Exit.INCOMPLETE if result.gaps else Exit.CLEAN)
