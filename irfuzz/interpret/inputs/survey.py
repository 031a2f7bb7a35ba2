"""One look at the functions to be compared, for what their inputs must provide."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from irfuzz import ir
from irfuzz.interpret.inputs.footprint import Footprints
from irfuzz.interpret.inputs.history import earlier_calls
from irfuzz.interpret.inputs.promises import Promise, is_invariant, null_is_valid, outside_name
from irfuzz.interpret.values.addresses import AddressMap, address_map

_NEAR_FUNCTIONS = 64  # the constants of callees past these would only crowd out theirs
_MAX_INSTRUCTIONS = 100_000  # of the far callees; those past it still run, but bring no inputs of their own
_ADDRESSING = frozenset({"load", "store", "atomicrmw", "cmpxchg", "fence", "call", "invoke"})
_ADDRESS_CASTS = frozenset({"ptrtoint", "ptrtoaddr"})
_LASTING = frozenset({"dereferenceable", "dereferenceable_or_null", "byval", "byref", "sret", "nofree"})


def alignment_of(symbol: ir.GlobalValue) -> int:
    """With no `align`, LLVM may assume the preferred alignment of a global, which is never more than this."""
    return symbol.align or 64


def is_exposed(symbol: ir.GlobalValue) -> bool:
    """Whether other modules surely can have its address: by its name, in a global, or as a result."""
    pending: list[ir.Value] = [symbol]
    for value in pending:
        if isinstance(value, ir.GlobalValue) and not value.is_local:
            return True
        for user in value.users:
            if isinstance(user, ir.Return) and not user.function.is_local:
                return True
            is_holder = isinstance(user, ir.GlobalVariable) and not (user.is_local or user.name.startswith("llvm."))
            if is_holder or isinstance(user, ir.ConstantAggregate) or getattr(user, "opcode", "") == "getelementptr":
                pending += [user] * (user.type is ir.PTR or isinstance(user, ir.Constant))
    return False


def is_input(symbol: ir.GlobalValue) -> bool:
    """Whether code outside the module decides what the variable holds."""
    if not isinstance(symbol, ir.GlobalVariable):
        return False
    unknown = symbol.initializer is None or symbol.is_interposable or "externally_initialized" in symbol.qualifiers
    return unknown or not (symbol.is_local or symbol.is_constant)


def _has_significant_address(symbol: ir.GlobalValue) -> bool:
    return is_input(symbol) or (
        not (symbol.is_local and any("unnamed_addr" in word for word in symbol.qualifiers))
        and ("unnamed_addr" not in symbol.qualifiers)
    )


@lru_cache(1 << 14)
def _pointer_types(type: ir.Type) -> frozenset[ir.Type]:
    if isinstance(type, ir.StructType):
        return frozenset().union(*map(_pointer_types, type.fields))
    if isinstance(type, ir.ArrayType):
        return _pointer_types(type.element)
    return frozenset([type.scalar] if isinstance(type.scalar, ir.PointerType) else [])


@lru_cache(1 << 14)
def holds_pointer(type: ir.Type) -> bool:
    return bool(_pointer_types(type))


def _reached(root: ir.Function) -> Iterator[ir.Instruction]:
    return (
        inst for each in ir.reachable_symbols([root]) if isinstance(each, ir.Function) for inst in each.instructions()
    )


def _marks(inst: ir.Instruction) -> list[str]:
    return [*inst.metadata, outside_name(inst, None)] if isinstance(inst, ir.Call) else [*inst.metadata]


class Survey:
    """The first function is the source, whose calls alone say what outside functions promise.

    `shared` gives the object number and alignment of each symbol that both sides know by one address. `earlier`
    holds each side's version of the functions that some lanes call first. If object 0 is
    memory at a valid null, `nowhere` is a number that has no object.
    """

    def __init__(self, functions: Sequence[ir.Function], earlier: bool = False) -> None:
        self.constants: dict[ir.Value, None] = {}
        self.symbols: dict[str, list[ir.GlobalValue]] = {}
        self.promises: dict[str, Promise] = {}
        self.shared: dict[str, tuple[int, int]] = {}
        self.shared_count = 1
        self.footprints = Footprints()
        self.facts: dict[tuple[object, ...], Any] = {}  # see `Machine.fact`
        self._sides = functions
        self.touches_memory = self.loads_pointers = self.moves_pointers = self.passes_pointers = False
        self.needs_pool = self.has_invariants = self.source_has_access_groups = self.source_acquires = False
        self.source_has_unordered = self.source_releases = self.source_has_musttail = self.is_cut_short = False
        self.null_is_valid, self.nowhere = False, 0
        self.compares_pointers = self.casts_pointers = self.source_makes_pointers = False
        self._seen_symbols: set[tuple[ir.GlobalValue, bool]] = set()
        self._expected: list[str] = []
        self._roots = {function.name for function in functions}
        self.given_symbols: list[ir.GlobalValue] = []  # those that a pointer argument may lead to, objects aside
        self.source_functions: list[ir.Function] = []
        for side, function in enumerate(functions):
            self._scan(function, is_source=side == 0)
        self.earlier = earlier_calls(functions, [named[0] for named in self.symbols.values()]) if earlier else []
        for sides in self.earlier:
            for side, function in enumerate(sides if sides[0] is not functions[0] else ()):
                self._scan(function, is_source=side == 0)
                self.needs_pool |= any(map(holds_pointer, function.signature.params))

    def _scan(self, root: ir.Function, is_source: bool) -> None:
        constants, seen, pending, near, budget = self.constants, {root}, [root], _NEAR_FUNCTIONS, _MAX_INSTRUCTIONS
        for user in pending:
            mentioned: list[ir.Value] = [*user.operands]
            if isinstance(user, ir.Function) and user._blocks:
                if (near := near - 1) < 0 <= budget:
                    constants, budget = {}, budget - user.instruction_count
                if is_source:
                    self.source_functions.append(user)
                    self.null_is_valid |= "null_pointer_is_valid" in user.attributes
                if budget < 0:
                    self.is_cut_short = self.touches_memory = self.moves_pointers = True
                for block in user._blocks if budget >= 0 else ():
                    inst = block.first
                    while inst is not None:
                        for operand in inst.operands:
                            if operand._users is None:
                                constants[operand] = None
                            elif isinstance(operand, ir.Constant):
                                mentioned.append(operand)
                        if inst.opcode in _ADDRESSING:
                            self._note(inst, is_source)
                            if inst.metadata:
                                mentioned += self._note_metadata(inst, is_source)
                        elif inst.opcode == "icmp" and inst.operands[0].type is ir.PTR:
                            self.compares_pointers = True
                            self._expected += [
                                v.name for v in inst.operands if isinstance(v, ir.GlobalValue) and is_exposed(v)
                            ]
                        elif inst.opcode in _ADDRESS_CASTS:
                            self.casts_pointers = True
                        elif inst.opcode == "inttoptr":
                            self.source_makes_pointers |= is_source
                        inst = inst.next
            for operand in mentioned:
                if operand._users is not None and operand not in seen:
                    seen.add(operand)  # type: ignore[arg-type]
                    if isinstance(operand, ir.Function) and operand.intrinsic:
                        continue
                    pending.append(operand)  # type: ignore[arg-type]
                    if isinstance(operand, ir.GlobalValue):
                        self._add_symbol(operand, is_source)

    def _add_symbol(self, symbol: ir.GlobalValue, is_source: bool) -> None:
        if (symbol, is_source) not in self._seen_symbols:
            self._seen_symbols.add((symbol, is_source))
            self.symbols.setdefault(symbol.name, []).append(symbol)

    @property
    def sees_addresses(self) -> bool:
        return self.compares_pointers or self.casts_pointers

    def _note_metadata(self, inst: ir.Instruction, is_source: bool) -> list[ir.Value]:
        """Gives the symbols that it names."""
        self.has_invariants |= is_invariant(inst)
        self.source_has_access_groups |= is_source and "llvm.access.group" in inst.metadata
        listed = inst.metadata["callees"].operands if "callees" in inst.metadata else []
        callees: list[ir.Value] = [each for each in listed if isinstance(each, ir.Function)]
        self._expected += [each.name for each in callees]
        return callees

    def _note(self, inst: ir.Instruction, is_source: bool) -> None:
        if not isinstance(inst, ir.Call):
            self.touches_memory = True
            if is_source and isinstance(inst, ir.MemoryAccess):
                self.source_has_unordered |= inst.ordering == "unordered"
                self.source_acquires |= inst.ordering in ("acquire", "acq_rel", "seq_cst") and inst.opcode != "store"
                self.source_releases |= inst.ordering in ("release", "acq_rel", "seq_cst") and inst.opcode != "load"
                self.null_is_valid |= inst.opcode != "fence" and inst.pointer.type is not ir.PTR and null_is_valid(inst)  # type: ignore[attr-defined]
            self.loads_pointers |= holds_pointer(inst.type)
            self.moves_pointers |= inst.opcode != "load" and any(holds_pointer(v.type) for v in _stored(inst))
            return
        callee = inst.called_function
        self.source_has_musttail |= is_source and inst.tail == "musttail"
        if callee is not None and callee.name == "llvm.objc.storeStrong":
            self.loads_pointers = self.moves_pointers = True
        if callee is not None and callee.name.startswith("llvm.va_"):
            self.needs_pool = self.touches_memory = self.moves_pointers = True
            return
        if callee is not None and callee.intrinsic:
            self.touches_memory |= bool(callee.intrinsic.effects)
            return
        self.touches_memory = True
        self.needs_pool |= inst.opcode == "invoke"
        if callee is None or callee.is_declaration or callee.is_interposable:
            name = outside_name(inst, callee)
            self.needs_pool |= holds_pointer(inst.type)
            self.passes_pointers |= any(isinstance(arg.type, ir.PointerType) for arg in inst.args)
            if is_source:
                self.promises.setdefault(name, Promise()).add(inst, callee)

    def _source_instructions(self) -> Iterator[ir.Instruction]:
        return (inst for function in self.source_functions for inst in function.instructions())

    @cached_property
    def on_all_sides(self) -> set[str]:
        """The kinds of metadata, and the texts of inline assembly, that every side has."""
        return set.intersection(*({name for inst in _reached(side) for name in _marks(inst)} for side in self._sides))

    @cached_property
    def address_map(self) -> AddressMap:
        """All address spaces share one, whose addresses fit the narrowest pointer in use."""
        layout, used = self._sides[0].module.layout, set[ir.Type]([ir.PTR])
        if layout.has_pointers_of_two_widths:
            types = {value.type for side in self._sides for value in side.args}
            types |= {value.type for side in self._sides for inst in _reached(side) for value in (inst, *inst.operands)}
            used.update(*map(_pointer_types, types), (named[0].type for named in self.symbols.values()))
        return address_map(min(layout.index_width(type) for type in used if isinstance(type, ir.PointerType)))

    @cached_property
    def source_is_all_atomic(self) -> bool:
        return not any(
            inst.is_simple if isinstance(inst, ir.MemoryAccess) else isinstance(inst, ir.Call) and inst.effects
            for inst in self._source_instructions()
        )

    @cached_property
    def source_has_struct_tags(self) -> bool:
        return any("tbaa.struct" in inst.metadata for inst in self._source_instructions())

    @cached_property
    def source_has_weak_exchanges(self) -> bool:
        return any(isinstance(inst, ir.CmpXchg) and inst.weak for inst in self._source_instructions())

    @cached_property
    def source_has_volatile_blocks(self) -> bool:
        calls = [inst for inst in self._source_instructions() if isinstance(inst, ir.Call)]
        return any(call.callee.name.startswith("llvm.mem") and call.args[-1] is ir.TRUE for call in calls)

    @cached_property
    def source_holds_memory(self) -> bool:
        """Whether it calls a pointer dereferenceable in a way that LLVM takes to last, whatever is freed meanwhile."""
        places: list[Iterable[str]] = [arg.attributes for each in self.source_functions for arg in each.args]
        for inst in self._source_instructions():
            places.append(inst.metadata)
            if isinstance(inst, ir.Call):
                places += [inst.return_attributes, getattr(inst.callee, "return_attributes", ())]
                if not getattr(inst.callee, "is_declaration", False):  # the inliner hands them on to the callee's calls
                    places += inst.param_attributes
        return any(not _LASTING.isdisjoint(place) for place in places)

    @cached_property
    def source_keeps_pointers_apart(self) -> bool:
        """Whether it has nothing by which LLVM may come to carry its pointers as numbers."""
        return not any(
            inst.opcode in ("alloca", "inttoptr")
            or (
                isinstance(inst, ir.Call) and any(word in inst.callee.name for word in ("memcpy", "memmove", "realloc"))
            )
            or any(isinstance(each.type, ir.StructType | ir.ArrayType) for each in (inst, *inst.operands))
            for inst in self._source_instructions()
        ) and not any("byval" in arg.attributes for each in self.source_functions for arg in each.args)

    def _is_input(self, variable: ir.GlobalVariable) -> bool:
        """A pass may have seen less of the module, so an address must be out on both sides."""
        twins = (side.module.symbols.get(variable.name) for side in self._sides)
        return is_input(variable) or (not variable.is_constant and all(each and is_exposed(each) for each in twins))

    def input_variables(self, whole_program: bool) -> list[ir.GlobalVariable]:
        firsts = [symbols[0] for symbols in self.symbols.values()]
        variables = [symbol for symbol in firsts if isinstance(symbol, ir.GlobalVariable) and self._is_input(symbol)]
        return [variable for variable in variables if variable.initializer is None or not whole_program]

    def share(self, name: str | None = None) -> tuple[int, int]:
        """Give the next shared number to a symbol, or to an object with no name."""
        number, self.shared_count = self.shared_count, self.shared_count + 1
        if name is None:
            return number, 0
        found = self.shared[name] = number, max(map(alignment_of, self.symbols[name]))
        return found

    def share_other_symbols(self) -> None:
        for name, symbols in self.symbols.items():
            same_kind = len({(type(each), getattr(each, "value_type", ir.VOID).text) for each in symbols}) == 1
            # Of two equal constants one may give way to the other, whichever has the significant address.
            merged = (
                len(symbols) < len(self._sides) and symbols[0].is_local and getattr(symbols[0], "is_constant", False)
            )
            is_called = name in self._expected and isinstance(symbols[0], ir.Function)
            is_significant = is_called or all(map(_has_significant_address, symbols))
            if name not in self.shared and same_kind and not merged and is_significant:
                self.share(name)
                if name in self._expected and name not in self._roots:
                    self.given_symbols.append(symbols[0])


def _stored(inst: ir.Instruction) -> tuple[ir.Value, ...]:
    return inst.operands[:1] if inst.opcode == "store" else inst.operands[1:]
