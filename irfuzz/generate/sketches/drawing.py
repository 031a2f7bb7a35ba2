"""The sketches that ship with irfuzz, and functions drawn from them."""

import random
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate.decoding import X86_TRIPLE, x86_layout
from irfuzz.generate.mutation.accesses import BYTE_ORDER, make_big_endian
from irfuzz.generate.sketches.completion import complete
from irfuzz.generate.sketches.notation import Filling, Picks, Template, read_template
from irfuzz.generate.statements.calls import outside_declaration
from irfuzz.generate.strategy import Strategy

_WILDNESS = (0.04, 0.1, 0.1, 0.25)
_SHORT_PART = 120
_SYMBOL = re.compile(r"(?:@|!(?=\d))([\w.]+)")


class _Texts(NamedTuple):
    sketches: dict[str, str]
    parts: dict[str, str]
    symbols: dict[str, str]


class Drawn(NamedTuple):
    """There is no `function` if the picks do not go together."""

    function: ir.Function | None
    picks: Picks


@cache
def _texts() -> _Texts:
    texts = _Texts({}, {}, {})
    for path in sorted((files("irfuzz_corpora") / "sketches").iterdir(), key=lambda path: path.name):
        for name, held in tomllib.loads(path.read_text("utf-8")).items():
            if isinstance(held, str):
                texts.sketches[name] = held
            else:
                (texts.symbols if name == "symbols" else texts.parts).update(held)
    return texts


_template = cache(read_template)


def _part(name: str) -> Template:
    return _template(_texts().parts[name])


def sketch_names() -> list[str]:
    return list(_texts().sketches)


def sketch_words(name: str) -> set[str]:
    """Those of its own text and of the short parts that it names; the long ones are in most sketches."""
    texts = _texts()
    own = texts.sketches[name]
    parts = [texts.parts[part] for part in re.findall(r"\$([A-Za-z]\w*)", own) if len(texts.parts[part]) < _SHORT_PART]
    return set(re.findall(r"(?<![%\w])[a-z][a-z_]+", " ".join([own, *parts])))


def draw_sketch(name: str, strategy: Strategy, seed: int, given: Mapping[str, int] | None = None) -> Drawn:
    """A function `f` in a module of its own, for the latest LLVM. `given` are options to take, by the keys of picks."""
    chance, symbols = random.Random(seed), _texts().symbols
    filling = Filling(_part, chance, chance.choice(_WILDNESS), given or {})
    lines = [f'target datalayout = "{x86_layout(ir.LATEST_RELEASE)}" target triple = "{X86_TRIPLE}"']
    lines.append(filling.fill(_template(_texts().sketches[name])))
    named = list(dict.fromkeys(_SYMBOL.findall(lines[-1])))
    for symbol in named:
        if symbol.startswith("ext."):
            lines.append(outside_declaration(symbol))
        elif symbol in symbols:
            lines.append(filling.fill(_template(symbols[symbol]), symbol))
            named += [each for each in _SYMBOL.findall(lines[-1]) if each not in named]
    try:
        function = ir.parse("\n".join(lines), name).function("f")
        complete(function, strategy, chance)
    except (ir.ParseError, ir.VerifyError):
        return Drawn(None, filling.picks)
    if BYTE_ORDER in strategy.favoured and chance.random() < 0.25:
        make_big_endian(function.module)
    return Drawn(ir.extract(function) if len(function.module.definitions) > 1 else function, filling.picks)
