"""Sizes multiply. A value or a run whose factors are all small is still refused, or gets fewer inputs."""

import subprocess
import sys

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import refines
from irfuzz.interpret import TooLarge, Unsupported, execute, make_inputs, run_program

LONG = "<4096 x i64>"


def doubled(first):
    return f"%t0 = type {first}\n" + "".join(f"%t{n + 1} = type {{%t{n}, %t{n}}}\n" for n in range(60))


def function(params, body, before=""):
    return ir.load(f"{before}\ndefine i8 @f({params}) {{\n{body}\nret i8 0\n}}").function("f")


@pytest.mark.parametrize(
    ("params", "body", "before"),
    [
        ("%t60 %x", "", doubled("{i8}")),
        ("", "%p = alloca i8\nload %t60, ptr %p", doubled("{}")),
        ("", "%p = alloca i8\nstore %t60 zeroinitializer, ptr %p", doubled("{i8}")),
        ("", "call %t60 @g()", doubled("{ptr}") + "declare %t60 @g()"),
        ("", "freeze [4096 x [4096 x i8]] undef", ""),
        ("", f"freeze [2 x {LONG}] poison", ""),
        ("<4096 x i8192> %x", "", ""),
        ("", "sext <4096 x i8> zeroinitializer to <4096 x i8192>", ""),
        (", ".join([LONG] * 5), "", ""),
        ("", f"freeze {LONG} poison\n" * 5000, ""),
    ],
    ids=lambda text: text[:30],
)
def test_too_large_a_value_is_unsupported(params, body, before):
    large = function(params, body, before)
    verdict = refines(large, function(params, body, before), thorough=True)
    assert (verdict.word, "past the limit" in verdict.summary) == ("unsupported", True)
    if not params:
        with pytest.raises(Unsupported, match="past the limit"):
            run_program(large)


def test_a_huge_type_that_no_value_has_is_no_obstacle():
    body = "getelementptr %t60, ptr %p, i32 0, i32 1\nret i8 1\ndead:\nload %t60, ptr %p"
    small = function("ptr %p", body, doubled("{i8}"))
    assert execute(small, make_inputs([small])).returned.all()


def test_many_large_values_get_fewer_inputs_and_are_still_checked():
    def chain(last):
        steps = "".join(f"%v{n + 1} = add {LONG} %v{n}, %v0\n" for n in range(400))
        return function(f"{LONG} %v0", f"{steps}%e = extractelement {LONG} %v{last}, i32 9\nudiv i64 1, %e")

    assert 1 < make_inputs([chain(400)]).count * 400 * 4096 * 8 <= 128 << 20
    assert refines(chain(400), chain(400)).word == "ok"


def test_large_values_count_again_at_each_level_of_recursion():
    deep = function("", f"freeze {LONG} poison\ncall i8 @f()")
    with pytest.raises(TooLarge):
        execute(deep, make_inputs([deep]))
    with pytest.raises(Unsupported, match="past the limit of 128 MiB"):
        run_program(deep)


def test_output_has_a_limit():
    before = f'@t = constant [60001 x i8] c"{"a" * 60000}\\00"\ndeclare i32 @puts(ptr)'
    with pytest.raises(Unsupported, match="output past the limit"):
        run_program(function("", "br label %l\nl:\ncall i32 @puts(ptr @t)\nbr label %l", before))


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check in.ll --pass dce", 3),
        ("check in.ll --pass codegen", 3),
        ("exec in.ll 0 --function f", 3),
        ("reduce in.ll --pass fails.py:fails", 1),
        ("run --corpus in.ll --pass fails.py:fails --cases 4 --jobs 1 --seed 1", 1),
    ],
)
def test_every_command_ends_on_doubling_types(tmp_path, command, status):
    (tmp_path / "fails.py").write_text("def fails(function):\n    raise ValueError")
    (tmp_path / "in.ll").write_text(f"""{doubled("{}")}
        define i8 @f(%t60 %x) {{
          %dead = add i8 1, 1
          ret i8 0
        }}
        define i8 @g() {{
          %dead = add i8 1, 1
          %p = alloca %t60
          store %t60 zeroinitializer, ptr %p
          ret i8 0
        }}""")
    ended = subprocess.run([sys.executable, "-m", "irfuzz", *command.split()], cwd=tmp_path, capture_output=True)
    assert ended.returncode == status
    assert b"internal error" not in ended.stdout + ended.stderr
