import pytest

from irfuzz import ir
from irfuzz.check.judge import judge
from irfuzz.check.ranking import ranked
from irfuzz.report.headline import headline

FLOAT, INT = "float @f(float %x, float %y)", "i8 @f(i8 %x, i8 %y)"
FABS = "call float @llvm.fabs.f32(float %a)"
FINITE = FABS.replace("call", "call nofpclass(inf)")
# The signature, both bodies, the severity and the needs.
PAIRS = {
    "value": (INT, "%r = sdiv i8 %x, 2", "%r = ashr i8 %x, 1", "wrong-code"),
    "a value behind poison": (INT, "%r = sub i8 %x, %y", "%r = add nuw i8 %x, %y", "wrong-code"),
    "constant": (INT, "%r = add i8 %x, 1", "%r = add i8 %x, 2", "wrong-code"),
    "flag": (INT, "%r = add i8 %x, %y", "%r = add nsw i8 %x, %y", "poison"),
    "frozen poison": (INT, "%r = add i8 %x, 1", "%a = add nsw i8 %x, 1\n%r = freeze i8 %a", "poison"),
    "ub": (INT, "%r = add i8 %x, 0", "%q = udiv i8 1, %y\n%r = add i8 %x, 0", "poison"),
    "undef argument": (INT, "%r = shl i8 %x, 1", "%r = add i8 %x, %x", "corner undef-argument"),
    "undef argument and no nan": (
        "<2 x float> @f(i1 %c, <2 x float> %x)",
        "%r = select i1 %c, <2 x float> <float poison, float 0.0>, <2 x float> %x",
        "%a = select i1 %c, <2 x float> poison, <2 x float> %x\n"
        "%b = select i1 %c, <2 x float> zeroinitializer, <2 x float> %x"
        "\n%r = shufflevector <2 x float> %a, <2 x float> %b, <2 x i32> <i32 0, i32 3>",
        "corner undef-argument",
    ),
    "undef": (INT, "%c = icmp eq i8 %y, 0\n%r = select i1 %c, i8 undef, i8 %x", "%r = add i8 %x, 0", "corner undef"),
    "undef that poison is worse than": (
        INT,
        "%c = icmp eq i8 %x, 1\n%d = icmp ne i8 %x, undef\n%e = select i1 %c, i1 true, i1 %d\n%r = zext i1 %e to i8",
        "%d = icmp ne i8 %x, undef\n%r = zext i1 %d to i8",
        "corner undef",
    ),
    "idle undef": (INT, "%u = add i8 undef, 1\n%r = sub i8 %x, 1", "%r = add i8 %x, 1", "wrong-code"),
    "nsz": (FLOAT, f"%a = fmul nsz float %x, %x\n%r = {FABS}", "%r = fmul nsz float %x, 0.0", "wrong-code"),
    "only nsz": (FLOAT, "%r = fdiv float 1.0, %x", "%r = fdiv nsz float 1.0, %x", "corner nsz"),
    "nan": (FLOAT, "%r = fneg float %x", "%r = fsub float -0.0, %x", "corner nan-bits"),
    "nan in an aggregate": (
        "{i1, [2 x float]} @f(float %x, {i1, [2 x float]} %y)",
        "%a = fneg float %x\n%r = insertvalue {i1, [2 x float]} %y, float %a, 1, 1",
        "%a = fsub float -0.0, %x\n%r = insertvalue {i1, [2 x float]} %y, float %a, 1, 1",
        "corner nan-bits",
    ),
    "promise": (FLOAT, f"%a = fneg float %x\n%r = {FABS}", f"%a = fneg float %x\n%r = {FINITE}", "poison"),
    "nan and poison": (FLOAT, "%r = fsub float %x, %x", "%r = fsub nnan float %x, %x", "poison"),
    "provenance": (
        "ptr @f(ptr %x, ptr %y)",
        "%c = icmp eq ptr %x, %y\n%r = select i1 %c, ptr %x, ptr %y",
        "%r = getelementptr i8, ptr %y, i64 0",
        "corner provenance",
    ),
    "poison bytes": (
        "i8 @f(ptr dereferenceable(2) %x)",
        "%r = load i8, ptr %x",
        "%w = load i16, ptr %x, align 1\n%r = trunc i16 %w to i8",
        "corner poison-bytes",
    ),
}


def failure_of(name):
    signature, *bodies, _ = PAIRS[name]
    texts = (f"define {signature} {{\n{body}\nret {signature.split('@')[0]} %r\n}}" for body in bodies)
    pair = (ir.parse(f"declare float @llvm.fabs.f32(float)\n{text}").function("f") for text in texts)
    (failure,) = judge(*pair, thorough=True).failures
    return ranked(failure)


@pytest.mark.parametrize("name", PAIRS)
def test_a_failure_has_only_the_needs_that_it_cannot_do_without(name):
    failure = failure_of(name)
    assert " ".join([failure.severity, *failure.needs]) == PAIRS[name][-1]


def test_a_heading_says_what_the_rewrite_does_wrong_on_the_worst_input():
    assert headline(failure_of("a value behind poison")) == "sub becomes add nuw, which gives a wrong result"
    assert headline(failure_of("flag")) == "add becomes add nsw, which adds poison"
    assert headline(failure_of("promise")) == "fabs gets a new nofpclass, which adds poison"
    assert headline(failure_of("constant")) == "add gets 2 in place of 1, which gives a wrong result"


def test_a_block_copy_that_stays_is_not_blamed_for_poison_that_a_load_spreads():
    text = "declare void @llvm.memmove.p0.p0.i8(ptr, ptr, i8, i1)\ndefine i8 @f(ptr dereferenceable(2) %p, ptr %q) {\n"
    text += "LOAD\ncall void @llvm.memmove.p0.p0.i8(ptr %q, ptr %q, i8 1, i1 false)\nret i8 %r\n}"
    loads = "%r = load i8, ptr %p", "%w = load i16, ptr %p, align 1\n%r = trunc i16 %w to i8"
    (failure,) = judge(*(ir.parse(text.replace("LOAD", each)).function("f") for each in loads), True).failures
    assert (failure.site, ranked(failure).needs) == ("", ("poison-bytes",))


def seen_by_a_call(*bodies):
    text = "declare void @g(ptr)\ndeclare void @llvm.memcpy.p0.p0.i8(ptr, ptr, i8, i1)\n"
    text += "define void @f(ptr %p, i8 %x) {\n%slot = alloca i16\nBODY\ncall void @g(ptr %slot)\nret void\n}"
    (failure,) = judge(*(ir.parse(text.replace("BODY", each)).function("f") for each in bodies), True).failures
    return ranked(failure)


def test_poison_in_the_memory_that_a_call_sees_is_no_wrong_value():
    stores = (f"%a = add {flag} i8 %x, 1\nstore i8 %a, ptr %slot" for flag in ("", "nsw"))
    assert seen_by_a_call(*stores).severity == "poison"


def test_a_block_copy_that_spreads_poison_has_its_site_whoever_sees_the_bytes():
    copy = "call void @llvm.memcpy.p0.p0.i8(ptr %slot, ptr %p, i8 2, i1 false)"
    assert "a block copy" in seen_by_a_call(copy, "%w = load i16, ptr %p, align 1\nstore i16 %w, ptr %slot").site


def test_undef_in_the_memory_that_a_call_sees_is_no_wrong_value():
    assert seen_by_a_call("store i8 %x, ptr %slot", "store i8 undef, ptr %slot").severity == "poison"


def test_a_false_promise_not_to_capture_is_named_and_is_no_wrong_value():
    text = "define i1 @f(ptr {} %p, ptr %q) {{\n%r = icmp eq ptr %p, %q\nret i1 %r\n}}"
    (failure,) = judge(*(ir.parse_function(text.format(each)) for each in ("", "captures(none)")), True).failures
    assert "promises not to capture the address of %p" in failure.detail
    assert ranked(failure).severity != "wrong-code"
