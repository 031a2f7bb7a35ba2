"""`irfuzz gen`"""

from __future__ import annotations

from pathlib import Path

import click

from irfuzz.cli import options


@click.command()
@click.option("--strategy", metavar="S", default="mixed", help="A name or a TOML file. Default: mixed.")
@options.number("--count", least=0, default=1, help="How many functions. Default: 1.")
@options.number("--seed", least=0, default=0, help="As for `run`. Default: 0.")
@options.number("--start", least=0, default=0, help="The index of the first case. Default: 0.")
@options.corpus
@options.number("--release", least=14, default=22, help="Use only what this LLVM release reads. Default: 22.")
def gen(strategy: str, count: int, seed: int, start: int, corpus: tuple[Path, ...], release: int) -> None:
    """Print one module of the functions that `run` generates."""
    from irfuzz import ir
    from irfuzz.campaign.engines.byte_sources import Decoder, named_strategy
    from irfuzz.generate import case_bytes

    loaded, origin = named_strategy(strategy, release)
    decoder, shared = Decoder(loaded, options.examples(corpus) or origin.donors(())), ir.Module()
    functions = {i: decoder.decode(case_bytes(seed, i, loaded), f"f{i}", shared) for i in range(start, start + count)}
    module = shared if shared.symbols or not functions else functions[start].module
    print(ir.to_text(module, release), end="")
    if apart := [index for index, function in functions.items() if function.module is not module]:
        advice = f"Print one with --start {apart[0]} --count 1."
        click.echo(f"irfuzz: left out {len(apart)} mutants that each need a module of their own. {advice}", err=True)
