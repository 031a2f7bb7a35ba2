"""A thorough check builds the memory, and finds the results of outside functions, that deep code needs."""

import json

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import first_failing, refines
from irfuzz.interpret import Witness

# Each returns ANSWER only at the end of a way that chance does not take.
DEEP = {
    "a field far into a struct": """
        define i32 @f(ptr %p) {
          %q = getelementptr inbounds i8, ptr %p, i64 18468
          %x = load i32, ptr %q
          %c = icmp eq i32 %x, 77
          br i1 %c, label %deep, label %out
        """,
    "an element far into an array": """
        define i32 @f(ptr %p) {
          %i = shl i32 123, 3
          %q = getelementptr i32, ptr %p, i32 %i
          %x = load i32, ptr %q
          %c = icmp eq i32 %x, 77
          br i1 %c, label %deep, label %out
        """,
    "a chain of pointers between numbers": """
        define i32 @f(ptr %p) {
          %a = load ptr, ptr %p
          %a1 = getelementptr inbounds i8, ptr %a, i64 200
          %b = load ptr, ptr %a1
          %b1 = getelementptr inbounds i8, ptr %b, i64 8
          %d = load ptr, ptr %b1
          %n = load i32, ptr %b
          %e = getelementptr inbounds i32, ptr %d, i32 %n
          %x = load i32, ptr %e
          %y = xor i32 %x, 305419896
          %c = icmp eq i32 %y, 1000003
          br i1 %c, label %deep, label %out
        """,
    "a header read by an outside function": """
        declare i8 @get()
        define i32 @f() {
          %a = call i8 @get()
          %b = call i8 @get()
          %d = call i8 @get()
          %a1 = icmp eq i8 %a, 71
          %b1 = icmp eq i8 %b, 73
          %d1 = icmp eq i8 %d, 70
          %ab = and i1 %a1, %b1
          %c = and i1 %ab, %d1
          br i1 %c, label %deep, label %out
        """,
    "a reader that only has its argument": """
        declare i16 @get(ptr) memory(argmem: readwrite) nounwind willreturn
        define i32 @f(ptr %p) {
          %a = call i16 @get(ptr %p)
          %a1 = icmp eq i16 %a, 4711
          br i1 %a1, label %next, label %out
        next:
          %b = call i16 @get(ptr %p)
          %c = icmp eq i16 %b, 815
          br i1 %c, label %deep, label %out
        """,
    "a struct that an outside function returns": """
        declare void @make(ptr sret({i64, ptr}))
        define i32 @f() {
          %s = alloca {i64, ptr}
          call void @make(ptr sret({i64, ptr}) %s)
          %s1 = getelementptr i8, ptr %s, i64 8
          %p = load ptr, ptr %s1, !noundef !{}
          %x = load i32, ptr %p
          %c = icmp eq i32 %x, 123456
          br i1 %c, label %deep, label %out
        """,
    "a product that takes the solver": """
        define i32 @f(ptr %p) {
          %x = load i32, ptr %p
          %h = lshr i32 %x, 15
          %m = xor i32 %x, %h
          %y = mul i32 %m, 739982445
          %g = lshr i32 %y, 12
          %z = xor i32 %y, %g
          %c = icmp eq i32 %z, 1234567891
          br i1 %c, label %deep, label %out
        """,
}
ENDING = "deep:\n ret i32 ANSWER\nout:\n ret i32 0\n}"

SHUT = """
    define i32 @f(ptr %p) {
      %v = alloca i32
      %x = load i32, ptr %p
      store i32 %x, ptr %v
      %small = icmp ult i32 %x, 5
      br i1 %small, label %next, label %out
    next:
      BETWEEN
      %y = load i32, ptr %v
      %c = icmp eq i32 %y, 9
      br i1 %c, label %deep, label %out
    """


def pair(start, answers=("1", "2")):
    return [ir.parse(start + ENDING.replace("ANSWER", answer)).symbols["f"] for answer in answers]


@pytest.mark.parametrize("name", DEEP)
def test_a_difference_in_deep_code_is_found_and_its_witness_replays(name):
    assert refines(*pair(DEEP[name])).kind is None
    verdict = refines(*pair(DEEP[name]), thorough=True)
    assert verdict.word == "miscompile"
    stored = Witness.from_json(json.loads(json.dumps(verdict.witness.to_json())))
    assert first_failing(*pair(DEEP[name]), [stored]) == stored
    assert first_failing(*pair(DEEP[name], ("1", "1")), [stored]) is None


@pytest.mark.parametrize("name", DEEP)
def test_deep_code_that_agrees_is_cleared(name):
    verdict = refines(*pair(DEEP[name], ("1", "1\nunused:\n ret i32 3")), thorough=True)
    assert (verdict.word, verdict.evidence.proved) == ("ok", False)


def test_code_that_no_input_reaches_leaves_no_gap():
    assert refines(*pair(SHUT.replace("BETWEEN", "")), thorough=True).word == "ok"


def test_code_behind_a_loop_that_is_too_long_stays_a_gap():
    loop = """
          br label %loop
        loop:
          %i = load i32, ptr %v
          %j = add i32 %i, 1
          store i32 %j, ptr %v
          %done = icmp eq i32 %j, 2000000000
          br i1 %done, label %reset, label %loop
        reset:
          store i32 9, ptr %v
    """
    verdict = refines(*pair(SHUT.replace("BETWEEN", loop)), thorough=True)
    assert verdict.word == "partial"
    assert "%deep" in verdict.detail


def test_one_call_of_a_function_that_only_writes_must_stay():
    text = "declare void @set(i32) memory(write) nounwind willreturn\ndefine void @f() {{\n {}\n ret void\n}}"
    call = "call void @set(i32 1)\n"
    once, twice, never = (ir.parse(text.format(call * times)).symbols["f"] for times in (1, 2, 0))
    assert refines(once, never, thorough=True).word == "miscompile"
    assert refines(twice, once, thorough=True).kind is None


def test_a_function_with_no_effect_fills_the_variable_that_it_is_given():
    start = """
        declare void @get(ptr) memory(argmem: readwrite) nounwind willreturn
        define i32 @f() {
          %s = alloca i32
          call void @get(ptr %s)
          %x = load i32, ptr %s
          %c = icmp eq i32 %x, 123456
          br i1 %c, label %deep, label %out
        """
    assert refines(*pair(start), thorough=True).word == "miscompile"
