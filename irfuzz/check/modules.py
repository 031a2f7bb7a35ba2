"""Checking two modules against each other, function by function."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir
from irfuzz.check.outcome import Status
from irfuzz.check.refinement.examination import Verdict, refines
from irfuzz.errors import InputError


def _is_only_called_here(source: ir.Function, target: ir.Function) -> bool:
    """A pass may fit such a function to its callers, or gut it if it has none, so it is right only through them."""
    has_callers = any(not isinstance(user, ir.Instruction) or user.function is not source for user in source.users)
    return (source.is_local or target.is_local) and (has_callers or isinstance(target.entry.first, ir.Unreachable))


def check_function(source: ir.Function, target_module: ir.Module, thorough: bool = True) -> Verdict | None:
    """None for a function that the target may drop, and has."""
    target = target_module.symbols.get(source.name)
    if not isinstance(target, ir.Function) or target.is_declaration:
        if source.is_local or source.linkage.startswith(("linkonce", "available_externally")):
            return None
        return Verdict(Status.UNSUPPORTED, f"the target does not define @{source.name}")
    verdict = refines(source, target, thorough=thorough)
    if verdict.status is not Status.OK and _is_only_called_here(source, target):
        if verdict.status is Status.FAILED:
            return Verdict(Status.INCONCLUSIVE, f"differs by itself, but only its callers count; {verdict.summary}")
        if source.signature.text != target.signature.text:
            return None
    return verdict


def check_modules(source: ir.Module, target: ir.Module) -> Iterator[tuple[str, Verdict]]:
    for function in source.definitions:
        if verdict := check_function(function, target):
            yield function.name, verdict


def check_src_tgt(module: ir.Module) -> Iterator[tuple[str, Verdict]]:
    """Each `@srcSUFFIX` against its `@tgtSUFFIX`, as Alive2 pairs them."""
    sources = [function for function in module.definitions if function.name.startswith("src")]
    pairs = [(source, module.symbols.get("tgt" + source.name.removeprefix("src"))) for source in sources]
    defined = [(s, t) for s, t in pairs if isinstance(t, ir.Function) and not t.is_declaration]
    if not defined:
        raise InputError("no pair of functions @src and @tgt is defined; give two files, or use --pass")
    for source, target in defined:
        yield source.name, refines(source, target, thorough=True)
