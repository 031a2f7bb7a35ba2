"""A back end as a pass of its own: `codegen` for llvmlite's, and `llc:` for any other."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from irfuzz import ir
from irfuzz.check.blame.machine_passes import guilty_pass, is_selection
from irfuzz.check.cases import exported, link, source_text
from irfuzz.check.faults import Fault, death_fault
from irfuzz.check.needs import with_poison_for_undef
from irfuzz.check.options import SubjectOptions
from irfuzz.check.oracles.native_runs import GIVEN_UP, Job, NativeResult, prepare, run_jobs, without_code
from irfuzz.check.outcome import Culprit, Failure, Kind, MachineCode, Need, Outcome, Status, failed
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.check.subject import Case, Subject
from irfuzz.check.subjects.codegen_baseline import examine_against_baseline
from irfuzz.errors import InputError
from irfuzz.interpret import Witness
from irfuzz.ir.disposal import discard_modules_of
from irfuzz.llvm.crashes import excerpt, without_specifics
from irfuzz.llvm.llc import Compiled, Refused, Trouble, Unverified, suspect_of
from irfuzz.llvm.scalable import NO_SCALABLE_VECTORS, lacks_scalable_vectors, mentions_scalable_vectors
from irfuzz.llvm.tools import Program
from irfuzz.native import host
from irfuzz.native.backend import Backend, may_have_assembly
from irfuzz.native.jit import Jit
from irfuzz.native.llc import Llc
from irfuzz.native.standalone import standalone_files
from irfuzz.process import Death, Limits

LEVELS = {"codegen": (0, 2), "codegen-O0": (0,), "codegen-O2": (2,)}
_IN_THE_COMPILER = (Kind.CRASH, Kind.HANG, Kind.INVALID_IR)
_CPU = re.compile(r"[\w.-]+(,[+-][\w.-]+)*")


def is_back_end(spec: str) -> bool:
    return spec.startswith("llc:") or spec.partition(":")[0] in LEVELS


def load_back_end(spec: str, options: SubjectOptions) -> BackendSubject:
    prefix, colon, rest = spec.partition(":")
    if prefix == "llc":
        llc = Llc.named(rest, options.llc)
        name = f"llc:{shlex.join(word for _, word in llc.flags)}"
        return BackendSubject(name=name, options=options, backends=(llc,), release=llc.release)
    cpus = [each.partition(",") for each in ([rest] if colon else host.cpus())]
    backends = tuple(Jit(cpu=cpu, features=rest, level=level) for cpu, _, rest in cpus for level in LEVELS[prefix])
    if colon and not (_CPU.fullmatch(rest) and backends[0].knows_its_cpu()):
        raise InputError(f"{spec}: LLVM has no such x86-64 CPU or feature. Write it as in {prefix}:znver3,-avx2")
    return BackendSubject(name=spec, options=options, backends=backends)


@dataclass(frozen=True, kw_only=True)
class BackendSubject(Subject):
    """Each function goes through the `backends` in turn, the least first, until one fails."""

    backends: tuple[Backend, ...]
    default_strategies: tuple[str, ...] = ("backend",)
    batch_size: int = 500
    is_brief: bool = False  # whether even a thorough check leaves out the machine code

    @property
    def versions(self) -> dict[str, str]:
        first = self.backends[0]
        return {"llc": first.version} if isinstance(first, Llc) else super().versions

    @property
    def program(self) -> Program | None:
        first = self.backends[0]
        return Program(first.traced_command) if isinstance(first, Llc) else None

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        old = self.baseline and self.baseline.subject
        if isinstance(old, BackendSubject):
            backends = self.backends[0], old.backends[0]
            return examine_against_baseline(self.alone, replace(old, is_brief=True), backends, functions, thorough)
        return super().examine(functions, thorough=thorough)

    def blamed(self, failures: Sequence[Failure]) -> list[Failure]:
        return [self._blamed(each) if each.kind is Kind.CODEGEN and each.witness else each for each in failures]

    def _blamed(self, failure: Failure) -> Failure:
        name = failure.machine_code.guilty_pass if failure.machine_code else ""
        if failure.machine_code is None and failure.witness:
            function, limits = ir.parse(failure.source).function(failure.function), self.limits(True)
            (job,) = self.focused(Kind.CODEGEN, [failure.witness])._compare([function], limits, False).values()
            if isinstance(job, Job) and job.result.witness and job.result.backend:
                name = guilty_pass(job, job.result.backend, limits)
        if not name or is_selection(name):
            return failure
        return replace(failure, culprit=Culprit(f"wrong after {name}", [], failure.source, failure.source))

    def command_for(self, module: ir.Module) -> list[str]:
        if len(self.backends) > 1 or not module.definitions:
            return []
        return self.backends[0].for_function(module.definitions[-1]).command

    def part(self, name: str) -> Subject | None:
        """llvmlite's back end may be asked for any CPU, as by a finding from another machine."""
        is_ours = isinstance(self.backends[0], Jit) and name.partition(":")[0] in LEVELS
        return load_back_end(name, self.options) if is_ours else None

    def narrow(self, function: ir.Function) -> Iterator[tuple[Subject, ir.Function]]:
        for backend in self.backends if len(self.backends) > 1 else ():
            name = f"codegen-O{backend.level}:{','.join(filter(None, [backend.cpu, backend.features]))}"
            yield replace(self, name=name, backends=(backend,)), function

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        limits, results = self.limits(thorough), dict[ir.Function, NativeResult]()
        if thorough or self.focus in _IN_THE_COMPILER:
            results = self._compile_as_given(functions, limits)
        if self.focus in _IN_THE_COMPILER and not thorough:
            unrun = NativeResult(Status.INCONCLUSIVE, "it was only compiled")
            return [Case(each, self._outcome(each, results.get(each, unrun))) for each in functions]
        # What it refuses may be something that the copy which runs goes without.
        results = {each: result for each, result in results.items() if not isinstance(result.trouble, Refused)}
        failures: dict[ir.Function, NativeResult] = {}
        prepared = self._compare([each for each in functions if each not in results], limits, thorough)
        jobs = {each: job for each, job in prepared.items() if isinstance(job, Job)}
        for job in jobs.values():
            if job.result.witness and self._needs_undef(job.source, job.result.witness, limits):
                job.result.needs = (Need.UNDEF, *job.result.needs)
        results |= {each: job.result if isinstance(job, Job) else job for each, job in prepared.items()}
        if not thorough and self.focus is None:
            failures = self._compile_as_given([each for each in functions if not results[each].was_compiled], limits)
        cases = [Case(each, self._outcome(each, failures.get(each) or results[each])) for each in functions]
        for case in cases if thorough and not self.is_brief else ():
            if case.source in jobs and jobs[case.source].result.shown:
                _add_machine_code(case.outcome.failures[0], jobs[case.source], limits)
        discard_modules_of(job.specimen.function for job in jobs.values())
        return cases

    def _compare(
        self, functions: Sequence[ir.Function], limits: Limits, thorough: bool
    ) -> dict[ir.Function, Job | NativeResult]:
        prepared = {
            each: prepare(
                each, self.backends[0].for_function(each).runnable, number, hints=self.hints, thorough=thorough
            )
            for number, each in enumerate(functions)
        }
        jobs = [job for job in prepared.values() if isinstance(job, Job)]
        for backend in self.backends:
            agreeing = [job for job in jobs if job.result.status is Status.OK and self._is_new(backend, job.source)]
            pairs = [(job, backend.for_function(job.source).runnable) for job in agreeing]
            run_jobs(pairs, limits, confirms=thorough or self.focus is None)
        return prepared

    def _needs_undef(self, function: ir.Function, witness: Witness, limits: Limits) -> bool:
        if (restated := with_poison_for_undef(function)) is None:
            return False
        (job,) = self.focused(Kind.CODEGEN, [witness])._compare([restated], limits, False).values()
        return (job.result if isinstance(job, Job) else job).status in (Status.OK, Status.INCONCLUSIVE)

    def _is_new(self, backend: Backend, function: ir.Function) -> bool:
        """A function that names its own CPU gets the same code whichever is asked for."""
        return backend.cpu == self.backends[0].cpu or '"target-cpu"' not in function.attributes

    def _compile_as_given(self, functions: Sequence[ir.Function], limits: Limits) -> dict[ir.Function, NativeResult]:
        """What goes wrong with them as they are, with their triple, debug info and all. This code never runs."""
        results: dict[ir.Function, NativeResult] = {}

        def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
            batch = link(part, exact=True)[0]
            text, backend = ir.to_text(batch.module, self.release), wanted.for_function(part[0])
            code = backend.compile(text, limits.for_text(len(text)), assembly=may_have_assembly(text))
            if isinstance(code, Compiled):
                given_up = (each for each in part if batch.names[each] in code.fallbacks)
                results.update(dict.fromkeys(given_up, NativeResult(Status.UNSUPPORTED, GIVEN_UP)))
            elif len(part) == 1:
                results[part[0]] = replace(without_code(code), backend=backend)
            else:
                return Split(next((each for each in part if batch.names[each] == suspect_of(code)), None))
            return None

        for wanted in self.backends:
            left = [each for each in functions if each not in results and self._is_new(wanted, each)]
            for whole in link([each for each in left if wanted.may_compile(each)], exact=True):
                settle_in_parts(list(whole.names), settle)
        return results

    def _outcome(self, function: ir.Function, result: NativeResult) -> Outcome:
        if result.status is Status.OK:
            return self._agreement(function, result)
        if result.status is not Status.FAILED:
            return Outcome(result.status, _without_names(result.summary))
        backend = result.backend
        assert backend
        source = source_text(exported(function), self.release)
        features = None if backend.names_a_cpu else backend.all_features
        if result.trouble and mentions_scalable_vectors(source) and lacks_scalable_vectors(backend.triple, features):
            return Outcome(Status.UNSUPPORTED, NO_SCALABLE_VECTORS)
        fault = _compiler_fault(result.trouble, backend) if result.trouble else result.disagreement("the function")
        if result.batch:
            return failed(fault.on_batch(result.batch, function, self.release))
        return failed(replace(fault.on(function.name, source), needs=result.needs))

    def _agreement(self, function: ir.Function, result: NativeResult) -> Outcome:
        asked, evidence = self.backends[0].for_function(function), result.evidence
        shortfalls = [result.shortfall] * bool(result.shortfall)
        if asked.runnable.triple != asked.triple:
            shortfalls.append(f"what ran is the code for {asked.runnable.triple}, and not for {asked.triple}")
        agreed = f"the code agrees with the interpreter on {evidence.inputs_judged:,} of {evidence.inputs:,} inputs"
        status = Status.PARTIAL if shortfalls else Status.OK
        return Outcome(status, "; ".join([*shortfalls, agreed]), live=result.live, evidence=evidence)


def _add_machine_code(failure: Failure, job: Job, limits: Limits) -> None:
    backend, shown = job.result.backend, job.result.shown
    assert backend and shown
    compiled = backend.compile(failure.source, limits, assembly=True) if backend.may_compile(job.source) else None
    assembly = compiled.code.decode(errors="replace") if isinstance(compiled, Compiled) else ""
    name, files = guilty_pass(job, backend, limits), standalone_files(backend, job.specimen, *shown, limits)
    failure.machine_code = MachineCode(backend.command, assembly, name, files)
    failure.detail += f"\nIt is first wrong after the pass {name}." if name else ""


def _compiler_fault(trouble: Trouble, backend: Backend) -> Fault:
    if isinstance(trouble, Unverified):
        summary = f"the machine verifier rejects the code: {trouble.rule}" + f" ({trouble.place})" * bool(trouble.place)
        fault = Fault(Kind.INVALID_IR, summary, without_specifics(summary), excerpt(trouble.log.partition("PLEASE")[0]))
    else:
        assert isinstance(trouble, Death)
        fault = death_fault(trouble)
        if trouble.cause == "crash":
            fault.site = _without_operands(fault.site)
    return replace(fault, detail=f"{backend.title} fails on the function.\n{fault.detail}")


def _without_operands(site: str) -> str:
    """A node that cannot be selected goes by its operation."""
    found = re.match(r"(Cannot select: ).*?= ([\w:]+)", site)
    return found[1] + found[2] if found else site


def _without_names(reason: str) -> str:
    """So that like reasons are counted together."""
    return re.sub(r"%\d+:\w+(?=\()|case\d+\.+", "", reason)[:200]
