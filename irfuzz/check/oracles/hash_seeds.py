"""Whether a Python pass gives the same output under other hash seeds."""

import io
import pickle
import sys
import traceback
from collections.abc import Sequence
from functools import partial
from typing import Any

import cloudpickle

from irfuzz import ir
from irfuzz.check.cases import anonymous_text
from irfuzz.check.faults import Fault
from irfuzz.check.oracles.reruns import first_departure
from irfuzz.check.outcome import Kind
from irfuzz.check.subject import Case
from irfuzz.check.subjects.attempts import canonical
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.check.subjects.user_code import TextPass, as_pass, load_object
from irfuzz.llvm.crashes import excerpt
from irfuzz.passes import BUILT_IN, FunctionPass
from irfuzz.process import Death, Limits
from irfuzz.process.seeded import in_warm_child, under_hash_seed

_SEEDS = (1, 2)
_START_UP = 5.0
_NOT_CHECKED = "determinism: other hash seeds not checked, as a fresh Python could not run the pass"


def check(subject: PythonSubject, cases: list[Case], thorough: bool) -> None:
    cases = [case for case in cases if not case.outcome.failures]
    runs = _runs(subject, [case.text for case in cases], thorough) if cases else []
    outputs = [run for run in runs if not isinstance(run, Death)]
    when = f"between PYTHONHASHSEED={_SEEDS[0]} and {_SEEDS[1]}"
    for index, case in enumerate(cases):
        case.outcome.tallies += ("determinism: other hash seeds" if len(outputs) == 2 else _NOT_CHECKED,)
        if len(outputs) == 2 and (fault := first_departure(outputs[0][index], [outputs[1][index]], when)):
            case.outcome.add(fault.on(case.source.name, case.text))
    for run in runs:
        if len(outputs) == 1 and isinstance(run, Death) and run.cause == "crash":
            summary = f"whether the pass fails differs {when}"
            fault = Fault(Kind.NONDETERMINISM, summary, "it fails under some hash seeds", excerpt(run.log))
            cases[0].outcome.add(fault.on_batch([case.source for case in cases], cases[0].source))


def _runs(subject: PythonSubject, sources: Sequence[str], thorough: bool) -> list[list[str] | Death]:
    """Under each seed, on each module's last function. There are none if the pass cannot be sent."""
    try:
        work = partial(_outputs, code := subject.spec or _by_value(subject.transform), sources)
    except (pickle.PicklingError, TypeError, AttributeError):
        return []
    limits = subject.limits(thorough, sources)
    roomy = Limits(limits.seconds + _START_UP, limits.memory * 2)
    first, second = (in_warm_child(seed, code, work, roomy) for seed in _SEEDS)
    if first is not None and first == second:
        return [first, first]
    return [under_hash_seed(seed, work, roomy) for seed in _SEEDS]


def _by_value(transform: FunctionPass | TextPass) -> bytes:
    """A test module that pytest loaded cannot always be imported by its name."""
    home = sys.modules.get(getattr(transform.function, "__module__", ""))
    is_users = home is not None and home.__name__.partition(".")[0] not in ("irfuzz", *sys.stdlib_module_names)
    if is_users:
        cloudpickle.register_pickle_by_value(home)
    try:
        with io.BytesIO() as stream:
            _Pickler(stream).dump(transform)
            return stream.getvalue()
    finally:
        if is_users:
            cloudpickle.unregister_pickle_by_value(home)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        """Types and constants are compared by identity, so a copy of one must be the other side's own."""
        if isinstance(value, ir.Type):
            return _type, (value.text,)
        if isinstance(value, ir.Constant):
            return _constant, (str(value),)
        return super().reducer_override(value)


def _type(text: str) -> ir.Type:
    return ir.parse(f"declare {text} @f()").function("f").return_type


def _constant(text: str) -> ir.Value:
    return ir.parse(f"@g = constant {text}").symbols["g"].operands[0]


def _output(transform: FunctionPass | TextPass, source: str) -> str:
    if isinstance(transform, TextPass):
        return canonical(str(transform.function(source)))
    function = ir.parse_function(source)
    module = function.module
    transform.function(function)
    return anonymous_text(module)


def _outputs(code: str | bytes, sources: Sequence[str]) -> list[str] | Death:
    try:
        transform = (
            pickle.loads(code) if isinstance(code, bytes) else as_pass(BUILT_IN.get(code) or load_object(code), code)
        )
        return [_output(transform, source) for source in sources]
    except Exception:
        return Death("crash", 1, traceback.format_exc())
