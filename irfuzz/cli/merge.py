"""`irfuzz merge`"""

from __future__ import annotations

import sys
from pathlib import Path

import click

from irfuzz.check.outcome import Need
from irfuzz.cli import options


@click.command()
@click.argument("folders", metavar="DIR...", type=options.PATH, nargs=-1, required=True)
@options.out(required=True)
@options.number("--shards", least=1, help="How many shards there must be: the N of --shard K/N.")
@options.ignore
@options.config
@options.junit
@options.as_json
def merge(
    folders: tuple[Path, ...],
    out: Path,
    shards: int | None,
    ignore: tuple[Need, ...],
    config: Path | None,
    junit: Path | None,
    as_json: bool,
) -> None:
    """Join the findings, corpora and statistics of shards."""
    from irfuzz.campaign import merge
    from irfuzz.campaign.config import read_config
    from irfuzz.campaign.store.excuses import Excuses
    from irfuzz.cli.ending import conclude
    from irfuzz.report.files import finding_files

    chosen = read_config(config)
    excuses = Excuses(
        chosen.get("known", {}), frozenset(ignore or chosen.get("ignore", ())), chosen.get("fail-on-missed", False)
    )
    summary = merge.merge(folders, out, finding_files, excuses, shards or 0)
    conclude(summary, sys.stdout, as_json, junit)
