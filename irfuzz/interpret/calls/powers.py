"""What an outside function may do at one call, by the source's promises, and where the call claims less."""

from __future__ import annotations

from functools import cached_property, reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import pledges
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.promises import (
    BOTH,
    READS,
    WRITES,
    ParameterPromise,
    Promise,
    null_is_valid,
    outside_name,
    parameter_attributes,
    parameter_promise,
)
from irfuzz.interpret.memory.accesses import interpret_cells
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    YES,
    Array,
    Datum,
    Lanes,
    either,
    loose_lanes,
    some,
)

KEPT_POINTERS = 2


class Powers:
    def __init__(self, m: Machine, call: ir.Call, callee: ir.Function | None, args: list[Datum]) -> None:
        name, declared = outside_name(call, callee), callee.attributes if callee else {}
        self.m, self.call, self.name, self.args = m, call, name, args
        self.claimed = {**declared, **call.attributes}
        promises = m.inputs.survey.promises
        self.promise = promises.get(name) or promises.setdefault(name, Promise().add(call, callee))
        self.claims = parameter_attributes(call, callee)
        self.claimed_result = {**(callee.return_attributes if callee else {}), **call.return_attributes}
        self.own_effects = ir.memory_effects(call.attributes, declared)
        self.abi = pledges.abi(m.layout, call.convention, [[self.claimed_result], *self.claims])
        at_site = [[each] for each in (call.return_attributes, *call.param_attributes)]
        if self.abi and pledges.abi(m.layout, call.convention, at_site) != self.abi:
            self.abi += " (some on the declaration alone)"
        self.quiet = m.inputs.plain or m.reading.as_processor or "speculatable" in self.promise.attributes
        self.character = noise.mix(m.inputs.seeds, name)
        self.draw = noise.mix(self.character, m.effects.turn) if self.promise.is_effect else self.character
        self.position = m.effects.turn
        self.is_wild = m.inputs.seeds & replies.TAME == 0
        self.pointers = [index for index, arg in enumerate(call.args) if isinstance(arg.type, ir.PointerType)]
        self._promises: dict[int, ParameterPromise] = {}
        self.digest, self.unknown = self.draw, None  # what the result depends on, and where that is unspecified

    @property
    def is_tail(self) -> bool:
        return self.call.tail in ("tail", "musttail") and bool(self.m.frames[-1].objects)

    def _promised(self, index: int) -> ParameterPromise:
        if index not in self._promises:
            sets = self.promise.parameters[index] if index < len(self.promise.parameters) else []
            self._promises[index] = parameter_promise(sets)
        return self._promises[index]

    def _copied_size(self, index: int) -> int | None:
        copied = next((each["byval"] for each in self.claims[index] if "byval" in each), None)
        return cells.size_of(self.m.layout, copied, padded=True) if isinstance(copied, ir.Type) else None

    def _access(self, index: int) -> ir.Effect:
        if self._copied_size(index) is not None:
            return READS
        return self._promised(index).access & self.promise.memory.arguments

    @cached_property
    def _allowed(self) -> ir.MemoryEffects:
        """By the attributes of the call and of the running functions; those on arguments are checked at each access."""
        return self.own_effects.meet(pledges.allowed_effects(self.m)._replace(arguments=BOTH))

    @cached_property
    def _reads_unclaimed(self) -> Array:
        """The lanes on which it may read what the call, or a running function, says is not read."""
        memory, allowed = self.promise.memory, self._allowed
        if (
            READS in memory.inaccessible & ~allowed.inaccessible
            or READS in memory.other & ~allowed.other
            or any(self._reads_against_claim(index) for index in self.pointers)
        ):
            return YES
        aliasing: Aliasing | None = self.m.states.get(Aliasing)
        read = [self.args[index] for index in self.pointers if READS in self._access(index)]
        return reduce(np.logical_or, map(aliasing.is_untouchable, read), NO) if aliasing else NO

    def _reads_against_claim(self, index: int) -> bool:
        claimed = parameter_promise(self.claims[index]).access & self.own_effects.arguments
        return READS in self._access(index) & ~claimed and self._copied_size(index) is None

    def _break_claims(self) -> None:
        """On some inputs, do what the source never ruled out, and some attribute does."""
        m, promise = self.m, self.promise
        now = noise.one_in(8, self.character << 12)
        if promise.is_effect and "nosync" not in promise.attributes and m.pledges("nosync"):
            m.undefined(now, f"@{self.name} synchronizes, against nosync")
        if "speculatable" in self.claimed:
            m.undefined(now, f"@{self.name} has UB on these arguments, against speculatable")
        if "nocallback" in self.claimed and promise.may_call_back:
            m.undefined(now, f"@{self.name} calls into the module, against nocallback")
        if m.source is None:
            return
        top = m.frames[0].function
        recurses = promise.may_call_back and "norecurse" not in promise.attributes and not top.is_local
        if recurses and pledges.is_new(m, top, "norecurse"):
            m.undefined(now, f"@{self.name} calls @{top.name} again, against norecurse")
        for index in self.pointers:
            if parameter_promise(self.claims[index]).exclusive and not self._promised(index).exclusive:
                self._alias(index)

    def _alias(self, index: int) -> None:
        m, pointer, access = self.m, self.args[index], self._access(index)
        others = [(self.args[other], self._access(other)) for other in self.pointers if other != index]
        for other, its_access in others + [(each, self.promise.memory.other) for each in self._escaped()]:
            if access and its_access and WRITES in access | its_access:
                clash = self._reach(pointer, 1, Life.WRITABLE, pointer.bits == other.bits)
                m.undefined(clash, f"@{self.name} has another access path to its noalias argument {index + 1}")

    def _escaped(self) -> list[Lanes]:
        """Pointers that the callee has without being passed them. Both sides list as many, however few are set."""
        m = self.m
        known = [] if m.inputs.root is None else [m.inputs.root]
        may_keep = m.inputs.survey.passes_pointers or m.inputs.survey.moves_pointers
        return known + (m.effects.kept or [pointers.NULL] * KEPT_POINTERS) * may_keep

    def _reach(self, pointer: Lanes, size: int | Array, least: Life, where: Array) -> Array:
        """The lanes of `where` on which the callee can make an access; it leaves the others alone."""
        m = self.m
        _, room, life = m.memory.extent(pointer)
        invalid = either(pointer.poison, loose_lanes(pointer))
        allowed = where & m.mask & (life >= least.value)
        if m.choices.covers_all:
            # The target may hold a usable pointer there, or a larger object, and the callee would then go ahead.
            m.doubt(None if invalid is None else invalid & where, "an outside function is given an invalid pointer")
            m.doubt(
                allowed & (room < size) & pointers.is_private(pointer), "an outside function reaches past an object"
            )
            if some(strays := where & m.mask & (room < size) & (pointer.bits != 0)):
                lands = m.memory.extent(m.memory.from_address(pointer))[1] >= size  # as a target's inttoptr would
                m.doubt(strays & lands, "an outside function reaches an object with another's provenance")
            dead = (life != Life.ABSENT.value) & (life < Life.READ_ONLY.value)  # in the target its place may be in use
            m.doubt(where & dead, "an outside function reaches an object outside its lifetime")
            if m.inputs.survey.nowhere and not null_is_valid(self.call):  # once inlined, the call would find memory
                m.doubt(where & (pointer.origin & NUMBER == 0), "an outside function reaches null, which may be valid")
        reached = allowed & (room >= size) if invalid is None else allowed & (room >= size) & ~invalid
        if self.is_tail and all(self._copied_size(index) is None for index in self.pointers):
            own = np.isin(pointer.origin & NUMBER, [each.number for each in m.frames[-1].objects])
            m.undefined(reached & own, "a tail call accesses its caller's stack")
        return reached & m.mask

    def _peek(self, type: ir.Type, pointer: Lanes, offset: Array, where: Array) -> Lanes:
        """What the callee loads, or zero where it cannot."""
        m, size = self.m, cells.size_of(self.m.layout, type)
        pointer = pointers.advanced(pointer, offset)
        reached = self._reach(pointer, size, Life.READ_ONLY, where)
        found = m.memory.read(pointer, size, 1, reached) if some(reached) else np.zeros((size, 1), U64)
        value: Lanes = interpret_cells(m, type, found)
        return value
