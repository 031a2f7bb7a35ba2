"""`llvm:`, `opt:` and `cmd:` passes: a whole batch goes through the tool as one module."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from irfuzz import ir
from irfuzz.check.blame.llvm_rewrites import blame_rewrite
from irfuzz.check.cases import LinkedModule, exported, link, source_text
from irfuzz.check.faults import Fault, death_fault, invalid_fault, memcheck_faults, unreadable
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, failed
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.check.subject import Case, Subject
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm.crashes import running_on
from irfuzz.llvm.module_text import ModuleText, changed_functions
from irfuzz.llvm.progress import pass_starts
from irfuzz.llvm.scalable import NO_SCALABLE_VECTORS, lacks_scalable_vectors, mentions_scalable_vectors
from irfuzz.llvm.tools import Invalid, Program, Result, Tool, Unreadable
from irfuzz.process import Death, Limits, Output
from irfuzz.process.memcheck import MemoryErrors

_REPEATS_TRACED = 16  # how many functions of one batch are picked out for dying at the same site


@dataclass
class Trouble:
    """Why a run gave no outcomes. With no faults, it is irfuzz or the tool that cannot read something."""

    faults: list[Fault] = field(default_factory=list)
    unsupported: str = ""
    target: str = ""
    suspect: str | None = None
    is_slow: bool = False
    is_past_a_limit: bool = False
    is_caught_in_the_act: bool = False  # so that the suspect need not run alone

    @property
    def site(self) -> str:
        return self.faults[0].site if self.faults else self.unsupported


@dataclass(frozen=True, kw_only=True)
class ToolSubject(Subject):
    """`stand_in` is offered each run of a batch first, and gives the tool's output or else None."""

    tool: Tool
    stand_in: Callable[[Tool, LinkedModule, str, Limits], Output | None] | None = None

    @property
    def versions(self) -> dict[str, str]:
        return self.tool.versions

    @property
    def program(self) -> Program | None:
        return self.tool.program

    def command_for(self, module: ir.Module) -> list[str]:
        return self.tool.command_for(module)

    def part(self, name: str) -> Subject | None:
        tool = self.tool.part(name)
        return self._running(tool) if tool else None

    def _running(self, tool: Tool) -> ToolSubject:
        return replace(self, name=tool.name, tool=tool, baseline=self.baseline and self.baseline.for_part(tool.name))

    def blamed(self, failures: Sequence[Failure]) -> list[Failure]:
        return [blame_rewrite(self.tool, failure, self.limits(True, [failure.source])) for failure in failures]

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        cases: dict[ir.Function, Case] = {}
        traced: Counter[str] = Counter()
        smallest: dict[str, tuple[Sequence[ir.Function], Trouble]] = {}  # the last part that failed at each site

        def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
            batch = whole if len(part) == len(whole.names) else link(part, exact=True)[0]
            result = self._attempt(batch, thorough)
            if not isinstance(result, Trouble):
                cases.update(result)
            elif len(part) == 1:
                cases[part[0]] = Case(part[0], self._blame(part[0], result))
                traced[result.site] += 1
            elif not thorough and traced[result.site] >= (1 if result.is_slow else _REPEATS_TRACED):
                give_up(part)
            else:
                suspect = next((function for function in part if batch.names[function] == result.suspect), None)
                if suspect is None or thorough or not result.is_caught_in_the_act:
                    smallest[result.site] = part, result
                    return Split(suspect)
                give_up(part)  # each further run under memcheck would take seconds
                cases[suspect] = Case(suspect, self._blame(suspect, result))
                traced[result.site] += 1
            return None

        def give_up(part: Sequence[ir.Function]) -> None:
            reason = "not picked out of a batch that kept failing in the same way"
            cases.update({function: Case(function, Outcome(Status.INCONCLUSIVE, reason)) for function in part})

        for whole in link(functions, exact=len(functions) == 1):
            settle_in_parts(list(whole.names), settle)
        for part, trouble in (entry for site, entry in smallest.items() if not traced[site]):
            if trouble.is_past_a_limit:  # which is for one function, and each has now kept it
                cases[part[0]].outcome.tallies += ("a batch ran past a limit, though none of its functions did",)
            else:
                failures = (fault.on_batch(part, part[0], self.release) for fault in trouble.faults)
                cases[part[0]].outcome.add(*map(_without_a_chance_site, failures))
        return [cases[function] for function in functions]

    def run_tool(self, module: ir.Module, thorough: bool, known: Case | None = None) -> Result:
        """The run that made the `known` case stands for this one, if it was on the same text."""
        text = ir.to_text(module, self.release)
        if known and known.last_run and known.last_run[0] == text:
            return known.last_run[1]
        return self.tool.run(text, self.limits(thorough, [text]))

    def _attempt(self, batch: LinkedModule, thorough: bool) -> dict[ir.Function, Case] | Trouble:
        text = ir.to_text(batch.module, self.release)
        limits = self.limits(thorough, [text])
        # A batch that runs out of time is only split, so it need not wait as long as a verdict must.
        allowed = limits if len(batch.names) == 1 else replace(limits, seconds=limits.seconds / 5)
        result = (self.stand_in and self.stand_in(self.tool, batch, text, allowed)) or self.tool.run(text, allowed)
        if not isinstance(result, Output):
            return trouble_of(result)
        before, after = ModuleText(text), ModuleText(result.text)
        spelled = {function: "@" + spell_name(name) for function, name in batch.names.items()}
        alike = self._as_baseline(text, after, set(spelled.values()), replace(limits, seconds=limits.seconds / 5))
        changed = changed_functions(before, after, set(spelled.values()) - alike)
        as_read = None
        # Given IR may leave out what LLVM prints, such as an alignment.
        if changed and (thorough or self.tool.alters_input):
            if isinstance(idle := self.tool.idle.run(text, limits), Output):
                changed = changed_functions(as_read := ModuleText(idle.text), after, changed)
            elif self.tool.alters_input:
                return trouble_of(idle)
        try:
            output = ir.parse(after.keeping(changed), f"<output of {self.name}>") if changed else ir.Module()
            altered = ir.parse(as_read.keeping(changed)) if as_read and changed and self.tool.alters_input else None
        except ir.ParseError as error:
            return Trouble(unsupported=unreadable(error))
        cases = {function: Case(function, Outcome(Status.UNCHANGED)) for function in batch.names}
        for function, case in cases.items():
            case.is_as_baseline = spelled[function] in alike
            if spelled[function] in changed:
                target = output.symbols.get(batch.names[function])
                case.target = batch.restore(target) if isinstance(target, ir.Function) else target
                case.is_changed, case.text = True, before.definitions[spelled[function]]
                case.last_run = (text, result) if thorough and not self.stand_in else None
                if altered is not None:
                    case.source = batch.restore(altered.function(batch.names[function]))
        return cases

    def _as_baseline(self, text: str, after: ModuleText, names: set[str], limits: Limits) -> set[str]:
        """The functions for which the baseline prints the same. A patch affects few, and the rest need no parsing."""
        old = self.baseline and self.baseline.subject
        if not isinstance(old, ToolSubject) or old.release != self.release or self.focus or len(names) == 1:
            return set()
        result = old.tool.run(text, limits)
        theirs = ModuleText(result.text if isinstance(result, Output) else "")
        both = names & theirs.definitions.keys()
        return both - changed_functions(theirs, after, both)

    def _blame(self, function: ir.Function, trouble: Trouble) -> Outcome:
        if not trouble.faults:
            return Outcome(Status.UNSUPPORTED, trouble.unsupported)
        source = source_text(exported(function), self.release)
        is_unfit = mentions_scalable_vectors(source) and lacks_scalable_vectors(self.tool.triple_for(function.module))
        if is_unfit and trouble.faults[0].kind is Kind.CRASH:
            return Outcome(Status.UNSUPPORTED, NO_SCALABLE_VECTORS)
        return failed(*(fault.on(function.name, source, trouble.target) for fault in trouble.faults))

    def narrow(self, function: ir.Function) -> Iterator[tuple[ToolSubject, ir.Function]]:
        """The first pass of the pipeline after which the function fails, with the IR just before it.

        A pass may need what earlier ones left in an analysis, so check that a pair fails; the likeliest come first.
        """
        stages = self.tool.stages()
        failures = self.examine([function])[0].failures if stages else ()
        if stages is None or not failures or failures[0].kind is Kind.MISSED_OPTIMIZATION:  # which takes both wholes
            return
        kind, text = failures[0].kind, source_text(exported(function), self.release)
        hints = [failure.witness for failure in failures if failure.witness] + list(self.hints)

        def fails_within(count: int) -> bool:
            shorter = replace(self.alone, tool=stages.first(count)).focused(kind, hints)
            return any(failure.kind is kind for failure in shorter.examine([function])[0].failures)

        total = stages.count(text)
        guilty = bisect_left(range(1, total + 1), True, key=fails_within)
        before = stages.first(guilty).run(text, self.limits(True, [text])) if guilty < total else None
        if isinstance(before, Output):
            try:
                stage_input = ir.extract(ir.parse(before.text).function(function.name))
            except (ir.ParseError, KeyError):
                return
            for tool in stages.only(guilty, text):
                yield self._running(tool), stage_input


def trouble_of(result: Result) -> Trouble:
    if isinstance(result, Unreadable):
        return Trouble(unsupported=f"the pass's LLVM cannot read it: {result.complaint.splitlines()[0]}")
    if isinstance(result, Invalid):
        return Trouble([invalid_fault(result.complaint)], target=result.text)
    if isinstance(result, MemoryErrors):
        suspect = next(reversed([name for _, name in pass_starts(result.log.encode())]), None)
        return Trouble(memcheck_faults(result), suspect=suspect, is_slow=True, is_caught_in_the_act=True)
    assert isinstance(result, Death)
    is_limit = result.cause != "crash"
    return Trouble([death_fault(result)], suspect=running_on(result.log), is_slow=is_limit, is_past_a_limit=is_limit)


def _without_a_chance_site(failure: Failure) -> Failure:
    """What takes a batch is mostly a stray access, which fails in another place each time. Memcheck knows where."""
    return replace(failure, site="only in a batch") if failure.is_of_batch and not failure.symptom else failure
