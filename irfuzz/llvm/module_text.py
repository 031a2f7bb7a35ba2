"""Finding out from text alone which functions a pass changed, so that only those need parsing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

_SYMBOL = re.compile(r'@(?:"[^"]*"|[-\w$.]+)')
_NUMBERED = re.compile(r"[#!]\d+")
_REFERENCE = re.compile(f"{_SYMBOL.pattern}|{_NUMBERED.pattern}")
_PREDECESSORS = re.compile(r"; preds = .*")  # in the order of LLVM's use lists, which means nothing
_ENTITY = re.compile(rf"^(?:attributes |declare [^@\n]*)?({_REFERENCE.pattern}).*", re.MULTILINE)
_TYPE = re.compile(r"^(%.*?) = type (.*)", re.MULTILINE)
_DEBUG_MARK = re.compile(r"^ +#dbg_.*\n|, !dbg !\d+(?=$|, !)| !dbg !\d+(?=(?: !.*)? \{$)", re.MULTILINE)
_NODE = re.compile(r"^(!\d+) = .*\n?", re.MULTILINE)

Pair = tuple[str, str]


class ModuleText:
    """A module's text, cut into its definitions and the rest. Names here keep their sigil and quotes."""

    def __init__(self, text: str) -> None:
        head, *chunks = f"\n{text}\n".split("\ndefine ")
        self.definitions: dict[str, str] = {}
        self._pieces: list[tuple[str, str]] = [("", head)]  # each with the name it defines, or ""
        for chunk in chunks:
            body, closed, tail = chunk.partition("\n}\n")
            if closed and (name := _SYMBOL.search(body)):
                self.definitions[name[0]] = _PREDECESSORS.sub("", body) if ";" in body else body
                self._pieces += ((name[0], body), ("", tail))
            else:
                self._pieces.append(("", "define " + chunk))

    @cached_property
    def _rest(self) -> str:
        return "\n".join([text for name, text in self._pieces if not name and text])

    @cached_property
    def _entities(self) -> dict[str, str]:
        """The text behind each symbol, attribute group and metadata node."""
        return {found[1]: found[0] for found in _ENTITY.finditer(self._rest)} | self.definitions

    def _text_of(self, name: str) -> str:
        """With attribute groups and flat tuples written in place, where irfuzz prints them and LLVM does not."""
        text = self._entities.get(name, name + "?")
        return _NUMBERED.sub(self._in_place, text) if name[0] == "@" else text

    def _in_place(self, number: re.Match[str]) -> str:
        body = self._entities.get(number[0], "").partition(" = ")[2]
        if number[0][0] == "#":
            return body[2:-2]
        return body if body.startswith("!{") and not _NUMBERED.search(body) else number[0]

    def keeping(self, names: Iterable[str]) -> str:
        """The module without the definitions that neither these functions nor its globals lead to."""
        needed = set(names)
        pending = [self._rest, *(self.definitions.get(name, "") for name in needed)]
        for text in pending:
            for name in _SYMBOL.findall(text):
                if name not in needed and name in self.definitions:
                    needed.add(name)
                    pending.append(self.definitions[name])
        kept = [f"define {text}\n}}" if name else text for name, text in self._pieces if not name or name in needed]
        return "\n".join(kept)


def without_locations(text: str) -> str:
    """Without debug records and locations, and the metadata that only they lead to, which can be most of the text."""
    text, marks = _DEBUG_MARK.subn("", text)
    if not marks:
        return text
    nodes = {found[1]: found[0] for found in _NODE.finditer(text)}
    kept = [_NODE.sub("", text) + "\n"]
    for piece in kept:
        kept += [nodes.pop(name) for name in _NUMBERED.findall(piece) if name in nodes]
    return "\n".join(kept)


def changed_functions(before: ModuleText, after: ModuleText, names: Iterable[str]) -> set[str]:
    """Those of `names` that differ in their text, or in any callee, global, attribute or metadata they lead to."""
    types = dict(_TYPE.findall(before._rest))
    if any(types.get(name, body) != body for name, body in _TYPE.findall(after._rest)):
        return set(names)
    changed: set[str] = set()
    roots: list[Pair] = []
    for name in names:
        old, new = before.definitions[name], after.definitions.get(name)
        if new is None or (old != new and "#" not in new and "!" not in new):
            changed.add(name)
        elif "#" in new or "!" in new or new.count("@") > 1 + new.count("@llvm."):
            roots.append((name, name))
    different = _different_pairs(before, after, roots) if roots else set()
    return changed | {pair[0] for pair in roots if pair in different}


def _different_pairs(before: ModuleText, after: ModuleText, roots: list[Pair]) -> set[Pair]:
    """Walk both modules in step, as numbers may differ, then spread each difference back to all that lead to it."""
    users: dict[Pair, list[Pair]] = {root: [] for root in roots}
    pending, differing = list(roots), []
    for pair in pending:
        old, new = before._text_of(pair[0]), after._text_of(pair[1])
        if old != new and (old[-1] == "?" or _NUMBERED.sub("#", old) != _NUMBERED.sub("#", new)):
            differing.append(pair)
            continue
        for used in zip(_REFERENCE.findall(old), _REFERENCE.findall(new), strict=False):
            if not used[0].startswith("@llvm."):  # LLVM writes an intrinsic's attributes by itself
                if used not in users:
                    pending.append(used)
                users.setdefault(used, []).append(pair)
    different = set(differing)
    for pair in differing:
        fresh = set(users[pair]) - different
        different |= fresh
        differing += fresh
    return different
