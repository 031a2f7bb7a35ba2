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
