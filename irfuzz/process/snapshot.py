"""A program frozen as it first reads its input, from which each run is forked under `ptrace`. For x86-64 Linux.

What is written into the frozen process, such as a breakpoint, is in every later run at no cost, and no run pays for
the program's start.
"""

from __future__ import annotations

import ctypes
import math
import os
import platform
import signal
import subprocess
import sys
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from irfuzz.process.isolation import restrict
from irfuzz.process.scratch import scratch_folder
from irfuzz.process.watch import Limits, kill_group

BREAKPOINT = 0xCC
_TRACE_ME, _PEEK_USER, _POKE_USER, _CONTINUE, _STEP, _GET_REGISTERS, _SET_REGISTERS = 0, 3, 6, 7, 9, 12, 13
_TO_SYSTEM_CALL, _SET_OPTIONS = 24, 0x4200
_MARK_SYSTEM_CALLS, _FOLLOW_FORK, _MARK_EXEC, _KILL_WITH_TRACER = 0x1, 0x2, 0x10, 0x100000
_AT_SYSTEM_CALL = signal.SIGTRAP | 0x80
_RAX, _RSI, _RDI, _ORIGINAL_RAX, _RIP, _REGISTERS = 10, 13, 14, 15, 16, 27  # of `user_regs_struct`
_READ, _CLOSE, _ALARM, _CLONE = 0, 3, 37, 56
_CLONE_PARENT = 0x8000
_SYSCALL_BYTES = 2
_START_SECONDS = 60

_ptrace = ctypes.CDLL(None, use_errno=True).ptrace
_ptrace.argtypes = (ctypes.c_long, ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p)
_ptrace.restype = ctypes.c_long

OnTrap = Callable[[int], bytes | None]
"""Hears the address of a breakpoint, and gives the byte that belongs there, or None to end the run."""


class Untraceable(Exception):
    """The program cannot be traced here. The message says why."""


class Tracee:
    """A stopped process of which this thread is the tracer."""

    def __init__(self, pid: int) -> None:
        self.pid = pid

    def request(self, request: int, address: int = 0, data: object = 0) -> int:
        result: int = _ptrace(request, self.pid, address, data)
        if result == -1 and request != _PEEK_USER:
            raise Untraceable(f"ptrace failed: {os.strerror(ctypes.get_errno())}")
        return result

    def resume(self, how: int, deliver: int = 0) -> int:
        """Returns why it stopped again: a signal, with any event above its eight bits. 0 if it has ended."""
        self.request(how, 0, deliver)
        return self.wait()

    def wait(self) -> int:
        status = os.waitpid(self.pid, 0)[1]
        if os.WIFSTOPPED(status):
            return status >> 8
        self.pid = 0
        return 0

    @property
    def registers(self) -> list[int]:
        registers = (ctypes.c_ulong * _REGISTERS)()
        self.request(_GET_REGISTERS, 0, registers)
        return list(registers)

    @registers.setter
    def registers(self, values: list[int]) -> None:
        self.request(_SET_REGISTERS, 0, (ctypes.c_ulong * _REGISTERS)(*values))

    def call(self, before: list[int], number: int, argument: int) -> int:
        """Make a system call, given registers that stand just before a `syscall`. Signals on the way are dropped."""
        registers = list(before)
        registers[_RAX], registers[_RDI], registers[_RSI] = number, argument, 0
        self.registers = registers
        while (stop := self.resume(_STEP)) != signal.SIGTRAP:
            if not stop:
                raise Untraceable("the traced process was killed")
        return ctypes.c_long(self.registers[_RAX]).value

    @contextmanager
    def memory(self) -> Iterator[int]:
        """A file whose offsets are its addresses. Writing to it changes even read-only code, for it alone."""
        try:
            with open(f"/proc/{self.pid}/mem", "r+b", buffering=0) as memory:
                yield memory.fileno()
        except OSError as error:
            raise Untraceable(f"cannot change the traced process's memory: {error.strerror}") from None

    def mend(self, memory: int, on_trap: OnTrap) -> int | None:
        """Take away the breakpoint that it stopped at, and wind it back to that address. None if it must not go on."""
        address: int = _ptrace(_PEEK_USER, self.pid, 8 * _RIP, 0) - 1
        if (byte := on_trap(address)) is None:
            return None
        os.pwrite(memory, byte, address)
        _ptrace(_POKE_USER, self.pid, 8 * _RIP, address)
        return address

    def finish(self, on_trap: OnTrap, repeating: Container[int]) -> None:
        """Run to the end or to a signal. A `repeating` breakpoint is put back at the next system call."""
        lifted: list[int] = []
        with self.memory() as memory:
            while True:
                stop = self.resume(_TO_SYSTEM_CALL if lifted else _CONTINUE)
                if stop == _AT_SYSTEM_CALL:
                    while lifted:
                        os.pwrite(memory, bytes([BREAKPOINT]), lifted.pop())
                elif stop != signal.SIGTRAP or not (address := self.mend(memory, on_trap)):
                    return
                elif address in repeating:
                    lifted.append(address)

    def kill(self) -> None:
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)
            while self.wait():
                pass


class Snapshot:
    """`on_load` hears when the starting program may have loaded a library. Only its own thread may use it."""

    def __init__(self, command: Sequence[str], on_load: Callable[[Tracee], None], on_trap: OnTrap) -> None:
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            raise Untraceable("tracing needs x86-64 Linux")
        with ExitStack() as stack:
            self._input, self._log = (os.memfd_create("irfuzz") for _ in range(2))
            stack.callback(os.close, self._input)
            stack.callback(os.close, self._log)
            folder = stack.enter_context(scratch_folder(command, None))
            try:
                process = subprocess.Popen(
                    command, stdin=self._input, stdout=subprocess.DEVNULL, stderr=self._log, cwd=folder,
                    env={**os.environ, "PWD": folder}, process_group=0, preexec_fn=_ask_to_be_traced,
                )  # fmt: skip
            except subprocess.SubprocessError:
                raise Untraceable("this system does not allow ptrace") from None
            except OSError as error:
                raise Untraceable(f"cannot run {command[0]}: {error.strerror}") from None
            process.returncode = 0  # its tracer waits for it, and Popen must not
            self.frozen = Tracee(process.pid)
            stack.callback(self.frozen.kill)
            stack.callback(kill_group, process.pid)
            self._before_read = self._start(on_load, on_trap)
            self.close = stack.pop_all().close

    def _start(self, on_load: Callable[[Tracee], None], on_trap: OnTrap) -> list[int]:
        frozen, options = self.frozen, _MARK_SYSTEM_CALLS | _MARK_EXEC | _KILL_WITH_TRACER
        stop = frozen.wait()
        frozen.request(_SET_OPTIONS, 0, options)
        while stop and (stop := frozen.resume(_TO_SYSTEM_CALL, stop if _is_for_the_program(stop) else 0)):
            if stop == signal.SIGALRM:
                break
            if stop == signal.SIGTRAP:
                with frozen.memory() as memory:
                    if not frozen.mend(memory, on_trap):
                        break
            elif stop == _AT_SYSTEM_CALL and (registers := frozen.registers)[_ORIGINAL_RAX] == _CLOSE:
                on_load(frozen)
            elif stop == _AT_SYSTEM_CALL and (registers[_ORIGINAL_RAX], registers[_RDI]) == (_READ, 0):
                frozen.resume(_TO_SYSTEM_CALL)  # the input is empty yet, so the read can be made again
                frozen.request(_SET_OPTIONS, 0, options | _FOLLOW_FORK)
                registers[_RIP] -= _SYSCALL_BYTES
                registers[_RAX], registers[_ORIGINAL_RAX] = _READ, 2**64 - 1
                return registers
        raise Untraceable("the program does not read its input itself; a wrapper script must `exec` it")

    @property
    def logged(self) -> int:
        """How many bytes the run has written to its standard error so far."""
        return os.lseek(self._log, 0, os.SEEK_CUR)

    def run(self, text: bytes, limits: Limits, on_trap: OnTrap, repeating: Container[int]) -> tuple[bool, bytes]:
        """Whether it ran to its end, and its standard error. A signal or a limit ends it, and is no error."""
        for file, content in (self._input, text), (self._log, b""):
            os.ftruncate(file, 0)
            os.pwrite(file, content, 0)
            os.lseek(file, 0, os.SEEK_SET)
        with _sharing_a_core(self.frozen.pid):
            if (pid := self.frozen.call(self._before_read, _CLONE, _CLONE_PARENT | signal.SIGCHLD)) < 0:
                raise Untraceable(f"the traced process cannot fork: {os.strerror(-pid)}")
            child = Tracee(pid)
            try:
                child.wait()
                child.request(_SET_OPTIONS, 0, _MARK_SYSTEM_CALLS | _KILL_WITH_TRACER)
                restrict(pid, limits)
                child.call(self._before_read, _ALARM, math.ceil(10 * limits.seconds))  # should it sleep
                child.registers = self._before_read
                child.finish(on_trap, repeating)
                return not child.pid, os.pread(self._log, self.logged, 0)
            finally:
                child.kill()


def _ask_to_be_traced() -> None:
    signal.alarm(_START_SECONDS)
    Tracee(0).request(_TRACE_ME)


def _is_for_the_program(stop: int) -> bool:
    return stop & 0x7F != signal.SIGTRAP


@contextmanager
def _sharing_a_core(pid: int) -> Iterator[None]:
    """Tracer and tracee take turns, and waking one on another core costs several times more."""
    cores, here = os.sched_getaffinity(0), {ctypes.CDLL(None).sched_getcpu()}
    try:
        with suppress(OSError):
            os.sched_setaffinity(0, here)
            os.sched_setaffinity(pid, here)
        yield
    finally:
        with suppress(OSError):
            os.sched_setaffinity(0, cores)
