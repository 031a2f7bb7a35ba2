"""Text with choices, `{{usual|usual~rare|rare}}`, and named parts, `$part<argument, argument>`."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

_LOCAL = r"%\.\w+|\s\.\w+:"
_TOKEN = re.compile(r"(\{\{(?:\w+=)?|\}\}|[|~,>]|\$\d|\$[A-Za-z_]\w*<?|" + _LOCAL + ")")


class _Choice(NamedTuple):
    """Those with one `label` choose alike. The first `usual` options are the usual ones."""

    label: str
    place: int
    options: tuple[Template, ...]
    usual: int
    breadths: list[float]  # filled on first use


class _Part(NamedTuple):
    name: str
    place: int
    arguments: tuple[Template, ...]


class _Local(NamedTuple):
    """A name that is another one in each use of its part."""

    before: str
    after: str


Template: TypeAlias = tuple[str | int | _Choice | _Part | _Local, ...]  # a number stands for an argument


class Pick(NamedTuple):
    """The `option` that was taken. Each option's `breadth` is a rough measure of the choices inside it."""

    option: int
    breadths: tuple[float, ...]
    usual: int

    @property
    def is_rare(self) -> bool:
        return self.option >= self.usual

    def weight(self, option: int, times_tried: int) -> float:
        """Its claim to be tried next. One of many options, such as a constant, matters less than a hazard."""
        breadth, hazard = self.breadths[option], 2 if option >= self.usual else 1
        return float(hazard * breadth / len(self.breadths) ** 0.5 / (1 + 2 * times_tried / breadth**2) ** 2)


Picks: TypeAlias = dict[str, Pick]  # by the choice's label, or its place and that of the parts around it

_varieties: dict[str, int] = {}  # of the parts


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens = enumerate(filter(None, _TOKEN.split(text)))

    def until(self, *ends: str) -> tuple[Template, str]:
        nodes: list[str | int | _Choice | _Part | _Local] = []
        for place, token in self._tokens:
            if token in ends:
                return tuple(nodes), token
            node = self._node(place, token)
            if isinstance(node, str) and nodes and isinstance(nodes[-1], str):
                nodes[-1] += node
            else:
                nodes.append(node)
        if ends:
            raise ValueError(f"{ends[-1]} is missing")
        return tuple(nodes), ""

    def _node(self, place: int, token: str) -> str | int | _Choice | _Part | _Local:
        if token.startswith("{{"):
            options, ends = self._list("|", "~", "}}")
            return _Choice(token[2:-1], place, options, ends.index("~" if "~" in ends else "}}") + 1, [])
        if token[0] == "$" and token[1].isdecimal():
            return int(token[1]) - 1
        if token[0] == "$":
            return _Part(token[1:].removesuffix("<"), place, self._list(",", ">")[0] if token[-1] == "<" else ())
        if re.fullmatch(_LOCAL, token):
            return _Local(token.removesuffix(":"), ":" * token.endswith(":"))
        return token

    def _list(self, *ends: str) -> tuple[tuple[Template, ...], tuple[str, ...]]:
        members = [self.until(*ends)]
        while members[-1][1] != ends[-1]:
            members.append(self.until(*ends))
        return tuple(each for each, _ in members), tuple(end for _, end in members)


def read_template(text: str) -> Template:
    return _Reader(text).until()[0]


class Filling:
    """Makes the choices of one text. It repeats those that are `given`, and else takes a rare option at `wildness`."""

    def __init__(
        self, part: Callable[[str], Template], chance: random.Random, wildness: float, given: Mapping[str, int]
    ) -> None:
        self._part, self._chance, self._wildness, self._given = part, chance, wildness, given
        self.picks: Picks = {}

    def fill(self, template: Template, path: str = "", arguments: Sequence[str] = ()) -> str:
        pieces = []
        for node in template:
            if isinstance(node, str):
                pieces.append(node)
            elif isinstance(node, _Choice):
                option = self._pick(node.label or f"{path}.{node.place}", node).option
                pieces.append(self.fill(node.options[option], path, arguments))
            elif isinstance(node, _Part):
                filled = [self.fill(each, path, arguments).strip() for each in node.arguments]
                pieces.append(self.fill(self._part(node.name), f"{path}.{node.place}", filled))
            else:
                pieces.append(arguments[node] if isinstance(node, int) else node.before + path + node.after)
        return "".join(pieces)

    def _breadths(self, choice: _Choice) -> tuple[float, ...]:
        if not choice.breadths:
            choice.breadths.extend(self._variety(option) ** 0.4 for option in choice.options)
        return tuple(choice.breadths)

    def _variety(self, template: Template) -> int:
        """About how many options it holds, at any depth."""
        total = 1
        for node in template:
            if isinstance(node, _Part):
                total += _varieties.get(node.name) or _varieties.setdefault(
                    node.name, self._variety(self._part(node.name))
                )
            elif isinstance(node, _Choice) and not node.label:
                total += sum(map(self._variety, node.options))
        return total

    def _pick(self, key: str, choice: _Choice) -> Pick:
        count = len(choice.options)
        if (pick := self.picks.get(key)) is None:
            if (option := self._given.get(key, count)) >= count:
                is_rare = choice.usual < count and self._chance.random() < self._wildness
                option = self._chance.randrange(*((choice.usual, count) if is_rare else (choice.usual,)))
            pick = self.picks[key] = Pick(option, self._breadths(choice), choice.usual)
        if len(pick.breadths) != count:
            raise ValueError(f"the choices labelled {key} have {len(pick.breadths)} and {count} options")
        return pick
