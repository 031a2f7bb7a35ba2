import pytest

from irfuzz import ir
from irfuzz.analysis.alias import may_alias


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("%p", "%q", True),
        ("%p", "@g", True),
        ("%p", "%slot", False),
        ("%loaded", "%slot", True),
        ("@g", "@h", False),
        ("%p", "%field", False),
        ("%straddling", "%field", True),
        ("%straddling", "%p", True),
        ("%anywhere", "%p", True),
        ("%anywhere", "%slot", False),
    ],
)
def test_may_alias(first, second, expected):
    fn = ir.parse_function(f"""@g = global i32 0
    @h = global i32 0
    define void @f(ptr %p, ptr %q, i64 %i) {{
      %slot = alloca i32
      %loaded = load ptr, ptr %p
      %field = getelementptr {{ i8, i32 }}, ptr %p, i64 0, i32 1
      %straddling = getelementptr i8, ptr %field, i8 -3
      %anywhere = getelementptr i32, ptr %p, i64 %i
      store i32 0, ptr {first}
      store i32 0, ptr {second}
      ret void
    }}""")
    a, b, _ = fn.entry.instructions[-3:]
    assert may_alias(a, b) == may_alias(b, a) == expected
