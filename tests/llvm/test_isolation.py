import ctypes
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from irfuzz.process import Death, Limits, Output, isolated, isolated_map, run_program

QUICK = Limits(seconds=0.2, memory=64 << 20)


def spin():
    while True:
        pass


def hoard():
    held = []
    while True:
        held.append(bytearray(1 << 22))


@pytest.mark.parametrize(
    ("misbehave", "cause", "summary"),
    [
        (lambda: ctypes.string_at(0), "crash", "killed by SIGSEGV"),
        (lambda: os._exit(0), "crash", "exited with status 0"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "crash", "killed by SIGKILL"),
        (spin, "hang", "did not end within the time limit"),
        (lambda: time.sleep(1000), "hang", "did not end within the time limit"),
        (lambda: os.kill(os.getpid(), signal.SIGSTOP), "hang", "did not end within the time limit"),
        (lambda: os.system("while :; do :; done"), "hang", "did not end within the time limit"),
        (hoard, "memory", "ran past the memory limit"),
    ],
)
def test_only_the_item_that_dies_is_blamed(misbehave, cause, summary):
    limits = Limits(5, QUICK.memory) if cause == "memory" else QUICK
    first, death, last = isolated_map(lambda item: misbehave() if item == 1 else item, range(3), limits)
    assert (first, last) == (0, 2)
    assert (death.cause, death.summary) == (cause, summary)


def test_damage_from_an_earlier_item_is_not_blamed_on_a_later_one():
    seen = []

    def die_on_second_call(item):
        seen.append(item)
        return os.abort() if len(seen) == 2 else item

    shared = []
    results = isolated_map(
        die_on_second_call, range(4), Limits(), on_shared_crash=lambda begun, _: shared.append(begun)
    )
    assert (results, shared) == ([0, 1, 2, 3], [range(2), range(1, 3), range(2, 4)])


@pytest.mark.parametrize(
    "script", ["kill -STOP $$", "sh -c 'kill -STOP $$'; true", "while :; do echo; sleep 0.1; done"]
)
def test_a_program_that_stops_or_trickles_is_a_hang(script):
    assert run_program(["sh", "-c", script], b"", QUICK).cause == "hang"


def test_children_are_watched_where_there_is_no_waitid(monkeypatch):
    monkeypatch.delattr(os, "waitid")
    assert isolated(lambda: 7, Limits()) == 7
    assert isolated(os.abort, Limits()).status == -signal.SIGABRT
    assert run_program(["sh", "-c", "exit 3"], b"", Limits()).status == 3


def test_a_system_without_fork_is_refused():
    code = "import os; del os.fork; from irfuzz.cli import main; main()"
    ran = subprocess.run([sys.executable, "-c", code, "run"], capture_output=True, text=True)
    assert (ran.returncode, "WSL" in ran.stderr, "Traceback" in ran.stderr) == (2, True, False)


def test_a_child_killed_once_from_outside_is_run_again(tmp_path):
    def work():
        if not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return "done"

    assert isolated(work, Limits()) == "done"


def test_after_one_hang_later_ones_are_no_verdict_unless_patient():
    assert [death.cause for death in isolated_map(lambda _: spin(), range(2), QUICK)] == ["hang", "abandoned"]
    assert [death.cause for death in isolated_map(lambda _: spin(), range(2), QUICK, patient=True)] == ["hang"] * 2


def test_an_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        isolated(lambda: 1 // 0, Limits())


def test_a_program_gets_and_gives_more_than_a_pipe_holds():
    assert run_program(["cat"], b"x" * 500_000, Limits()) == Output("x" * 500_000, "")


def test_a_program_that_ignores_its_input_or_leaves_a_child_still_ends():
    assert run_program(["sh", "-c", "sleep 1000 & echo done"], b"x" * 500_000, Limits()) == Output("done\n", "")


def test_a_failing_program_keeps_its_last_words():
    assert run_program(["sh", "-c", "echo oops >&2; exit 3"], b"", Limits()) == Death("crash", 3, "oops\n")


@pytest.mark.parametrize(
    ("code", "cause"),
    [("while True: pass", "hang"), ("x = []\nwhile True: x.append(bytearray(1 << 22))", "memory")],
)
def test_limits_hold_for_programs(code, cause):
    command = [sys.executable, "-S", "-c", f"import sys; sys.stdin.read()\n{code}"]
    assert run_program(command, b"", Limits(1, 64 << 20)).cause == cause


def test_nothing_outlives_a_caller_killed_with_signal_9(tmp_path):
    code = """if True:
        import sys
        from irfuzz.process import Limits, isolated, run_program
        script = ["sh", "-c", 'cat; sleep 1000 & touch "$0"; wait', sys.argv[1]]
        isolated(lambda: run_program(script, b"", Limits(600)), Limits(600))
    """
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "started"]) as caller:
        while not (tmp_path / "started").exists():
            assert caller.poll() is None
            time.sleep(0.02)
        descendants = psutil.Process(caller.pid).children(recursive=True)
        caller.kill()
    assert len(descendants) >= 3  # the fork, the shell, and what the shell started

    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    for _ in range(3000):
        if all(map(is_gone, descendants)):
            return
        time.sleep(0.02)
    pytest.fail("a process was left behind")
