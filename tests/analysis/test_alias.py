import pytest

from irfuzz import ir
from irfuzz.analysis.alias import effect_on, may_alias, may_overwrite, may_touch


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


@pytest.mark.parametrize(
    ("call", "pointer", "expected"),
    [
        ("@any(ptr null)", "%p", "rw"),
        ("@any(ptr null) memory(read)", "%p", "r"),
        ("@any(ptr %p) memory(inaccessiblemem: readwrite)", "%p", ""),
        ("@any(ptr %p)", "%private", ""),
        ("@any(ptr %p)", "%escaped", "rw"),
        ("@any(ptr %private)", "%private", "rw"),
        ("@any(ptr readonly captures(none) %private)", "%private", "r"),
        ("@any(ptr readonly %private)", "%private", "rw"),
        ("@any(ptr byval(i32) %private) memory(none)", "%private", "r"),
        ("@any(ptr %p) returns_twice", "%private", "rw"),
        ('@any(ptr %p) [ "deopt"() ]', "%private", "rw"),
        ("@fill(ptr %p)", "@g", "w"),
        ("@fill(ptr %escaped)", "@g", ""),
        ("@fill(ptr %field)", "%p", "w"),
        ("@llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)", "%field", ""),
        ("@llvm.memset.p0.i64(ptr %p, i8 0, i64 5, i1 false)", "%field", "w"),
        ("@llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)", "%field", "w"),
        ("@llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)", "%field", "w"),
        ("@llvm.memcpy.p0.p0.i64(ptr %private, ptr %p, i64 4, i1 false)", "%p", "r"),
        ("@llvm.lifetime.end.p0(ptr %private)", "%private", "rw"),
        ("@llvm.lifetime.end.p0(ptr %private)", "%p", ""),
        ("@llvm.stackrestore.p0(ptr %p)", "%private", "rw"),
    ],
)
def test_the_effect_of_a_call(call, pointer, expected):
    fn = ir.parse_function(f"""@g = global i32 0
    declare void @any(ptr)
    declare void @fill(ptr writeonly) memory(argmem: readwrite)
    define void @f(ptr %p, i64 %n) {{
      %private = alloca i32
      %escaped = alloca i32
      store ptr %escaped, ptr %p
      %field = getelementptr i8, ptr %p, i64 4
      call void {call}
      store i32 0, ptr {pointer}
      ret void
    }}""")
    effect = effect_on(*fn.entry.instructions[-3:-1])
    assert "r" * (ir.Effect.READS in effect) + "w" * (ir.Effect.WRITES in effect) == expected


@pytest.mark.parametrize("strategy", ["memory", "calls"])
def test_accesses_can_move_past_what_does_not_touch_them(on_generated, strategy):
    def reorder(fn):
        for inst in [inst for block in ir.reverse_postorder(fn) for inst in block]:
            if isinstance(inst, ir.Load | ir.Store) and inst.is_simple:
                conflicts = may_overwrite if isinstance(inst, ir.Load) else may_touch
                while not (later := inst.next).is_terminator and inst not in later.operands:
                    if conflicts(later, inst) or not (later.always_continues or isinstance(inst, ir.Load)):
                        break
                    inst.move_after(later)

    on_generated(reorder, strategy, 80)
