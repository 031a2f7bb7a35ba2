"""`irfuzz merge`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Argument

from irfuzz.cli import options


def merge(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="The output folders of runs.")],
    out: options.OutOption,
    config: options.ConfigOption = None,
    junit: options.JunitOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Join the findings, corpora and statistics of shards."""
    import sys

    from irfuzz.campaign import merge
    from irfuzz.campaign.config import read_config
    from irfuzz.cli.ending import conclude
    from irfuzz.report import finding_files

    summary = merge.merge(folders, out, finding_files, read_config(config).get("known", {}))
    conclude(summary, sys.stdout, as_json, junit)
