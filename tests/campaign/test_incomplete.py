"""Each way for a run to check too little ends with a status other than 0, and shows wherever it is reported."""

import json
import shutil
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

from irfuzz.campaign import loop
from irfuzz.campaign.store.folder import Store
from irfuzz.campaign.store.gaps import Gap, Reason
from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.report.wording import gap_text

TINY = "run --strategy tiny.toml --jobs 1 --seed 1"
# The second rule is reached only through the first one's operation, and needs more to fail.
TWO_RULES = """
from irfuzz import ir

def fold(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode == "sub":
            is_special = isinstance(inst.lhs, ir.BinaryOp) and inst.lhs.opcode == "xor"
            inst.replace_with(ir.BinaryOp("mul" if is_special else "add", *inst.operands))
"""
# It has no guilty line to find, so only a reduction tells its cause.
ON_TEXT = "def fold(text: str) -> str:\n    return text.replace('= sub ', '= add ')\n"


def reasons(ran):
    assert ran.json["complete"] == (not ran.json["gaps"])
    return ran.status, [gap["reason"] for gap in ran.json["gaps"]]


def excuse(findings):
    Path("known.toml").write_text("".join(f'known.{finding["id"]} = "it may wait"\n' for finding in findings))


def test_every_reason_has_a_sentence_and_is_documented():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text()
    assert len({gap_text(Gap(reason, "p", 2)) for reason in Reason}) == len(Reason)
    assert [reason for reason in Reason if f"| `{reason}` |" not in manual] == []


def test_almost_no_verdicts_shows_in_every_report_and_survives_a_merge(irfuzz):
    Path("widens.py").write_text(
        "import re\n\ndef widen(text: str) -> str:\n"
        "    text = re.sub(r'(@f7\\(.*\\nentry:\\n)', r'\\1  %unused = add i8 1, 2\\n', text)\n"
        "    return re.sub(r'(@f(?!7\\()\\d+\\()(?!\\))', r'\\1i1 %more, ', text)\n"
    )
    line = f"{TINY} --pass widens.py:widen --cases 30"
    ran = irfuzz(f"{line} --json --junit junit.xml")
    assert (*reasons(ran), ran.json["checked"]) == (3, ["few-verdicts"], 1)
    message = ran.json["gaps"][0]["message"]
    assert f"incomplete: {message}" in irfuzz(line).out
    assert message in ElementTree.parse("junit.xml").find(".//error[@type='few-verdicts']").get("message")
    assert json.loads(Path("irfuzz-out/statistics.json").read_text())["gaps"][0]["reason"] == "few-verdicts"
    assert reasons(irfuzz("merge irfuzz-out --out merged --json")) == (3, ["few-verdicts"])
    page = Path(irfuzz("report merged").out.strip()).read_text()
    assert message in page
    assert "incomplete" in page.partition("<h1>")[2].partition("</h1>")[0]


def test_a_bug_that_a_common_one_resembles_is_a_finding_of_its_own_and_fails_the_job(irfuzz):
    Path("two.py").write_text(TWO_RULES)
    line = f"{TINY} --pass two.py:fold --cases 200 --json"
    first = irfuzz(line)
    assert reasons(first) == (1, [])
    common, rare = sorted(first.json["findings"], key=lambda finding: "mul" in finding["cause"])
    excuse([common])
    again = irfuzz(f"{line} --config known.toml --out fresh")
    assert again.status == 1
    assert [finding["id"] for finding in again.json["findings"] if not finding["known"]] == [rare["id"]]


def test_under_known_findings_every_failure_is_examined_or_the_run_is_not_green(irfuzz):
    Path("text.py").write_text(ON_TEXT)
    line = f"{TINY} --pass text.py:fold --cases 100 --json"
    sampled = irfuzz(f"{line} --out sampled")
    assert sampled.json["set_aside"] > 0
    excuse(sampled.json["findings"])
    assert reasons(irfuzz("merge sampled --config known.toml --out merged --json")) == (3, ["unexplained-failures"])
    whole = irfuzz(f"{line} --config known.toml")
    assert reasons(whole) == (0, [])
    assert sum(finding["count"] for finding in whole.json["findings"]) == whole.json["failed"] == sampled.json["failed"]


def test_a_known_finding_does_not_excuse_another_failure_on_its_reproducer(irfuzz):
    shutil.copy("wrong.py", "mine.py")
    excuse(irfuzz(f"{TINY} --pass mine.py:fold --cases 16 --json").json["findings"])
    Path("mine.py").write_text(
        "import right\n\ndef fold(fn):\n    assert fn.name != 'f'\n    right.fold(fn)\n"  # no case is named so
    )
    ran = irfuzz(f"{TINY} --pass mine.py:fold --cases 16 --config known.toml --json")
    assert (ran.status, [each["kind"] for each in ran.json["findings"] if not each["known"]]) == (1, ["crash"])


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("night.toml", "", "names no pass"),
        ("night.toml", "passes = []\ncases = 5", "names no pass"),
        ("pyproject.toml", "[tool.irfuzz]", "names no pass"),
        ("night.toml", 'passes = ["wrong.py:fold"]\n[tool.irfuzz.known]', "'passes' is outside [tool.irfuzz]"),
    ],
)
def test_a_configuration_that_would_fuzz_none_of_the_users_passes_is_refused(irfuzz, file, text, message):
    Path(file).write_text(text)
    ran = irfuzz("run --cases 5" + f" --config {file}" * (file != "pyproject.toml"))
    assert ran.status == 2
    assert f"{file}: " in ran.err and message in ran.err


@pytest.mark.parametrize(("number", "reason"), [(signal.SIGTERM, "interrupted"), (signal.SIGKILL, "unfinished")])
def test_a_shard_that_a_signal_ended_is_not_green_alone_or_merged(irfuzz, start, wait_for, number, reason):
    assert irfuzz(f"{TINY} --pass right.py:fold --cases 32 --shard 1/2 --out one").status == 0
    shutil.copytree("one", "two")  # as from last night
    run = start(f"irfuzz {TINY} --pass right.py:fold --time 1h --shard 2/2 --out two")
    wait_for(lambda: Store("two").statistics().shard == "2/2")
    run.send_signal(number)
    run.communicate(timeout=60)
    assert run.returncode == (3 if number is signal.SIGTERM else -number)
    ran = irfuzz("merge one two --out merged --json --junit junit.xml")
    assert reasons(ran) == (3, [reason])
    assert ran.json["gaps"][0]["detail"] == "two"
    assert ElementTree.parse("junit.xml").find(".//error").get("type") == reason
    assert reasons(irfuzz("merge merged --out again --json")) == (3, [reason])


def test_a_job_that_the_deadline_cut_off_is_not_green(irfuzz, monkeypatch):
    monkeypatch.setattr(loop, "MAX_GRACE_SECONDS", 0.1)
    Path("stuck.py").write_text(
        "import right, time\n\ndef fold(fn):\n    time.sleep(1000 * (fn.name == 'f5'))\n    right.fold(fn)\n"
    )
    status, found = reasons(irfuzz(f"{TINY} --pass stuck.py:fold --time 3s --time-limit 1h --json"))
    assert status == 3 and "lost-jobs" in found


def test_merge_misses_a_shard_and_one_that_never_got_going(irfuzz):
    for k in "13":
        irfuzz(f"{TINY} --pass right.py:fold --cases 48 --shard {k}/3 --out shard{k}")
    ran = irfuzz("merge shard1 shard3 --out merged --json")
    assert (*reasons(ran), ran.json["gaps"][0]["detail"]) == (3, ["missing-shard"], "2/3")
    irfuzz(f"{TINY} --pass right.py:fold --cases 48 --shard 2/3 --out shard2")
    assert reasons(irfuzz("merge shard1 shard2 shard3 --out merged --json")) == (0, [])
    assert reasons(irfuzz("merge shard1 shard2 shard3 --shards 4 --out merged --json")) == (3, ["missing-shard"])
    Path("empty/findings").mkdir(parents=True)
    assert reasons(irfuzz("merge shard1 shard2 shard3 empty --out merged --json")) == (3, ["unfinished"])


def test_a_shard_that_could_not_store_its_finding_does_not_merge_as_clean(irfuzz):
    line = f"{TINY} --pass wrong.py:fold --json"
    first = irfuzz(f"{line} --cases 16 --out elsewhere").json["findings"][0]
    Path("shard/findings").mkdir(parents=True)
    Path("shard/findings", first["id"]).symlink_to("nowhere")  # no folder can be renamed onto it
    assert irfuzz(f"{line} --cases 1000 --out shard").json["findings"][0]["stored"] is False
    ran = irfuzz("merge shard --out merged --json")
    assert (ran.status, ran.json["findings"]) == (3, [])
    assert first["id"] in next(gap["detail"] for gap in ran.json["gaps"] if gap["reason"] == "unstored-findings")


def test_merge_takes_known_marks_from_its_configuration_alone(irfuzz):
    line = f"{TINY} --pass wrong.py:fold --cases 16 --json --out shard"
    excuse(irfuzz(line).json["findings"])
    assert irfuzz(f"{line} --config known.toml").status == 0
    assert irfuzz("merge shard --config known.toml --out merged").status == 0
    Path("known.toml").write_text("known = {}")
    assert irfuzz("merge shard --config known.toml --out merged").status == 1
    assert [finding.known for finding in Store("merged").findings()] == [""]


def test_merge_keeps_a_finding_open_that_no_shard_replayed(irfuzz):
    shutil.copy("wrong.py", "mine.py")
    irfuzz(f"{TINY} --pass mine.py:fold --cases 16 --out state")
    shutil.copy("right.py", "mine.py")
    irfuzz(f"{TINY} --pass mine.py:fold --cases 16 --out shard")
    ran = irfuzz("merge shard --out state --json")
    assert (ran.status, [finding["state"] for finding in ran.json["findings"]]) == (1, ["not-replayed"])


def test_a_pass_that_exits_as_it_is_imported_is_not_green(irfuzz):
    Path("script.py").write_text("import sys\nsys.exit(0)\n")
    assert irfuzz(f"{TINY} --pass script.py:fold --cases 16").status == 2


def test_a_finding_is_not_fixed_while_its_original_cannot_be_tried(irfuzz):
    shutil.copy("wrong.py", "mine.py")
    line = f"{TINY} --pass mine.py:fold --cases 16 --json"
    manifest = Path(irfuzz(line).json["findings"][0]["dir"], "finding.json")
    stored = json.loads(manifest.read_text())
    manifest.write_text(json.dumps(stored | {"original": "not IR"}))
    shutil.copy("right.py", "mine.py")
    ran = irfuzz(line)
    assert (ran.status, [finding["state"] for finding in ran.json["findings"]]) == (1, ["not-replayed"])

    manifest.write_text(json.dumps(stored | {"failure": stored["failure"] | {"function": "absent"}}))
    ran = irfuzz("report irfuzz-out")
    assert (ran.status, "is damaged" in ran.err) == (2, True)


def test_an_excuse_for_an_unreduced_finding_explains_no_failure(irfuzz, monkeypatch):
    Path("text.py").write_text(ON_TEXT)
    monkeypatch.setattr(JobRunner, "hurried", property(lambda _: True, lambda *_: None))  # as at a deadline
    Path("sub.toml").write_text('extends = "tiny.toml"\noperations = ["sub"]\n')
    line = "run --pass text.py:fold --strategy sub.toml --cases 1 --jobs 1 --seed 1 --json"
    excuse(irfuzz(f"{line} --out first").json["findings"])
    assert reasons(irfuzz(f"{line} --config known.toml")) == (3, ["unexplained-failures"])
