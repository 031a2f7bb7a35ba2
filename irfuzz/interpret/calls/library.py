"""Models of the C library: the heap, exit, and the math functions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import opaque, pledges
from irfuzz.interpret.calls.library_names import is_known_to_llvm
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.ops import floats, pointers
from irfuzz.interpret.state.arena import MAX_BYTES, Life, MemoryObject, Storage
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import cells, ieee
from irfuzz.interpret.values.addresses import MAX_ALIGNMENT
from irfuzz.interpret.values.lanes import U64, YES, Array, Datum, Lanes, Mask, Unsupported, merge, some

_HEAP_ALIGNMENT = 16
FAILURE_SHIFT, FAILURE_MASK = 32, 15  # where a lane's seed says which of its first allocations fail


class LibraryFunction(NamedTuple):
    """`signature` is the result and then the parameters: p pointer, i integer, f float, v void, . more."""

    signature: str
    model: Model

    def fits(self, call: ir.Call) -> bool:
        """Whether the call is of the library's function, and not of another with that name."""
        actual = "".join(map(_letter, (call.signature.result, *call.signature.params))) + "." * call.signature.variadic
        return actual.startswith(self.signature[:-1]) if self.signature.endswith(".") else actual == self.signature


def table(*rows: tuple[str, str, Model]) -> dict[str, LibraryFunction]:
    """Each row holds names, their signature and their model."""
    return {name: LibraryFunction(signature, model) for names, signature, model in rows for name in names.split()}


def _letter(type: ir.Type) -> str:
    letters = {ir.PointerType: "p", ir.IntType: "i", ir.FloatType: "f"}
    return letters.get(type.__class__, "v" if type is ir.VOID else "?")


def check_unmodelled(m: Machine, call: ir.Call, callee: ir.Function | None) -> None:
    """The general model of outside functions is no model of one whose meaning LLVM knows."""
    if callee is not None and is_known_to_llvm(callee.name):
        m.unmodelled(f"the library function @{callee.name} is not modelled")
    if callee is not None and callee.name.startswith(opaque.PREFIXES):
        opaque.require_comparison(m, f"the intrinsic @{callee.name}")
        m.doubt(YES, f"the meaning of @{callee.name} is not known")
    if callee is not None and any(kind == "callback" for kind, _ in callee.metadata):
        m.unmodelled("callbacks from outside functions are not modelled")
    for attributes in (call.attributes, callee.attributes if callee else {}):
        for name in attributes.keys() & {"allocsize", "allockind", '"modular-format"'}:
            m.unmodelled(f"the attribute {name} of an outside function is not modelled")


class Heap(Visible):
    """`failing` is a bit set of which allocations of each lane give null."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.blocks: list[MemoryObject] = []
        self.allocations = np.zeros(m.lanes, U64)
        self.live = np.zeros(m.lanes, np.int64)
        self.failing: Array = m.inputs.seeds >> FAILURE_SHIFT & FAILURE_MASK

    def allocate(self, size: int | Array, name: str, may_fail: bool = True, alignment: int = _HEAP_ALIGNMENT) -> Lanes:
        m = self.machine
        fails = np.asarray(size > MAX_BYTES << 20)
        m.doubt(fails, "an allocation is huge")  # even one that cannot succeed may be optimized away
        if may_fail:
            fails = fails | (U64(self.failing) >> np.minimum(self.allocations, 63) & 1 != 0)
        self.allocations = self.allocations + m.mask
        block = m.memory.allocate(Storage.HEAP, f"from {name}", accesses.bounded(m, _unless(fails, size)), alignment)
        self.blocks.append(block)
        self.live += m.mask & ~fails
        if not some(fails):
            return block.pointer
        m.memory.release(block, Life.FREED, m.mask & fails)
        pointer: Lanes = merge(fails, pointers.NULL, block.pointer)
        return pointer

    def free(self, pointer: Lanes, where: Array = YES) -> None:
        m = self.machine
        m.require_known(pointer, "the freed pointer")
        where = where & (pointer.bits != 0)
        if m.call_has("nofree"):
            m.undefined(where, "a nofree function frees")
        m.undefined(
            where & (m.memory.extent(pointer)[2] == Life.ABSENT.value), "invalid free of an address in no object"
        )
        if aliasing := m.states.get(Aliasing):
            aliasing.check_free(pointer, where)
        for target, lanes in m.memory.pointed_to(pointer, m.mask & where):
            self._free_one(target, pointer, lanes)

    def _free_one(self, target: MemoryObject, pointer: Lanes, lanes: Mask) -> None:
        m, memory = self.machine, self.machine.memory
        life, describe = memory.lives[target.number], partial(memory.describe, target)
        m.undefined(lanes & (life == Life.FREED.value), lambda lane: f"double free of {describe(lane)}")
        foreign = (life != Life.WRITABLE.value) | (target.kind not in (Storage.HEAP, Storage.INPUT))
        m.undefined(lanes & foreign, lambda lane: f"invalid free of {describe(lane)}")
        m.undefined(lanes & (pointer.bits != target.address), lambda lane: f"invalid free inside {describe(lane)}")
        if target.kind is Storage.INPUT:
            m.undefined(lanes & m.pledges("nofree"), "a nofree function frees")
        if memory.guards:  # to free is to write
            memory.locate(pointer, 1, 1, True, lanes & (memory.sizes[target.number] != 0))
        promised = [arg.attributes for frame in m.frames for arg in frame.function.args]
        promised += [each for frame in m.frames if frame.call for each in frame.call.param_attributes]
        if any("dereferenceable" in each for each in promised):
            m.doubt(lanes & (target.kind is Storage.INPUT), "memory that may be dereferenceable is freed")
        self.live -= lanes & m.mask
        memory.clear(target, lanes & m.mask, cells.POISON)
        memory.release(target, Life.FREED, lanes & m.mask)

    def differences(self, target: Heap) -> Iterator[Difference]:
        yield Difference(target.live > self.live, Symptom.LEAK, "a heap block that the source frees stays allocated")

    def unfreed(self) -> list[MemoryObject]:
        return [block for block in self.blocks if self.machine.memory.lives[block.number, 0] == Life.WRITABLE]


def _unless(fails: Array, size: int | Array) -> int | Array:
    return size if not some(fails) else np.broadcast_to(np.where(fails, U64(0), U64(size)), fails.shape or (1,))


def _malloc(m: Machine, call: ir.Call, size: Lanes) -> Lanes:
    return m.state(Heap).allocate(accesses.byte_count(m, size, "the size"), "malloc")


def _new(m: Machine, call: ir.Call, size: Lanes) -> Lanes:
    return m.state(Heap).allocate(accesses.byte_count(m, size, "the size"), "operator new", may_fail=False)


def _aligned_alloc(m: Machine, call: ir.Call, alignment: Lanes, size: Lanes) -> Lanes:
    wanted = np.broadcast_to(accesses.byte_count(m, alignment, "the alignment"), m.lanes).astype(U64)
    is_usual = (np.bitwise_count(wanted) == 1) & (wanted <= MAX_ALIGNMENT)
    m.doubt(~is_usual | (size.bits % np.maximum(wanted, 1) != 0), "the library may refuse that alignment")
    largest = max(int((wanted * (is_usual & m.mask)).max()), _HEAP_ALIGNMENT)
    return m.state(Heap).allocate(accesses.byte_count(m, size, "the size"), "aligned_alloc", alignment=largest)


def _calloc(m: Machine, call: ir.Call, count: Lanes, unit: Lanes) -> Lanes:
    a, b = accesses.byte_count(m, count, "the count"), accesses.byte_count(m, unit, "the size")
    size = np.minimum(U64(a), U64(1 << 31)) * np.minimum(U64(b), U64(1 << 31))
    pointer = m.state(Heap).allocate(size if size.ndim else int(size), "calloc")
    m.memory.clear(m.state(Heap).blocks[-1], m.mask, 0)
    return pointer


def _free(m: Machine, call: ir.Call, pointer: Lanes, *size: Lanes) -> None:
    if not call.may_write_memory:  # the guards on memory miss a block of no bytes
        m.undefined(pointer.bits != 0, "memory is freed, against the memory attribute of the call")
    m.state(Heap).free(pointer)


def _realloc(m: Machine, call: ir.Call, old: Lanes, size: Lanes) -> Lanes:
    heap = m.state(Heap)
    m.doubt((size.bits == 0) & (old.bits != 0), "realloc to no bytes is implementation-defined")
    new = heap.allocate(accesses.byte_count(m, size, "the size"), "realloc")
    kept = np.minimum(m.memory.extent(old)[1], m.memory.extent(new)[1])
    accesses.copy(m, True, new, old, Lanes(kept))
    heap.free(old, new.bits != 0)
    return new


def allocator(callee: ir.Function, m: Machine, call: ir.Call, *args: Lanes) -> Lanes | None:
    """A function that its attributes declare to be an allocator, as Rust's are."""
    heap = m.state(Heap)
    kinds = str(callee.attributes["allockind"]).strip('"').split(",")
    marked = {name: args[arg.index] for arg in callee.args for name in arg.attributes}
    if "free" in kinds and "allocptr" in marked:
        heap.free(marked["allocptr"])
        return None
    factors = [args[int(index)] for index in re.findall(r"\d+", str(callee.attributes.get("allocsize", "")))]
    if len(factors) != 1 or ("realloc" in kinds and "allocptr" not in marked):
        raise Unsupported(f"the allocator @{callee.name}")
    alignment = min(int(marked["allocalign"].bits.max()), MAX_ALIGNMENT) if "allocalign" in marked else 1
    if "realloc" in kinds:
        return _realloc(m, call, marked["allocptr"], factors[0])
    size = accesses.byte_count(m, factors[0], "the size")
    pointer = heap.allocate(size, f"@{callee.name}", alignment=1 << (max(alignment, _HEAP_ALIGNMENT) - 1).bit_length())
    if "zeroed" in kinds:
        m.memory.clear(heap.blocks[-1], m.mask, 0)
    return pointer


def _exit(name: str, m: Machine, call: ir.Call, *args: Lanes) -> None:
    pledges.change_world(m)
    event = m.effects.record(f"a call of @{name}")
    event.values = [(arg.type, value) for arg, value in zip(call.args, args, strict=True)]
    m.effects.exit_status = args[0] if args else None
    pledges.never_return(m, YES)


def _math(name: str, m: Machine, call: ir.Call, *args: Lanes) -> Datum:
    if any(isinstance(type, ir.FloatType) and type is not call.type for type in call.signature.params):
        raise Unsupported(f"a call of {name} with floats of two types")
    for arg in args:
        m.may_differ(arg.poison, "a library function is given poison")
    if name in ("fabs", "copysign", "ldexp"):
        return floats.MODELS[f"llvm.{name}"](m, call, *args)
    # C lets fmin and fmax ignore the sign of zero.
    flags = call.flags | {"nsz"} if name in ("fmin", "fmax") and m.reading.opens_floats else call.flags
    return floats.apply(m, _OPERATIONS.get(name, name), call.type, flags, *args)


_OPERATIONS = {
    "fmin": "minnum",
    "fmax": "maxnum",
    "fmod": "frem",
    "fminimum_num": "minimumnum",
    "fmaximum_num": "maximumnum",
}
_MATH = {
    **dict.fromkeys(("fabs", "sqrt", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"), "ff"),
    **dict.fromkeys(ieee.APPROXIMATE, "ff"),
    **dict.fromkeys(("copysign", "pow", "atan2", "hypot", *_OPERATIONS), "fff"),
    "ldexp": "ffi",
}
FUNCTIONS = table(
    ("malloc", "pi", _malloc),
    ("_Znwm _Znam _Znwj _Znaj", "pi", _new),
    ("calloc", "pii", _calloc),
    ("realloc", "ppi", _realloc),
    ("free _ZdlPv _ZdaPv", "vp", _free),
    ("_ZdlPvm _ZdaPvm", "vpi", _free),
    ("aligned_alloc memalign", "pii", _aligned_alloc),
    *((name, "vi", partial(_exit, name)) for name in ("exit", "_Exit")),
    ("abort", "v", partial(_exit, "abort")),
    *((f"{name} {name}f {name}l", signature, partial(_math, name)) for name, signature in _MATH.items()),
)
