"""A program frozen as it first reads its input, from which each run is forked under `ptrace`. For x86-64 Linux.

What is written into the frozen process, such as a breakpoint, is in every later run at no cost, and no run pays for
the program's start. A run mends its own breakpoints, and stays under the tracer only if some must be put back.
"""

from __future__ import annotations

import ctypes
import math
import mmap
import os
import platform
import resource
import signal
import struct
import subprocess
import sys
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import NamedTuple

from irfuzz.process.isolation import restrict
from irfuzz.process.scratch import scratch_folder
from irfuzz.process.trap_handler import Region, trap_handler
from irfuzz.process.watch import OUTPUT_BYTES, Limits, kill_group

BREAKPOINT = 0xCC
_TRACE_ME, _PEEK_USER, _POKE_USER, _CONTINUE, _STEP, _GET_REGISTERS, _SET_REGISTERS = 0, 3, 6, 7, 9, 12, 13
_DETACH, _TO_SYSTEM_CALL, _SET_OPTIONS = 17, 24, 0x4200
_MARK_SYSTEM_CALLS, _FOLLOW_FORK, _MARK_EXEC, _KILL_WITH_TRACER = 0x1, 0x2, 0x10, 0x100000
_AT_SYSTEM_CALL = signal.SIGTRAP | 0x80
_RAX, _RDI, _ORIGINAL_RAX, _RIP, _REGISTERS = 10, 14, 15, 16, 27  # of `user_regs_struct`
_ARGUMENTS = (_RDI, 13, 12, 7, 9, 8)  # then rsi, rdx, r10, r8 and r9
_READ, _OPEN, _CLOSE, _MMAP, _SIGACTION, _ALARM, _CLONE, _PRCTL = 0, 2, 3, 9, 13, 37, 56, 157
_CLONE_PARENT, _MAP_FIXED, _SET_PARENT_DEATH_SIGNAL = 0x8000, 0x10, 1
_SA_SIGINFO, _SA_RESTORER, _SIGNAL_SET_BYTES = 0x4, 0x4000000, 8
_ANY_ACCESS = mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC
_HANDLER_BYTES, _SCRATCH_BYTES = 1 << 16, 1 << 13
_SYSCALL_BYTES = 2
_START_SECONDS = 60

_ptrace = ctypes.CDLL(None, use_errno=True).ptrace
_ptrace.argtypes = (ctypes.c_long, ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p)
_ptrace.restype = ctypes.c_long

OnTrap = Callable[[int], bytes | None]
"""Hears the address of a breakpoint, and gives the byte that belongs there, or None to end the run."""


class Untraceable(Exception):
    """The program cannot be traced here. The message says why."""


class Overlay(NamedTuple):
    """A file of ours that takes the place of whole pages of code, which are at `offset` in the binary at `path`."""

    address: int
    file: int
    path: str
    offset: int


class Ran(NamedTuple):
    """`status` is the exit status, or minus a signal. `traps` are as `trap_handler` writes them."""

    status: int
    output: bytes
    log: bytes
    traps: bytes


class Tracee:
    """A stopped process of which this thread is the tracer. `status` tells how it last stopped or ended."""

    def __init__(self, pid: int) -> None:
        self.pid, self.status = pid, 0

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
        status = os.waitpid(self.pid, os.WUNTRACED)[1]
        if os.WIFSTOPPED(status):
            self.status = -os.WSTOPSIG(status)
            return status >> 8
        self.pid, self.status = 0, os.waitstatus_to_exitcode(status)
        return 0

    @property
    def registers(self) -> list[int]:
        registers = (ctypes.c_ulong * _REGISTERS)()
        self.request(_GET_REGISTERS, 0, registers)
        return list(registers)

    @registers.setter
    def registers(self, values: list[int]) -> None:
        self.request(_SET_REGISTERS, 0, (ctypes.c_ulong * _REGISTERS)(*values))

    def call(self, before: list[int], number: int, *arguments: int) -> int:
        """Make a system call, given registers that stand just before a `syscall`. Signals on the way are dropped."""
        registers = list(before)
        registers[_RAX] = number
        for register, argument in zip(_ARGUMENTS, (*arguments, *[0] * len(_ARGUMENTS)), strict=False):
            registers[register] = argument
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

    def __init__(
        self, command: Sequence[str], sees_folder: bool, on_load: Callable[[Tracee], None], on_trap: OnTrap
    ) -> None:
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            raise Untraceable("tracing needs x86-64 Linux")
        with ExitStack() as stack:
            self._files = [os.memfd_create("irfuzz") for _ in range(4)]
            self._input, output, self._log, self._traps = self._files
            for file in self._files:
                stack.callback(os.close, file)
            self._on_trap, self._overlaid = on_trap, 0
            folder = stack.enter_context(scratch_folder(command, "" if sees_folder else None))
            try:
                process = subprocess.Popen(
                    command, stdin=self._input, stdout=output, stderr=self._log, pass_fds=[self._traps], cwd=folder,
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

    def _call(self, number: int, *arguments: int) -> int:
        if (result := self.frozen.call(self._before_read, number, *arguments)) < 0:
            raise Untraceable(f"system call {number} failed in the traced process: {os.strerror(-result)}")
        return result

    def lay_over(self, overlays: Sequence[Overlay]) -> None:
        """Once, before any run. The pages are shared with all other programs that get the same files."""
        scratch = self._call(_MMAP, 0, _SCRATCH_BYTES + _HANDLER_BYTES, _ANY_ACCESS, mmap.MAP_PRIVATE | mmap.MAP_ANON)
        handler = scratch + _SCRATCH_BYTES

        def put(content: bytes, address: int = scratch) -> int:
            with self.frozen.memory() as memory:
                os.pwrite(memory, content, address)
            return address

        def map_file(path: str, address: int, length: int, access: int, offset: int) -> int:
            file = self._call(_OPEN, put(os.fsencode(path) + b"\0"), os.O_RDONLY)
            flags = mmap.MAP_PRIVATE | _MAP_FIXED * bool(address)
            address = self._call(_MMAP, address, length, access, flags, file, offset)
            self._call(_CLOSE, file)
            return address

        regions = []
        for address, file, path, offset in overlays:
            length = os.fstat(file).st_size
            map_file(f"/proc/{os.getpid()}/fd/{file}", address, length, _ANY_ACCESS, 0)
            regions.append(Region(address, length, map_file(path, 0, length, mmap.PROT_READ, offset)))
            self._overlaid += length
        put(trap_handler(self._traps, regions), handler)
        by_default = put(bytes(32))
        for number in set(range(1, signal.SIGSYS + 1)) - {signal.SIGKILL, signal.SIGSTOP}:
            self._call(_SIGACTION, number, by_default, 0, _SIGNAL_SET_BYTES)  # or a crash would run LLVM's report
        action = put(struct.pack("<4Q", handler, _SA_SIGINFO | _SA_RESTORER, handler, 0))
        self._call(_SIGACTION, signal.SIGTRAP, action, 0, _SIGNAL_SET_BYTES)

    def run(self, text: bytes, limits: Limits, repeating: Collection[int]) -> Ran:
        """A signal or a limit ends it, and is no error."""
        for file in self._files:
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        os.pwrite(self._input, text, 0)
        with _sharing_a_core(self.frozen.pid) if repeating else nullcontext():
            child = Tracee(self._call(_CLONE, _CLONE_PARENT | signal.SIGCHLD))
            try:
                child.wait()
                child.request(_SET_OPTIONS, 0, _MARK_SYSTEM_CALLS | _KILL_WITH_TRACER)
                restrict(child.pid, replace(limits, memory=limits.memory and limits.memory + self._overlaid))
                with suppress(ValueError, PermissionError):  # it is lower already
                    resource.prlimit(child.pid, resource.RLIMIT_FSIZE, (OUTPUT_BYTES, OUTPUT_BYTES))
                child.call(self._before_read, _ALARM, math.ceil(10 * limits.seconds))  # should it sleep
                child.call(self._before_read, _PRCTL, _SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
                child.registers = self._before_read
                if repeating:
                    child.finish(self._note_trap, repeating)
                else:
                    child.resume(_DETACH)
                return Ran(child.status, *(os.pread(file, os.fstat(file).st_size, 0) for file in self._files[1:]))
            finally:
                child.kill()

    def _note_trap(self, address: int) -> bytes | None:
        if (byte := self._on_trap(address)) is not None:
            os.write(self._traps, struct.pack("<2Q", address, os.lseek(self._log, 0, os.SEEK_CUR)))
        return byte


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
            os.sched_setaffinity(pid, cores)
