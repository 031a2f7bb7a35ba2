"""Pairing the functions of given modules, for the judge."""

from collections.abc import Iterable, Iterator

from irfuzz import ir
from irfuzz.check.cases import DISCARDABLE
from irfuzz.check.judge import judge
from irfuzz.check.outcome import Outcome, Status
from irfuzz.errors import InputError


def _is_only_called_here(source: ir.Function, target: ir.Function) -> bool:
    """A pass may fit such a function to its callers, or gut it if it has none, so it is right only through them."""
    has_callers = any(not isinstance(user, ir.Instruction) or user.function is not source for user in source.users)
    return (source.is_local or target.is_local) and (has_callers or isinstance(target.entry.first, ir.Unreachable))


def check_functions(
    sources: Iterable[ir.Function], target_module: ir.Module, thorough: bool = True, work: float | None = None
) -> Iterator[tuple[ir.Function, Outcome]]:
    """Each against its namesake, but for those that the target may drop or refit, and has."""
    for source in sources:
        target = target_module.symbols.get(source.name)
        body = target if isinstance(target, ir.Function) and not target.is_declaration else None
        if body is None and source.linkage in DISCARDABLE:
            continue
        outcome = judge(source, target, thorough, explains=True, work=work)
        if not outcome.status.found_no_difference and body and _is_only_called_here(source, body):
            if outcome.failures:
                why = f"differs by itself, but only its callers count; {outcome.detail}"
                outcome = Outcome(Status.INCONCLUSIVE, why)
            elif source.signature.text != body.signature.text:
                continue
        yield source, outcome


def check_src_tgt(module: ir.Module) -> Iterator[tuple[ir.Function, Outcome]]:
    """Each `@srcSUFFIX` against its `@tgtSUFFIX`, as Alive2 pairs them."""
    sources = [function for function in module.definitions if function.name.startswith("src")]
    targets = {each.name: each for each in module.definitions if each.name.startswith("tgt")}
    pairs = [(source, targets.pop("tgt" + source.name.removeprefix("src"), None)) for source in sources]
    if not any(target for _, target in pairs):
        raise InputError("no pair of functions @src and @tgt is defined; give two files, or use --pass")
    for source, target in pairs:
        if target:
            yield source, judge(source, target, thorough=True)
    for lone in [*(source for source, target in pairs if not target), *targets.values()]:
        if not lone.users:  # or it is a helper
            yield lone, Outcome(Status.UNSUPPORTED, "the other half of its pair is not defined")
