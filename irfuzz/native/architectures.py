"""What differs between the processors that code can run on: the few lines of assembly, and the tools."""

from __future__ import annotations

from dataclasses import dataclass

from irfuzz.native.rows import STACK, WORD

_STACK = STACK * WORD
_PATTERN = 0x5A3C_96E1_C3A5_7E00  # plus its number, in each register that a callee must keep


@dataclass(frozen=True, slots=True)
class Architecture:
    """`guard` is the body of `irfuzz.guard(row, function, thunk)`, which calls `thunk(row, function)`.

    It returns 0 unless the call changed a register that it must keep, and `irfuzz.escape(row)` makes it return at once.
    `routine_features` are what the runtime routines may use, and `debian` is the suffix of Debian's packages.
    """

    name: str
    title: str
    debian: str
    loader: str
    routine_features: str
    start: str
    guard: tuple[str, ...]
    system_call: str
    system_calls: dict[str, int]

    def __hash__(self) -> int:
        return hash(self.name)


def _x86_guard() -> tuple[str, ...]:
    kept = {f"%{name}": _PATTERN + number for number, name in enumerate(("rbx", "rbp", "r12", "r13", "r14", "r15"))}
    return (
        *(f"push {name}; movabs ${value}, {name}" for name, value in kept.items()),
        f"push %rax; mov %rsp, {_STACK}(%rdi); call *%rdx; jmp 1f",
        f"irfuzz.escape: mov {_STACK}(%rdi), %rsp; fninit",
        "1: pop %rax; xor %eax, %eax",
        *(f"movabs ${kept[name]}, %rdx; xor {name}, %rdx; or %rdx, %rax; pop {name}" for name in reversed(kept)),
        "ret",
    )


def _aarch64_guard() -> tuple[str, ...]:
    kept = list(enumerate([*(f"x{number}" for number in range(19, 30)), *(f"d{number}" for number in range(8, 16))]))
    move = {"x": "mov", "d": "fmov"}
    pattern = "; ".join(f"movk x9, #{_PATTERN >> shift & 0xFFFF}, lsl #{shift}" for shift in range(0, 64, 16))
    return (
        f"sub sp, sp, #160; str x30, [sp, #152]; {pattern}",
        *(f"str {name}, [sp, #{8 * i}]; add x10, x9, #{i}; {move[name[0]]} {name}, x10" for i, name in kept),
        f"mov x9, sp; str x9, [x0, #{_STACK}]; blr x2; b 1f",
        f"irfuzz.escape: ldr x9, [x0, #{_STACK}]; mov sp, x9",
        f"1: mov x0, #0; {pattern}",
        *(
            f"{move[name[0]]} x10, {name}; sub x10, x10, #{i}; eor x10, x10, x9; orr x0, x0, x10; "
            f"ldr {name}, [sp, #{8 * i}]"
            for i, name in kept
        ),
        "ldr x30, [sp, #152]; add sp, sp, #160; ret",
    )


def _riscv_guard() -> tuple[str, ...]:
    return (
        f"addi sp, sp, -112; sd ra, 96(sp); li t0, {_PATTERN}",
        *(f"sd s{i}, {8 * i}(sp); addi s{i}, t0, {i}" for i in range(12)),
        f"sd sp, {_STACK}(a0); jalr a2; j 1f",
        f"irfuzz.escape: ld sp, {_STACK}(a0)",
        f"1: li a0, 0; li t0, {_PATTERN}",
        *(f"addi t1, t0, {i}; xor t1, t1, s{i}; or a0, a0, t1; ld s{i}, {8 * i}(sp)" for i in range(12)),
        "ld ra, 96(sp); addi sp, sp, 112; ret",
    )


_GENERIC_CALLS = {"openat": 56, "lseek": 62, "write": 64, "exit": 93, "prctl": 167, "mmap": 222}

X86_64 = Architecture(
    "x86_64",
    "x86-64",
    "amd64",
    "ld-linux-x86-64.so.2",
    "+sse4.1,+f16c,+fma",
    "call irfuzz.main",
    _x86_guard(),
    '"syscall", "={rax},{rax},{rdi},{rsi},{rdx},{r10},{r8},{r9},~{rcx},~{r11},~{memory}"',
    {"openat": 257, "lseek": 8, "write": 1, "exit": 60, "prctl": 157, "mmap": 9},
)
AARCH64 = Architecture(
    "aarch64",
    "AArch64",
    "arm64",
    "ld-linux-aarch64.so.1",
    "+neon",
    "bl irfuzz.main",
    (".arch_extension fp", *_aarch64_guard()),
    '"svc #0", "={x0},{x8},{x0},{x1},{x2},{x3},{x4},{x5},~{memory}"',
    _GENERIC_CALLS,
)
RISCV64 = Architecture(
    "riscv64",
    "RISC-V",
    "riscv64",
    "ld-linux-riscv64-lp64d.so.1",
    "+m,+f,+d,+zfh",
    "call irfuzz.main",
    _riscv_guard(),
    '"ecall", "={x10},{x17},{x10},{x11},{x12},{x13},{x14},{x15},~{memory}"',
    _GENERIC_CALLS,
)
_BY_NAME = {
    **dict.fromkeys(("x86_64", "x86_64h", "amd64"), X86_64),
    **dict.fromkeys(("aarch64", "arm64"), AARCH64),
    "riscv64": RISCV64,
}
# These systems have other object files or calling conventions than Linux.
_FOREIGN = ("darwin", "macos", "ios", "tvos", "watchos", "xros", "win", "mingw", "cygwin", "uefi", "macho", "coff")


def architecture_of(triple: str) -> Architecture | None:
    return None if "x32" in triple or "ilp32" in triple else _BY_NAME.get(triple.partition("-")[0])


def runnable_triple(triple: str) -> str:
    """The triple itself if its code runs under Linux, and else Linux on the same architecture."""
    architecture = architecture_of(triple)
    is_foreign = any(part.startswith(_FOREIGN) for part in triple.split("-")[1:])
    return f"{architecture.name}-unknown-linux-gnu" if architecture and is_foreign else triple
