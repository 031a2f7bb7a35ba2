"""All that an instruction can see of its run: its progress, calls, memory and effects, and the state of models."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from irfuzz import ir
from irfuzz.interpret.inputs.making import Inputs
from irfuzz.interpret.state.arena import Memory, MemoryObject
from irfuzz.interpret.state.choices import Choices, Site
from irfuzz.interpret.state.difference import Visible
from irfuzz.interpret.state.effects import Effects
from irfuzz.interpret.state.places import Guard
from irfuzz.interpret.state.progress import Progress
from irfuzz.interpret.state.reading import Reading
from irfuzz.interpret.values.lanes import Array, Datum, element_count, widths_for

Handler = Callable[["Machine", Any, Any], Datum]  # of the machine, an instruction, and the values so far
Model = Callable[..., Datum]  # of the machine, a call, and its arguments
State = TypeVar("State")
_UNKNOWN = object()


class StackFrame:
    """`pledges` are the attributes, here or further up the stack, that bind all callees too.

    `scoped_calls` are the calls further up whose metadata does, and `history` holds what that is checked against.
    """

    __slots__ = ("call", "function", "history", "objects", "pledges", "scoped_calls", "variable_args")
    PLEDGES = frozenset({"nosync", "nofree", "willreturn", "mustprogress"})
    SCOPING = frozenset({"alias.scope", "noalias", "llvm.access.group", "llvm.mem.parallel_loop_access"})

    def __init__(self, function: ir.Function, call: ir.Call | None, caller: StackFrame | None) -> None:
        self.function, self.call = function, call
        self.objects: list[MemoryObject] = []
        self.variable_args: list[Datum] = []
        self.history: Any = None
        self.pledges: frozenset[str] = self.PLEDGES.intersection(function.attributes)
        self.scoped_calls: tuple[tuple[StackFrame, ir.Call], ...] = ()
        if call is not None and caller is not None:
            self.pledges |= caller.pledges | self.PLEDGES.intersection(call.attributes)
            is_scoped = "tbaa" in call.metadata or not self.SCOPING.isdisjoint(call.metadata)
            self.scoped_calls = caller.scoped_calls + ((caller, call),) * is_scoped


class Machine(Progress):
    def __init__(
        self, module: ir.Module, handlers: Mapping[str, Handler], inputs: Inputs, choices: Choices, reading: Reading
    ) -> None:
        super().__init__(inputs, choices, reading)
        self.module = module
        self.layout = module.layout
        self.widths = widths_for(module.layout)
        self.handlers = handlers
        self.frames: list[StackFrame] = []
        self.root: ir.Function | None = None  # the function that is being checked
        self.endless: Array = None  # the lanes that loop for ever
        self.stalled: Array = None  # those of them that wait, in a loop that has an exit and changes nothing
        self.source: Machine | None = None  # in a target, the run that it is held against
        self.states: dict[Any, Any] = {}
        self._facts = inputs.survey.facts

    # Its parts know it by a weak proxy. With no cycle, a run's large arrays are freed the moment it is dropped.

    @cached_property
    def memory(self) -> Memory:
        return Memory(weakref.proxy(self), self.layout)

    @cached_property
    def effects(self) -> Effects:
        return Effects(weakref.proxy(self), allowance=1 if self.source is None else 2)

    @property
    def has_memory(self) -> bool:
        return "memory" in self.__dict__

    @property
    def has_effects(self) -> bool:
        return "effects" in self.__dict__

    def drop_bytes(self) -> None:
        """After the run: let go of its memory, with all copies of that and marks on it."""
        self.__dict__.pop("effects", None)
        self.__dict__.pop("memory", None)
        kept = [kind for kind in self.states if issubclass(kind, Visible) and not issubclass(kind, Guard)]
        self.states = {kind: self.states[kind] for kind in kept}
        self.violations = [each._replace(reason="") for each in self.violations]

    def state(self, kind: Callable[[Machine], State]) -> State:
        """This run's one instance of a model's state."""
        if kind not in self.states:
            self.states[kind] = kind(weakref.proxy(self))
        found: State = self.states[kind]
        return found

    def fact(self, *question: Any) -> Any:
        """`function(layout, *code)` for a function of the IR alone, worked out once for all runs on these inputs."""
        if (found := self._facts.get(question, _UNKNOWN)) is _UNKNOWN:
            found = self._facts[question] = question[0](self.layout, *question[1:])
        return found

    def pledges(self, attribute: str) -> bool:
        """Whether a running function, or the current call, has one of `StackFrame.PLEDGES`."""
        return self.call_has(attribute) or (bool(self.frames) and attribute in self.frames[-1].pledges)

    def call_has(self, attribute: str) -> bool:
        """Whether the current instruction is a call with that attribute, of its own or from its callee."""
        call = self.current
        return isinstance(call, ir.Call) and call.has_attribute(attribute)

    def site(self, type: ir.Type, salt: int) -> Site:
        """For a choice that the current instruction makes."""
        return Site(self.current, salt, self.widths[type], element_count(type), self.mask)
