import pytest

from irfuzz import ir


def loop(body, result="0"):
    return f"""declare void @outside()
    define i8 @f(i8 %x, i8 noundef %n) {{
    entry:
      %slot = alloca i8
      store i8 %x, ptr %slot
      br label %loop
    loop:
      %i = phi i8 [ 0, %entry ], [ %next, %loop ]
      {body}
      %next = add i8 %i, 1
      %again = icmp ult i8 %next, 3
      br i1 %again, label %loop, label %done
    done:
      ret i8 {result}
    }}"""


@pytest.mark.parametrize(
    ("body", "moves"),
    [
        ("%v = udiv i8 %x, 3", True),
        ("%v = udiv i8 %x, %n", False),
        ("%odd = or i8 %n, 1\n%v = udiv i8 %x, %odd", True),
        ("%v = load i8, ptr %slot\ncall void @outside()", True),
        ("%v = load i8, ptr %slot\nstore i8 %i, ptr %slot", False),
        ("%v = load volatile i8, ptr %slot", False),
    ],
)
def test_only_what_is_safe_and_invariant_is_hoisted(correctly, body, moves):
    fn = correctly("licm", loop(f"{body}\n%r = add i8 %v, %i", "%r"))
    assert any(inst.name == "v" for inst in fn.entry) == moves


def test_a_chain_that_only_the_exit_uses_sinks_behind_one_phi(correctly):
    fn = correctly("licm", loop("%a = mul i8 %i, %i\n%b = xor i8 %a, %x", "%b"))
    assert [inst.opcode for inst in fn.blocks[-1]] == ["phi", "mul", "xor", "ret"]
    assert not any(isinstance(inst, ir.BinaryOp) and inst.opcode != "add" for inst in fn.blocks[1])
