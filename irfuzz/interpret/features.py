"""Every instruction, attribute, metadata kind and target-independent intrinsic, and what the interpreter makes of it.

A name that is not here is unsupported too. docs/supported-ir.md holds the same table.
"""

from __future__ import annotations

from enum import StrEnum


class Support(StrEnum):
    MODELLED = "modelled"  # a source may rely on it, and a target that gets it wrong is caught
    NO_MEANING = "without meaning"  # it changes nothing that a run can show
    UNDECIDED = "undecided"  # it runs, but a difference after it proves nothing
    UNSUPPORTED = "unsupported"


class Features(dict[str, Support]):
    """A `*` ends the name of a family of unsupported features."""

    def __init__(self, **names: str) -> None:
        super().__init__({name: Support[key.upper()] for key, text in names.items() for name in text.split()})

    def __missing__(self, name: str) -> Support:
        return Support.UNSUPPORTED

    def having(self, *supports: Support) -> frozenset[str]:
        return frozenset(name for name, support in self.items() if support in supports)


INSTRUCTIONS = Features(
    modelled="""
        ret br switch invoke resume unreachable fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr
        ashr and or xor extractelement insertelement shufflevector extractvalue insertvalue alloca load store fence
        cmpxchg atomicrmw getelementptr trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr
        inttoptr bitcast icmp fcmp phi select freeze call landingpad addrspacecast
    """,
    unsupported="va_arg indirectbr callbr catchswitch catchret cleanupret catchpad cleanuppad",
)

VALUE_ATTRIBUTES = Features(
    modelled="""
        zeroext signext inreg byval byref sret nest swiftself swiftasync align noalias captures nocapture nofree
        returned nonnull dereferenceable dereferenceable_or_null noundef nofpclass allocalign allocptr readnone readonly
        writeonly writable initializes dead_on_unwind dead_on_return range
    """,
    no_meaning="noext elementtype immarg alignstack",
    unsupported="preallocated inalloca swifterror",
)

FUNCTION_ATTRIBUTES = Features(
    modelled="""
        allockind allocsize builtin nobuiltin memory readnone readonly writeonly argmemonly inaccessiblememonly
        inaccessiblemem_or_argmemonly mustprogress nocallback nocreateundeforpoison nofree norecurse noreturn nosync
        nounwind null_pointer_is_valid speculatable willreturn vscale_range
    """,
    no_meaning="""
        align alignstack alwaysinline cold convergent disable_sanitizer_instrumentation fn_ret_thunk_extern hot
        hybrid_patchable inlinehint jumptable minsize nocf_check nodivergencesource noduplicate noimplicitfloat noinline
        nomerge nonlazybind noprofile noredzone nosanitize_bounds nosanitize_coverage optdebug optforfuzzing optnone
        optsize safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag
        sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type
        shadowcallstack skipprofile speculative_load_hardening ssp sspreq sspstrong uwtable
    """,
    undecided="strictfp",
    unsupported="naked returns_twice presplitcoroutine coro_elide_safe coro_only_destroy_when_complete",
)

METADATA = Features(
    modelled="""
        range nonnull noundef align dereferenceable dereferenceable_or_null nofpclass tbaa tbaa.struct alias.scope
        noalias invariant.load invariant.group callees captures llvm.loop llvm.access.group
        llvm.mem.parallel_loop_access
    """,
    no_meaning="""
        dbg DIAssignID prof unpredictable nontemporal irr_loop make.implicit annotation nosanitize srcloc heapallocsite
        pcsections memprof callsite callee_type alloc_token stack-protector inline_history llvm.preserve.access.index
    """,
    undecided="fpmath nofree mmra noalias.addrspace",
    unsupported="coro.outside.frame",
)

# Without `llvm.` and the types in their names.
INTRINSICS = Features(
    modelled="""
        abs smax smin umax umin scmp ucmp bitreverse bswap ctpop ctlz cttz fshl fshr sadd.with.overflow
        uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow sadd.sat uadd.sat
        ssub.sat usub.sat sshl.sat ushl.sat clmul smul.fix umul.fix smul.fix.sat umul.fix.sat sdiv.fix udiv.fix
        sdiv.fix.sat udiv.fix.sat sqrt sin cos tan pow exp exp2 ldexp log log10 log2 fma fmuladd fabs minnum maxnum
        minimum maximum minimumnum maximumnum copysign floor ceil trunc rint nearbyint round roundeven canonicalize
        is.fpclass fptoui.sat fptosi.sat vector.reduce.add vector.reduce.fadd vector.reduce.mul vector.reduce.fmul
        vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.smax vector.reduce.smin vector.reduce.umax
        vector.reduce.umin vector.reduce.fmax vector.reduce.fmin vector.reduce.fmaximum vector.reduce.fminimum
        vector.insert vector.extract vector.reverse stepvector vector.splice vector.splice.left vector.splice.right
        vector.interleave2 vector.interleave3 vector.interleave4 vector.interleave5 vector.interleave6
        vector.interleave7 vector.interleave8 vector.deinterleave2 vector.deinterleave3 vector.deinterleave4
        vector.deinterleave5 vector.deinterleave6 vector.deinterleave7 vector.deinterleave8 get.active.lane.mask
        experimental.cttz.elts experimental.vector.match experimental.vector.compress
        experimental.vector.extract.last.active masked.expandload masked.compressstore memcpy memcpy.inline memmove
        memset memset.inline experimental.memset.pattern memcpy.element.unordered.atomic
        memmove.element.unordered.atomic memset.element.unordered.atomic masked.load masked.store masked.gather
        masked.scatter stacksave stackrestore lifetime.start lifetime.end invariant.start invariant.end
        launder.invariant.group strip.invariant.group experimental.noalias.scope.decl ptrmask threadlocal.address assume
        expect expect.with.probability ssa.copy annotation ptr.annotation sideeffect trap debugtrap ubsantrap
        objc.retain objc.release objc.storeStrong vscale powi asin acos atan atan2 sinh cosh tanh sincos modf exp10
        frexp lround llround lrint llrint convert.to.fp16 convert.from.fp16 arithmetic.fence
        va_start va_end va_copy vp.add vp.sub vp.mul vp.ashr vp.lshr vp.shl vp.or vp.and vp.xor vp.fadd vp.fsub vp.fmul
        vp.fdiv vp.frem vp.fneg vp.icmp vp.fcmp vp.trunc vp.zext vp.sext vp.fptrunc vp.fpext vp.fptoui vp.fptosi
        vp.uitofp vp.sitofp vp.ptrtoint vp.inttoptr vp.sdiv vp.udiv vp.srem vp.urem vp.abs vp.smax vp.smin vp.umax
        vp.umin vp.copysign vp.minnum vp.maxnum vp.minimum vp.maximum vp.fabs vp.sqrt vp.fma vp.fmuladd vp.ceil vp.floor
        vp.rint vp.nearbyint vp.round vp.roundeven vp.lrint vp.llrint vp.bitreverse vp.bswap vp.ctpop vp.ctlz vp.cttz
        vp.sadd.sat vp.uadd.sat vp.ssub.sat vp.usub.sat vp.fshl vp.fshr vp.is.fpclass vp.reduce.add vp.reduce.xor
        vp.reduce.mul vp.reduce.fadd vp.reduce.fmul vp.reduce.and vp.reduce.or vp.reduce.smax vp.reduce.smin
        vp.reduce.umax vp.reduce.umin vp.reduce.fmax vp.reduce.fmin vp.reduce.fmaximum vp.reduce.fminimum vp.roundtozero
        vp.select vp.merge vp.load vp.gather vp.store vp.scatter experimental.vp.reverse
        experimental.get.vector.length vector.partial.reduce.add eh.typeid.for load.relative
    """,
    no_meaning="""
        donothing prefetch pcmarker fake.use var.annotation codeview.annotation pseudoprobe reloc.none
    """,
    undecided="""
        objectsize is.constant allow.ubsan.check allow.runtime.check experimental.widenable.condition experimental.guard
    """,
    unsupported="""
        gcroot gcread gcwrite experimental.gc.* returnaddress addressofreturnaddress sponentry
        stackaddress frameaddress swift.async.context.addr localescape localrecover seh.* read_register
        read_volatile_register write_register get.dynamic.area.offset readcyclecounter readsteadycounter clear_cache
        instrprof.* thread.pointer call.preallocated.* init.trampoline adjust.trampoline stackprotector stackguard
        sincospi fptrunc.round experimental.constrained.* get.rounding set.rounding get.fpenv set.fpenv reset.fpenv
        get.fpmode set.fpmode reset.fpmode set.loop.iterations start.loop.iterations test.set.loop.iterations
        test.start.loop.iterations loop.decrement loop.decrement.reg vector.partial.reduce.fadd
        experimental.vector.histogram.* loop.dependence.* matrix.* experimental.vp.*
        vp.load.ff vp.cttz.elts type.test type.checked.load type.checked.load.relative
        experimental.deoptimize preserve.* protected.field.ptr coro.* eh.* objc.*
    """,
)

TABLES = {
    "Instructions": INSTRUCTIONS,
    "Parameter and result attributes": VALUE_ATTRIBUTES,
    "Function attributes": FUNCTION_ATTRIBUTES,
    "Metadata on instructions": METADATA,
    "Intrinsics": INTRINSICS,
}
