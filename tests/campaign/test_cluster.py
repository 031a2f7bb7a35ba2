"""A real scheduler and workers, on loopback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from irfuzz.campaign import loop

distributed = pytest.importorskip("distributed")

from irfuzz.campaign.workers import cluster  # noqa: E402  (it needs Dask)

CAMPAIGN = "run --pass passes/mine.py:fold --strategy tiny.toml --cases 300 --seed 1 --json"
# The worker that first meets case 100 says who it is, and waits to be killed.
MINE = """
import os, time
import helper
from irfuzz import ir

def fold(fn: ir.Function):
    flag = os.environ.get("WHO")
    if flag and fn.name == "f100" and not os.path.exists(flag):
        with open(flag + ".new", "w") as file:
            file.write(os.environ["NAME"] + " " + __file__)
        os.rename(flag + ".new", flag)
        time.sleep(1000)
    helper.fold(fn)
"""


QUIET = {"cwd": "far", "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOOPBACK = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"


@pytest.fixture
def address(start, wait_for):
    Path("far").mkdir()
    start(f"dask scheduler {LOOPBACK} --port 0 --scheduler-file scheduler.json", **QUIET)
    written = wait_for(lambda: Path("far/scheduler.json").exists() and Path("far/scheduler.json").read_text())
    return json.loads(written)["address"]


def test_a_campaign_on_dask_survives_a_killed_worker_and_finds_what_a_local_one_does(
    irfuzz, start, wait_for, project, monkeypatch, address
):
    Path("passes").mkdir()
    Path("passes/mine.py").write_text(MINE)
    Path("wrong.py").rename("passes/helper.py")
    monkeypatch.delitem(sys.modules, "helper", raising=False)
    local = irfuzz(f"{CAMPAIGN} --jobs 1 --out local").json

    workers = {}
    for name in "ab":
        with monkeypatch.context() as patch:
            patch.setenv("NAME", name)
            patch.setenv("WHO", str(project / "who"))
            patch.setenv("TMPDIR", str(project / "far"))
            workers[name] = start(f"dask worker {address} {LOOPBACK} --nthreads 1 --no-nanny", **QUIET)

    run = start(f"irfuzz {CAMPAIGN} --scheduler {address} --time-limit 1h")
    wait_for(lambda: Path("who").exists() or run.poll() is not None)
    name, file = Path("who").read_text().split()
    assert Path(file).is_relative_to(project / "far")
    workers[name].kill()
    remote = json.loads(run.communicate(timeout=120)[0])

    def essence(report):
        findings = [(finding["id"], finding["count"]) for finding in report["findings"]]
        # The branches differ, as only the workers have WHO.
        lines = {name: (each["lines"], each["unreached"]) for name, each in report["coverage"].items()}
        return report["cases"], report["failed"], lines, findings

    assert run.returncode == 1
    assert essence(remote) == essence(local)


def test_a_run_whose_workers_are_all_gone_ends_and_is_not_green(irfuzz, start, address, project, monkeypatch):
    monkeypatch.setattr(loop, "MAX_DESERTED_SECONDS", 0)
    worker = start(f"dask worker {address} {LOOPBACK} --nthreads 1 --no-nanny", **QUIET)
    Path("killer.py").write_text(
        "import os, right\ndef fold(fn):\n"
        f"    if fn.name == 'f900':\n        os.kill({worker.pid}, 9)\n    right.fold(fn)\n"
    )
    monkeypatch.delitem(sys.modules, "right", raising=False)
    ran = irfuzz(f"run --pass killer.py:fold --strategy tiny.toml --cases 2000 --seed 1 --scheduler {address} --json")
    assert (ran.status, [gap["reason"] for gap in ran.json["gaps"]]) == (3, ["no-workers"])
    assert ran.json["checked"] > 0


def test_a_run_ends_if_its_only_worker_comes_late_and_dies_with_its_results(
    irfuzz, start, wait_for, address, project, monkeypatch
):
    monkeypatch.setattr(loop, "MAX_DESERTED_SECONDS", 0)
    monkeypatch.setattr(cluster, "FETCH_SECONDS", 0.5)
    wait = cluster.DaskPool.wait

    def wait_after_a_worker_came_and_went(pool, seconds):
        monkeypatch.setattr(cluster.DaskPool, "wait", wait)
        worker = start(f"dask worker {address} {LOOPBACK} --nthreads 1 --no-nanny", **QUIET)
        with distributed.Client(address, set_as_default=False) as client:
            wait_for(lambda: sum(map(len, client.has_what().values())) > pool.size)  # the setup, and each job's result
        worker.kill()
        worker.wait()
        return wait(pool, seconds)

    monkeypatch.setattr(cluster.DaskPool, "wait", wait_after_a_worker_came_and_went)
    ran = irfuzz(f"run --pass right.py:fold --strategy tiny.toml --cases 2000 --seed 1 --scheduler {address} --json")
    assert ran.status == 3
    assert "no-workers" in [gap["reason"] for gap in ran.json["gaps"]]
