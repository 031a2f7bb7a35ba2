"""What is proved, what only a solver refutes, and what must never be called a proof."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import irfuzz
from irfuzz import ir
from irfuzz.api import CheckFailed
from irfuzz.check.refinement.examination import refines

PAIRS = tomllib.loads((Path(__file__).parent / "proofs.toml").read_text())
PROVED, CAUGHT, NOT_PROVED = (
    {name: list(pair.values()) for name, pair in PAIRS[table].items()} for table in ("proved", "caught", "not_proved")
)


def function(type, body, declarations=""):
    result, _, rest = type.partition(" (")
    return ir.load(f"{declarations}\ndefine {result} @f({rest} {{\n{body.replace('; ', chr(10))}\n}}").function("f")


def verdict(type, source, target, declarations=""):
    return refines(function(type, source, declarations), function(type, target, declarations), thorough=True)


@pytest.mark.parametrize("name", PROVED)
def test_it_is_proved(name):
    found = verdict(*PROVED[name])
    assert (found.word, found.evidence.proved) == ("ok", True), found.detail


@pytest.mark.parametrize("name", CAUGHT)
def test_it_is_caught_on_a_defined_input(name):
    found = verdict(*CAUGHT[name])
    assert (found.word, found.needs) == ("miscompile", ()), found.detail
    assert found.summary in found.detail


@pytest.mark.parametrize(
    ("type", "ending"), [("i32 (i32 %x)", "ret i32 %r"), ("void (i32 %x, ptr %p)", "store i32 %r, ptr %p; ret void")]
)
def test_an_undef_argument_is_tried_and_named(type, ending):
    first = "%y = xor i32 %x, 5"
    found = verdict(type, f"{first}; %r = mul i32 %y, 2; {ending}", f"{first}; %r = add i32 %y, %y; {ending}")
    assert (found.word, found.needs, found.witness.args["x"]) == ("miscompile", ("undef-argument",), "undef")


@pytest.mark.parametrize("vector", ["%x", "<i8 undef, i8 0>"])
def test_each_copy_that_a_shuffle_makes_of_undef_is_its_own(vector):
    source = f"%r = shufflevector <2 x i8> {vector}, <2 x i8> poison, <2 x i32> zeroinitializer; ret <2 x i8> %r"
    target = (
        f"%e = extractelement <2 x i8> {vector}, i64 0; %h = insertelement <2 x i8> poison, i8 %e, i64 0; "
        "%r = insertelement <2 x i8> %h, i8 %e, i64 1; ret <2 x i8> %r"
    )
    found = verdict("<2 x i8> (<2 x i8> %x)", source, target)
    assert (found.word, found.evidence.proved) == ("ok", True), found.detail


def test_a_plainer_input_comes_before_an_undef_one():
    target = "%c = icmp eq i32 %x, 77; %r = add i32 %x, %x; %s = select i1 %c, i32 1, i32 %r; ret i32 %s"
    found = verdict("i32 (i32 %x)", "%r = mul i32 %x, 2; ret i32 %r", target)
    assert (found.needs, found.witness.args) == ((), {"x": "77"})


@pytest.mark.parametrize("name", NOT_PROVED)
def test_it_is_not_called_a_proof(name):
    assert not verdict(*NOT_PROVED[name]).evidence.proved


def test_a_verdict_does_not_depend_on_names():
    def detail(name):
        target = f"%{name} = freeze i8 %x; %r = and i8 %{name}, %x; ret i8 %{name}"
        found = refines(
            function("i8 (i8 %x)", "%r = freeze i8 %x; %s = and i8 %r, 127; ret i8 %s"), function("i8 (i8 %x)", target)
        )
        return found.word, found.summary, found.witness

    assert detail("a") == detail("frozen") == detail("7")


def test_prove_demands_a_proof():
    irfuzz.assert_refines(*(function(PROVED["floats"][0], body) for body in PROVED["floats"][1:]), prove=True)
    type, *bodies = NOT_PROVED["a loop with no small bound"]
    pair = [function(type, body) for body in bodies]
    irfuzz.assert_refines(*pair)
    with pytest.raises(CheckFailed, match=r"was not proved.*long loop"):
        irfuzz.assert_refines(*pair, prove=True)


def check(tmp_path, text, *python):
    (tmp_path / "pair.ll").write_text(text)
    ran = subprocess.run(
        [sys.executable, *python, "-m", "irfuzz", "check", tmp_path / "pair.ll", "--json"],
        capture_output=True,
        text=True,
    )
    return ran.returncode, json.loads(ran.stdout), ran.stderr


def test_code_that_never_ran_makes_a_check_partial(tmp_path):
    def side(name, stored):
        return f"""define void @{name}(ptr %p) {{
            %v = call i64 @outside()
            %m = mul i64 %v, %v
            %h = urem i64 %m, 4
            %c = icmp eq i64 %h, 3
            br i1 %c, label %rare, label %end
        rare:
            store i8 {stored}, ptr %p
            br label %end
        end:
            ret void
        }}\n"""

    text = "declare i64 @outside()\n" + side("src", 1) + side("tgt", 2)
    status, row, _ = check(
        tmp_path, text.replace("urem i64 %m, 4", "urem i64 %m, 1000003").replace("%h, 3", "%h, 1000002")
    )
    assert (status, row["verdict"], row["proved"], row["blocks"], row["blocks_run"]) == (3, "partial", False, 6, 4)
    assert "%rare" in row["detail"]
    assert 0 < row["inputs_judged"] <= row["inputs"]
    irfuzz.assert_refines(*(ir.parse(text).function(name) for name in ("src", "tgt")))


def test_narrow_types_are_proved_without_loading_the_solver(tmp_path):
    text = "define i8 @src(i8 %x) {\n%r = mul i8 %x, 2\nret i8 %r\n}\n"
    text += "define i8 @tgt(i8 %x) {\n%r = shl i8 %x, 1\nret i8 %r\n}"
    status, row, imports = check(tmp_path, text, "-X", "importtime")
    assert (status, row["proved"], row["inputs"]) == (0, True, 257)
    assert "numpy" in imports
    assert "bitwuzla" not in imports


def test_a_global_behind_many_calls_is_not_proved_away():
    step = "define i32 @g{}(i32 %x) {{\n%r = call i32 @g{}(i32 %x)\nret i32 %r\n}}\n"
    last = "@state = global i32 0\ndefine i32 @g66(i32 %x) {\n%r = load i32, ptr @state\nret i32 %r\n}\n"
    chain = "".join(step.format(index, index + 1) for index in range(66)) + last
    assert not verdict("i32 (i32 %x)", "%r = call i32 @g0(i32 %x); ret i32 %r", "ret i32 0", chain).evidence.proved


def test_exponentially_many_uses_of_undef_stay_within_the_limit_of_work():
    squares = "; ".join(f"%v{n + 1} = mul i8 %v{n}, %v{n}" for n in range(1, 40))
    source, target = (f"%v1 = {first}; {squares}; ret i8 %v40" for first in ("mul i8 %x, 2", "shl i8 %x, 1"))
    found = verdict("i8 (i8 %x)", source, target)
    assert found.word == "ok" and "limit of work" in found.detail
