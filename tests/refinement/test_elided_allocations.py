import irfuzz
from irfuzz import ir


def test_an_allocation_too_large_to_succeed_may_still_be_optimized_away():
    source = ir.parse("""
    declare ptr @malloc(i64)
    define i1 @f(i64 %size) {
      %block = call ptr @malloc(i64 %size)
      %failed = icmp eq ptr %block, null
      ret i1 %failed
    }""")
    irfuzz.assert_refines(source, "define i1 @f(i64 %size) {\n  ret i1 false\n}")
