"""A symbolic check that an allocation is right on every path, in the manner of regalloc2's checker.

The original and the allocated code run side by side on symbols, not numbers. The original writes *names* (virtual
registers, the physical registers that it mentions, and variables); the allocated code writes *places* (physical
registers and spill slots). A state gives each name and place a symbol, and equal symbols mean equal values.

    original `a = COPY b`       name a takes name b's symbol; a DBG_VALUE does the same for its variable
    allocated move `p = q`      place p takes place q's symbol
    any other instruction       each use's place must have its name's symbol; clobbered places lose theirs;
                                each def's name and place take one new symbol
    allocated DBG_VALUE         its place, if it has one, must have the variable's symbol
    RET                         also uses each callee-saved register that the prologue did not save

Where paths meet, two symbols stay equal only if they are on both. The lattice is that of partitions, and states only
ever lose equalities, so the walk ends, and an error met on the way is still one at the fixed point.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from irfuzz.x86.liveness import solve_live_in
from irfuzz.x86.machine import MachineFunction, MachineInstr
from irfuzz.x86.opcodes import DBG_VALUE, RET
from irfuzz.x86.operands import CALLEE_SAVED, REGISTER_TYPES, REGISTERS, Label, Operand, VirtReg
from irfuzz.x86.pairing import AllocationError, Step, pair_up


def check_allocation(original: MachineFunction, allocated: MachineFunction) -> list[AllocationError]:
    """The first error of each kind. An empty list is a proof, given that each opcode writes only what it declares."""
    try:
        steps = pair_up(original, allocated)
    except AllocationError as error:
        return [error]
    errors = _Checker(original, allocated, steps, calls_clobber=True).run()
    if (wrong := errors.get("miscompile")) and wrong.rule == "wrong-value":
        # A call is to blame if the use would be right were it not for calls, however far the value has moved since.
        anyway = _Checker(original, allocated, steps, calls_clobber=False).run().get("miscompile")
        if anyway is None or anyway.instruction is not wrong.instruction:
            wrong.rule, wrong.message = "clobbered-by-call", f"{wrong.message}: a call clobbered it"
    return list(errors.values())


@dataclass(slots=True)
class _State:
    names: dict[Operand, int]
    places: dict[Operand, int]

    def copy(self) -> _State:
        return _State(dict(self.names), dict(self.places))

    def restricted_to(self, live: Iterable[Operand]) -> _State:
        """Forget dead names, and the places that hold no live one, to keep states as small as the live set."""
        names = {name: self.names[name] for name in live if name in self.names}
        held = set(names.values())
        return _State(names, {place: symbol for place, symbol in self.places.items() if symbol in held})

    def size(self) -> tuple[int, int, int]:
        """A meet that leaves this as it was changed nothing."""
        return len(self.names), len(self.places), len({*self.names.values(), *self.places.values()})


class _Checker:
    def __init__(
        self,
        original: MachineFunction,
        allocated: MachineFunction,
        steps: dict[Label, list[Step]],
        *,
        calls_clobber: bool,
    ) -> None:
        self.steps = steps
        self.calls_clobber = calls_clobber
        self.kept = [register for register in CALLEE_SAVED if register not in allocated.saved]
        self.live_in = self.find_live_names(original)
        self.symbols = count()
        self.entry_states: dict[Label, _State] = {}
        self.positions = {label: position for position, label in enumerate(steps)}
        self.pending: list[tuple[int, Label]] = []
        self.queued: set[Label] = set()
        self.errors: dict[str, AllocationError] = {}

    def run(self) -> dict[str, AllocationError]:
        on_entry: dict[Operand, int] = {register: next(self.symbols) for register in REGISTERS}
        self.flow(_State(on_entry, on_entry), next(iter(self.steps)))
        while self.pending:
            _, label = heapq.heappop(self.pending)
            self.queued.remove(label)
            state = self.entry_states[label].copy()
            for step in self.steps[label]:
                if step.original_moves or step.moves:
                    self.run_moves(step, state)
                self.run_instruction(step, state)
        return self.errors

    def flow(self, state: _State, target: Label) -> None:
        arriving, known = state.restricted_to(self.live_in[target]), self.entry_states.get(target)
        if known is not None:
            arriving = self.meet(known, arriving)
            if arriving.size() == known.size():
                return
        self.entry_states[target] = arriving
        if target not in self.queued:
            self.queued.add(target)
            heapq.heappush(self.pending, (self.positions[target], target))

    def meet(self, one: _State, other: _State) -> _State:
        pairs: dict[tuple[int, int], int] = {}

        def common(mine: dict[Operand, int], theirs: dict[Operand, int]) -> dict[Operand, int]:
            return {
                key: pairs.setdefault((symbol, theirs[key]), next(self.symbols))
                for key, symbol in mine.items()
                if key in theirs
            }

        met = _State(common(one.names, other.names), common(one.places, other.places))
        return met.restricted_to(met.names)

    def run_moves(self, step: Step, state: _State) -> None:
        """Names and places do not touch each other here, so each side runs by itself."""
        names, places = state.names, state.places
        earlier: dict[Operand, list[int | None]] = {}  # what each variable that is set here stood for before
        for inst in step.original_moves:
            if inst.opcode is DBG_VALUE:
                earlier.setdefault(inst.uses[1], []).append(names.get(inst.uses[1]))
                _assign(names, inst.uses[1], inst.uses[0])
            else:
                _assign(names, inst.defs[0], inst.uses[0])
        last = {inst.uses[1]: inst for inst in step.moves if inst.opcode is DBG_VALUE}
        for inst in step.moves:
            if inst.opcode is DBG_VALUE:
                variable = inst.uses[1]
                self.check_debug_value(inst, state, () if last[variable] is inst else earlier.get(variable, ()))
            else:
                _assign(places, inst.defs[0], inst.uses[0])
        for variable in earlier:
            if variable not in last:
                message = f"has lost the DBG_VALUE of {variable} before it, which may become undef but must stay"
                self.report(AllocationError("debug-info", "dropped-debug-value", message, step.allocated))

    def check_debug_value(self, inst: MachineInstr, state: _State, also_allowed: Iterable[int | None]) -> None:
        place, variable = inst.uses
        held = state.places.get(place)
        if place is not None and (held is None or (held != state.names.get(variable) and held not in also_allowed)):
            message = f"says that {variable} is in {place}, which {_contents(state, place)}"
            self.report(AllocationError("debug-info", "stale-debug-location", message, inst))

    def run_instruction(self, step: Step, state: _State) -> None:
        names, places = state.names, state.places
        _, original, _, inst = step
        for name, place in zip(original.uses, inst.uses, strict=True):
            if isinstance(name, REGISTER_TYPES):
                if name not in names or names[name] != places.get(place):
                    self.report_use(inst, name, place, state)
            elif isinstance(name, Label):
                self.flow(state, name)
        if inst.opcode is RET:
            self.check_callee_saved(inst, state)
        if self.calls_clobber:
            for register in inst.opcode.clobbers:
                places.pop(register, None)
        for name, place in zip(original.defs, inst.defs, strict=True):
            names[name] = places[place] = next(self.symbols)

    def check_callee_saved(self, inst: MachineInstr, state: _State) -> None:
        for register in self.kept:
            if state.places.get(register) != state.names[register]:
                message = f"does not give the caller's {register} back: it was written, and is not in `saved`"
                self.report(AllocationError("miscompile", "callee-saved", message, inst))

    def report_use(self, inst: MachineInstr, name: Operand, place: Operand, state: _State) -> None:
        wanted = name if isinstance(name, VirtReg) else _virtual_names(state, state.names.get(name)) or name
        message = f"needs {wanted} in {place}, which {_contents(state, place)}"
        self.report(AllocationError("miscompile", "wrong-value", message, inst))

    def report(self, error: AllocationError) -> None:
        self.errors.setdefault(error.kind, error)

    def find_live_names(self, original: MachineFunction) -> dict[Label, set[Operand]]:
        """Wider than an allocator's liveness: DBG_VALUEs read names too."""
        read: dict[Label, set[Operand]] = {}
        written: dict[Label, set[Operand]] = {}
        # Some path reaches each block through earlier ones alone, so only what those set can be known there.
        known: set[Operand] = set(REGISTERS)
        for label, steps in self.steps.items():
            live, defined = read[label], written[label] = set[Operand](), set[Operand]()
            for original_moves, kept, moves, _ in reversed(steps):
                live.difference_update(kept.defs)
                defined.update(kept.defs)
                live.update(kept.uses, self.kept if kept.opcode is RET else ())
                restated = [inst.uses[1] for inst in moves if inst.opcode is DBG_VALUE]
                live.update(restated)
                for inst in reversed(original_moves):
                    target = inst.uses[1] if inst.opcode is DBG_VALUE else inst.defs[0]
                    live.discard(target)
                    defined.add(target)
                    live.add(inst.uses[0])
                if len(restated) > len(set(restated)):  # all but the last of each may restate the value from before
                    live.update(variable for variable, times in Counter(restated).items() if times > 1)
            read[label] = live & known
            known |= defined
        return solve_live_in({label: block.successors for label, block in original.blocks.items()}, read, written)


def _assign(symbols: dict[Operand, int], target: Operand, source: Operand) -> None:
    if source in symbols:
        symbols[target] = symbols[source]
    else:
        symbols.pop(target, None)


def _virtual_names(state: _State, symbol: int | None) -> str:
    return " = ".join(sorted(name for name, own in state.names.items() if own == symbol and isinstance(name, VirtReg)))


def _contents(state: _State, place: Operand) -> str:
    symbol = state.places.get(place)
    if symbol is None:
        return "does not hold it on every path to here"
    return f"holds {_virtual_names(state, symbol) or 'another value'}"
