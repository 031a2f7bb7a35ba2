from irfuzz import ir
from irfuzz.check.judge import judge
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.reduce import reduce
from irfuzz.reduce.decorations import drop_attributes
from irfuzz.reduce.draft import Original

CALLS = """
define internal i8 @callee(ptr byval(i64) align 8 %p, i8 zeroext %x) {
  store i8 %x, ptr %p
  ret i8 %x
}
define i8 @f(ptr %p) {
  %a = call i8 @callee(ptr byval(i64) align 8 %p, i8 zeroext 1)
  %b = call i8 @callee(ptr byval(i64) align 8 %p, i8 zeroext %a)
  ret i8 %b
}
"""


def test_calls_and_their_callee_lose_an_abi_attribute_together():
    original = Original(ir.parse(CALLS).function("f"))
    texts = [str(original.edited([edit]).module) for edit in drop_attributes(original)]
    for word in ("byval", "align 8", "zeroext"):
        assert {text.count(word) for text in texts} == {0, 3}


def test_a_target_keeps_a_callee_that_the_pass_only_stopped_calling():
    source, target = ir.parse(CALLS).function("f"), ir.parse(CALLS).function("f")
    for call in target.entry.instructions[:2]:
        call.replace_with(ir.zero(ir.I8))
    (kept,) = judge(source, target, thorough=False).failures
    assert kept.target.partition("define i8 @f")[0] == kept.source.partition("define i8 @f")[0]
    target.module.function("callee").erase()
    (deleted,) = judge(source, target, thorough=False).failures
    assert "@callee" not in deleted.target


def test_an_outside_function_loses_the_arguments_that_do_not_matter():
    def chokes_on_signext(function: ir.Function):
        calls = [inst for inst in function.instructions() if isinstance(inst, ir.Call)]
        assert not any("signext" in each for call in calls for each in call.param_attributes)

    function = ir.parse_function("""
        declare void @g(i8 zeroext, i32, i8 signext, i64 noundef)
        define void @f(i8 %a, i32 %b, i64 %c) {
          call void @g(i8 zeroext %a, i32 %b, i8 signext %a, i64 noundef %c)
          ret void
        }""")
    subject = load_subject(chokes_on_signext, SubjectOptions(jit=False, isolate=False))
    reduced = reduce(subject.examine([function])[0].failures[0], subject)
    assert len(ir.parse(reduced.failure.source).function("g").args) == 1
