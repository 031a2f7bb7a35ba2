import json
import random
import tomllib
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.check.modules import check_functions
from irfuzz.check.refinement.congruence import is_congruent
from irfuzz.check.refinement.examination import first_failing, refines
from irfuzz.check.refinement.explain import explain
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.interpret import Witness

PAIRS = [
    pair for path in sorted(Path(__file__).parent.glob("*.toml")) for pair in tomllib.loads(path.read_text())["pair"]
]
SATURATING = "declare i8 @llvm.sadd.sat.i8(i8, i8)\n"


def function(type, body, declarations=""):
    own_type, _, body = body.rpartition(" => ")
    result, _, rest = (own_type or type).partition(" (")
    lines = body.replace("; ", "\n")
    return ir.load(f"{SATURATING}{declarations}\ndefine {result} @test({rest} {{\n{lines}\n}}", "pair").function("test")


def sides(pair, target):
    return [function(pair["type"], body, pair.get("declarations", "")) for body in (pair["source"], target)]


@pytest.mark.parametrize(
    ("pair", "target"), [pytest.param(p, t, id=p["name"]) for p in PAIRS for t in [p["source"], *p.get("right", [])]]
)
def test_right_targets_pass(pair, target):
    verdict = refines(*sides(pair, target), thorough=True)
    assert verdict.status.found_no_difference, verdict.detail


@pytest.mark.parametrize(
    ("pair", "words", "target"),
    [pytest.param(p, *wrong, id=f"{p['name']}: {wrong[0]}") for p in PAIRS for wrong in p.get("wrong", {}).items()],
)
def test_wrong_targets_fail_on_a_witness_that_replays(pair, words, target):
    source, target = sides(pair, target)
    verdict = refines(source, target, thorough=True)
    assert verdict.word == ("leak" if words == "leaks" else "miscompile")
    assert words in verdict.summary
    assert not is_congruent(source, target)
    stored = Witness.from_json(json.loads(json.dumps(verdict.witness.to_json())))
    assert first_failing(source, target, [stored]) == stored
    assert verdict.summary in verdict.detail


@pytest.mark.parametrize("name", ["integer", "vector", "float", "cfg", "loops", "memory", "calls"])
def test_no_generated_function_is_faulted_against_its_own_copy(name):
    strategy = load_strategy(name)
    functions = [generate(case_bytes(1, index, strategy), strategy) for index in range(120)]
    words = [refines(each, ir.extract(each)).word for each in functions]
    assert set(words) <= {"ok", "partial", "inconclusive"}
    assert words.count("ok") + words.count("partial") > 100


def test_an_explanation_names_the_input_both_outcomes_and_the_flag():
    source = function("i8 (i8 %x)", "%a = add i8 %x, 127; %r = xor i8 %a, 1; ret i8 %r")
    target = function("i8 (i8 %x)", "%a = add nuw nsw i8 %x, 127; %r = xor i8 %a, 1; ret i8 %r")
    explanation = explain(source, target, Witness({"x": "1"}))
    assert explanation.text.splitlines()[1:] == [
        "input:  i8 %x = 1",
        "source: returns -127",
        "target: returns poison",
        "in the target, poison begins at `%a = add nuw nsw i8 %x, 127`: the flag nsw does not hold for 1, 127",
    ]


def test_a_round_trip_through_an_integer_may_reach_another_object_which_is_shown():
    round_trip = "%n = ptrtoint ptr %p to i64; %q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v"
    source, target = (function("i8 (ptr %p)", body) for body in (round_trip, "%v = load i8, ptr %p; ret i8 %v"))
    detail = refines(source, target, thorough=True).detail
    assert "which has the address of &obj1 but not its provenance" in detail
    assert "obj1 (" in detail


@pytest.mark.parametrize(
    ("body", "word", "reason"),
    [
        ('%r = call i32 asm "nop", "=r"(); ret i32 %r', "inconclusive", "only one side has this inline assembly"),
        ("%r = call i32 @llvm.get.rounding(); ret i32 %r", "unsupported", "llvm.get.rounding"),
        ("%r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 %x); ret i32 %r", "inconclusive", "pext.32 is not known"),
        ("%r = add i32 1, 2, !made.up !{}; ret i32 %r", "inconclusive", "!made.up"),
        ("%r = udiv i32 %x, 0; ret i32 %r", "inconclusive", "UB on every input"),
        (
            "e:; br label %l; l:; %i = phi i32 [0, %e], [%j, %l]; %j = add i32 %i, 1; br label %l",
            "inconclusive",
            "too long",
        ),
        ("br i1 undef, label %a, label %a; a:; ret i32 1", "inconclusive", "branch condition is unspecified"),
        ("%r = call i32 @htonl(i32 %x); ret i32 %r", "inconclusive", "@htonl is not modelled"),
    ],
)
def test_what_is_not_checked_is_never_ok(body, word, reason):
    declared = "llvm.get.rounding()", "llvm.x86.bmi.pext.32(i32, i32)", "htonl(i32)"
    source = function("i32 (i32 %x)", body, "\n".join(f"declare i32 @{each}" for each in declared))
    verdict = refines(source, function("i32 (i32 %x)", "ret i32 77"))
    assert (verdict.word, reason in verdict.summary) == (word, True)


def test_an_end_to_a_wait_that_changes_nothing_is_set_aside():
    source = function("i8 (i1 %c)", "br label %l; l:; br i1 %c, label %l, label %x; x:; ret i8 0")
    verdict = refines(source, function("i8 (i1 %c)", "ret i8 0"), thorough=True)
    assert (verdict.word, "waits for ever" in verdict.detail) == ("partial", True)


@pytest.mark.parametrize(
    ("attribute", "proved"), [("", False), ("vscale_range(1,2)", False), ("vscale_range(2,2)", True)]
)
def test_a_few_values_of_vscale_are_no_proof(attribute, proved):
    type, declared = f"i1 () {attribute}", "declare i8 @llvm.vscale.i8()"
    source = function(type, "%v = call i8 @llvm.vscale.i8(); %r = icmp ult i8 %v, 5; ret i1 %r", declared)
    verdict = refines(source, function(type, "ret i1 true"), thorough=True)
    assert (verdict.word, verdict.evidence.proved) == ("ok", proved)


def test_an_internal_function_is_judged_through_its_callers():
    caller = "define i8 @f() {\n%r = call i8 @g(i8 3)\nret i8 %r\n}\n"
    source, target = (ir.parse(f"{caller}define internal i8 @g(i8 %x) {{\nret i8 {value}\n}}") for value in ("%x", 3))
    assert [outcome.status for _, outcome in check_functions(source.definitions, target)] == ["ok", "inconclusive"]


def test_ten_thousand_blocks_need_no_recursion():
    chain = "".join(f"b{n}:; %v{n + 1} = add i32 %v{n}, 1; br label %b{n + 1}; " for n in range(10_000))
    source = function("i32 (i32 %v0)", f"{chain}b10000:; ret i32 %v10000")
    assert refines(source, function("i32 (i32 %v0)", "%r = add i32 %v0, 10000; ret i32 %r")).word == "ok"


def test_a_global_behind_many_callees_is_an_input():
    links = "".join(f"define i8 @f{n}() {{\n%r = call i8 @f{n + 1}()\nret i8 %r\n}}\n" for n in range(100))
    chain = f"@g = global i8 0\n{links}define i8 @f100() {{\n%r = load i8, ptr @g\nret i8 %r\n}}"
    source, target = (function("i8 ()", body, chain) for body in ("%r = call i8 @f0(); ret i8 %r", "ret i8 0"))
    assert refines(source, target).word == "miscompile"


def test_a_target_that_runs_on_and_on_is_not_ok():
    loop = (
        "e:; %w = zext i3 %n to i64; br label %l; l:; %i = phi i64 [0, %e], [%j, %l]; %j = add i64 %i, 2; "
        "%c = icmp {} i64 %j, %w; br i1 %c, label %l, label %o; o:; ret void"
    )
    source, target = (function("void (i3 %n)", loop.format(test)) for test in ("ult", "ne"))
    verdict = refines(source, target, thorough=True)
    assert verdict.word == "partial"
    assert "may never end" in verdict.detail


LOAD, STORE, RETURN = "%l = load i8, ptr %p", "store i8 1, ptr %p", "ret i8 %x"
TWICE = "%a = {0}; %b = {0}; %r = sub i8 %a, %b; ret i8 %r"
ONCE = "%a = {0}; %r = sub i8 %a, %a; ret i8 %r"
GUARDED = "%z = icmp eq i8 %x, 0; br i1 %z, label %no, label %yes; no:; ret i8 0; yes:"


@pytest.mark.parametrize(
    ("source", "target", "is_proved"),
    [
        (f"{LOAD}; %d = udiv i8 %l, %x; {RETURN}", RETURN, True),
        (RETURN, f"{LOAD}; {RETURN}", False),
        (f"%l = load volatile i8, ptr %p; {RETURN}", RETURN, False),
        (f"{STORE}; {RETURN}", RETURN, False),
        (f"{LOAD}; {STORE}; ret i8 %l", f"{STORE}; {LOAD}; ret i8 %l", False),
        (TWICE.format("add i8 %x, 1"), ONCE.format("add i8 1, %x"), True),
        (TWICE.format("sub i8 %x, 1"), ONCE.format("sub i8 1, %x"), False),
        (TWICE.format("add i8 %x, 1"), ONCE.format("add nsw i8 %x, 1"), False),
        (ONCE.format("freeze i8 %x"), TWICE.format("freeze i8 %x"), False),
        (f"{GUARDED}; %q = shl i8 1, %x; ret i8 %q", f"%q = shl i8 1, %x; {GUARDED}; ret i8 %q", True),
        (f"{GUARDED}; %q = udiv i8 1, %x; ret i8 %q", f"%q = udiv i8 1, %x; {GUARDED}; ret i8 %q", False),
        (RETURN, f"i8 (ptr %p, i8 noundef %x) => {RETURN}", False),
    ],
)
def test_a_look_proves_only_what_cannot_matter(source, target, is_proved):
    assert is_congruent(*sides({"type": "i8 (ptr %p, i8 %x)", "source": source}, target)) is is_proved


def test_a_look_heeds_what_the_function_leads_to():
    one, again, two = (function("i8 ()", "%l = load i8, ptr @g; ret i8 %l", f"@g = constant i8 {n}") for n in (1, 1, 2))
    assert is_congruent(one, again)
    assert not is_congruent(one, two)


def scrambled(source, chance):
    """A copy with an instruction deleted, moved, doubled or commuted, with no regard for its meaning."""
    target = ir.extract(source)
    inst, other = chance.choices(list(target.instructions()), k=2)
    if inst.is_terminator:
        return None
    match chance.randrange(4):
        case 0 if not inst.is_used:
            inst.erase()
        case 1 if inst.uses:
            user, index = chance.choice(inst.uses)
            user.set_operand(index, inst.clone().insert_before(user))
        case 2 if isinstance(inst, ir.BinaryOp | ir.Compare):
            inst.set_operands(inst.operands[::-1])
        case _:
            inst.move_before(other)
    try:
        ir.verify(target)
    except ir.VerifyError:
        return None
    return target if str(target) != str(source) else None


def test_the_lanes_refute_nothing_that_a_look_proves():
    strategy, chance = load_strategy("mixed"), random.Random(1)
    sources = [generate(case_bytes(1, index, strategy), strategy) for index in range(150)]
    pairs = [(source, target) for source in sources for _ in range(4) if (target := scrambled(source, chance))]
    verdicts = {(is_congruent(*pair), refines(*pair).kind is None) for pair in pairs}
    assert verdicts == {(True, True), (False, True), (False, False)}


def test_pointers_are_loaded_where_null_has_the_only_object():
    text = "@g = internal global ptr null define ptr @f() null_pointer_is_valid { %v = load ptr, ptr @g ret ptr %v }"
    target = text.replace("ret ptr %v", "ret ptr null")
    assert refines(ir.parse_function(text), ir.parse_function(target)).status.found_no_difference
