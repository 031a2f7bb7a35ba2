"""The objects of functions and global variables, made when a run first mentions them."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.survey import alignment_of
from irfuzz.interpret.state.arena import Life, MemoryObject, Storage
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Known
from irfuzz.interpret.state.places import Place
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.lanes import U64, YES, Array, Lanes, Mask, by_lane, is_aggregate, some


class Symbols:
    """Initializers are evaluated by the `values` that each call is given."""

    def __init__(self, m: Machine) -> None:
        self.machine, self.memory = m, m.memory
        self.by_name: dict[str, MemoryObject] = {}
        self._pending: list[tuple[MemoryObject, ir.Constant, Mask]] = []

    def object_of(self, symbol: ir.GlobalValue, values: Known) -> MemoryObject:
        if symbol.name not in self.by_name:
            is_outermost = not self._pending
            self.by_name[symbol.name] = self._make(symbol)
            if is_outermost:  # initializers lead to further symbols, in chains too long for recursion
                for target, initializer, lanes in self._pending:
                    self._initialise(target, initializer, lanes, values)
                self._pending.clear()
        return self.by_name[symbol.name]

    def pointer_to(self, symbol: ir.GlobalValue, values: Known) -> Lanes:
        """An `extern_weak` symbol of the source's is null on some inputs."""
        m, pointer = self.machine, self.object_of(symbol, values).pointer
        original = m.inputs.function.module.symbols.get(symbol.name, symbol)
        if original.linkage != "extern_weak" or m.inputs.plain or m.reading.as_processor:
            return pointer
        present = ~noise.one_in(4, noise.mix(m.inputs.seeds, symbol.name))
        return Lanes(pointer.bits * present, origin=pointer.origin * present)

    def start_globals(self, values: Known) -> None:
        """Give input globals their initializers on the lanes that ask for it, even if this side never names them."""
        m = self.machine
        for variable in m.inputs.survey.input_variables(whole_program=False):
            if variable.is_local and variable.name not in m.module.symbols:
                m.doubt(YES, f"the externally initialized {variable.describe()} is gone or split")
            self.object_of(m.module.symbols.get(variable.name) or variable, values)

    def _make(self, symbol: ir.GlobalValue) -> MemoryObject:
        memory, m = self.memory, self.machine
        number, alignment = m.inputs.survey.shared.get(symbol.name) or (None, alignment_of(symbol))
        if not isinstance(symbol, ir.GlobalVariable):
            made = memory.allocate(Storage.FUNCTION, symbol.describe(), 0, alignment, number)
        elif number is not None and number in memory.objects:
            made = memory.objects[number]
            if symbol.initializer is not None and not symbol.is_interposable and some(m.inputs.at_start):
                self._pending.append((made, symbol.initializer, m.inputs.at_start))
        else:
            size = cells.size_of(m.layout, symbol.value_type, padded=True)
            made = memory.allocate(Storage.GLOBAL, symbol.describe(), size, alignment, number)
            if symbol.is_constant:
                memory.set_life(made, Life.READ_ONLY, m.inputs.everywhere)
            elif "llvm.global_ctors" in m.module.symbols:
                m.unmodelled(f"constructors, which are not run, may set {symbol.describe()}")
            self._pending.append((made, symbol.initializer or ir.zero(symbol.value_type), m.inputs.everywhere))
        made.site = symbol
        return made

    def _initialise(self, target: MemoryObject, initializer: ir.Constant, lanes: Mask, values: Known) -> None:
        image = np.zeros(target.capacity, U64)
        self._lay_out(initializer, image, values)
        Place(slice(target.row, target.row + target.capacity), lanes).put(self.memory.arena, image[:, None])
        self.memory.version += target.row < self.memory.input_rows

    def _lay_out(self, constant: ir.Value, image: Array, values: Known) -> None:
        """Padding stays zero, as in an object file, which is what LLVM's constant folder reads there."""
        layout, type = self.machine.layout, constant.type
        size = cells.size_of(layout, type)
        if isinstance(constant, ir.ConstantInt):
            image[:size] = list(constant.value.to_bytes(size, "big" if layout.big_endian else "little"))
        elif isinstance(constant, ir.ConstantBytes):
            image[:size] = np.frombuffer(constant.data, np.uint8)
        elif isinstance(constant, ir.Undef | ir.Poison):
            image[:size] = cells.POISON if isinstance(constant, ir.Poison) else cells.UNINITIALISED
        elif isinstance(constant, ir.ConstantAggregate) and is_aggregate(type):
            for index, member in enumerate(constant.operands):
                self._lay_out(member, image[layout.member_offset(type, index) :], values)
        elif not isinstance(constant, ir.Zero):
            found = cells.encode(layout, type, values[constant], open_padding=False)
            self.machine.doubt(by_lane(found != found[:, :1]), "an initializer holds the address of a weak symbol")
            image[:size] = found[:, 0]
