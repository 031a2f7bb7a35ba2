"""`irfuzz gen`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Option

from irfuzz.cli import options


def gen(
    strategy: Annotated[str, Option(metavar="S", help="A strategy's name or TOML file.")] = "mixed",
    count: Annotated[int, Option(metavar="N", min=0, help="How many functions.")] = 1,
    seed: Annotated[int, Option(metavar="N", min=0, help="The seed, as for `run`.")] = 0,
    start: Annotated[int, Option(metavar="N", min=0, help="The index of the first case.")] = 0,
    corpus: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Mutate the IR in this folder or file. Repeatable.")
    ] = None,
    release: Annotated[int, Option(metavar="N", min=14, help="Use only what this LLVM release reads.")] = 22,
) -> None:
    """Print one module of the functions that `run` generates."""
    from irfuzz import ir
    from irfuzz.campaign.engines import Decoder
    from irfuzz.generate import case_bytes, load_strategy

    decoder = Decoder(load_strategy(strategy, release), options.examples(corpus))
    module = ir.Module()
    for index in range(start, start + count):
        decoder.decode(case_bytes(seed, index, decoder.strategy), index, module)
    print(ir.to_text(module, release), end="")
