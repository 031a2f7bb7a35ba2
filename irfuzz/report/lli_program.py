"""A program for `lli` that shows a finding on real hardware.

It never calls an outside function of the finding's: checked IR must not reach a real symbol.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind
from irfuzz.check.ranking import compared_pair
from irfuzz.interpret import Inputs, Lanes, Run, execute, inputs_of
from irfuzz.ir.spelling import spell_name
from irfuzz.report.pair import joined

_OBJECT_ALIGN = 4096
_LARGEST_OBJECT = 4096
_WORD = 2**64 - 1
_END_OF_LINE = b"\n\0"


@dataclass(frozen=True, slots=True)
class _Word:
    """Up to 64 bits of a run's outcome, of which the `known` ones are specified.

    `reading` is IR that takes the call's result from `%RESULT`, and leaves the bits in the i64 `%NAME.word`.
    """

    what: str
    bits: int
    known: int
    reading: list[str]
    is_as_given: bool = False

    def read(self, result: str, name: str, mask: int) -> list[str]:
        lines = [*self.reading, f"%NAME = and i64 %NAME.word, u0x{mask:016X}"]
        return [line.replace("%RESULT", f"%{result}").replace("%NAME", f"%{name}") for line in lines]


def native_program(failure: Failure) -> str | None:
    """It exits with 1 if the bug shows. None if the bug is of a sort that would not."""
    if failure.witness is None or failure.witness.vscale:
        return None
    if failure.kind is Kind.CODEGEN and not failure.target:
        return _against_interpreter(failure)
    return _source_against_target(failure)


def _source_against_target(failure: Failure) -> str | None:
    """Both must be defined on the witness, and differ in a bit that neither leaves open."""
    pair, module = compared_pair(failure), joined(failure)
    if pair is None or module is None or failure.witness is None:
        return None
    inputs = inputs_of([failure.witness], pair)
    if not _can_run(module, pair[0], inputs):
        return None
    for before, after in zip(*(_outcome(function, inputs) for function in pair), strict=False):
        if (before.bits ^ after.bits) & (known := before.known & after.known):
            body = []
            for side in ("src", "tgt"):
                body += [*_call(module.function(side), inputs, side), *before.read(side, f"{side}.seen", known)]
            return _program(
                module, inputs, body, [(f"{before.what}: src 0x%llx, tgt 0x%llx", "%src.seen", "%tgt.seen")]
            )
    return None


def _against_interpreter(failure: Failure) -> str | None:
    """Compare all that the compiled function returns and stores with what the IR means."""
    assert failure.witness is not None
    function = ir.parse(failure.source).function(failure.function)
    inputs = inputs_of([failure.witness], [function])
    if not _can_run(function.module, function, inputs):
        return None
    body, comparisons = list(_call(function, inputs, "result")), []
    for index, word in enumerate(word for word in _outcome(function, inputs) if word.known and not word.is_as_given):
        body += word.read("result", f"seen{index}", word.known)
        expected = f"u0x{word.bits & word.known:016X}"
        comparisons.append((f"{word.what}: 0x%llx, and should be 0x%llx", f"%seen{index}", expected))
    return _program(function.module, inputs, body, comparisons) if comparisons else None


def _can_run(module: ir.Module, function: ir.Function, inputs: Inputs) -> bool:
    is_small = all(each.size[0] <= _LARGEST_OBJECT for each in inputs.objects)
    return is_small and _is_closed(module) and None not in _arguments(function, inputs)


def _is_closed(module: ir.Module) -> bool:
    """Whether it needs nothing from outside, and nothing that only holds at the interpreter's addresses."""
    if any(line.startswith("module asm") for line in module.directives):
        return False
    if any(name in ("main", "printf") or name.startswith("irfuzz.") for name in module.symbols):
        return False
    for symbol in module.symbols.values():
        is_declared = symbol.is_declaration if isinstance(symbol, ir.Function) else not symbol.operands
        if is_declared and not (isinstance(symbol, ir.Function) and symbol.intrinsic):
            return False
    instructions = [inst for function in module.definitions for inst in function.instructions()]
    for value in (each for inst in instructions for each in (inst, *inst.operands)):
        if isinstance(value, ir.OpaqueConstant) or getattr(value.type.scalar, "address_space", None):
            return False
    return not any(
        inst.opcode in ("ptrtoint", "ptrtoaddr", "inttoptr") or (inst.opcode == "load" and inst.type.scalar is ir.PTR)
        for inst in instructions
    )


def _arguments(function: ir.Function, inputs: Inputs) -> list[str | None]:
    return [_argument(arg.type, lanes, inputs) for arg, lanes in zip(function.args, inputs.args, strict=True)]


def _symbol(index: int, inputs: Inputs) -> str:
    name = inputs.objects[index].name
    return name if name.startswith("@") else f"@irfuzz.object{index}"


def _argument(type: ir.Type, lanes: object, inputs: Inputs) -> str | None:
    """None for what a native call cannot be given."""
    if not isinstance(lanes, Lanes) or (lanes.poison is not None and np.any(lanes.poison)):
        return None
    numbers = [int(number) for number in np.ravel(lanes.bits)]
    if type is ir.PTR:
        for index, each in enumerate(inputs.objects):
            if 0 <= (offset := numbers[0] - each.address) <= each.size[0]:
                return f"ptr getelementptr (i8, ptr {_symbol(index, inputs)}, i64 {offset})"
        return None if numbers[0] else "ptr null"
    if not isinstance(type.scalar, ir.IntType | ir.FloatType):
        return None
    make = ir.const_int if isinstance(type.scalar, ir.IntType) else ir.const_float_bits
    members = [make(type.scalar, number) for number in numbers]
    return str(members[0] if type is type.scalar else ir.const_aggregate(type, members))


def _outcome(function: ir.Function, inputs: Inputs) -> Iterator[_Word]:
    """The result and then the visible memory, or nothing if the run is not defined."""
    run = execute(function, inputs)
    if run.defined[0]:
        yield from _result_words(function.return_type, run)
        yield from _memory_words(run, inputs)


def _result_words(type: ir.Type, run: Run) -> Iterator[_Word]:
    scalar = type.scalar
    if not (isinstance(scalar, ir.IntType | ir.FloatType) and isinstance(run.value, Lanes)):
        return
    narrow, wide = f"i{scalar.width}", f"i{scalar.width + 64}"
    for element, (bits, known) in enumerate(_known_bits(run.value, scalar.width)):
        picking = (
            f"bitcast {type} %RESULT to {type}" if type is scalar else f"extractelement {type} %RESULT, i32 {element}"
        )
        for shift in range(0, scalar.width, 64):
            what = f"bits {shift} and up of " * bool(shift) + f"element {element} of " * (type is not scalar)
            reading = [
                f"%NAME.element = {picking}",
                f"%NAME.bits = bitcast {scalar} %NAME.element to {narrow}",
                f"%NAME.wide = zext {narrow} %NAME.bits to {wide}",
                f"%NAME.high = lshr {wide} %NAME.wide, {shift}",
                f"%NAME.word = trunc {wide} %NAME.high to i64",
            ]
            yield _Word(f"{what}the result", bits >> shift & _WORD, known >> shift & _WORD, reading)


def _known_bits(value: Lanes, width: int) -> list[tuple[int, int]]:
    """Each element's bits, and a mask of those that are specified."""
    bits = np.ravel(value.bits)
    poison = np.ravel(value.poison) if value.poison is not None else np.zeros(len(bits), bool)
    loose = np.ravel(value.loose) if value.loose is not None else np.zeros(len(bits), int)
    return [(int(b), 0 if p else ~int(x) & ((1 << width) - 1)) for b, p, x in zip(bits, poison, loose, strict=True)]


def _memory_words(run: Run, inputs: Inputs) -> Iterator[_Word]:
    for index, each in enumerate(inputs.objects):
        data, known = run.memory_of(each)
        for offset in range(int(each.size[0])):
            place = f"getelementptr (i8, ptr {_symbol(index, inputs)}, i64 {offset})"
            reading = [f"%NAME.byte = load i8, ptr {place}", "%NAME.word = zext i8 %NAME.byte to i64"]
            byte, what = int(data[offset, 0]), f"byte {offset} of {each.name.replace('%', '%%')}"
            yield _Word(what, byte, int(known[offset, 0]), reading, byte == each.data[offset, 0])


def _contents(inputs: Inputs) -> list[ir.Constant]:
    return [ir.const_bytes(each.data[: each.size[0], 0].tobytes()) for each in inputs.objects]


def _call(function: ir.Function, inputs: Inputs, result: str) -> Iterator[str]:
    """Fill the memory, and call."""
    for index, data in enumerate(_contents(inputs)):
        yield f"store {data}, ptr {_symbol(index, inputs)}, align 1"
    callee = " ".join(filter(None, [function.convention, function.return_type.text, f"@{spell_name(function.name)}"]))
    arguments = ", ".join(map(str, _arguments(function, inputs)))
    yield f"%{result} = " * (function.return_type is not ir.VOID) + f"call {callee}({arguments})"


def _program(module: ir.Module, inputs: Inputs, body: list[str], comparisons: list[tuple[str, str, str]]) -> str:
    """Each comparison is a printf format and two i64 values, which should be equal."""
    head, status = [], "false"
    for index, (each, data) in enumerate(zip(inputs.objects, _contents(inputs), strict=True)):
        if not each.name.startswith("@"):
            head.append(f"{_symbol(index, inputs)} = global {data.type} zeroinitializer, align {_OBJECT_ALIGN}")
    for i, (message, first, second) in enumerate(comparisons):
        head.append(f"@irfuzz.format{i} = private constant {ir.const_bytes(message.encode() + _END_OF_LINE)}")
        body += [
            f"call i32 (ptr, ...) @printf(ptr @irfuzz.format{i}, i64 {first}, i64 {second})",
            f"%differs{i} = icmp ne i64 {first}, {second}",
            f"%wrong{i} = or i1 {status}, %differs{i}",
        ]
        status = f"%wrong{i}"
    body += [f"%status = zext i1 {status} to i32", "ret i32 %status"]
    main = ["", "declare i32 @printf(ptr, ...)", "", "define i32 @main() {", *(f"  {line}" for line in body), "}", ""]
    return "\n".join([str(module), *head, *main])
