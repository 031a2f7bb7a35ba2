"""Real signals, real processes and a real full disk."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from irfuzz.campaign.store.folder import Store

ENDLESS = "irfuzz run --strategy tiny.toml --time 1h --seed 1 --json"
RUN = "run --strategy tiny.toml --jobs 1 --json"
SHORT = f"{RUN} --cases 16 --seed 1"
# It sleeps where no check of irfuzz would stop it, and starts a program that would outlive it.
STUCK = """
import subprocess, time
from irfuzz import ir

def fold(fn: ir.Function):
    subprocess.Popen(["sleep", "1000"])
    open("stuck", "w")
    time.sleep(1000)
"""


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def stored():
    return list(Path("irfuzz-out/findings").glob("*"))


def assert_whole(folders):
    assert folders
    for folder in folders:
        manifest = json.loads((folder / "finding.json").read_text())
        assert (folder / "src.ll").read_text() == manifest["failure"]["source"]
        assert (folder / "report.md").read_text()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_run_with_a_report_even_while_a_pass_is_stuck(start, wait_for, number):
    Path("stuck.py").write_text(STUCK)
    run = start(f"{ENDLESS} --pass wrong.py:fold --pass stuck.py:fold --jobs 2 --time-limit 1h")
    wait_for(lambda: stored() and Path("stuck").exists())
    family = run.children(recursive=True)
    run.send_signal(number)
    report = json.loads(run.communicate(timeout=60)[0])
    assert (run.returncode, report["interrupted"], report["findings"][0]["kind"]) == (1, True, "miscompile")
    assert Store("irfuzz-out").statistics().total.cases == report["cases"] > 0
    wait_for(lambda: all(map(is_gone, family)))


def test_after_kill_9_no_process_is_left_and_the_next_run_goes_on(start, wait_for, irfuzz):
    pytest.importorskip("atheris")
    Path("stuck.py").write_text(STUCK)
    run = start(f"{ENDLESS} --pass wrong.py:fold --pass stuck.py:fold --engine atheris --jobs 2 --time-limit 1h")
    wait_for(lambda: stored() and Path("stuck").exists())
    family = run.children(recursive=True)
    assert len(family) >= 4
    run.kill()
    wait_for(lambda: all(map(is_gone, family)))
    ran = irfuzz(f"{SHORT} --pass wrong.py:fold")
    assert "still-failing" in [finding["state"] for finding in ran.json["findings"]]
    assert_whole(stored())


def test_a_writer_killed_at_any_moment_leaves_the_finding_whole(irfuzz):
    irfuzz(f"{SHORT} --pass wrong.py:fold")
    store = Store("irfuzz-out")
    before = [finding.id for finding in store.findings()]
    for moment in range(25):
        finding = store.findings()[0]
        if (pid := os.fork()) == 0:
            try:
                while True:
                    finding.failure.source += "; longer\n"
                    store.put(finding, lambda finding: {"report.md": "a report"})
            finally:
                os._exit(1)
        time.sleep(0.01 + moment / 2000)
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        assert [finding.id for finding in store.findings()] == before
        store.prepare()
        assert_whole(stored())


def test_a_killed_worker_costs_no_case(irfuzz):
    Path("killer.py").write_text(
        "import os, right\nfrom irfuzz import ir\n"
        "def fold(fn: ir.Function):\n"
        "    if fn.name == 'f20' and not os.path.exists('killed'):\n"
        "        open('killed', 'w')\n"
        "        os.kill(os.getppid(), 9)\n"
        "    right.fold(fn)\n"
    )
    ran = irfuzz(f"{RUN} --seed 1 --pass killer.py:fold --cases 40")
    assert (ran.status, ran.json["cases"], ran.json["lost_workers"], ran.json["findings"]) == (0, 40, 1, [])


def test_a_batch_that_keeps_killing_its_worker_is_reported_as_unchecked(irfuzz):
    Path("killer.py").write_text(
        "import os, right\nfrom irfuzz import ir\n"
        "def fold(fn: ir.Function):\n"
        "    if fn.name == 'f20':\n"
        "        os.kill(os.getppid(), 9)\n"
        "    right.fold(fn)\n"
    )
    ran = irfuzz(f"{RUN} --seed 1 --pass killer.py:fold --cases 40")
    assert (ran.status, ran.json["cases"], ran.json["errors"], ran.json["findings"]) == (3, 16, 24, [])


@pytest.mark.parametrize("engine", ["random", "atheris"])
def test_a_pass_that_allocates_without_bound_is_a_finding(irfuzz, engine):
    if engine == "atheris":
        pytest.importorskip("atheris")
    Path("hog.py").write_text(
        "from irfuzz import ir\ndef fold(fn: ir.Function):\n    held = []\n"
        "    while any(inst.opcode == 'sub' for inst in fn.instructions()):\n        held.append(bytes(1 << 24))\n"
    )
    ran = irfuzz(f"{RUN} --seed 1 --pass hog.py:fold --memory-limit 64 --cases 8 --engine {engine}")
    assert (ran.status, ran.json["cases"]) == (1, 8)
    assert "memory" in ran.json["findings"][0]["summary"].lower()


def test_two_runs_share_one_folder(start):
    runs = [start(f"irfuzz {RUN} --cases 16 --pass wrong.py:fold --seed {seed}") for seed in (1, 2)]
    reports = [json.loads(run.communicate()[0]) for run in runs]
    assert [run.returncode for run in runs] == [1, 1]
    assert_whole(stored())
    store = Store("irfuzz-out")
    assert len(store.statistics().history) == 2
    assert sum(finding.count for finding in store.findings()) == sum(r["failed"] - r["set_aside"] for r in reports)


def test_a_full_disk_loses_no_finding_and_the_next_run_goes_on():
    if subprocess.run("unshare -rm mount -t tmpfs none .", shell=True, capture_output=True).returncode:
        pytest.skip("this machine lets no process mount a small disk of its own")
    script = f"""
        mkdir disk && mount -t tmpfs -o size=256k none disk
        irfuzz {SHORT} --pass right.py:fold --out disk/out > /dev/null
        cat /dev/zero > disk/filler
        irfuzz {SHORT.replace("--json", "")} --pass wrong.py:fold --out disk/out > full.txt 2> full.err
        echo $? $(ls disk/out/findings)
        irfuzz merge disk/out --out merged > /dev/null
        echo $?
        rm disk/filler
        irfuzz {SHORT} --pass wrong.py:fold --out disk/out > /dev/null
        cp -R disk/out irfuzz-out
    """
    ran = subprocess.run(["unshare", "-rm", "sh", "-c", script], capture_output=True, text=True)
    assert ran.stdout.split() == ["1", "3"]
    assert Store("irfuzz-out").statistics().history[0].cases == 16
    assert "No space left on device" in Path("full.err").read_text()
    assert "was NOT stored" in Path("full.txt").read_text()
    assert "= sub" in Path("full.txt").read_text()
    assert_whole(stored())
