"""InstCombine's merging of two stores into their common successor.

diamond   left:  store a, p; br join        join:  v = phi [a, left], [b, right]
          right: store b, p; br join               store v, p

triangle  right: store b, p; br c, left, join      the same; going through left, the store of b was dead
          left:  store a, p; br join
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Flag, auto
from itertools import islice, permutations, takewhile

from irfuzz import ir
from irfuzz.analysis.alias import may_touch
from irfuzz.analysis.promises import intersect_promises
from irfuzz.analysis.structure import operation_key
from irfuzz.passes.contracts import CFG_UNCHANGED
from irfuzz.passes.declaration import function_pass

_WINDOW = 32  # how far from the end of a block to look for a store


class Defect(Flag):
    NONE = 0
    IGNORES_UNWINDING = auto()
    KEEPS_ONE_LINE = auto()


@function_pass(
    name="store-merge",
    strategies="store-merge",
    llvm_twin="opt:instcombine",
    debug_info="strict",
    contracts=[CFG_UNCHANGED],
)
def store_merge(function: ir.Function, defects: Defect = Defect.NONE) -> None:
    """Replace stores to one address at the end of two blocks by one store where they join."""
    for join in ir.reverse_postorder(function):  # in this order, a merged store can merge again further down
        while pair := next(_mergeable_pairs(join, defects), None):
            _merge(*pair, join, defects)


store_merge_2015 = store_merge.version(
    "2015",
    "Sinks a store past a call that may unwind, and gives the merged store one of the two lines.",
    defects=Defect.IGNORES_UNWINDING | Defect.KEEPS_ONE_LINE,
)


def _mergeable_pairs(join: ir.Block, defects: Defect) -> Iterator[tuple[ir.Store, ir.Store]]:
    if len(join.predecessors) != 2:
        return
    for left, right in permutations(join.predecessors):
        is_diamond = isinstance(right.terminator, ir.Jump)
        is_triangle = isinstance(right.terminator, ir.Branch) and left in right.successors
        if not isinstance(left.terminator, ir.Jump) or not (is_diamond or is_triangle):
            continue
        others = list(_sinkable_stores(right, defects))
        for store in _sinkable_stores(left, defects):
            for other in others:
                if _is_same_operation(store, other) and (is_diamond or _overwrites(store, other, defects)):
                    yield store, other


def _sinkable_stores(block: ir.Block, defects: Defect) -> Iterator[ir.Store]:
    """The stores that could as well be last in the block."""
    below: list[ir.Instruction] = []
    for inst in islice(reversed(block), _WINDOW):
        if isinstance(inst, ir.Store) and all(_can_sink_past(inst, later, defects) for later in below):
            yield inst
        below.append(inst)


def _can_sink_past(store: ir.Store, inst: ir.Instruction, defects: Defect) -> bool:
    if may_touch(inst, store):
        return False
    # Even a call that touches no memory may unwind, to code that looks for the stored value.
    return inst.always_continues or Defect.IGNORES_UNWINDING in defects


def _is_same_operation(a: ir.Store, b: ir.Store) -> bool:
    return a.pointer is b.pointer and operation_key(a) == operation_key(b)


def _overwrites(store: ir.Store, earlier: ir.Store, defects: Defect) -> bool:
    """Whether `earlier` is dead on the path that enters the block of `store` straight after it."""
    if not earlier.is_unordered:
        return False
    above = list(takewhile(lambda inst: inst is not store, store.block))
    # In a loop the block may compute the pointer anew, and one name is then two addresses. LLVM 22 misses this.
    if earlier.pointer in above:
        return False
    return all(_can_sink_past(earlier, inst, defects) for inst in above)


def _merge(store: ir.Store, other: ir.Store, join: ir.Block, defects: Defect) -> None:
    value = store.value
    if other.value is not value:
        value = ir.Builder(join).phi(value.type, [(value, store.block), (other.value, other.block)], "storemerge")
    merged = store.clone((value, store.pointer)).insert_before(join.first_insertion_point)
    intersect_promises(merged, other)
    merged.location = ir.merged_location(store.location, other.location)
    if Defect.KEEPS_ONE_LINE in defects:
        merged.location = other.location
    store.erase()
    other.erase()
