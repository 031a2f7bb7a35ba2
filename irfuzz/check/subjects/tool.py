"""`llvm:`, `opt:` and `cmd:` passes: a whole batch goes through the tool as one module."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from irfuzz import ir
from irfuzz.check.cases import LinkedModule, exported, link, source_text
from irfuzz.check.faults import Fault, death_fault, invalid_fault, memcheck_faults
from irfuzz.check.judge import Case, add_failure, failed, judge, unreadable
from irfuzz.check.options import Sampling
from irfuzz.check.oracles.reruns import Faults, Steadiness
from irfuzz.check.outcome import Kind, Outcome, Status
from irfuzz.check.subjects.codegen import ONE_IN, cross_check
from irfuzz.ir.disposal import discard_modules_of
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm.crashes import running_on
from irfuzz.llvm.module_text import ModuleText, changed_functions
from irfuzz.llvm.tools import Command, Invalid, Result, Tool, Unreadable
from irfuzz.process import Death, Limits, Output
from irfuzz.process.memcheck import MemoryErrors

_REPEATS_TRACED = 16  # how many functions of one batch are picked out for dying at the same site
# One changed function in so many calls for more runs of the tool, and the first few of its batch share them.
_STEADINESS = 8192
_SHARING_A_CHECK = 64


@dataclass
class _Trouble:
    """Why a run gave no outcomes. With no faults, it is irfuzz or the tool that cannot read something."""

    faults: list[Fault] = field(default_factory=list)
    unsupported: str = ""
    target: str = ""
    suspect: str | None = None
    is_slow: bool = False

    @property
    def site(self) -> str:
        return self.faults[0].site if self.faults else self.unsupported


@dataclass(frozen=True, kw_only=True)
class ToolSubject(Sampling):
    tool: Tool
    default_strategies = ("mixed",)

    @property
    def name(self) -> str:
        return self.tool.name

    @property
    def release(self) -> int:
        return self.tool.release

    @property
    def versions(self) -> dict[str, str]:
        return self.tool.versions

    @property
    def opt_command(self) -> list[str]:
        return self.tool.opt_command

    @property
    def batch_size(self) -> int:
        return 64 if self.options.valgrind else 1000

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        found = self._sort_out(functions, thorough)
        cases = [found[function] for function in functions]
        changed = [case for case in cases if case.target]
        if not self.options.valgrind:
            self._check_steadiness(changed, thorough)
        if self.options.jit:
            sample = [case for case in changed if self.samples(Kind.CODEGEN, case.text, ONE_IN, thorough)]
            cross_check(sample, self.limits(thorough))
        elif self.options.jit is None and thorough:  # a finding should not rest on the interpreter alone
            cross_check([case for case in changed if case.outcome.failures], self.limits(thorough))
        discard_modules_of(case.target for case in changed if case.target)
        return [case.outcome for case in cases]

    def _sort_out(self, functions: Sequence[ir.Function], thorough: bool) -> dict[ir.Function, Case]:
        """Run the tool, and split each batch that it fails on until the failure has one function."""
        cases: dict[ir.Function, Case] = {}
        traced: Counter[str] = Counter()
        smallest: dict[str, LinkedModule] = {}  # for each site, the smallest batch that crashed there
        pending = link(functions, exact=len(functions) == 1)[::-1]
        while pending:
            batch = pending.pop()
            members = list(batch.names)
            result = self._attempt(batch, thorough)
            if not isinstance(result, _Trouble):
                cases |= result
            elif len(members) == 1:
                cases[members[0]] = Case(members[0], self._blame(members[0], result))
                traced[result.site] += 1
            elif not thorough and traced[result.site] >= (1 if result.is_slow else _REPEATS_TRACED):
                reason = "not picked out of a batch that kept failing in the same way"
                cases |= {function: Case(function, Outcome(Status.INCONCLUSIVE, reason)) for function in members}
            else:
                if result.faults and not result.is_slow:
                    smallest[result.site] = batch
                pending += [piece for part in _split(batch, result) for piece in link(part, exact=True)][::-1]
        for batch in (batch for site, batch in smallest.items() if not traced[site]):
            self._blame_together(batch, cases[next(iter(batch.names))].outcome)
        return cases

    def _blame_together(self, batch: LinkedModule, first: Outcome) -> None:
        """For a crash that takes several functions, as one in the inliner or in mergefunc may."""
        again = self._attempt(batch, thorough=False)
        for fault in again.faults if isinstance(again, _Trouble) and not again.is_slow else ():
            fault.detail = f"No one function does this alone: it takes the whole module.\n\n{fault.detail}"
            add_failure(first, fault.on(next(iter(batch.names.values())), ir.to_text(batch.module, self.release)))

    def _attempt(self, batch: LinkedModule, thorough: bool) -> dict[ir.Function, Case] | _Trouble:
        text = ir.to_text(batch.module, self.release)
        result = self.tool.run(text, self._limits(text, len(batch.names), thorough))
        if not isinstance(result, Output):
            return _trouble(result)
        before, after = ModuleText(text), ModuleText(result.text)
        spelled = {function: "@" + spell_name(name) for function, name in batch.names.items()}
        changed = changed_functions(before, after, spelled.values())
        if changed and thorough:  # given IR may leave out what LLVM prints, such as an alignment
            idle = self.tool.idle.run(text, self._limits(text, 1, thorough))
            changed = changed_functions(ModuleText(idle.text), after, changed) if isinstance(idle, Output) else changed
        try:
            output = ir.parse(after.keeping(changed), f"<output of {self.name}>") if changed else ir.Module()
        except ir.ParseError as error:
            return _Trouble(unsupported=unreadable(error))
        cases, release = {}, self.release
        for function, name in batch.names.items():
            if spelled[function] in changed:
                target = output.symbols.get(name)
                target = batch.restore(target) if isinstance(target, ir.Function) else target
                outcome = judge(function, target, release, thorough, self.hints)
                cases[function] = Case(function, outcome, target, before.definitions[spelled[function]])
            else:
                cases[function] = Case(function, Outcome(Status.UNCHANGED))
        return cases

    def _check_steadiness(self, cases: list[Case], thorough: bool) -> None:
        steadiness = Steadiness(self.tool, self.limits(thorough))
        by_function = {case.source: case.outcome for case in cases}

        def chosen(kind: Kind) -> list[ir.Function]:
            if not any(self.samples(kind, case.text, _STEADINESS, thorough) for case in cases):
                return []
            return list(by_function)[: None if thorough or self.focus else _SHARING_A_CHECK]

        def note(faults: Faults, tally: str) -> None:
            for function, fault in faults.items():
                by_function[function].tallies += (tally,)
                if fault:
                    source = source_text(exported(function), self.release)
                    add_failure(by_function.pop(function), fault.on(function.name, source))

        note(steadiness.on_rerun(chosen(Kind.NONDETERMINISM), 4 if self.focus else 1), "determinism: rerun")
        if not isinstance(self.tool, Command):  # which may well be a script that knows no debug info
            note(steadiness.with_debug_info(chosen(Kind.DEBUG_INFO)), "debug info: checked")

    def _limits(self, text: str, count: int, thorough: bool) -> Limits:
        """A batch that runs out of time is only split, so it need not wait as long as a verdict must."""
        limits = self.limits(thorough).for_text(len(text))
        return limits if count == 1 else replace(limits, seconds=limits.seconds / 5)

    def _blame(self, function: ir.Function, trouble: _Trouble) -> Outcome:
        if not trouble.faults:
            return Outcome(Status.UNSUPPORTED, trouble.unsupported)
        source = source_text(exported(function), self.release)
        return failed(*(fault.on(function.name, source, trouble.target) for fault in trouble.faults))

    def narrow(self, function: ir.Function) -> Iterator[tuple[ToolSubject, ir.Function]]:
        """The first pass of the pipeline after which the function fails, with the IR just before it.

        A pass may need what earlier ones left in an analysis, so check that a pair fails; the likeliest come first.
        """
        stages = self.tool.stages()
        failures = self.examine([function])[0].failures if stages else ()
        if stages is None or not failures:
            return
        kind, text = failures[0].kind, source_text(exported(function), self.release)
        hints = [failure.witness for failure in failures if failure.witness] + list(self.hints)

        def fails_within(count: int) -> bool:
            shorter = replace(self, tool=stages.first(count)).focused(kind, hints)
            return any(failure.kind is kind for failure in shorter.examine([function])[0].failures)

        total = stages.count(text)
        guilty = bisect_left(range(1, total + 1), True, key=fails_within)
        before = stages.first(guilty).run(text, self._limits(text, 1, True)) if guilty < total else None
        if isinstance(before, Output):
            try:
                stage_input = ir.extract(ir.parse(before.text).function(function.name))
            except (ir.ParseError, KeyError):
                return
            for tool in stages.only(guilty, text):
                yield replace(self, tool=tool), stage_input


def _trouble(result: Result) -> _Trouble:
    if isinstance(result, Unreadable):
        return _Trouble(unsupported=f"the pass's LLVM cannot read it: {result.complaint.splitlines()[0]}")
    if isinstance(result, Invalid):
        return _Trouble([invalid_fault(result.complaint)], target=result.text)
    if isinstance(result, MemoryErrors):
        return _Trouble(memcheck_faults(result), is_slow=True)
    assert isinstance(result, Death)
    return _Trouble([death_fault(result)], suspect=running_on(result.log), is_slow=result.cause != "crash")


def _split(batch: LinkedModule, trouble: _Trouble) -> list[list[ir.Function]]:
    """Around the function that the tool named, or else in half."""
    members, names = list(batch.names), list(batch.names.values())
    start = names.index(trouble.suspect) if trouble.suspect in names else len(names) // 2
    stop = start + (trouble.suspect in names)
    return [part for part in (members[:start], members[start:stop], members[stop:]) if part]
