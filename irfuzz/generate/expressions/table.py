"""Every operation but the idioms, which are patterns over these. A new order changes what every seed gives."""

from irfuzz.generate.expressions import accesses, addresses, intrinsics, operations, pointers, vectors
from irfuzz.generate.generator import Operation

PLAIN_OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for module in (operations, vectors, intrinsics, addresses, accesses, pointers)
    for operation in module.OPERATIONS
}
