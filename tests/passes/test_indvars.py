import pytest

from irfuzz import ir


def loop(test="ne i8 %next, %n", step="1", start="%a", body="%t = add i8 %s, %i", flags=""):
    return f"""
    declare i8 @llvm.smax.i8(i8, i8)
    define i8 @f(i8 %a, i8 %n) {{
    entry:
      br label %loop
    loop:
      %i = phi i8 [ {start}, %entry ], [ %next, %loop ]
      %s = phi i8 [ 5, %entry ], [ %t, %loop ]
      %next = add {flags} i8 %i, {step}
      {body}
      %again = icmp {test}
      br i1 %again, label %loop, label %exit
    exit:
      ret i8 %t
    }}"""


def returns_from_outside_the_loop(fn):
    result = fn.blocks[-1].terminator.value
    return not isinstance(result, ir.Instruction) or result.block is fn.entry


@pytest.mark.parametrize(
    ("test", "step", "countable"),
    [
        ("ne i8 %next, %n", "-3", True),
        ("ult i8 %next, %n", "1", True),
        ("sgt i8 %n, %i", "1", True),
        ("sgt i8 %i, %n", "-1", True),
        ("ule i8 %i, 250", "5", True),
        ("sge i8 %next, -100", "-7", True),
        ("ne i8 %next, %n", "2", False),
        ("ule i8 %i, %n", "1", False),
        ("ult i8 %i, 252", "5", False),
        ("ult i8 %i, %n", "-1", False),
    ],
)
def test_exit_values_come_from_the_trip_count_unless_the_counter_may_wrap(correctly, test, step, countable):
    assert returns_from_outside_the_loop(correctly("indvars", loop(test, step))) == countable


@pytest.mark.parametrize(
    "body",
    [
        "%sq = mul i8 %i, %i\n%t = add i8 %s, %sq",
        "%h = udiv i8 %s, 3\n%m = call i8 @llvm.smax.i8(i8 %i, i8 %a)\n%t = xor i8 %m, -1",
        "%w = sext i8 %i to i32\n%h = lshr i32 %w, 4\n%t = trunc i32 %h to i8",
        "%c = icmp ult i8 %i, 9\n%m = select i1 %c, i8 %i, i8 9\n%t = and i8 %m, 7",
    ],
)
def test_closed_forms(correctly, body):
    assert returns_from_outside_the_loop(correctly("indvars", loop(body=body)))


def test_one_counter_wide_enough_for_a_second_order_recurrence_remains(correctly):
    fn = correctly("indvars", loop("ult i8 %t, 200"))
    assert [(phi.name, phi.type.width) for phi in fn.blocks[1].phis] == [("indvar", 9)]


@pytest.mark.parametrize(("flags", "counter"), [("", "i"), ("nsw", "indvar")])
def test_the_loops_own_counter_is_reused_unless_it_may_be_poison(correctly, flags, counter):
    fn = correctly("indvars", loop(start="0", body="%t = add i8 %s, 3", flags=flags))
    assert [phi.name for phi in fn.blocks[1].phis] == [counter]


def test_a_poison_step_does_not_spoil_the_first_iteration(correctly):
    source = loop("ne i8 %i, 0", start="0", body="%t = add i8 %s, %a").replace("ret i8 %t", "ret i8 %s")
    assert "freeze" not in str(correctly("indvars", source.replace("i8 %a,", "i8 noundef %a,")))
    assert "freeze" in str(correctly("indvars", source.replace("ne i8 %i, 0", "ne i8 %i, %n")))
