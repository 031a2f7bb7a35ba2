"""A worker's part: tracing a batch, scouting beyond it, and reducing what is to be kept.

A scout is a function that is only traced, which costs a fraction of checking it. It becomes a case if it reaches new
code or the focus, or if the pass dies on it.
"""

from __future__ import annotations

import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.campaign.engines.byte_sources import Decoder, random_bytes
from irfuzz.campaign.guided.attribution import Attribution, Claims
from irfuzz.campaign.guided.kept_cases import copy_of, makers_of, parents_of, read
from irfuzz.campaign.guided.messages import Brief, Found, Survey
from irfuzz.check.cases import LinkedModule, source_text
from irfuzz.check.outcome import Kind, Outcome, Status
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.coverage import Probe, Trace, Untraceable
from irfuzz.generate import Strategy
from irfuzz.generate.mutation.extensions import extensions_of
from irfuzz.generate.mutation.neighbours import neighbours_of
from irfuzz.generate.mutation.slices import slices_of
from irfuzz.ir.disposal import discard_modules_of
from irfuzz.llvm.tools import Program, Tool
from irfuzz.process import Limits, Output
from irfuzz.process.scratch import may_name_a_file

Cases = list[tuple[ir.Function, Outcome]]

_CASES_PER_SPLIT = 40
_LEAST_SPLITS = 8
_DYING_TRACED = 2  # of a batch, each in a run of its own
_IN_FOCUS_KEPT = 16
_FOR_BREAKPOINTS = 1.0  # seconds
_SMALL = 6  # instructions


class Surveyor:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._probes: dict[Program, Probe] = {}
        self._traced: list[tuple[LinkedModule, Trace]] = []
        self._runs_apart = False

    def close(self) -> None:
        while self._probes:
            self._probes.popitem()[1].close()

    def tracing(self, brief: Brief) -> Subject:
        """The subject for one batch. Where it can, the run that gives the pass's output is the one that is traced."""
        self._traced, subject = [], self._subject
        if isinstance(subject, ToolSubject) and not self._runs_apart:
            program = subject.tool.whole_program(logs=brief.keeps or len(brief.focus) > 0)
            try:
                if program:
                    return replace(
                        subject, stand_in=partial(self._run, subject.tool, self._probe(program, brief), brief)
                    )
            except Untraceable:
                self._runs_apart = True
        return subject

    def _run(
        self, own: Tool, probe: Probe, brief: Brief, tool: Tool, batch: LinkedModule, text: str, limits: Limits
    ) -> Output | None:
        """What goes wrong is left to an ordinary run to tell. After one hang, the two runs stay apart."""
        if tool is not own or self._runs_apart or may_name_a_file(text):
            return None
        try:
            trace = probe.run(text, replace(limits, seconds=limits.seconds + _FOR_BREAKPOINTS), brief.focus)
        except Untraceable:
            self._runs_apart = True
            return None
        if trace.status:
            self._runs_apart = -trace.status in (signal.SIGXCPU, signal.SIGALRM, signal.SIGKILL)
            return None
        self._traced.append((batch, trace))
        return Output(trace.output.decode(errors="replace"), "")

    def survey(
        self,
        brief: Brief,
        names: Sequence[str],
        cases: Cases,
        decoder: Decoder,
        examine: Callable[[list[ir.Function]], Cases],
    ) -> tuple[Survey, list[ir.Function]]:
        """`names` are of all cases that were to be made. `cases` gains some scouts, and all are returned."""
        survey, neighbours, toured = Survey(), _neighbours(brief, decoder.strategy), _toured(brief, decoder)
        drawn = _scouts(brief, decoder, brief.scouts - len(neighbours) - len(toured))
        scouts = toured + neighbours + drawn
        try:
            assert self._subject.program
            probe = self._probe(self._subject.program, brief)
            splits = _LEAST_SPLITS + len(cases) // _CASES_PER_SPLIT if brief.keeps else 0
            attribution = Attribution(probe, self._subject, splits)
            claims = self._trace(attribution, brief, cases, [toured, neighbours, drawn])
            near = [each for each in scouts if each in claims.in_focus][: 2 * len(names)]
            promoted = {*claims.by_function, *claims.fatal, *near}
            cases += examine([each for each in scouts if each in promoted])
            self._report(brief, claims, cases, [names, [each.name for each in drawn]], survey)
            self._reduce(attribution, brief, decoder.strategy, survey)
            survey.scouts = len(scouts)
        except Untraceable as error:
            self.close()
            survey.trouble = str(error)
        return survey, scouts

    def _probe(self, program: Program, brief: Brief) -> Probe:
        if program not in self._probes:
            self._probes[program] = Probe(program)
        probe = self._probes[program]
        if tuple(part.binary.build_id for part in probe.parts) != brief.build_ids:
            raise Untraceable("a worker has another build of the pass than the run began with")
        probe.disarm(np.setdiff1d(brief.settled, brief.focus, assume_unique=True))
        return probe

    def _trace(self, attribution: Attribution, brief: Brief, cases: Cases, scouts: list[list[ir.Function]]) -> Claims:
        is_new = np.ones(len(attribution.probe.armed), bool)
        is_new[brief.settled] = False
        ended = [function for function, outcome in cases if _has_ended(outcome)]
        dying = [[function] for function, outcome in cases if not _has_ended(outcome) and not _hangs(outcome)]
        claims = Claims()
        for part in ended, *dying[:_DYING_TRACED], *scouts:
            attribution.claim(part, is_new.__getitem__, brief.focus, claims, self._traced)
        return claims

    def _report(self, brief: Brief, claims: Claims, cases: Cases, names: list[Sequence[str]], survey: Survey) -> None:
        parents = {case: key for some in names for case, key in parents_of(brief, some, self._subject.release).items()}
        failed = {function for function, outcome in cases if outcome.failures or outcome.standing}
        in_focus = [function for function, _ in cases if function in claims.in_focus]
        survey.reached, survey.focus_cases = list(claims.reached), len(in_focus)
        if brief.keeps:
            survey.unclaimed = list(claims.unclaimed)
            survey.failures.update(parents.get(function.name, "") for function in failed)
            for function, blocks in claims.by_function.items():
                found = _found(function, blocks, function in failed)
                survey.found[parents[function.name] if brief.stored else function.name] = found
            sound = sorted((each for each in in_focus if each not in failed), key=lambda each: each.instruction_count)
            survey.in_focus = list(map(source_text, sound[:_IN_FOCUS_KEPT]))

    def _reduce(self, attribution: Attribution, brief: Brief, strategy: Strategy, survey: Survey) -> None:
        """All slices run as one batch, the smallest first, so each block goes to the smallest that reaches it."""
        modules, release = list[ir.Module](), self._subject.release
        wholes = {name: function for name, found in brief.whole.items() if (function := read(found.text, release))}
        copies = [copy_of(function, f"r{number}", modules) for number, function in enumerate(wholes.values())]
        slices = [each for function in copies for each in slices_of(function, strategy.part(b"")[0])]
        slices.sort(key=lambda function: function.instruction_count)
        claims, owners = Claims(), {block: name for name in wholes for block in brief.whole[name].blocks.tolist()}
        if slices:
            attribution.probe.arm(np.array(list(owners), np.intp))
            attribution.claim(slices, owners.__contains__, brief.focus[:0], claims)
        survey.reduced = {name: [] for name in brief.whole}
        for function, blocks in claims.by_function.items():
            size = function.instruction_count
            if smaller := [each for each in blocks if size < wholes[owners[each]].instruction_count]:
                with suppress(ir.VerifyError):
                    ir.verify(ir.extract(function).module)
                    survey.reduced[owners[smaller[0]]].append(_found(function, smaller))
        discard_modules_of(copies)


def _neighbours(brief: Brief, strategy: Strategy) -> list[ir.Function]:
    modules, plain = list[ir.Module](), strategy.part(b"")[0]

    def copies(texts: list[str], prefix: str) -> list[ir.Function]:
        functions = filter(None, (read(text, strategy.release) for text in texts))
        return [copy_of(function, f"{prefix}{number}", modules) for number, function in enumerate(functions)]

    made = [
        each for near in copies(brief.leading, "e") for each in extensions_of(near, plain, brief.constants, brief.seed)
    ]
    return made + [each for function in copies(brief.fresh, "n") for each in neighbours_of(function, plain)]


def _toured(brief: Brief, decoder: Decoder) -> list[ir.Function]:
    modules, donors = list[ir.Module](), decoder.donors[brief.tour.start : brief.tour.stop]
    return [copy_of(function, f"t{number}", modules) for number, function in enumerate(donors)]


def _scouts(brief: Brief, decoder: Decoder, count: int) -> list[ir.Function]:
    names, module = [f"s{index}" for index in range(count)], ir.Module()
    drawn = random_bytes(brief.seed, range(count), decoder.strategy)
    if makers := makers_of(brief, names, drawn, decoder.strategy):
        return [make(name, module) for name, make in makers.items()]
    return [decoder.decode(data, name, module) for name, data in zip(names, drawn, strict=True)]


def _found(function: ir.Function, blocks: list[int], has_failed: bool = False) -> Found:
    return Found(source_text(function), np.array(blocks, np.intp), has_failed, function.instruction_count <= _SMALL)


def _has_ended(outcome: Outcome) -> bool:
    """Whether the pass gave IR for it."""
    is_left_alone = outcome.status in (Status.UNCHANGED, Status.OK, Status.PARTIAL) and not outcome.standing
    return is_left_alone or outcome.rewrite is not None


def _hangs(outcome: Outcome) -> bool:
    return not outcome.failures or any(failure.kind is Kind.HANG for failure in outcome.failures)
