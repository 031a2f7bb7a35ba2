"""Attributes and flags as each LLVM release spells them.

What a release cannot read is left out. That only ever removes poison or UB, so what refines the printed function
also refines the one in memory.
"""

from __future__ import annotations

from functools import cache, lru_cache

from irfuzz.ir.attributes import ATTRIBUTES, memory_effects
from irfuzz.ir.opcodes import FAST_MATH, OPCODES, Effect
from irfuzz.ir.types import Type
from irfuzz.ir.values import Attributes

_OLD_ACCESS = {Effect.NONE: "readnone", Effect.READS: "readonly", Effect.WRITES: "writeonly"}
_OLD_PLACES = {
    (True, False): "argmemonly",
    (False, True): "inaccessiblememonly",
    (True, True): "inaccessiblemem_or_argmemonly",
}


@cache
def spell_flags(opcode: str, flags: frozenset[str], release: int) -> str:
    """Each flag with a space before it."""
    known = OPCODES[opcode].flags
    words = [flag for flag, since in known.items() if flag in flags and since <= release]
    if len(words) == len(FAST_MATH):
        words = ["fast"]
    elif "inbounds" in flags and "nusw" in words:
        words.remove("nusw")
    words += sorted(flag for flag in flags - known.keys() if release >= 19 or not flag.startswith("inrange"))
    return "".join(f" {word}" for word in words)


def spell_attributes(attributes: Attributes, release: int) -> str:
    """Each attribute with a space before it."""
    return _spell_all(tuple(attributes.items()), release) if attributes else ""


@lru_cache(4096)
def _spell_all(items: tuple[tuple[str, str | Type], ...], release: int) -> str:
    readable = _downgrade(dict(items), release)
    return "".join(f" {_spell(*item)}" for item in sorted(readable.items(), key=_llvm_order))


def _downgrade(attributes: Attributes, release: int) -> Attributes:
    if release < 21 and attributes.get("captures") == "none":
        attributes["nocapture"] = ""
    if release < 15 and "uwtable" in attributes:
        attributes["uwtable"] = ""
    if release < 22 and "memory" in attributes:
        newer = ("target_mem",) if release == 21 else ("target_mem", "errnomem")
        places = [place for place in str(attributes["memory"]).split(", ") if place.startswith(newer)]
        if any(not place.endswith("none") for place in places):
            del attributes["memory"]
        else:
            attributes["memory"] = ", ".join(p for p in str(attributes["memory"]).split(", ") if p not in places)
    if release < 16 and "memory" in attributes:
        effects = memory_effects(attributes)
        where = None if effects.other else _OLD_PLACES.get((bool(effects.arguments), bool(effects.inaccessible)))
        attributes.update((word, "") for word in (_OLD_ACCESS.get(effects.anywhere), where) if word)
    return {name: argument for name, argument in attributes.items() if ATTRIBUTES.get(name, 0) <= release}


def _llvm_order(item: tuple[str, str | Type]) -> tuple[int, str]:
    name, argument = item
    if name[0] == '"':
        return 5, name
    group = 1 if isinstance(argument, Type) else {"range": 3, "initializes": 4}.get(name, 2 if argument else 0)
    return group, {"nonnull": "noz"}.get(name, name)  # LLVM sorts by C++ name, where NonNull follows NoUndef


def _spell(name: str, argument: str | Type) -> str:
    if not argument:
        return name
    if name[0] == '"':
        return f"{name}={argument}"
    return f"align {argument}" if name == "align" else f"{name}({argument})"
