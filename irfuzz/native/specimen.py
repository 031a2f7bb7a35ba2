"""Making a function safe and ready to run natively.

Every symbol is renamed and every outside function gets a stub, so checked IR reaches nothing but those and the runtime
routines. What must change for that changes before the interpreter runs, so both see the same function.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from irfuzz import ir
from irfuzz.interpret import Unsupported
from irfuzz.interpret.calls import opaque
from irfuzz.interpret.calls.library_names import is_known_to_llvm
from irfuzz.interpret.calls.models import LIBRARY, model_of
from irfuzz.interpret.features import INTRINSICS, Support
from irfuzz.interpret.inputs.survey import alignment_of
from irfuzz.ir.attributes import ABI_ATTRIBUTES
from irfuzz.ir.printer.attributes import spell_attributes
from irfuzz.native import nacl
from irfuzz.native.architectures import RISCV64
from irfuzz.native.backend import TARGET_ATTRIBUTES, Backend, target_attributes
from irfuzz.native.routines import routine_text
from irfuzz.native.rows import NotNative, Port, callee_number, size_of

ASSEMBLED = "irfuzz.asm."  # symbols that a `module asm` of irfuzz's own defines or reads
OUTSIDE = "outside."
# Others make the back end call a function of their choice or drop a replayed call, or need a C library's set-up.
_KEPT = """nounwind noreturn optsize minsize optnone noinline cold hot uwtable noredzone noimplicitfloat alignstack
    nomerge null_pointer_is_valid nobuiltin strictfp naked returns_twice speculative_load_hardening "tune-cpu"
    "frame-pointer" "no-jump-tables" "stackrealign" "no-realign-stack" "sign-return-address" "branch-target-enforcement"
    "no-builtins" "disable-tail-calls" "zero-call-used-regs" "stack-probe-size" "no-trapping-math" """
_HARMLESS = frozenset((*_KEPT.split(), *TARGET_ATTRIBUTES))
_CONVENTIONS = re.compile(
    r"(c|fast|cold|tail|swift|swifttail|preserve_\w+|win64|x86_64_sysv|x86_regcall|x86_vectorcall|riscv_vector_)cc"
    r"|aarch64_(sve_)?vector_pcs|"
)
_UNKEPT_PROMISES = ("returned", "noalias", "allocalign", "allocptr")
_UNRUN_INTRINSICS = ("llvm.va_", "llvm.objc.", *(f"llvm.{name}" for name in INTRINSICS.having(Support.UNDECIDED)))
_WITH_DEBUG_INFO = ("DIAssignID", "heapallocsite", "llvm.loop")
_COMPOUND = (ir.ConstantAggregate, ir.ConstantExpr)
_KEPT_QUALIFIERS = ("unnamed_addr", "local_unnamed_addr", "dso_local")


class Stub(NamedTuple):
    """An outside function. With `floats_as_integers`, its last so many parameters come as RISC-V's variadic ones do."""

    number: int
    port: Port
    align: int
    floats_as_integers: int
    returns: bool

    @property
    def symbol(self) -> str:
        port = self.port
        spelled = self.number, self[2:], port[2:], [each.text for each in (port.result, *port.params)]
        return f"stub.{blake2s(repr(spelled).encode(), digest_size=8).hexdigest()}"


class Specimen:
    """A copy of a function, which the interpreter may run until it is sealed.

    `assembly` holds the `module asm` lines to trust. Unless it `takes_layout`, its module's must do for the back end.
    Unless it `is_compiled`, it stands for assembly, whose calls of an outside function all reach one stub.
    """

    def __init__(
        self,
        function: ir.Function,
        backend: Backend,
        assembly: Sequence[str] = (),
        takes_layout: bool = True,
        is_compiled: bool = True,
    ) -> None:
        if function.signature.variadic:
            raise NotNative("a variadic function")
        self.function = function = ir.extract(function)
        self.module = module = function.module
        self.backend, self.prefix, self._is_compiled = backend, "", is_compiled
        self.placed: dict[str, int] = {}
        self.stubs: dict[str, Stub] = {}
        self._foreign_layout = None if takes_layout or module.layout is backend.layout else module.layout
        if self._foreign_layout and _pointers(module.layout) != _pointers(backend.layout):
            raise NotNative("a data layout unlike this machine's")
        module.layout = self._foreign_layout or backend.layout
        module.directives, module.named_metadata, module.triple = list(assembly), {}, ""
        self._outside_calls: dict[ir.Function, list[ir.Call]] = {}
        self._routines: set[ir.Function] = set()
        for symbol in list(module.symbols.values()):
            self._adapt(symbol)
        for callee in [each for each in module.functions if self._is_outside(each)]:
            self._make_stubs(callee, self._outside_calls.get(callee, []))
        function.linkage, self.port = "", _port(function, function.signature.params, [], backend.release)
        size_of((*self.port.params, self.port.result))

    def _is_outside(self, function: ir.Function) -> bool:
        return function.is_declaration and not self._keeps_name(function) and not function.name.startswith(nacl.PREFIX)

    def _keeps_name(self, symbol: ir.GlobalValue) -> bool:
        is_intrinsic = symbol.name.startswith("llvm.") and isinstance(symbol, ir.Function) and symbol.is_declaration
        is_assembled = bool(self.module.directives) and symbol.name.startswith(ASSEMBLED)
        return is_intrinsic or is_assembled or symbol in self._routines

    def _adapt(self, symbol: ir.GlobalValue) -> None:
        symbol.qualifiers = tuple(word for word in symbol.qualifiers if word in _KEPT_QUALIFIERS)
        symbol.linkage, symbol.trailers, symbol.metadata = symbol.linkage * symbol.is_local, (), []
        _check_operands(symbol)
        if isinstance(symbol, ir.GlobalVariable):
            symbol.attributes, symbol.align = {}, alignment_of(symbol)
            self._check_layout(symbol.value_type)
        elif not isinstance(symbol, ir.Function):
            raise NotNative("an alias")
        elif self._is_compiled and symbol.is_declaration and _is_routine(symbol):
            self._routines.add(symbol)
        elif not self._keeps_name(symbol):
            self._adapt_function(symbol)

    def _adapt_function(self, function: ir.Function) -> None:
        if not _CONVENTIONS.fullmatch(function.convention):
            raise NotNative(f"the calling convention {function.convention}")
        modes = [str(value) for name, value in function.attributes.items() if name.startswith('"denormal-fp-math')]
        is_flushing = any(set(re.findall(r"[\w-]+", mode)) - {"ieee"} for mode in modes)
        obstacle = "floating point that flushes denormals" if is_flushing else self.backend.float_obstacle
        function.attributes = _harmless(function.attributes)
        if any(not isinstance(user, ir.Call) or function in user.args for user in function.users):
            function.align = alignment_of(function)
        if not function.is_declaration and _abi_features(function) != _abi_features(self.function):
            types = (function.return_type, *function.signature.params)
            is_simple = all(each in (ir.PTR, ir.VOID) or isinstance(each, ir.IntType) for each in types)
            if (
                not is_simple
                or self.backend.architecture is RISCV64
                or not self.backend.for_function(function).is_plain
            ):
                raise NotNative("a callee with other target attributes than its caller's")
        for arg in function.args:
            self._check_layout(arg.attributes.get("byval"))
        for inst in function.instructions():
            _check_operands(inst)
            inst.location, inst.debug_records = None, ()
            if inst.metadata:
                inst.metadata = {kind: node for kind, node in inst.metadata.items() if kind not in _WITH_DEBUG_INFO}
            if obstacle and any(isinstance(each.type.scalar, ir.FloatType) for each in (inst, *inst.operands)):
                raise NotNative(obstacle)
            if isinstance(inst, ir.Call):
                self._adapt_call(inst)
            elif isinstance(inst, ir.OpaqueInstruction):
                raise NotNative(inst.opcode)
            elif self._foreign_layout:
                self._pin_layout(inst, self._foreign_layout)

    def _adapt_call(self, call: ir.Call) -> None:
        callee = call.called_function
        if callee is not None and callee.is_declaration and callee.name.startswith("llvm."):
            call.attributes = _harmless(call.attributes)
            _check_intrinsic(call, callee)
            if callee.name.startswith("llvm.threadlocal."):  # there is one thread, and its variables are plain ones
                call.replace_with(call.args[0])
        elif call.bundles or not _CONVENTIONS.fullmatch(call.convention):
            raise NotNative("a call with an operand bundle or a rare convention")
        elif self._is_compiled and callee is not None and callee.is_declaration and _is_routine(callee):
            call.attributes = {name: value for name, value in call.attributes.items() if name[0] != '"'}
        else:
            call.attributes = _harmless(call.attributes)
            if callee is not None and callee.is_declaration:
                self._outside_calls.setdefault(callee, []).append(call)

    def _make_stubs(self, callee: ir.Function, calls: list[ir.Call]) -> None:
        """One for each way in which it is called. None has a name that the interpreter or LLVM gives a meaning."""
        for attributes in (callee.return_attributes, *(arg.attributes for arg in callee.args)):
            _drop(attributes, _UNKEPT_PROMISES)
        if callee.name in LIBRARY or is_known_to_llvm(callee.name) or (calls and model_of(calls[0])):
            callee.rename(self._fresh(OUTSIDE + callee.name))
        returns = "noreturn" not in callee.attributes
        ports = {(_port(callee, callee.signature.params, [], self.backend.release), returns): callee}
        for call in calls:
            for attributes in (call.return_attributes, *call.param_attributes):
                _drop(attributes, _UNKEPT_PROMISES)
            if call.signature is not callee.signature or (call.tail == "musttail" and call.signature.variadic):
                raise NotNative("an outside call whose type is not its callee's")
            port = _port(callee, tuple(arg.type for arg in call.args), [call], self.backend.release)
            # Before `unreachable`, not to return is all that it can do without undefined behaviour.
            is_last = "noreturn" in call.attributes or isinstance(call.next, ir.Unreachable)
            way = port, returns and not (is_last and self._is_compiled)
            if way not in ports and not self._is_compiled:
                raise NotNative("an outside call that passes values in another way than its callee declares")
            if way not in ports:
                ports[way] = twin = self.module.declare(self._fresh(OUTSIDE + callee.name), callee.signature)
                twin.convention, twin.attributes = callee.convention, callee.attributes | {"noreturn": ""}
                _drop(twin.attributes, ["noreturn"] * way[1])
                twin.return_attributes = callee.return_attributes
                for arg, model in zip(twin.args, callee.args, strict=True):
                    arg.attributes = model.attributes
            call.callee = ports[way]
        for (port, returns), function in ports.items():
            extra = port.params[len(callee.args) :]
            if extra and (port.convention or any(each not in (ir.PTR, ir.DOUBLE, ir.I32, ir.I64) for each in extra)):
                raise NotNative("variadic arguments of other types than C passes")
            as_integers = len(extra) * (self.backend.architecture is RISCV64)
            number = callee_number(function.name)
            self.stubs[function.name] = Stub(number, port, function.align or 0, as_integers, returns)
            port.record_size(self.backend.vscale)

    def _fresh(self, name: str) -> str:
        return self._fresh(f"{name}.") if name in self.module.symbols else name

    def _pin_layout(self, inst: ir.Instruction, layout: ir.DataLayout) -> None:
        if isinstance(inst, ir.Alloca):
            self._check_layout(inst.allocated_type)
            inst.align = inst.align or layout.alignment(inst.allocated_type)
        elif isinstance(inst, ir.GetElementPtr):
            self._check_layout(inst.source_type)
        elif isinstance(inst, ir.Load | ir.Store):
            self._check_layout(accessed := inst.type if isinstance(inst, ir.Load) else inst.value.type)
            inst.align = inst.align or layout.alignment(accessed)

    def _check_layout(self, type: object) -> None:
        if self._foreign_layout and isinstance(type, ir.Type) and ir.types.is_sized(type):
            _check_alike(type, self._foreign_layout, self.backend.layout)

    def seal(self, prefix: str, addresses: Mapping[str, int]) -> None:
        """Give its symbols names of their own, and leave the globals that are inputs to be placed at `addresses`."""
        module, self.prefix = self.module, prefix
        own = [each for each in module.variables if each.name not in addresses and not self._keeps_name(each)]
        for index, symbol in enumerate([each for each in module.symbols.values() if not self._keeps_name(each)]):
            name = symbol.name
            symbol.name = f"{prefix}.{name}" if name.isascii() and name.isidentifier() else f"{prefix}{index}"
            if not self.backend.needs_low_globals:
                symbol.qualifiers = tuple(word for word in symbol.qualifiers if word != "dso_local")
            if isinstance(symbol, ir.GlobalVariable) and name in addresses:
                symbol.initializer, symbol.linkage, self.placed[symbol.name] = None, "", addresses[name]
            elif name in self.stubs:
                symbol.name = self.stubs[name].symbol
            elif isinstance(symbol, ir.Function) and symbol.is_declaration:
                nacl.define(symbol, name)
        module.symbols = {symbol.name: symbol for symbol in module.symbols.values()}
        self._add_table([each for each in own if not each.is_constant and each.initializer is not None])

    @property
    def table(self) -> str:
        """The symbol of its table of variables, or "" if it has none."""
        return name if (name := f"{self.prefix}table") in self.module.symbols else ""

    def _add_table(self, variables: list[ir.GlobalVariable]) -> None:
        """Its size, and then regions from which the driver gives each input the variables as they start."""
        words: list[ir.Constant] = [ir.const_int(ir.I64, 24 * len(variables))]
        for variable in variables:
            fresh = ir.GlobalVariable(
                f"{self.prefix}fresh{len(words)}", variable.value_type, variable.initializer, True
            )
            fresh.align, variable.align = 64, max(variable.align or 0, 8)
            size = self.module.layout.alloc_size(variable.value_type)
            words += [variable, self.module.add(fresh), ir.const_int(ir.I64, size)]
        if variables:
            table = ir.const_aggregate(ir.struct_type([each.type for each in words]), words)
            self.module.add(ir.GlobalVariable(f"{self.prefix}table", table.type, table, is_constant=True))


def joined(specimens: Sequence[Specimen], release: int) -> str:
    """One module. The specimens must be sealed with different prefixes, and have the same named types."""
    module = ir.Module()
    module.layout, module.struct_types = specimens[0].backend.layout, specimens[0].module.struct_types
    for specimen in specimens:
        module.symbols |= specimen.module.symbols
        module.directives += specimen.module.directives
    return ir.to_text(module, release)


def _is_routine(function: ir.Function) -> bool:
    """Whether it is a library function that the back end may expand, and that irfuzz has written itself."""
    known = LIBRARY.get(function.name)
    if known is None or not routine_text(function.name):
        return False
    return all(isinstance(user, ir.Call) and function not in user.args and known.fits(user) for user in function.users)


def _check_intrinsic(call: ir.Call, callee: ir.Function) -> None:
    try:
        is_known = model_of(call) not in (None, opaque.intrinsic_model(call))
    except Unsupported:
        is_known = False
    if not is_known or callee.name.startswith(_UNRUN_INTRINSICS):
        raise NotNative(f"a call of {callee.describe()}")


def _port(function: ir.Function, params: tuple[ir.Type, ...], calls: list[ir.Call], release: int) -> Port:
    """A call's attributes add to its callee's."""

    def spelled(*sets: ir.Attributes) -> str:
        merged = {name: value for each in sets for name, value in each.items()}
        wanted = ABI_ATTRIBUTES | {"alignstack", "align"} if "byval" in merged else ABI_ATTRIBUTES | {"alignstack"}
        return spell_attributes({name: value for name, value in merged.items() if name in wanted}, release)

    own = [*(arg.attributes for arg in function.args), *[dict[str, str | ir.Type]()] * len(params)]
    each = tuple(spelled(own[i], *(call.param_attributes[i] for call in calls)) for i in range(len(params)))
    result = spelled(function.return_attributes, *(call.return_attributes for call in calls))
    return Port(function.return_type, params, function.convention, result, each)


def _abi_features(function: ir.Function) -> list[tuple[str, str]]:
    """The widths of vectors matter only with AVX-512."""
    return [each for each in target_attributes(function) if "vector-width" not in each[0]]


def _drop(attributes: ir.Attributes, names: Sequence[str]) -> None:
    for name in names:
        attributes.pop(name, None)


def _harmless(attributes: ir.Attributes) -> ir.Attributes:
    kept = {name: argument for name, argument in attributes.items() if name in _HARMLESS}
    return kept | {'"probe-stack"': '"inline-asm"'} if attributes.get('"probe-stack"') == '"inline-asm"' else kept


def _check_operands(user: ir.User) -> None:
    for operand in user.operands:
        if isinstance(operand, _COMPOUND):
            _check_operands(operand)
        elif isinstance(operand, ir.OpaqueConstant):
            raise NotNative("inline assembly or a block address")
        if _is_elsewhere(operand.type):
            raise NotNative("a pointer into another address space")


@lru_cache(1 << 12)
def _is_elsewhere(type: ir.Type) -> bool:
    return isinstance(type.scalar, ir.PointerType) and type.scalar is not ir.PTR


def _pointers(layout: ir.DataLayout) -> tuple[bool, int, int]:
    return layout.big_endian, layout.width(ir.PTR), layout.index_width(ir.PTR)


@lru_cache(1 << 12)  # a struct may hold another many times over
def _check_alike(type: ir.Type, layout: ir.DataLayout, other: ir.DataLayout) -> None:
    """A module with no data layout aligns i64 to four bytes, and this machine to eight."""
    if layout.alloc_size(type) != other.alloc_size(type) or (
        isinstance(type, ir.StructType) and layout.field_offsets(type) != other.field_offsets(type)
    ):
        raise NotNative("a type that this machine lays out otherwise")
    for member in type.fields if isinstance(type, ir.StructType) else ():
        _check_alike(member, layout, other)
    if isinstance(type, ir.ArrayType):
        _check_alike(type.element, layout, other)
