"""Whether an external pass gives the same code when it is run again, and when its input has debug info."""

from collections.abc import Sequence

from irfuzz import ir
from irfuzz.check.cases import LinkedModule, anonymous_text, exported, link, source_text
from irfuzz.check.faults import Fault, death_fault, invalid_fault
from irfuzz.check.oracles import debug_info
from irfuzz.check.oracles.reruns import first_departure
from irfuzz.check.outcome import Kind
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.check.subject import Case
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.ir.disposal import discard_modules_of
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm.command import Command
from irfuzz.llvm.module_text import ModuleText, changed_functions, without_locations
from irfuzz.llvm.tools import Invalid, Result
from irfuzz.process import Death, Output


def check_determinism(subject: ToolSubject, cases: list[Case], thorough: bool) -> None:
    by_function = _rerunnable(subject, cases)
    for batch in link(list(by_function), exact=True):
        first = subject.run_tool(batch.module, thorough, by_function[next(iter(batch.names))])
        later = [subject.run_tool(batch.module, thorough) for _ in range(4 if subject.focus else 1)]
        if fault := next(filter(None, (_fault_in(run, len(batch.names)) for run in (first, *later))), None):
            _blame(subject, by_function, list(batch.names), fault)
        others = [
            run
            for run in later
            if not (isinstance(first, Output) and isinstance(run, Output) and run.text == first.text)
        ]
        old, *news = (_code(batch, run) for run in (first, *others)) if others else [{}]
        for function in batch.names:
            again = [anonymous_text(new[function]) for new in news if function in new and function in old]
            if again or len(others) < len(later):
                fault = first_departure(anonymous_text(old[function]), again, "between two runs") if again else None
                _note(subject, by_function[function], "determinism: rerun", fault)


def check_debug_info(subject: ToolSubject, cases: list[Case], thorough: bool) -> None:
    def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
        (batch,) = link(part, exact=True)
        module = ir.clone_module(batch.module)
        debug_info.strip(module)
        plain = subject.run_tool(module, thorough, by_function[part[0]])
        debug_info.debugify(*module.definitions)
        for phi in [phi for body in module.definitions for block in body.blocks for phi in block.phis if phi.flags]:
            phi.location = None  # LLVM's parser drops the fast-math flags of a phi that has metadata
        marked = subject.run_tool(module, thorough)
        discard_modules_of(module.definitions)
        if fault := _fault_in(plain, len(part)):
            _blame(subject, by_function, part, fault)
        elif isinstance(plain, Output) and isinstance(marked, Death | Invalid):
            if fault := _fault_in(marked, len(part)):
                failing.append((part, debug_info.only_with_debug_info(fault)))
            return Split() if len(part) > 1 else None
        if _read_alike(batch, plain, marked):
            for function in part:
                _note(subject, by_function[function], "debug info: checked", None)
            return None
        old, new = _code(batch, plain), _code(batch, marked)
        for function in filter(new.__contains__, old):
            _note(
                subject,
                by_function[function],
                "debug info: checked",
                debug_info.same_code(old[function], new[function]),
            )
        return None

    if isinstance(subject.tool, Command):  # which may well be a script that knows no debug info
        return
    by_function = _rerunnable(subject, cases)
    failing: list[tuple[Sequence[ir.Function], Fault]] = []
    for whole in link(list(by_function), exact=True):
        settle_in_parts(list(whole.names), settle)
    for part, fault in [entry for entry in failing if len(entry[0]) == 1] or failing[-1:]:
        _blame(subject, by_function, part, fault)


def _fault_in(run: Result, functions: int) -> Fault | None:
    """The limits are for one function."""
    if isinstance(run, Death) and (run.cause == "crash" or functions == 1):
        return death_fault(run)
    return invalid_fault(run.complaint) if isinstance(run, Invalid) else None


def _blame(subject: ToolSubject, cases: dict[ir.Function, Case], part: Sequence[ir.Function], fault: Fault) -> None:
    cases[part[0]].outcome.add(fault.on_batch(part, part[0], subject.release))


def _rerunnable(subject: ToolSubject, cases: list[Case]) -> dict[ir.Function, Case]:
    """Memcheck is slow, and code that is known to vary tells nothing more."""
    steady = [case for case in cases if all(each.kind is not Kind.NONDETERMINISM for each in case.outcome.failures)]
    is_too_slow = subject.options.valgrind and subject.focus not in (Kind.NONDETERMINISM, Kind.DEBUG_INFO)
    return {} if is_too_slow else {case.source: case for case in steady if case.target}


def _note(subject: ToolSubject, case: Case, tally: str, fault: Fault | None) -> None:
    case.outcome.tallies += (tally,)
    if fault:
        case.outcome.add(fault.on(case.source.name, source_text(exported(case.source), subject.release)))


def _read_alike(batch: LinkedModule, plain: Result, marked: Result) -> bool:
    """Whether the text alone shows that debug info changed nothing, so that neither output needs parsing."""
    if not (isinstance(plain, Output) and isinstance(marked, Output)):
        return False
    before, names = ModuleText(plain.text), {"@" + spell_name(name) for name in batch.names.values()}
    after = ModuleText(without_locations(marked.text))
    return names <= before.definitions.keys() and not changed_functions(before, after, names)


def _code(batch: LinkedModule, result: Result) -> dict[ir.Function, ir.Module]:
    """What each function became, as far as the output can be read."""
    try:
        output = ir.parse(without_locations(result.text) if isinstance(result, Output) else "")
    except ir.ParseError:
        return {}
    debug_info.strip(output)  # a debug record may be all that mentions a global
    found = {function: output.symbols.get(name) for function, name in batch.names.items()}
    return {function: ir.extract(new).module for function, new in found.items() if isinstance(new, ir.Function)}
