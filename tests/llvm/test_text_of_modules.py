import pytest

from irfuzz import ir
from irfuzz.llvm.module_text import ModuleText, changed_functions, without_locations
from irfuzz.llvm.pipeline import Pipeline

MODULE = """
@table = constant ptr @in_table
@limit = constant i8 7

define i8 @leaf(i8 %x) {
  ret i8 %x
}

define i8 @in_table(i8 %x) {
  ret i8 1
}

define i8 @"calls leaf"(i8 %x) {
  %y = call i8 @leaf(i8 %x)
  ret i8 %y
}

define i8 @attributed(ptr %p) #0 {
  %y = load i8, ptr %p, !range !0
  ret i8 %y
}

define i8 @reads() {
  %y = load i8, ptr @limit
  %z = call i8 @outside(i8 %y)
  ret i8 %z
}

declare i8 @outside(i8)

attributes #0 = { nounwind willreturn }
!0 = !{i8 0, i8 9}
"""
NAMES = ["@leaf", '@"calls leaf"', "@attributed", "@reads"]


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("#0", "#5", set()),
        ("!0", "!31", set()),
        ("%p) #0", "%p) nounwind willreturn", set()),
        ("!range !0", "!range !{i8 0, i8 9}", set()),
        ("ret i8 %x", "ret i8 0", {"@leaf", '@"calls leaf"'}),
        ("willreturn", "noreturn", {"@attributed"}),
        ("i8 0, i8 9", "i8 0, i8 8", {"@attributed"}),
        ("constant i8 7", "constant i8 8", {"@reads"}),
        ("@outside(i8)", "@outside(i8 noundef)", {"@reads"}),
        ("define i8 @reads() {", "define i8 @renamed() {", {"@reads"}),
    ],
)
def test_a_function_changes_with_whatever_it_leads_to(old, new, changed):
    assert changed_functions(ModuleText(MODULE), ModuleText(MODULE.replace(old, new)), NAMES) == changed


def test_only_needed_definitions_are_kept():
    kept = ir.parse(ModuleText(MODULE).keeping(['@"calls leaf"']))
    assert [function.name for function in kept.definitions] == ["leaf", "in_table", "calls leaf"]


@pytest.mark.parametrize(
    ("given", "release", "runnable"),
    [
        ("O2", 22, "default<O2>"),
        ("instcombine", 14, "instcombine"),
        ("function(instcombine)", 19, "function(instcombine<no-verify-fixpoint>)"),
        ("instcombine<max-iterations=2>", 22, "instcombine<max-iterations=2;no-verify-fixpoint>"),
        ("instcombine<verify-fixpoint>", 22, "instcombine<verify-fixpoint>"),
        ("gvn, licm", 22, "gvn,loop-mssa(licm)"),
        ("loop(indvars,licm)", 22, "loop-mssa(indvars,licm)"),
    ],
)
def test_pipelines_avoid_aborts_that_are_no_bugs(given, release, runnable):
    assert str(Pipeline.parse(given).runnable(release)) == runnable


def test_a_slice_keeps_the_adaptors_around_its_passes():
    pipeline = Pipeline.parse("a,function<x>(b,loop(c,d),e),f")
    assert str(pipeline.slice(0, 3)) == "a,function<x>(b,loop(c))"
    assert str(pipeline.slice(3, 4)) == "function<x>(loop(d))"


def test_locations_go_and_other_metadata_stays():
    text = """define i8 @f(ptr %p) {
  %v = load i8, ptr %p, !dbg !1, !range !0
    #dbg_value(i8 %v, !2, !DIExpression(), !1)
  ret i8 %v, !dbg !1
}
!0 = !{i8 0, i8 2}
!1 = !DILocation(line: 1, scope: !3)
!2 = !DILocalVariable(name: "v", scope: !3)
!3 = distinct !DISubprogram(name: "f")
"""
    plain = "define i8 @f(ptr %p) {\n%v = load i8, ptr %p, !range !{i8 0, i8 2}\nret i8 %v\n}"
    assert "!DI" not in without_locations(text)
    assert str(ir.parse(without_locations(text))) == str(ir.parse(plain))
