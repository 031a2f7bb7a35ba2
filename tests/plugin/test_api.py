"""`check_pass`, `assert_refines`, and the Hypothesis strategies."""

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.database import InMemoryExampleDatabase

import irfuzz
from irfuzz import ir, strategies
from irfuzz.check.outcome import Kind
from irfuzz.errors import InputError
from irfuzz.interpret import execute, inputs_of, run_program
from irfuzz.llvm import verify_with_llvm

PLAIN = "define i8 @f(i8 %x) {\n  %y = add i8 %x, 1\n  ret i8 %y\n}\n"
NSW = PLAIN.replace("add", "add nsw")
UNSUPPORTED = PLAIN.replace("add i8 %x, 1", "va_arg ptr null, i8")


def set_add_flags(*flags):
    def transform(fn: ir.Function):
        for inst in fn.instructions():
            if inst.opcode == "add":
                inst.flags = frozenset(flags)

    return transform


def test_assert_refines(tmp_path):
    (tmp_path / "target.ll").write_text(PLAIN)
    irfuzz.assert_refines(ir.parse(NSW), tmp_path / "target.ll")
    with pytest.raises(AssertionError, match=r"(?s)\+  %y = add nsw i8 %x, 1.*127"):
        irfuzz.assert_refines(PLAIN, NSW)
    with pytest.raises(AssertionError, match="@f was not checked"):
        irfuzz.assert_refines(PLAIN, UNSUPPORTED)
    with pytest.raises(AssertionError, match="miscompile in @g: the function is gone"):
        irfuzz.assert_refines(PLAIN + PLAIN.replace("@f", "@g"), PLAIN)


@pytest.mark.parametrize("thorough", [False, True])
def test_check_pass_leaves_the_function_alone(thorough):
    fn = ir.parse_function(PLAIN)
    with pytest.raises(AssertionError, match=r"(?s)Why that is wrong.*127") as caught:
        irfuzz.check_pass(set_add_flags("nsw"), fn, thorough=thorough)
    assert caught.value.failure.kind is Kind.MISCOMPILE
    assert str(fn) == PLAIN


def test_check_pass_says_whether_the_pass_fired():
    assert irfuzz.check_pass(set_add_flags(), NSW, thorough=False)
    assert not irfuzz.check_pass("llvm:dce", PLAIN)


@pytest.mark.parametrize(
    ("code", "keywords", "message"),
    [
        ("declare void @f()", {}, "defines no function"),
        ("tests/a.ll", {}, "pathlib.Path"),
        (PLAIN, {"valgrnd": True}, "Did you mean 'valgrind'"),
    ],
)
def test_mistakes_are_named(code, keywords, message):
    with pytest.raises(InputError, match=message):
        irfuzz.check_pass("dce", code, **keywords)


@settings(max_examples=20)
@given(strategies.modules(), strategies.functions("cfg", size=2000))
def test_what_is_drawn_is_valid(module, large):
    assert verify_with_llvm(str(module)) == ""
    ir.verify(large)


@given(strategies.types().flatmap(lambda type: st.tuples(st.just(type), strategies.constants(type))))
def test_constants_have_their_type(pair):
    type, constant = pair
    assert ir.parse(f"@g = global {constant}").symbols["g"].initializer is constant
    assert constant.type is type


@settings(max_examples=20)
@given(strategies.functions(), st.data())
def test_inputs_can_be_run(fn, data):
    witness = data.draw(strategies.inputs(fn))
    assert execute(fn, inputs_of([witness], [fn])).ending.shape == (1,)


def test_inputs_shrink():
    fn = ir.parse_function(NSW.replace("i8", "<2 x i8>").replace(", 1", ", <i8 0, i8 100>"))
    witness = find(strategies.inputs(fn), lambda witness: "poison" in run_program(fn, [witness.args["x"]]).value)
    assert witness.args["x"] in ("<28, 28>", "<poison, poison>", "<127, 127>", "<0, 28>")


def test_constants_shrink():
    assert str(find(strategies.constants(), lambda constant: (constant.unsigned_value or 0) > 5)) == "i8 -1"


def test_a_failure_shrinks_and_is_kept_in_the_database():
    database, seen = InMemoryExampleDatabase(), []

    @settings(database=database, derandomize=False, max_examples=500)
    @given(strategies.functions("integer", opcodes=["add", "xor", "mul"]))
    def check(fn):
        seen.append(str(fn))
        irfuzz.check_pass(set_add_flags("nsw"), fn)

    with pytest.raises(AssertionError, match="miscompile") as caught:
        check()
    smallest = seen[-1]
    assert ir.parse_function(smallest).instruction_count <= 4
    assert any(smallest in note for note in caught.value.__notes__)
    seen.clear()
    with pytest.raises(AssertionError, match="miscompile"):
        check()
    assert seen[0] == smallest


def test_a_keyword_that_the_pass_would_ignore_is_an_error():
    with pytest.raises(InputError, match="valgrind does not apply"):
        irfuzz.check_pass("dce", PLAIN, valgrind=True)


def test_many_calls_of_check_pass_still_catch_an_order_that_depends_on_the_hash_seed():
    def reorder(function):
        by_name = {inst.name: inst for inst in function.entry.instructions[:-1]}
        for name in set(by_name):
            by_name[name].move_before(function.entry.terminator)

    def adds(count):
        body = "".join(f"  %v{number} = add i8 %x, {number}\n" for number in range(count))
        return f"define i8 @f(i8 %x) {{\n{body}  ret i8 %v0\n}}"

    for _ in range(3):
        irfuzz.check_pass(reorder, adds(1))
    with pytest.raises(AssertionError, match="PYTHONHASHSEED"):
        irfuzz.check_pass(reorder, adds(24))
