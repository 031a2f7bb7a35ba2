"""A program that shows a miscompile on real hardware: `main` runs @src and @tgt on the witness, and compares."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from irfuzz import ir
from irfuzz.check.outcome import Failure
from irfuzz.interpret import Inputs, Lanes, Run, execute
from irfuzz.reduce.witness import functions_of
from irfuzz.report.pair import joined

_OBJECT_ALIGN = 4096
_LARGEST_OBJECT = 4096


@dataclass(frozen=True, slots=True)
class _Difference:
    """`reading` is IR that leaves the bits that differ in the i64 `%{0}.seen`, given the call's result `%{0}`."""

    what: str
    reading: list[str]


def native_program(failure: Failure) -> str | None:
    """None unless both functions are defined on the witness and differ there in a bit that neither leaves open.

    A program never calls outside functions: checked IR must not reach a real symbol.
    """
    pair, module = functions_of(failure), joined(failure)
    if pair is None or module is None or failure.witness is None or not _is_closed(module):
        return None
    inputs = Inputs.of([failure.witness], pair)
    runs = execute(pair[0], inputs), execute(pair[1], inputs)
    arguments = [_argument(arg.type, lanes, inputs) for arg, lanes in zip(pair[0].args, inputs.args, strict=True)]
    if None in arguments or not all(run.defined[0] for run in runs) or _holds_poison(failure):
        return None
    difference = next(_differences(pair[0].return_type, runs, inputs), None)
    if difference is None or any(each.size[0] > _LARGEST_OBJECT for each in inputs.objects):
        return None
    return "\n".join([str(module), *_main(module.function("src"), arguments, inputs, difference), ""])


def _is_closed(module: ir.Module) -> bool:
    """Whether it needs nothing from outside, and nothing that only holds at the interpreter's addresses."""
    if module.directives and any(line.startswith("module asm") for line in module.directives):
        return False
    if any(name in ("main", "printf") or name.startswith("irfuzz.") for name in module.symbols):
        return False
    for symbol in module.symbols.values():
        is_declared = symbol.is_declaration if isinstance(symbol, ir.Function) else not symbol.operands
        if is_declared and not (isinstance(symbol, ir.Function) and symbol.intrinsic):
            return False
    instructions = [inst for function in module.definitions for inst in function.instructions()]
    return not any(
        inst.opcode in ("ptrtoint", "ptrtoaddr", "inttoptr") or (inst.opcode == "load" and inst.type.scalar is ir.PTR)
        for inst in instructions
    )


def _holds_poison(failure: Failure) -> bool:
    return failure.witness is not None and "poison" in str(failure.witness.to_json())


def _symbol(index: int, inputs: Inputs) -> str:
    name = inputs.objects[index].name
    return name if name.startswith("@") else f"@irfuzz.object{index}"


def _argument(type: ir.Type, lanes: Lanes, inputs: Inputs) -> str | None:
    if isinstance(lanes, tuple):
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


def _differences(result: ir.Type, runs: tuple[Run, Run], inputs: Inputs) -> Iterator[_Difference]:
    scalar = result.scalar
    if isinstance(scalar, ir.IntType | ir.FloatType):
        for element, (before, after) in enumerate(
            zip(*(_known_bits(run.value, scalar.width) for run in runs), strict=True)
        ):
            if differing := (before[0] ^ after[0]) & before[1] & after[1]:
                shift = (differing.bit_length() - 1) // 64 * 64
                yield _result_difference(result, scalar.width, element, shift, (before[1] & after[1]) >> shift)
    for index, each in enumerate(inputs.objects):
        (old, old_known), (new, new_known) = (run.memory_of(each) for run in runs)
        known = (old_known & new_known)[: each.size[0], 0]
        for offset in np.flatnonzero((old ^ new)[: each.size[0], 0] & known):
            place = f"getelementptr (i8, ptr {_symbol(index, inputs)}, i64 {offset})"
            reading = [f"%{{0}}.byte = load i8, ptr {_braces(place)}", "%{0}.wide = zext i8 %{0}.byte to i64"]
            yield _Difference(
                f"byte {offset} of {each.name}", [*reading, f"%{{0}}.seen = and i64 %{{0}}.wide, {known[offset]}"]
            )


def _braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _known_bits(value: Lanes, width: int) -> list[tuple[int, int]]:
    """Each element's bits, and a mask of those that are specified."""
    bits = np.ravel(value.bits)
    poison = np.ravel(value.poison) if value.poison is not None else np.zeros(len(bits), bool)
    loose = np.ravel(value.loose) if value.loose is not None else np.zeros(len(bits), int)
    return [(int(b), 0 if p else ~int(x) & ((1 << width) - 1)) for b, p, x in zip(bits, poison, loose, strict=True)]


def _result_difference(result: ir.Type, width: int, element: int, shift: int, known: int) -> _Difference:
    is_vector = result is not result.scalar
    wide = f"i{width + 64}"
    reading = [f"%{{0}}.element = extractelement {result} %{{0}}, i32 {element}"] * is_vector + [
        f"%{{0}}.bits = bitcast {result.scalar} %{{0}}{'.element' * is_vector} to i{width}",
        f"%{{0}}.wide = zext i{width} %{{0}}.bits to {wide}",
        f"%{{0}}.high = lshr {wide} %{{0}}.wide, {shift}",
        f"%{{0}}.word = trunc {wide} %{{0}}.high to i64",
        f"%{{0}}.seen = and i64 %{{0}}.word, u0x{known & (2**64 - 1):016X}",
    ]
    what = (f"bits {shift} and up of " if shift else "") + (f"element {element} of " if is_vector else "")
    return _Difference(what + "the result", reading)


def _main(function: ir.Function, arguments: list[str | None], inputs: Inputs, difference: _Difference) -> Iterator[str]:
    message = ir.const_bytes(f"{difference.what.replace('%', '%%')}: src 0x%llx, tgt 0x%llx\n\0".encode())
    yield f"@irfuzz.format = private constant {message}"
    contents = [ir.const_bytes(each.data[: each.size[0], 0].tobytes()) for each in inputs.objects]
    for index, each in enumerate(inputs.objects):
        if not each.name.startswith("@"):
            yield f"{_symbol(index, inputs)} = global {contents[index].type} zeroinitializer, align {_OBJECT_ALIGN}"
    yield "\ndeclare i32 @printf(ptr, ...)\n\ndefine i32 @main() {"
    for side in ("src", "tgt"):
        yield from (f"  store {data}, ptr {_symbol(index, inputs)}, align 1" for index, data in enumerate(contents))
        result = "" if function.return_type is ir.VOID else f"%{side} = "
        callee = " ".join(filter(None, [function.convention, function.return_type.text, f"@{side}"]))
        yield f"  {result}call {callee}({', '.join(map(str, arguments))})"
        yield from (f"  {line.format(side)}" for line in difference.reading)
    yield "  call i32 (ptr, ...) @printf(ptr @irfuzz.format, i64 %src.seen, i64 %tgt.seen)"
    yield "  %differ = icmp ne i64 %src.seen, %tgt.seen\n  %status = zext i1 %differ to i32\n  ret i32 %status\n}"
