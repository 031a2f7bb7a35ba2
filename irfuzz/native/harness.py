"""The code between a row and the function under test: a thunk that calls it, and a stub for each outside function.

It is a module of its own, compiled without the flags under test. It comes in two makes that share as little as can
be: one moves vectors whole, and the other element by element.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from irfuzz import ir
from irfuzz.ir.printer.attributes import spell_attributes
from irfuzz.ir.types import struct_body_text
from irfuzz.native.driver import ENTRIES
from irfuzz.native.plan import FIRST_ROUTINE
from irfuzz.native.rows import HEADER, NEXT_CALL, PEEK, SPARE_CALL, WORD, Field, Port, fields_of, size_of
from irfuzz.native.specimen import Specimen, Stub

DECLARATIONS = """@irfuzz.row = external global ptr
declare void @irfuzz.leave(i64)
declare void @irfuzz.escape(ptr)
declare void @irfuzz.copy(ptr, ptr, i64)
"""


def harness_text(specimens: Sequence[Specimen], missing: Sequence[str], by_element: bool) -> str:
    """For specimens of one back end. Each `missing` routine ends the run with its own excuse."""
    backend = specimens[0].backend
    attributes, vscale = " nounwind" + spell_attributes(dict(backend.attributes), backend.release), backend.vscale
    parts = [
        f"{struct.text} = type {'opaque' if struct.opaque else struct_body_text(struct.fields, struct.packed)}"
        for struct in specimens[0].module.struct_types.values()
    ]
    thunks = {port: number for number, port in enumerate(dict.fromkeys(each.port for each in specimens))}
    entries = []
    for specimen in specimens:
        parts += [f'module asm ".globl {name}; .set {name}, {address}"' for name, address in specimen.placed.items()]
        parts += [f"@{name} = external global i8" for name in (specimen.function.name, specimen.table) if name]
        table = specimen.table or "no.variables"
        entries.append(f"ptr @thunk.{thunks[specimen.port]}, ptr @{specimen.function.name}, ptr @{table}, ptr null")
    parts.append(f"@{ENTRIES} = constant [{4 * len(entries)} x ptr] [{', '.join(entries)}]")
    parts.append("@no.variables = internal constant i64 0")
    for port, number in thunks.items():
        body = _thunk(port, vscale, by_element)
        parts.append(f"define internal void @thunk.{number}(ptr %row, ptr %function){attributes} {{\n{body}\n}}")
    for stub in dict.fromkeys(stub for each in specimens for stub in each.stubs.values()):
        parts.append(_stub(stub, attributes, vscale, by_element))
    for excuse, name in enumerate(missing, FIRST_ROUTINE):  # which may be an intrinsic that this release lacks
        parts.append(f'define void @"\\01{name}"() {{\n  call void @irfuzz.leave(i64 {excuse})\n  unreachable\n}}')
    return "\n".join(parts) + "\n"


def thunk_owners(specimens: Sequence[Specimen]) -> dict[str, Specimen]:
    """For each function of their harness, the first specimen that needs it."""
    ports = {port: f"thunk.{number}" for number, port in enumerate(dict.fromkeys(each.port for each in specimens))}
    return {
        name: each
        for each in reversed(specimens)
        for name in (ports[each.port], *(stub.symbol for stub in each.stubs.values()))
    }


@lru_cache(1 << 12)
def _thunk(port: Port, vscale: int, by_element: bool) -> str:
    code = _Code("%row", HEADER, vscale, by_element)
    typed = zip(port.params, port.param_attributes, strict=True)
    arguments = ", ".join([f"{type.text}{attributes} {code.load(type)}" for type, attributes in typed])
    call = f"call {port.convention}{port.result_attributes} {port.result.text} %function({arguments})"
    code.lines.append(call if port.result is ir.VOID else f"%result = {call}")
    code.store(port.result, "%result", port.result_attributes)
    return "\n".join(f"  {line}" for line in (*code.lines, "ret void"))


@lru_cache(1 << 12)
def _stub(stub: Stub, attributes: str, vscale: int, by_element: bool) -> str:
    """It fills the next record with its number and arguments, and returns the result that is already there."""
    port, code = stub.port, _Code("%record", 0, vscale, by_element)
    fixed = len(port.params) - stub.floats_as_integers
    params = [ir.I64 if index >= fixed and type is ir.DOUBLE else type for index, type in enumerate(port.params)]
    code.lines += [
        "%row = load ptr, ptr @irfuzz.row",
        f"%next.place = getelementptr i64, ptr %row, i64 {NEXT_CALL}",
        f"%spare.place = getelementptr i64, ptr %row, i64 {SPARE_CALL}",
        "%next = load i64, ptr %next.place",
        "%spare = load i64, ptr %spare.place",
        f"%after = add i64 %next, {port.record_size(vscale)}",
        "store i64 %after, ptr %next.place",
        "%is.expected = icmp ult i64 %next, %spare",
        "%offset = select i1 %is.expected, i64 %next, i64 %spare",
        "%record = getelementptr i8, ptr %row, i64 %offset",
    ]
    code.store(ir.I64, str(stub.number), "")
    for index, type in enumerate(params):
        code.store(type, f"%a{index}", port.param_attributes[index])
    ending = "ret void" if port.result is ir.VOID else f"ret {port.result.text} {code.load(port.result)}"
    for index in port.pointers:
        size = code.load(ir.I64)
        code.copy(f"%a{index}", size)
    ending = ending if stub.returns else "call void @irfuzz.escape(ptr %row)\n  unreachable"
    head = ", ".join(f"{type.text}{port.param_attributes[index]} %a{index}" for index, type in enumerate(params))
    head = f"{port.convention}{port.result_attributes} {port.result.text} @{stub.symbol}({head}){attributes}"
    body = "".join(f"  {line}\n" for line in (*code.lines, ending))
    return f"define {head.strip()}{f' align {stub.align}' * bool(stub.align)} {{\n{body}}}"


class _Code:
    """Writes the loads and stores of values that lie one after another in a row.

    A scalar is loaded as whole words, so that a register that holds it has the row's noise in its other bits.
    """

    def __init__(self, base: str, offset: int, vscale: int, by_element: bool) -> None:
        self.lines: list[str] = []
        self._base, self._offset, self._vscale, self._by_element = base, offset, vscale, by_element

    def load(self, type: ir.Type) -> str:
        value = "undef"
        for field in fields_of(type, self._vscale):
            leaf = self._load_field(field)
            path = "".join(f", {index}" for index in field.path)
            value = self._add(f"insertvalue {type.text} {value}, {field.type.text} {leaf}{path}") if path else leaf
        self._offset += size_of([type], self._vscale)
        return value

    def store(self, type: ir.Type, value: str, attributes: str) -> None:
        for field in fields_of(type, self._vscale):
            path = "".join(f", {index}" for index in field.path)
            leaf = self._add(f"extractvalue {type.text} {value}{path}") if path else value
            widening = "sext" if "signext" in attributes and isinstance(type, ir.IntType) else "zext"
            if self._is_split(field):
                for index in range(field.elements):
                    element = self._add(f"extractelement {field.type.text} {leaf}, i32 {index}")
                    self._store(field.type.scalar, element, field, index, widening)
            else:
                self._store(field.type, leaf, field, 0, widening)
        self._offset += size_of([type], self._vscale)

    def copy(self, pointer: str, size: str) -> None:
        """A stub that was not expected finds another's words, so the size is held to the room."""
        fits = self._add(f"icmp ule i64 {size}, {PEEK - WORD}")
        size = self._add(f"select i1 {fits}, i64 {size}, i64 0")
        place = self._add(f"getelementptr i8, ptr {self._base}, i64 {self._offset}")
        self.lines.append(f"call void @irfuzz.copy(ptr {place}, ptr {pointer}, i64 {size})")
        self._offset += PEEK - WORD

    def _is_split(self, field: Field) -> bool:
        is_fixed_vector = isinstance(field.type, ir.VectorType) and not field.type.scalable
        return is_fixed_vector and (self._by_element or field.slot > WORD)

    def _load_field(self, field: Field) -> str:
        if not self._is_split(field):
            return self._load(field.type, field, 0)
        value = "undef"
        for index in range(field.elements):
            element = f"{field.type.scalar.text} {self._load(field.type.scalar, field, index)}"
            value = self._add(f"insertelement {field.type.text} {value}, {element}, i32 {index}")
        return value

    def _load(self, type: ir.Type, field: Field, index: int) -> str:
        place, align = self._place(field, index)
        if field.width == 8 * field.slot:
            return self._add(f"load {type.text}, ptr {place}, align {align}")
        whole, bits = (type.with_scalar(ir.int_type(width)) for width in (8 * field.slot, field.width))
        value = self._add(f"load {'volatile ' * (type is type.scalar)}{whole.text}, ptr {place}, align {align}")
        value = self._add(f"trunc {whole.text} {value} to {bits.text}")
        return value if bits is type else self._add(f"bitcast {bits.text} {value} to {type.text}")

    def _store(self, type: ir.Type, value: str, field: Field, index: int, widening: str) -> None:
        place, align = self._place(field, index)
        if field.width != 8 * field.slot and isinstance(type.scalar, ir.IntType):
            narrow, type = type, type.with_scalar(ir.int_type(8 * field.slot))
            value = self._add(f"{widening} {narrow.text} {value} to {type.text}")
        self.lines.append(f"store {type.text} {value}, ptr {place}, align {align}")

    def _place(self, field: Field, index: int) -> tuple[str, int]:
        offset = self._offset + field.offset + index * field.slot
        return self._add(f"getelementptr i8, ptr {self._base}, i64 {offset}"), (offset | WORD) & -(offset | WORD)

    def _add(self, instruction: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {instruction}")
        return f"%v{len(self.lines) - 1}"
