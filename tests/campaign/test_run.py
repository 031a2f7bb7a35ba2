import json
from base64 import b64decode, b64encode
from pathlib import Path
from xml.etree import ElementTree

import pytest

from irfuzz import ir
from irfuzz.campaign.loop import run_campaign
from irfuzz.campaign.plan import make_plan
from irfuzz.campaign.schedule import Schedule
from irfuzz.campaign.settings import PassSettings, Settings
from irfuzz.campaign.store.statistics import Counts
from irfuzz.campaign.workers.jobs import Result
from irfuzz.campaign.workers.worker import MAX_GROWTH
from irfuzz.check.subjects.loading import load_subject

TINY = "--strategy tiny.toml --jobs 1 --seed 1"
RECORDER = """
import re

def record(text: str) -> str:
    with open("seen.txt", "a") as seen:
        seen.write(text)
    return text
"""


def no_reports(finding):
    return {}


def definitions(text):
    return {"define" + part.partition("\n}")[0] for part in text.split("define")[1:] if "!dbg" not in part}


@pytest.mark.parametrize("engine", ["random", "hypothesis", "atheris"])
def test_each_engine_passes_a_right_pass_and_catches_a_wrong_one(irfuzz, engine):
    if engine == "atheris":
        pytest.importorskip("atheris")
    right = irfuzz(f"run --pass right.py:fold --cases 60 --engine {engine} {TINY} --json")
    assert (right.status, right.json["cases"], right.json["findings"]) == (0, 60, [])
    assert not [tally for tally in right.json["tallies"] if tally.startswith("atheris")]
    assert 10 < right.json["checked"] <= right.json["changed"]

    wrong = irfuzz(f"run --pass wrong.py:fold --cases 60 --engine {engine} {TINY} --json")
    finding = wrong.json["findings"][0]
    assert (wrong.status, finding["kind"], finding["pass"]) == (1, "miscompile", "wrong.py:fold")
    assert finding["instructions"] == 2
    files = {path.name for path in Path(finding["dir"]).iterdir()}
    assert files >= {"finding.json", "src.ll", "tgt.ll", "original.ll", "report.md"}


def test_gen_prints_what_run_gives_the_pass(irfuzz):
    Path("recorder.py").write_text(RECORDER)
    irfuzz(f"run --pass recorder.py:record --cases 30 {TINY}")
    printed = irfuzz("gen --strategy tiny.toml --count 30 --seed 1").out
    assert len(definitions(printed)) == 30
    assert definitions(printed) == definitions(Path("seen.txt").read_text())


def test_a_pass_that_never_fires_is_not_passed(irfuzz):
    Path("idle.py").write_text("def idle(fn): print('chatter')\nprint('more chatter')")
    ran = irfuzz(f"run --pass idle.py:idle --pass right.py:fold --cases 40 {TINY} --json --junit results.xml")
    assert (ran.status, ran.json["cases"], ran.json["complete"]) == (3, 40, False)
    assert "never changed" in ElementTree.parse("results.xml").find(".//error").get("message")


def test_findings_do_not_depend_on_the_number_of_jobs(irfuzz):
    Path("crashes.py").write_text("def fold(fn):\n    assert fn.instruction_count != 3\n")

    def outcome(jobs):
        passes = "--pass wrong.py:fold --pass crashes.py:fold --strategy tiny.toml"
        ran = irfuzz(f"run {passes} --cases 500 --seed 3 --jobs {jobs} --out out{jobs} --json").json
        findings = [(f["id"], f["count"], Path(f["dir"], "src.ll").read_text()) for f in ran["findings"]]
        return ran["changed"], ran["failed"], ran["set_aside"], findings

    alone = outcome(1)
    assert len(alone[-1]) >= 2
    assert outcome(3) == alone


def test_shards_split_the_cases(irfuzz):
    Path("recorder.py").write_text(RECORDER)
    counts = [
        irfuzz(f"run --pass recorder.py:record --cases 20 --shard {k}/3 {TINY} --json").json["cases"] for k in "123"
    ]
    assert counts == [7, 7, 6]
    whole = irfuzz("gen --strategy tiny.toml --count 20 --seed 1").out
    assert definitions(Path("seen.txt").read_text()) == definitions(whole)


def test_the_corpus_is_mutated_and_a_bad_file_in_it_is_skipped(irfuzz):
    Path("lit").mkdir()
    Path("lit/good.ll").write_text("define i8 @g(i8 %x, i8 %y) {\n  %d = sub i8 %x, %y\n  ret i8 %d\n}\n")
    Path("lit/bad.ll").write_text("define nonsense")
    ran = irfuzz("run --pass wrong.py:fold --corpus lit --cases 30 --jobs 1 --seed 1 --json")
    assert ran.status == 1
    assert [target["strategy"] for target in ran.json["targets"]] == ["corpus"]
    assert "skipped 1 of 2" in ran.err


def test_lines_never_reached_are_named(irfuzz):
    Path("visitor.py").write_text("def visit(inst):\n    if inst.opcode == 'fence':\n        return 'never'\n")
    Path("user.py").write_text(
        "import visitor\n\ndef run(fn):\n    for inst in fn.instructions():\n        visitor.visit(inst)\n"
    )
    coverage = irfuzz(f"run --pass user.py:run --cases 16 {TINY} --json").json["coverage"]["user.py:run"]
    assert coverage == {
        "lines": 4,
        "unreached": [{"file": "visitor.py", "line": 3, "text": "return 'never'"}],
        "untaken": [{"file": "visitor.py", "line": 2, "text": "`inst.opcode == 'fence'` was never true"}],
    }


def test_atheris_keeps_a_minimal_corpus_and_tries_it_first(irfuzz):
    pytest.importorskip("atheris")
    line = "run --pass right.py:fold --engine atheris --strategy tiny.toml --jobs 1"
    irfuzz(f"{line} --cases 80 --seed 1")
    (file,) = Path("irfuzz-out/corpus").iterdir()
    kept = json.loads(file.read_text())["entries"]
    assert 1 < len(kept) < 30

    stored = json.loads(file.read_text())
    first = next(iter(kept.values()))
    stored["entries"]["a repeat"] = first
    file.write_text(json.dumps(stored))
    irfuzz(f"{line} --cases 80 --seed 2")
    again = json.loads(file.read_text())["entries"]
    assert next(iter(kept)) in again
    assert "a repeat" not in again


def test_atheris_keeps_mutants_as_text_and_survives_a_damaged_one(irfuzz):
    pytest.importorskip("atheris")
    line = "run --pass right.py:fold --engine atheris --strategy integer --jobs 1 --json"
    irfuzz(f"{line} --cases 200 --seed 1")
    (file,) = Path("irfuzz-out/corpus").iterdir()
    stored = json.loads(file.read_text())
    texts = [data for each in stored["entries"].values() if b"define " in (data := b64decode(each["text"]))]
    assert texts and all(ir.load(text.decode()).function("f") for text in texts)
    stored["entries"]["damaged"] = {"text": b64encode(texts[0][:-9]).decode()}
    file.write_text(json.dumps(stored))
    again = irfuzz(f"{line} --cases 60 --seed 2")
    assert (again.status, again.json["cases"]) == (0, 60)


def test_a_closure_runs_in_process_and_stops_at_its_first_finding():
    swapped = {"sub"}

    def fold(fn: ir.Function):
        for inst in fn.instructions():
            if inst.opcode in swapped:
                inst.set_operands(inst.operands[::-1])

    passes = [PassSettings(load_subject(fold))]
    settings = Settings(passes, cases=10**6, strategies=["integer"], overrides={"opcodes": ["sub"]}, stop_at_first=True)
    summary = run_campaign(settings, no_reports)
    assert [finding.kind for finding in summary.failing] == ["miscompile"]
    assert summary.statistics.total.cases < 100
    assert not Path("irfuzz-out").exists()


class Faulty:
    """A subject whose own side of the work does something first."""

    def __init__(self, spec, first):
        self.subject, self.first = load_subject(spec), first

    def __getattr__(self, name):
        return getattr(self.subject, name)

    def examine(self, functions, *, thorough=False):
        self.first(functions)
        return self.subject.examine(functions, thorough=thorough)


def test_a_fault_of_irfuzz_costs_one_case_and_is_not_blamed_on_the_pass():
    def break_on_one_case(functions):
        if any(function.name == "f5" for function in functions):
            raise ZeroDivisionError("in the checker")

    passes = [PassSettings(Faulty("right.py:fold", break_on_one_case))]
    summary = run_campaign(Settings(passes, cases=16, strategies=["tiny.toml"], out=Path("out")), no_reports)
    total = summary.statistics.total
    assert (total.cases, total.errors, summary.findings, [gap.reason for gap in summary.statistics.gaps]) == (
        15,
        1,
        [],
        ["internal-error"],
    )
    stored = Path("out", summary.errors[0].file).read_text()
    assert "ZeroDivisionError: in the checker" in stored
    assert "@f5(" in stored


def test_an_invalid_case_is_not_blamed_on_the_pass():
    def spoil_one_case(functions):
        for function in (each for each in functions if each.name == "f5"):
            early = ir.Builder(function.entry.first).freeze(ir.TRUE)
            early.set_operand(0, ir.Builder(function.entry.terminator).freeze(ir.TRUE))

    Path("pad.py").write_text("from irfuzz import ir\ndef pad(fn):\n    ir.Builder(fn.entry.last).freeze(ir.TRUE)\n")
    passes = [PassSettings(Faulty("pad.py:pad", spoil_one_case))]
    summary = run_campaign(Settings(passes, cases=6, strategies=["tiny.toml"], out=Path("out")), no_reports)
    assert summary.findings == []
    assert [error.site.partition(" ")[0] for error in summary.errors] == ["VerifyError"]


def test_a_worker_that_leaks_is_replaced():
    leaked = []

    def leak(functions):
        leaked.append(b"x" * (MAX_GROWTH + 1))
        with open("held.txt", "a") as held:
            print(len(leaked), file=held)

    settings = Settings([PassSettings(Faulty("right.py:fold", leak))], cases=20, strategies=["tiny.toml"], jobs=1)
    summary = run_campaign(settings, no_reports)
    assert (summary.statistics.total.cases, summary.lost_workers) == (20, 0)
    assert Path("held.txt").read_text().split() == ["1", "1"]


def test_time_goes_to_the_target_that_still_yields():
    settings = Settings([PassSettings("dce"), PassSettings("mem2reg")], seconds=1000)
    schedule = Schedule(make_plan(settings), settings, [], {})
    for _ in range(600):
        batch = schedule.next_batch(1000)
        schedule.record(batch, Result(Counts(cases=len(batch.indices), cpu_seconds=1)), new_findings=batch.target)
    stale, yielding = (target.counts.cpu_seconds for target in schedule.statistics)
    assert 4 < yielding / stale < 6


def test_a_finding_is_stored_even_if_its_report_cannot_be_made():
    settings = Settings([PassSettings("wrong.py:fold")], cases=16, strategies=["tiny.toml"], out=Path("out"))
    summary = run_campaign(settings, lambda finding: 1 / 0)
    assert Path("out/findings", summary.findings[0].id, "src.ll").exists()
    assert "writing a report" in summary.errors[0].site


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--pass reg2men", "Did you mean 'reg2mem'"),
        ("--strategy intger", "Did you mean 'integer'"),
        ("--engine atherys", "Did you mean 'atheris'"),
        ("--time soon", "--time must be a time"),
        ("--time 0", "--time must be a time"),
        ("--cases 0", "--cases"),
        ("--shard 3/2", "--shard must be K/N"),
        ("--corpus nowhere", "nowhere: No such file"),
        pytest.param(f"--corpus {'x' * 300}", "x: File name too long", id="long-name"),
        ("--config nowhere.toml", "nowhere.toml: No such file"),
        ("--pass opt:dce --opt nowhere", "nowhere"),
        ("--pass dce --out right.py", "cannot write to right.py"),
    ],
)
def test_mistakes_are_refused_by_name(irfuzz, options, message):
    ran = irfuzz(f"run {options} --json")
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert not Path("irfuzz-out").exists()
