import pytest

from irfuzz import function_pass, ir
from irfuzz.check.judge import judge
from irfuzz.check.ranking import ranked
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.report.side_by_side import side_by_side, source_as_given

LOOP = "br label %l; l: %i = phi i8 [0, %0], [%n, %l]; %n = add i8 %i, {}; %c = icmp eq i8 %n, %x; br i1 %c, label %e, label %l; e: ret i8 1"  # noqa: E501
FORK = "%c = icmp {} i8 %x, 3; br i1 %c, label %{}, label %{}; a: ret i8 1; b: ret i8 2"
HALF = "%w = sext i8 %x to i16; %h = bitcast i16 %w to half; "
SIGN = "%i = bitcast float %b to i32; %s = lshr i32 %i, 31; %r = trunc i32 %s to i8; ret i8 %r"
DECLARED = "declare half @llvm.fabs.f16(half); declare float @llvm.fabs.f32(float); "
DECLARED += "@poison = constant [2 x i8] [i8 1, i8 2]; "
# Source, target, and how the instruction that must be marked begins.
CASES = {
    "value": (
        "%a = sub i8 %x, %y; %r = mul i8 %a, 3; ret i8 %r",
        "%a = add i8 %x, %y; %r = mul i8 %a, 3; ret i8 %r",
        "%a",
    ),
    "harmless difference": (
        "%a = or i8 %x, 64; %b = and i8 %a, 1; %r = sub i8 %b, %y; ret i8 %r",
        "%a = or i8 %x, 0; %b = and i8 %a, 1; %r = add i8 %b, %y; ret i8 %r",
        "%r",
    ),
    "shared poison": (
        "%a = add nsw i8 %x, 1; %c = icmp eq i8 %x, 127; %r = select i1 %c, i8 0, i8 %a; ret i8 %r",
        "%a = add nsw i8 %x, 1; %c = icmp ne i8 %x, 127; %m = sext i1 %c to i8; %r = and i8 %m, %a; ret i8 %r",
        "%r",
    ),
    "new poison": ("%r = add i8 %x, 2; ret i8 %r", "%1 = add nsw i8 %x, 1; %r = add i8 %1, 1; ret i8 %r", "%1"),
    "changed places": (
        "%a = mul i8 %x, 3; %r = add i8 %a, 3; ret i8 %r",
        "%a = add i8 %x, 1; %r = mul i8 %a, 5; ret i8 %r",
        "%r",
    ),
    "sign of a NaN": (
        f"{HALF}%a = fpext half %h to float; %b = call float @llvm.fabs.f32(float %a); {SIGN}",
        f"{HALF}%1 = call half @llvm.fabs.f16(half %h); %b = fpext half %1 to float; {SIGN}",
        "%b",
    ),
    "dropped": ("%a = mul i8 %x, 3; %r = and i8 %a, 7; ret i8 %r", "%a = mul i8 %x, 3; ret i8 %a", "ret"),
    "condition": (FORK.format("ult", "a", "b"), FORK.format("ule", "a", "b"), "%c"),
    "branch": (FORK.format("ult", "a", "b"), FORK.format("ult", "b", "a"), "br"),
    "store": ("store i8 1, ptr %p; ret i8 0", "store i8 2, ptr %p; ret i8 0", "store"),
    "stored value": (
        "%a = sub i8 %x, 1; store i8 %a, ptr %p; ret i8 0",
        "%a = add i8 %x, 1; store i8 %a, ptr %p; ret i8 0",
        "%a",
    ),
    "a global called poison": (
        "%a = getelementptr i8, ptr @poison, i64 0; %r = load i8, ptr %a; ret i8 %r",
        "%a = getelementptr i8, ptr @poison, i64 1; %r = load i8, ptr %a; ret i8 %r",
        "%a",
    ),
    "lost store": ("store i8 1, ptr %p; store i8 2, ptr %p; ret i8 0", "store i8 1, ptr %p; ret i8 0", None),
    "undefined": ("ret i8 0", "%q = udiv i8 1, %x; ret i8 0", "%q"),
    "endless": (LOOP.format(2), "ret i8 1", None),
}


def view_of(name):
    texts = (f"{DECLARED}define i8 @f(i8 %x, i8 %y, ptr %p) {{; {body}; }}" for body in CASES[name][:2])
    pair = (ir.parse(text.replace("; ", "\n")).function("f") for text in texts)
    (failure,) = judge(*pair, thorough=name == "endless").failures
    return side_by_side(ranked(failure, thorough=False))


@pytest.mark.parametrize("name", CASES)
def test_the_first_real_difference_is_marked_or_nothing(name):
    view, wanted = view_of(name), CASES[name][2]
    assert [line.text.split()[0] for line in view.target.lines if line.is_first_bad] == [wanted] * bool(wanted)


def test_a_store_shows_what_it_writes_and_the_memory_that_it_leaves():
    view = view_of("store")
    (store,) = (line for line in view.target.lines if "store" in line.text)
    assert store.values[0].startswith("2 → &obj")
    (memory,) = view.memory
    assert [memory.rows[f"after the {side}"][memory.pointed] for side in ("source", "target")] == ["01", "02"]
    assert memory.wrong == [memory.pointed]


def test_an_endless_loop_is_called_so():
    view = view_of("endless")
    assert (view.source.outcome, view.target.outcome) == ("loops for ever", "returns 1")


def test_a_debug_info_finding_has_debug_info_on_both_sides():
    def forgets_the_location(function: ir.Function):
        function.entry.first.location = None

    subject = load_subject(function_pass(forgets_the_location, debug_info="strict"), SubjectOptions(jit=False))
    source = ir.parse_function("define i8 @f(i8 %x) {\n%r = add i8 %x, 1\nret i8 %r\n}")
    (failure,) = subject.examine([source], thorough=True)[0].failures
    assert "!DILocation(line: 1" in source_as_given(failure)
    view = side_by_side(failure)
    assert [[line.text.strip() for line in side.lines if line.changed] for side in (view.source, view.target)] == [
        ["%r = add i8 %x, 1, !dbg line 1"],
        ["%r = add i8 %x, 1"],
    ]
