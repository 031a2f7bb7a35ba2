"""Each rule is broken once, and LLVM must agree that it is."""

import pickle

import pytest

from irfuzz import ir
from irfuzz.llvm import verify_with_llvm
from irfuzz.process import Death, Limits, isolated

HEADER = "define i8 @f(i8 %x, i1 %c, ptr %p, <2 x i8> %v) personality ptr null {\nentry:\n"
PAD = "pad: landingpad i8 cleanup unreachable"
CALL = "invoke i8 %p() to label"

BROKEN = [
    ("dominance", "%a = add i8 %b, 1 %b = add i8 1, 1 ret i8 %a"),
    ("dominance", "br i1 %c, label %a, label %b a: %y = add i8 1, 1 br label %b b: ret i8 %y"),
    ("dominance", "br label %b a: %y = add i8 1, 1 br label %b b: ret i8 %y"),
    (
        "dominance",
        "br i1 %c, label %a, label %b a: %y = freeze i8 1 br label %b b: phi i8 [%y, %a], [%y, %entry] ret i8 0",
    ),
    ("dominance", f"%y = {CALL} %a unwind label %pad a: ret i8 0 pad: landingpad i8 cleanup ret i8 %y"),
    ("dominance", f"%y = {CALL} %a unwind label %pad a: ret i8 %y pad: landingpad i8 cleanup br label %a"),
    ("phi-entries", "br i1 %c, label %a, label %a a: %y = phi i8 [0, %entry] ret i8 %y"),
    ("phi-entries", "br label %a a: %y = phi i8 [0, %entry], [0, %a] ret i8 %y"),
    ("phi-conflict", "br i1 %c, label %a, label %a a: %y = phi i8 [0, %entry], [1, %entry] ret i8 %y"),
    ("phi-position", "br label %a a: %z = freeze i8 0 %y = phi i8 [0, %entry] ret i8 %y"),
    ("entry-predecessor", "br label %entry"),
    ("unwind-edge", f"br label %pad {PAD}"),
    ("unwind-edge", f"{CALL} %a unwind label %b a: ret i8 0 b: ret i8 0"),
    ("return-type", "ret i1 %c"),
    ("operand-type", "br i8 %x, label %a, label %a a: ret i8 0"),
    ("operand-type", "fadd i8 %x, %x ret i8 0"),
    ("operand-type", "select i1 %c, i8 %x, i1 %c ret i8 0"),
    ("operand-type", "load i8, i8 %x ret i8 0"),
    ("operand-type", "insertelement <2 x i8> %v, i1 %c, i8 0 ret i8 0"),
    ("flag", "select nnan i1 %c, i8 %x, i8 %x ret i8 0"),
    ("cast", "zext i8 %x to i8 ret i8 0"),
    ("cast", "bitcast ptr %p to i64 ret i8 0"),
    ("cast", "sext <2 x i8> %v to i32 ret i8 0"),
    ("cast", "ret i8 trunc (i4 1 to i8)"),
    ("shuffle-mask", "shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4> ret i8 0"),
    ("index", "getelementptr { i8 }, ptr %p, i32 0, i8 %x ret i8 0"),
    ("index", "extractvalue [2 x i8] poison, 2 ret i8 0"),
    ("switch-case", "switch i8 %x, label %a [i8 1, label %a i8 1, label %a] a: ret i8 0"),
    ("ordering", "load atomic i8, ptr %p release, align 1 ret i8 0"),
    ("atomic-type", "store atomic i1 %c, ptr %p monotonic, align 1 ret i8 0"),
    ("argument-count", "call void (i8) %p() ret i8 0"),
    ("intrinsic", "call i8 @llvm.abs.i8(i8 %x, i1 %c) ret i8 0"),
    ("intrinsic", "call i1 @llvm.is.fpclass.f32(float 0.0, i32 1024) ret i8 0"),
    ("intrinsic", "call i8 @llvm.bswap.i8(i8 %x) ret i8 0"),
    ("intrinsic", "call void @llvm.lifetime.end.p0(ptr %p) ret i8 0"),
    ("attribute", "call void %p(i8 nonnull %x) ret i8 0"),
    ("attribute", "call range(i4 0, 1) i8 %p() ret i8 0"),
    ("metadata", "load i8, ptr %p, !range !{i4 0, i4 1} ret i8 0"),
]

ODD_BUT_VALID = [
    "ret i8 0 a: %y = add i8 %z, 1 %z = add i8 %z, %y br label %a",
    "ret i8 0 a: %y = phi i8 ret i8 %y",
    f"%y = {CALL} %a unwind label %pad a: %z = phi i8 [%y, %entry], [%y, %a] br label %a {PAD}",
    "bitcast ptr %p to <1 x ptr> ret i8 0",
    "call void @f() ret i8 0",
    "call void @llvm.memset.p1.i8(ptr addrspace(1) null, i8 0, i8 0, i1 false) ret i8 0",
]


@pytest.mark.parametrize(("rule", "body"), BROKEN)
def test_broken_text(rule, body):
    text = HEADER + body + "}"
    with pytest.raises(ir.VerifyError) as caught:
        ir.verify(ir.parse(text))
    assert pickle.loads(pickle.dumps(caught.value)).rule == rule
    complaint = isolated(lambda: verify_with_llvm(text), Limits())
    assert isinstance(complaint, Death) or complaint


@pytest.mark.parametrize("body", ODD_BUT_VALID)
def test_what_llvm_accepts_is_accepted(body):
    assert verify_with_llvm(HEADER + body + "}") == ""
    ir.load(HEADER + body + "}")


DIAMOND = """
define i8 @other(i8 %o) { ret i8 %o }
define i8 @f(i8 %x) {
entry: %a = add i8 %x, 1 br label %end
dead: br label %end
end: %r = phi i8 [%a, %entry], [0, %dead] ret i8 %r
}"""


@pytest.mark.parametrize(
    ("rule", "damage"),
    [
        ("phi-erased-block", lambda fn, add: fn.blocks[1].erase()),
        ("no-terminator", lambda fn, add: fn.blocks[2].terminator.erase()),
        ("terminator-position", lambda fn, add: ir.Builder(add).unreachable()),
        ("foreign-operand", lambda fn, add: add.unlink()),
        ("foreign-operand", lambda fn, add: add.set_operand(0, fn.module.function("other").args[0])),
        ("foreign-operand", lambda fn, add: ir.Builder(add).load(ir.I8, ir.GlobalVariable("g", ir.I8))),
        ("foreign-user", lambda fn, add: add.clone()),
        ("operand-count", lambda fn, add: add.drop_operands()),
        ("operand-type", lambda fn, add: add.set_operand(1, ir.TRUE)),
        ("use-list", lambda fn, add: setattr(add, "operands", (fn.args[0], fn.args[0]))),
        ("use-list", lambda fn, add: setattr(add, "operands", (add.rhs, add.rhs))),
        ("flag", lambda fn, add: setattr(add, "flags", frozenset({"exact"}))),
    ],
)
def test_damage_that_no_text_can_spell(rule, damage):
    fn = ir.parse_function(DIAMOND)
    damage(fn, fn.entry.first)
    with pytest.raises(ir.VerifyError) as caught:
        ir.verify(fn)
    assert caught.value.rule == rule
    assert str(fn).startswith("define i8 @f")  # a report shows the broken function
