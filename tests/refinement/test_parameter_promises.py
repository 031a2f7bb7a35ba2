import pytest

import irfuzz

READ = "%v = load i8, ptr %q"


def function(promise, before, after):
    return f"""
    define i8 @f(ptr {promise} %p, ptr dereferenceable(1) %q, i1 %c) {{
      {before}
      store i8 1, ptr %p
      br i1 %c, label %then, label %else
    then:
      {after}
      ret i8 %v
    else:
      ret i8 0
    }}"""


def test_a_load_may_be_speculated_past_a_write_through_noalias():
    irfuzz.assert_refines(function("noalias", "", READ), function("noalias", READ, ""))


def test_a_new_noalias_is_held_to_reads_too():
    with pytest.raises(AssertionError, match="another access path"):
        irfuzz.assert_refines(function("", "", READ), function("noalias", "", READ))


def test_dropping_a_call_that_should_initialize_may_leave_poison():
    callee = "define internal void @g(ptr initializes((0, 4)) %p) {\n ret void\n}\n"
    caller = "define i8 @f(ptr %p) {\n CALL\n %v = load i8, ptr %p\n ret i8 %v\n}"
    irfuzz.assert_refines(callee + caller.replace("CALL", "call void @g(ptr %p)"), callee + caller.replace("CALL", ""))


def test_storing_back_what_was_never_initialized_is_no_miscompile():
    function = """
    declare void @g()
    define void @f(ptr initializes((0, 4)) %p) {
      %v = load i8, ptr %p
      STORE
      call void @g()
      ret void
    }"""
    irfuzz.assert_refines(function.replace("STORE", "store i8 %v, ptr %p"), function.replace("STORE", ""))
