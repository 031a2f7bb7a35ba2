"""The attributes that LLVM has, and what they say about effects.

`ir.Attributes` is a dict from a name to the text of its argument, or to a type for the likes of `byval`:
`{"noundef": "", "align": "8", "range": "i8 0, 10", "byval": ir.I32, '"frame-pointer"': '"all"'}`. A function has
`attributes` and `return_attributes`, and each of its `args` has `attributes`. A call has `attributes`,
`return_attributes` and `param_attributes`, which add to those of its callee.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from irfuzz.ir.opcodes import OLDEST_RELEASE, Effect
from irfuzz.ir.values import Attributes

_NEW_IN = {
    OLDEST_RELEASE: """align alignstack allocsize alwaysinline argmemonly builtin byref byval cold convergent
        dereferenceable dereferenceable_or_null disable_sanitizer_instrumentation elementtype hot immarg
        inaccessiblemem_or_argmemonly inaccessiblememonly inalloca inlinehint inreg jumptable minsize mustprogress naked
        nest noalias nobuiltin nocallback nocapture nocf_check noduplicate nofree noimplicitfloat noinline nomerge
        nonlazybind nonnull noprofile norecurse noredzone noreturn nosanitize_coverage nosync noundef nounwind
        null_pointer_is_valid optforfuzzing optnone optsize preallocated readnone readonly returned returns_twice
        safestack sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_thread shadowcallstack
        signext speculatable speculative_load_hardening sret ssp sspreq sspstrong strictfp swiftasync swifterror
        swiftself uwtable vscale_range willreturn writeonly zeroext""",
    15: "allocalign allockind allocptr fn_ret_thunk_extern nosanitize_bounds presplitcoroutine",
    16: "memory skipprofile",
    17: "nofpclass",
    18: "coro_only_destroy_when_complete dead_on_unwind optdebug writable",
    19: "hybrid_patchable initializes range sanitize_numerical_stability",
    20: "coro_elide_safe nodivergencesource noext sanitize_realtime sanitize_realtime_blocking sanitize_type",
    21: "captures dead_on_return",
    22: "nocreateundeforpoison sanitize_alloc_token",
}
# The first release that reads each attribute.
ATTRIBUTES = {name: release for release, names in _NEW_IN.items() for name in names.split()}
TYPE_ATTRIBUTES = frozenset({"byref", "byval", "elementtype", "inalloca", "preallocated", "sret"})
# A call and its callee must agree on these.
ABI_ATTRIBUTES = frozenset({"zeroext", "signext", "inreg", "byval", "byref", "sret", "nest", "swiftself", "swiftasync"})

_BOTH = Effect.READS | Effect.WRITES
_ACCESS = {"none": Effect.NONE, "read": Effect.READS, "write": Effect.WRITES, "readwrite": _BOTH}


class MemoryEffects(NamedTuple):
    """How a function may touch memory behind its arguments, memory the module cannot name, the rest, and `errno`."""

    arguments: Effect
    inaccessible: Effect
    other: Effect
    errno: Effect = Effect.NONE

    @property
    def anywhere(self) -> Effect:
        return self.arguments | self.inaccessible | self.other | self.errno

    def meet(self, other: MemoryEffects) -> MemoryEffects:
        return MemoryEffects(*(mine & theirs for mine, theirs in zip(self, other, strict=True)))


ANY_MEMORY = MemoryEffects(_BOTH, _BOTH, _BOTH, _BOTH)

_BEFORE_16 = {
    "readnone": "none",
    "readonly": "read",
    "writeonly": "write",
    "argmemonly": "argmem: readwrite",
    "inaccessiblememonly": "inaccessiblemem: readwrite",
    "inaccessiblemem_or_argmemonly": "argmem: readwrite, inaccessiblemem: readwrite",
}


def memory_effects(*attribute_sets: Attributes) -> MemoryEffects:
    """What all of the given function attribute sets allow, in today's spelling or the older one."""
    allowed = ANY_MEMORY
    for attributes in attribute_sets:
        for name, argument in attributes.items():
            if name == "memory" or name in _BEFORE_16:
                allowed = _narrow(allowed, _BEFORE_16.get(name) or str(argument))
    return allowed


@lru_cache(1024)
def _narrow(allowed: MemoryEffects, memory_argument: str) -> MemoryEffects:
    parts = [part.rpartition(":") for part in memory_argument.split(",")]
    places = {place.strip(): _ACCESS[access.strip()] for place, _, access in parts}
    default = places.get("", Effect.NONE)
    arguments, inaccessible, errno = (places.get(name, default) for name in ("argmem", "inaccessiblemem", "errnomem"))
    return allowed.meet(MemoryEffects(arguments, inaccessible, default, errno))


@lru_cache(1024)
def range_bounds(argument: str) -> tuple[int, int]:
    """The bounds in the argument of a range attribute, such as `i8 0, 10`."""
    words = argument.replace("true", "1").replace("false", "0").replace(",", " ").split()
    return int(words[1]), int(words[2])


def call_effects(attributes: Attributes) -> Effect:
    effects = memory_effects(attributes).anywhere
    if "nounwind" not in attributes:
        effects |= Effect.UNWINDS
    if "willreturn" not in attributes:
        effects |= Effect.DIVERGES
    return effects if "speculatable" in attributes else effects | Effect.TRAPS
