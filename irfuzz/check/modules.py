"""Pairing the functions of given modules, for the judge."""

from collections.abc import Iterable, Iterator, Sequence

from irfuzz import ir
from irfuzz.check.cases import DISCARDABLE
from irfuzz.check.judge import judge
from irfuzz.check.outcome import Outcome, Status
from irfuzz.interpret import Witness


def _is_only_called_here(source: ir.Function, target: ir.Function) -> bool:
    """A pass may fit such a function to its callers, or gut it if it has none, so it is right only through them."""
    has_callers = any(not isinstance(user, ir.Instruction) or user.function is not source for user in source.users)
    return (source.is_local or target.is_local) and (has_callers or isinstance(target.entry.first, ir.Unreachable))


def check_functions(
    sources: Iterable[ir.Function],
    target_module: ir.Module,
    thorough: bool = True,
    work: float | None = None,
    release: int = ir.LATEST_RELEASE,
    hints: Sequence[Witness] = (),
) -> Iterator[tuple[ir.Function, Outcome]]:
    """Each against its namesake, but for those that the target may drop or refit, and has."""
    for source in sources:
        target = target_module.symbols.get(source.name)
        body = target if isinstance(target, ir.Function) and not target.is_declaration else None
        if body is None and source.linkage in DISCARDABLE:
            continue
        if body and source.is_local and body.is_local and source.signature.text != body.signature.text:
            continue
        outcome = judge(source, target, thorough, release, hints, explains=True, work=work)
        if not outcome.status.found_no_difference and body and _is_only_called_here(source, body):
            if outcome.failures:
                why = f"differs by itself, but only its callers count; {outcome.detail}"
                outcome = Outcome(Status.INCONCLUSIVE, why)
            elif source.signature.text != body.signature.text:
                continue
        yield source, outcome


def src_tgt_pairs(module: ir.Module) -> list[tuple[ir.Function, ir.Function | None]]:
    """Each `@srcSUFFIX` with its `@tgtSUFFIX`, as Alive2 pairs them; then each that lacks its other half."""
    sources = [function for function in module.definitions if function.name.startswith("src")]
    targets = {each.name: each for each in module.definitions if each.name.startswith("tgt")}
    pairs = [(source, targets.pop("tgt" + source.name.removeprefix("src"), None)) for source in sources]
    lone = [*(source for source, target in pairs if not target), *targets.values()]
    return [pair for pair in pairs if pair[1]] + [(each, None) for each in lone if not each.users]  # or it is a helper
