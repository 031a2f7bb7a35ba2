"""The state of one run: which lanes are running, how the others ended, and what was left to choice."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import (
    YES,
    Array,
    Datum,
    Lanes,
    Mask,
    Unsupported,
    Width,
    by_lane,
    either,
    element_count,
    loose_lanes,
    some,
    widths_for,
)

if TYPE_CHECKING:
    from irfuzz.interpret.effects import Effects
    from irfuzz.interpret.inputs.making import Inputs
    from irfuzz.interpret.memory.arena import Memory, MemoryObject
    from irfuzz.interpret.trace import Tracer


class Role(Enum):
    """How a run treats what the IR leaves unspecified."""

    SOURCE = auto()  # tracks all that any choice could change, and takes possible poison for poison
    TARGET = auto()  # makes one awkward choice
    OBSERVER = auto()  # makes the plain choice, and tracks uninitialised bits as valgrind does


class Ending(IntEnum):
    RETURNED = 0
    UNWOUND = 1
    EXITED = 2  # in a call that never returned
    UB = 3
    OUT_OF_FUEL = 4
    LOOPS = 5  # came back to a state that it had been in
    SKIPPED = 6


class AllStopped(Exception):
    """No lane is left to run the rest of the block."""


class TooLarge(Unsupported):
    """The run needs more memory than the limit; fewer lanes may fit."""


class Symptom(StrEnum):
    UB = "the target has undefined behaviour"
    POISON = "the target is more poisonous"
    UNDEF = "the target is undef where the source is not"
    VALUE = "the results differ"
    ENDING = "the target ends in another way"
    CALLS = "the calls differ"
    MEMORY = "memory differs"
    LEAK = "the target leaks"


class Difference(NamedTuple):
    """Lanes on which a target fails to refine its source. `detail` may depend on the lane.

    A model's state that has a method `differences(target_state)` yields these. They count on lanes where the source
    returned or unwound, or with `at_any_ending` also where it ended in a call.
    """

    lanes: Array
    symptom: Symptom
    detail: Callable[[int], str] | str
    at_any_ending: bool = False


@dataclass(slots=True)
class Fault:
    lanes: Mask
    instruction: ir.Instruction | None
    reason: Callable[[int], str] | str


@dataclass(slots=True)
class Frame:
    function: ir.Function
    objects: list[MemoryObject] = field(default_factory=list)
    unwound: Array = None


Handler = Callable[["Machine", Any, dict[ir.Value, Datum]], Datum]
Model = Callable[..., Datum]
F = TypeVar("F", bound=Callable[..., Any])
State = TypeVar("State")

HANDLERS: dict[str, Handler] = {}
MODELS: dict[str, Model] = {}


def handles(*opcodes: str) -> Callable[[F], F]:
    """Give the meaning of instructions, as `handler(machine, instruction, values)`."""

    def register(handler: F) -> F:
        HANDLERS.update(dict.fromkeys(opcodes, handler))
        return handler

    return register


def models(*names: str) -> Callable[[F], F]:
    """Give the meaning of functions, as `model(machine, call, *arguments)`. Intrinsics go without type suffixes."""

    def register(model: F) -> F:
        MODELS.update(dict.fromkeys(names, model))
        return model

    return register


class Machine:
    """`mask` holds the lanes that run the current instruction, and is replaced, never changed in place.

    On a `doubtful` lane the run may have gone another way, so a difference there proves nothing. On a `guessed`
    lane a value was taken for poison or unspecified only to be safe, so agreement there proves little.
    """

    def __init__(self, module: ir.Module, inputs: Inputs, role: Role, fuel: int) -> None:
        self.module = module
        self.layout = module.layout
        self.widths = widths_for(module.layout)
        self.inputs = inputs
        self.lanes = inputs.count
        self.role = role
        self.is_source = role is Role.SOURCE
        self.is_target = role is Role.TARGET
        self.fuel = self.tank = self.fuel_given = fuel
        self.exit_status: Lanes | None = None
        self.mask: Mask = inputs.everywhere
        self.endings = np.zeros(self.lanes, np.uint8)
        self.faults: list[Fault] = []
        self.doubtful: Array = None
        self.guessed: Array = None
        self.doubts: dict[str, None] = {}
        self.notes: dict[str, None] = {}  # the doubts that bear on a single run too
        self.passed_over: dict[ir.Instruction | None, str] = {}  # UB after which an observer went on
        self.current: ir.Instruction | None = None
        self.frames: list[Frame] = []
        self.reached: set[ir.Block] = set()
        self.source: Machine | None = None  # in a target, the run that it is held against
        self.tracer: Tracer | None = None
        self.comparisons: dict[tuple[ir.Instruction, int], list[tuple[Width, Array, Array, Mask]]] | None = None
        self.freezes: list[ir.Instruction] = []
        self.frozen: Array = None  # the lanes on which one of them had a choice
        self.forced: dict[ir.Instruction, Array] = {}  # what a freeze must pick when it first runs
        self.harsh = False  # whether struct padding, and a pun between pointer and number, are poison
        self.smeared: Array = None  # the lanes on which a load was poison for only some of its bytes
        self.on_use: Callable[[Lanes], None] | None = None  # sees each pointer that is accessed or passed out
        self.states: dict[Any, Any] = {}

    @property
    def _handle(self) -> Machine:
        """What its parts know it by. With no cycle, a run's large arrays are freed the moment it is dropped."""
        handle: Machine = weakref.proxy(self)
        return handle

    @cached_property
    def memory(self) -> Memory:
        from irfuzz.interpret.memory.arena import Memory

        return Memory(self._handle)

    @cached_property
    def effects(self) -> Effects:
        from irfuzz.interpret.effects import Effects

        return Effects(self._handle)

    @property
    def has_memory(self) -> bool:
        return "memory" in self.__dict__

    @property
    def has_effects(self) -> bool:
        return "effects" in self.__dict__

    def state(self, kind: Callable[[Machine], State]) -> State:
        """This run's one instance of a model's state."""
        if kind not in self.states:
            self.states[kind] = kind(self._handle)
        found: State = self.states[kind]
        return found

    def stop(self, where: Array, ending: Ending) -> None:
        """End the running lanes among `where`."""
        stopped = where & self.mask
        if some(stopped):
            self.endings[stopped] = ending
            self.narrow(self.mask ^ stopped)

    def narrow(self, mask: Mask) -> None:
        self.mask = mask
        if not some(mask):
            raise AllStopped

    def undefined(self, where: Array, reason: Callable[[int], str] | str) -> None:
        """End lanes in undefined behaviour. `where` may be None or per element; `reason` may depend on the lane."""
        if where is not None and some(hit := by_lane(where) & self.mask):
            self.faults.append(Fault(hit, self.current, reason))
            self.stop(hit, Ending.UB)

    def doubt(self, where: Array, reason: str) -> None:
        if where is not None and some(hit := by_lane(where) & self.mask):
            self.doubtful = either(self.doubtful, hit)
            self.doubts[reason] = None

    def unmodelled(self, reason: str, where: Array = YES) -> None:
        self.doubt(where, reason)
        self.notes[reason] = None

    def guess(self, where: Array, reason: str) -> None:
        if self.is_source and some(hit := by_lane(where) & self.mask):
            self.guessed = either(self.guessed, hit)
            self.doubts[reason] = None

    def maybe_poison(self, where: Array) -> Array:
        """Poison for a source, where some choice of an unspecified operand might make it; None for other roles."""
        if not self.is_source or where is None:
            return None
        self.guess(where, "an unspecified value may make poison")
        return where

    def require_defined(self, value: Lanes, what: str) -> None:
        """It is UB for the value to be poison or undef."""
        if value.poison is not None:
            self.undefined(value.poison, f"{what} is poison")
        if value.loose is not None and value.undef:
            self.depend_on(value, what)

    def require_known(self, value: Lanes, what: str) -> None:
        """As `require_defined`, for a value that decides what the run does next."""
        if value.poison is not None:
            self.undefined(value.poison, f"{what} is poison")
        if value.loose is not None:
            self.depend_on(value, what)

    def depend_on(self, value: Lanes, what: str) -> None:
        if self.is_source:
            self.doubt(loose_lanes(value), f"{what} is unspecified")
        else:
            self.undefined(loose_lanes(value), f"{what} depends on an uninitialised value")

    def noise(self, salt: int = 0) -> Array:
        """Random bits for the current instruction. They depend on a lane's seed, and not on the other lanes."""
        inst = self.current
        site = 0 if inst is None else inst.name or self.state(_Numbering)[inst]
        return noise.mix(noise.mix(self.inputs.seeds, site), salt)

    def choose(self, type: ir.Type, salt: int = 0) -> Array:
        """Bits for a value that the IR leaves open."""
        w, count = self.widths[type], element_count(type)
        if self.is_target:
            return noise.awkward_bits(w, noise.per_element(self.noise(salt), count))
        return w.zero if count is None else np.zeros((count, 1), w.dtype)


class _Numbering(dict[ir.Instruction, int]):
    def __init__(self, machine: Machine) -> None:
        super().__init__()

    def __missing__(self, inst: ir.Instruction) -> int:
        everything = inst.function.instructions() if inst.parent else [inst]
        self.update((each, number) for number, each in enumerate(everything))
        return self[inst]
