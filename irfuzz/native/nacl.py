"""Native Client's atomics as plain accesses, which one thread cannot tell from them."""

from typing import cast

from irfuzz import ir
from irfuzz.native.rows import NotNative

PREFIX = "nacl.atomic."
_OPERATIONS = ("add", "sub", "or", "and", "xor", "xchg")  # numbered from 1


def define(callee: ir.Function, name: str) -> None:
    operation, args = name.removeprefix(PREFIX).partition(".")[0], callee.args
    builder = ir.Builder(callee.add_block())
    match operation, args:
        case "load", [pointer, _]:
            builder.ret(builder.load(callee.return_type, pointer, 1))
        case "store", [value, pointer, _]:
            builder.store(value, pointer, 1)
            builder.ret()
        case "rmw", [which, pointer, value, _]:
            old, new = builder.load(value.type, pointer, 1), cast(ir.Value, value)
            for number, opcode in enumerate(_OPERATIONS[:-1], 1):
                new = builder.select(builder.compare("eq", which, number), builder.binary(opcode, old, value), new)
            builder.store(new, pointer, 1)
            builder.ret(old)
        case "cmpxchg", [pointer, expected, desired, _, _]:
            old = builder.load(expected.type, pointer, 1)
            builder.store(builder.select(builder.compare("eq", old, expected), desired, old), pointer, 1)
            builder.ret(old)
        case "fence", [_]:
            builder.ret()
        case _:
            raise NotNative(f"a call of @{name}")
