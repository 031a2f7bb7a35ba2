"""What goes wrong while a pass runs, told in the pass's own lines and with a site that is the same for every input."""

from __future__ import annotations

import linecache
import re
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from irfuzz import ir
from irfuzz.check.cases import link
from irfuzz.check.outcome import Failure, Frame, Kind
from irfuzz.ir import lifetime
from irfuzz.llvm.crashes import crash_site, excerpt, without_specifics
from irfuzz.passes import ContractError
from irfuzz.process import Death, restart_clock
from irfuzz.process.memcheck import MemoryErrors, NativeFrame

if TYPE_CHECKING:
    from irfuzz.interpret import Witness

MEMCHECK = "memcheck"  # the symptom of all that only valgrind sees
_PACKAGE = Path(__file__).parent.parent
_OURS = f"{_PACKAGE}/"
_OUR_PASSES = (f"{_PACKAGE}/passes/", f"{_PACKAGE}/x86/")
_PASS_PLUMBING = ("/declaration.py", "/contracts.py", "/machine.py", "/liveness.py", "/allocator.py", "/operands.py")
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_FRAMES_KEPT = 20
_PYTHONS_DUMP = re.compile(r"^(?:Fatal Python error: |Stack \(most recent call first\))", re.MULTILINE)
_PRINTED_FRAME = re.compile(r'^  File "(.*)", line (\d+),? in (\S+)', re.MULTILINE)


@dataclass
class Fault:
    """A failure that does not yet say which function it happened on."""

    kind: Kind
    summary: str
    site: str
    detail: str = ""
    stacks: dict[str, list[Frame]] = field(default_factory=dict)
    symptom: str = ""
    witness: Witness | None = None

    def on(self, function: str, source: str, target: str = "") -> Failure:
        return Failure(function=function, source=source, target=target, **vars(self))

    def on_batch(
        self, functions: Sequence[ir.Function], last: ir.Function, release: int = ir.LATEST_RELEASE
    ) -> Failure:
        """For a fault that no function shows by itself. It is filed under `last`."""
        batch = next(batch for batch in link(functions, exact=True) if last in batch.names)
        failure = self.on(batch.names[last], ir.to_text(batch.module, release))
        if len(batch.names) == 1:
            return failure
        note = (
            f"It did not repeat on one function alone: it came from a batch of {len(batch.names)}, which is the source."
        )
        return replace(failure, detail=f"{note}\n\n{self.detail}".strip(), is_of_batch=True)


class TimeUp(BaseException):
    """Raised inside a pass that runs in the calling process."""


def run_watched(call: Callable[[], object], origins: bool = False) -> Fault | None:
    """Call a pass under the lifetime checks. Only with `origins` does a fault say where its object came from."""
    restart_clock()
    with lifetime.watch(origins) as watch:
        try:
            call()
        except MemoryError:
            raise  # what it holds may starve the next case, so the process must end
        except (Exception, SystemExit, TimeUp) as error:
            if not watch.faults:
                return _raised(error)
    restart_clock()
    faults = watch.faults or watch.leaks()
    return lifetime_fault(faults[0]) if faults else None


def lifetime_fault(error: lifetime.LifetimeError) -> Fault:
    stacks = {event: frames for event, stack in error.stacks.items() if (frames := _own(_placed(stack)))}
    events = {"leak": ("unlinked" if "unlinked" in stacks else "created",), "dangling-use": ("erased",)}
    site = ", ".join(
        f"{event} at {line_name(stacks[event][-1])}"
        for event in events.get(error.kind, ("erased", "used"))
        if event in stacks
    )
    summary = " ".join(" ".join(str(error).splitlines()[:2]).split())  # with the first of any users
    return Fault(Kind(error.kind), summary, site, str(error), stacks, "" if site else summary)


def _raised(error: BaseException) -> Fault:
    if isinstance(error, ContractError):
        return Fault(Kind.CONTRACT, str(error).partition("\n")[0], error.promise, str(error))
    frames = _own(_placed(traceback.extract_tb(error.__traceback__)))
    if isinstance(error, TimeUp):
        return _stopped(Death("hang", 0, ""), frames)
    message = "".join(traceback.format_exception_only(error)).strip()
    # A runaway recursion overflows at any of its lines.
    blamed = frames[:1] if isinstance(error, RecursionError) else frames[-1:]
    site = " at ".join([type(error).__name__, *map(line_name, blamed)])
    return Fault(Kind.CRASH, message.partition("\n")[0], site, message, {"raised": frames} if frames else {})


def death_fault(death: Death) -> Fault:
    """For a child of `isolated`, or a program, that died."""
    printed = [(file, int(line), name) for file, line, name in _PRINTED_FRAME.findall(death.log)]
    return _stopped(death, _own(printed[::-1] if "most recent call first" in death.log else printed))


def _stopped(death: Death, frames: list[Frame]) -> Fault:
    summary, stacks = death.summary, {"stopped": frames} if frames else {}
    message, place, is_source_text = crash_site(death)
    if death.cause == "crash":
        summary, place = message or summary, " at ".join(filter(None, [place, *map(line_name, frames[-1:])]))
    elif frames:  # a limit may strike at any line of a loop
        place = f"{Path(frames[0].file).name}:{frames[0].function}"
    site = ": ".join(filter(None, [summary if is_source_text else without_specifics(summary), place]))
    detail = excerpt(_PYTHONS_DUMP.split(death.log)[0] if death.cause != "memory" or not frames else "")
    return Fault(Kind.HANG if death.cause == "hang" else Kind.CRASH, summary, site, detail, stacks)


def invalid_fault(complaint: str) -> Fault:
    """For output that LLVM's parser or verifier rejects."""
    first = re.sub(r"^<string>:\d+:\d+: error: ", "", complaint.strip().partition("\n")[0])
    return Fault(Kind.INVALID_IR, f"LLVM rejects the output: {first}", without_specifics(first), excerpt(complaint))


def unreadable(error: ir.ParseError) -> str:
    return f"irfuzz cannot read the output: {str(error).splitlines()[0]}"


def memcheck_faults(found: MemoryErrors) -> list[Fault]:
    """The first error of each kind. Later ones mostly follow from it."""
    faults: dict[str, Fault] = {}
    for error in found.errors:
        stacks = {event: _native(stack, found.own) for event, stack in error.stacks.items()}
        events = [event for event in ("erased", "used") if stacks.get(event)] or ["created"]
        site = ", ".join(f"{event} at {line_name(stacks[event][-1])}" for event in events if stacks[event])
        if (
            error.kind == "leak"
            and found.own
            and all(frame.binary not in found.own for frame in error.stacks["created"])
        ):
            site = "created inside LLVM"  # where, depends on what kind of object the plugin lost
        fault = Fault(Kind(error.kind), f"memcheck: {error.what}", site, error.what, stacks, MEMCHECK)
        faults.setdefault(error.kind, fault)
    return list(faults.values())


def _native(stack: list[NativeFrame], own: tuple[str, ...]) -> list[Frame]:
    """The user's frames if there are any, without the inline functions of LLVM's and the system's headers."""
    named = [frame for frame in stack if frame.function and "vgpreload" not in frame.binary]
    theirs = [frame for frame in named if frame.binary in own]
    chosen = [frame for frame in theirs if "/include/" not in frame.file] or theirs or named
    return [frame_at(frame.file or frame.binary, frame.line, frame.function) for frame in reversed(chosen[:8])]


def _placed(stack: Iterable[traceback.FrameSummary]) -> list[tuple[str, int, str]]:
    return [(frame.filename, frame.lineno or 0, frame.name) for frame in stack]


def _own(stack: list[tuple[str, int, str]]) -> list[Frame]:
    """The frames that belong to the pass, outermost first."""
    entered = [i for i, (file, _, name) in enumerate(stack) if name in _ENTRIES and file.startswith(_OURS)]
    own = [place for place in stack[entered[-1] if entered else 0 :] if is_pass_code(place[0])]
    return [frame_at(*place) for place in (own if len(own) <= _FRAMES_KEPT else own[:1] + own[1 - _FRAMES_KEPT :])]


_ENTRIES = ("run_watched", "_serve")  # what lies above them is the caller


def is_pass_code(file: str) -> bool:
    if file.startswith(_OURS):
        return file.startswith(_OUR_PASSES) and not file.endswith(_PASS_PLUMBING)
    is_standard = file.startswith((_STANDARD_LIBRARY, "<frozen")) and "-packages" not in file
    return not is_standard and "/llvmlite/" not in file


def frame_at(file: str, line: int, function: str) -> Frame:
    return Frame(file, line, function, linecache.getline(file, line).strip() if line else "")


def line_name(frame: Frame) -> str:
    """By its text, since its number changes whenever a line is added above it."""
    function = frame.function.replace("(anonymous namespace)::", "").partition("(")[0]
    if not frame.text:
        return f"{Path(frame.file).name}:{function}"
    upwards = reversed(linecache.getlines(frame.file)[: frame.line])
    body = takewhile(lambda line: f"def {function}(" not in line, upwards)
    occurrence = sum(line.strip() == frame.text for line in body)
    return f"{Path(frame.file).name}:{function} `{frame.text}`" + (f" ({occurrence})" if occurrence > 1 else "")
