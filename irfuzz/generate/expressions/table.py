"""Every operation but the idioms, which are patterns over these. A new order changes what every seed gives."""

from irfuzz import ir
from irfuzz.generate.expressions import accesses, addresses, intrinsics, lane_moves, operations, pointers, vectors
from irfuzz.generate.generator import Generator, Operation
from irfuzz.generate.sorts import sort_of

PLAIN_OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for module in (operations, vectors, intrinsics, addresses, accesses, pointers, lane_moves)
    for operation in module.OPERATIONS
}


def named_operation(g: Generator, name: str, type: ir.Type) -> ir.Value | None:
    """None if there is no such operation, or not for that type in this strategy."""
    operation = PLAIN_OPERATIONS.get(name.removeprefix("llvm."))
    if operation is None or operation.since > g.strategy.release or sort_of(type) not in operation.sorts:
        return None
    return operation.build(g, type, operation.holes) if all(map(g.strategy.has, operation.needs)) else None
