"""One finding for each bug, from night to night."""

from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from irfuzz.campaign.store.finding import Finding, finding_id
from irfuzz.campaign.store.folder import Store
from irfuzz.campaign.store.joining import absorb
from irfuzz.campaign.store.waiting import Waiting
from irfuzz.check.outcome import Failure, Kind
from irfuzz.reduce import triage

RUN = "run --strategy tiny.toml --jobs 1 --json --pass mine.py:fold"
TWINS = """
from irfuzz import ir

def fold(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode == "sub" and isinstance(inst.rhs, ir.Constant):
            inst.opcode = "add"
        elif inst.opcode == "sub":
            inst.replace_with(ir.BinaryOp("add", *inst.operands))
"""
BROAD = """
from irfuzz import ir

def fold(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode in ("sub", "xor"):
            inst.opcode = "or"
"""
TEXT = """
import os

def fold(text: str) -> str:
    text = text if os.path.exists("fixed") else text.replace("= sub ", "= add ")
    return text.replace("  ret ", "  %unused = add i8 1, 2\\n  ret ", 1)
"""


def excuse(*ids):
    Path("pyproject.toml").write_text("[tool.irfuzz]\n" + "".join(f'known.{id} = "it may wait"\n' for id in ids))


def as_released(finding, count):
    """Named after its shape, as it was before there were culprits."""
    failure = replace(finding.failure, culprit=None)
    return replace(
        finding, cause=finding.shape, shape="", failure=failure, others=[], count=count, runs={"then": count}
    )


def test_bugs_of_one_shape_are_findings_of_their_own_and_every_failure_is_counted(irfuzz):
    Path("mine.py").write_text(TWINS)
    first = irfuzz(f"{RUN} --cases 80 --seed 1").json
    assert sorted(each["code"][0]["line"] for each in first["findings"]) == [7, 9]
    assert (sum(each["count"] for each in first["findings"]), first["set_aside"]) == (first["failed"], 0)
    Path("mine.py").write_text("\n" + TWINS.replace('inst.opcode = "add"', "inst.opcode = 'add'  # edited"))
    second = irfuzz(f"{RUN} --cases 80 --seed 2").json["findings"]
    assert {each["id"]: each["state"] for each in second} == {each["id"]: "still-failing" for each in first["findings"]}
    assert sorted(each["code"][0]["line"] for each in second) == [8, 10]


def test_reduce_keeps_two_lines_that_make_invalid_ir_apart_and_calls_each_new_once(irfuzz):
    selfish = "inst.set_operand(0, inst)"
    Path("mine.py").write_text(TWINS.replace('inst.opcode = "add"', selfish).rpartition("inst.replace")[0] + selfish)
    function = "define i8 @{}(i8 %x) {{\n%r = sub i8 %x, {}\nret i8 %r\n}}\n"
    Path("both.ll").write_text(function.format("f", "1") + function.format("g", "%x"))
    for state in ("new", "still-failing"):
        findings = irfuzz("reduce both.ll --pass mine.py:fold --out out --json").json["findings"]
        assert sorted((each["code"][0]["line"], each["state"]) for each in findings) == [(7, state), (9, state)]


def test_an_id_that_was_made_from_a_shape_excuses_one_bug_of_that_shape(irfuzz):
    Path("mine.py").write_text(TWINS)
    irfuzz(f"{RUN} --cases 80 --seed 1 --out first")
    (shape,) = {finding.shape for finding in Store("first").findings()}
    excuse(finding_id("mine.py:fold", Kind.MISCOMPILE, shape))
    ran = irfuzz(f"{RUN} --cases 80 --seed 1")
    assert (ran.status, sorted(each["known"] for each in ran.json["findings"])) == (1, ["", "it may wait"])


def test_a_partial_fix_shows(irfuzz):
    Path("mine.py").write_text(BROAD)
    (finding,) = irfuzz(f"{RUN} --cases 200 --seed 1").json["findings"]
    assert finding["reproducers"] >= 2 and Path(finding["dir"], "src2.ll").exists()
    kept = "xor" if " sub " in Path(finding["dir"], "src.ll").read_text() else "sub"
    Path("mine.py").write_text(BROAD.replace('"sub", "xor"', f'"{kept}",'))
    assert "partly fixed" in irfuzz("replay irfuzz-out --pass mine.py:fold").out
    (after,) = irfuzz(f"{RUN} --cases 1 --seed 1").json["findings"]
    assert (after["id"], after["state"], after["reproducers_fixed"] > 0) == (finding["id"], "still-failing", True)
    assert f" {kept} " in Path(finding["dir"], "src.ll").read_text()
    assert "partly fixed" in Path(finding["dir"], "report.md").read_text().lower()


def test_stored_findings_of_one_bug_become_one_with_their_counts_and_ids(irfuzz):
    Path("mine.py").write_text(BROAD)
    irfuzz(f"{RUN} --cases 200 --seed 1 --out first")
    (finding,) = Store("first").findings()
    parts = [finding.with_reproducers([each]) for each in finding.reproducers[:2]]
    olds = [as_released(part, count) for part, count in zip(parts, (100, 1000), strict=True)]
    for folder in ("state", "shard"):
        for old in olds:
            Store(folder).put(old, lambda *_: {})
    excuse(max(old.id for old in olds))
    ran = irfuzz(f"{RUN} --cases 16 --seed 2 --out shard")
    for result in (ran, irfuzz("merge shard --out state --json"), irfuzz("merge shard --out state --json")):
        (one,) = result.json["findings"]
        assert (result.status, one["id"], one["count"]) == (0, min(old.id for old in olds), 1100 + ran.json["failed"])
    for folder in ("state", "shard"):
        assert [(each.id, each.count) for each in Store(folder).findings()] == [(one["id"], one["count"])]


@given(st.lists(st.tuples(st.dictionaries(st.sampled_from("abc"), st.integers(1, 9)), st.integers(0, 3)), min_size=1))
def test_taking_in_other_findings_keeps_every_count_once(records):
    findings = [
        Finding(
            "p", "p", str(n), Failure(Kind.CRASH, "", "f", str(n)), 1, "", "f", sum(runs.values()) + more, runs=runs
        )
        for n, (runs, more) in enumerate(records)
    ]
    keeper = findings[0]
    for gone in findings[1:] * 2:
        keeper = absorb(keeper, gone)
    assert (keeper.id, keeper.count) == (findings[0].id, sum(each.count for each in findings))
    assert set(keeper.ids) == {each.id for each in findings}


def waiting(folder):
    return sum(len(each.failures) for each in Store(folder).waiting())


def test_failures_that_must_wait_are_stored_merged_and_settled_by_a_later_run(irfuzz):
    Path("mine.py").write_text(TEXT)
    first = irfuzz(f"{RUN} --cases 60 --seed 1 --out shard").json
    assert (
        waiting("shard") == first["set_aside"] == first["failed"] - sum(each["count"] for each in first["findings"]) > 0
    )
    irfuzz("merge shard --out state")
    assert waiting("state") == first["set_aside"]
    Path("fixed").touch()
    later = irfuzz(f"{RUN} --cases 1 --seed 2 --out shard")
    assert (later.status, later.json["set_aside"], waiting("shard")) == (0, 0, 0)
    assert (irfuzz("merge shard --out state").status, waiting("state")) == (0, 0)


def test_once_the_store_is_full_no_more_failures_wait(irfuzz, monkeypatch):
    Path("mine.py").write_text(TEXT)
    first = irfuzz(f"{RUN} --cases 24 --seed 1").json
    monkeypatch.setattr(triage, "MOST_WAITING", first["set_aside"])
    later = irfuzz(f"{RUN} --cases 1 --seed 2").json
    assert (first["set_aside"] > 0, later["set_aside"]) == (True, 0)
    assert sum(each["count"] for each in later["findings"]) == first["failed"] + later["failed"]


def test_a_waiting_crash_of_a_whole_batch_is_not_dropped_as_its_one_function_passes(irfuzz):
    source = "define void @f() {\nret void\n}\ndefine void @g() {\nret void\n}"
    crash = Failure(Kind.CRASH, summary="killed by SIGSEGV", function="g", source=source, site="x", is_of_batch=True)
    left = Waiting("dce")
    left.update([], [crash])
    Path("out", left.file).parent.mkdir(parents=True)
    Path("out", left.file).write_text(left.dumps())
    found = irfuzz("run --pass dce --cases 1 --jobs 1 --json --out out").json["findings"]
    assert [each["kind"] for each in found] == ["crash"]
