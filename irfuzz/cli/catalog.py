"""`irfuzz list`"""

from __future__ import annotations

import json

import click

from irfuzz.cli import options

_OTHER_PASSES = {
    "FILE.py:NAME": "your Python pass, from a file",
    "MODULE:NAME": "your Python pass, from a module",
    "opt:PIPELINE": "any pipeline of an external opt; see --opt and --load-pass-plugin",
    "cmd:PROGRAM ARGS": "any program, with IR on stdin and stdout",
}


@click.command("list")
@options.as_json
def list_names(as_json: bool) -> None:
    """List the passes, strategies and engines."""
    from irfuzz.campaign.engines.byte_sources import SHIPPED
    from irfuzz.campaign.settings import ENGINES
    from irfuzz.check.subjects.loading import subject_names
    from irfuzz.generate import load_strategy, strategy_names

    sections = {
        "passes": subject_names(),
        "strategies": {name: load_strategy(name).description for name in strategy_names()}
        | {origin.value: text for origin, text in SHIPPED.items()},
        "engines": ENGINES,
    }
    if as_json:
        print(json.dumps(sections))
        return
    sections["passes"] |= _OTHER_PASSES
    width = max(len(name) for section in sections.values() for name in section)
    print(
        "\n\n".join(
            "\n".join([f"{title.capitalize()}:", *(f"  {name:{width}}  {text}" for name, text in section.items())])
            for title, section in sections.items()
        )
    )
