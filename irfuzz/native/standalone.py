"""A program that shows wrong code without irfuzz: the function, a harness with one input, and a build script."""

from __future__ import annotations

import shlex
from pathlib import Path

from irfuzz import ir
from irfuzz.llvm.llc import Compiled
from irfuzz.native import program
from irfuzz.native.backend import Backend
from irfuzz.native.build import Build
from irfuzz.native.driver import ENTRIES, driver_text
from irfuzz.native.expectation import Expectation
from irfuzz.native.harness import harness_text
from irfuzz.native.plan import Rows, lay_out
from irfuzz.native.routines import routine_text
from irfuzz.native.specimen import Specimen, joined
from irfuzz.process import Limits

FILES = CODE, HARNESS, ROUTINES, SCRIPT = "code.ll", "harness.ll", "routines.ll", "run.sh"
_LINE = "word ................ is ................, and should be ................\n"

_MAIN = """
; The plan ends with one row: a header, the arguments, the result, outside calls and memory.
@plan = internal global [{plan_size} x i64] [{plan}]
; The row as the LangRef has it afterwards, and which of its bits are specified.
@wanted = internal constant [{size} x i64] [{wanted}]
@known = internal constant [{size} x i64] [{known}]
@line = internal global {line}
@digits = internal constant [16 x i8] c"0123456789abcdef"

define internal void @spell(i64 %number, i64 %end) nounwind {{
start:
  br label %digit
digit:
  %rest = phi i64 [ %number, %start ], [ %higher, %digit ]
  %count = phi i64 [ 1, %start ], [ %next, %digit ]
  %low = and i64 %rest, 15
  %from = getelementptr i8, ptr @digits, i64 %low
  %letter = load i8, ptr %from
  %at = sub i64 %end, %count
  %to = getelementptr i8, ptr @line, i64 %at
  store i8 %letter, ptr %to
  %higher = lshr i64 %rest, 4
  %next = add i64 %count, 1
  %more = icmp ule i64 %next, 16
  br i1 %more, label %digit, label %done
done:
  ret void
}}

define void @irfuzz.main() nounwind {{
start:
  call void @irfuzz.run(ptr @plan, ptr @{entries})
  %row = getelementptr i64, ptr @plan, i64 {row}
  br label %test
test:
  %i = phi i64 [ 0, %start ], [ %next, %go.on ]
  %status = phi i64 [ 0, %start ], [ %new.status, %go.on ]
  %known = call i64 @word(ptr @known, i64 %i)
  %all.got = call i64 @word(ptr %row, i64 %i)
  %all.wanted = call i64 @word(ptr @wanted, i64 %i)
  %got = and i64 %all.got, %known
  %wanted = and i64 %all.wanted, %known
  %same = icmp eq i64 %got, %wanted
  br i1 %same, label %go.on, label %report
report:
  call void @spell(i64 %i, i64 21)
  call void @spell(i64 %got, i64 41)
  call void @spell(i64 %wanted, i64 73)
  %line = ptrtoint ptr @line to i64
  call i64 @irfuzz.system(i64 SYS_write, i64 1, i64 %line, i64 {line_size}, i64 0, i64 0, i64 0)
  br label %go.on
go.on:
  %new.status = phi i64 [ %status, %test ], [ 1, %report ]
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, {size}
  br i1 %more, label %test, label %done
done:
  call i64 @irfuzz.system(i64 SYS_exit, i64 %new.status, i64 0, i64 0, i64 0, i64 0, i64 0)
  unreachable
}}
"""


def standalone_files(
    backend: Backend, specimen: Specimen, expectation: Expectation, row: int, emulated: bool, limits: Limits
) -> dict[str, str]:
    """By name. The script's program prints each wrong word and exits with 1, or dies as the code does."""
    code, architecture = joined([specimen], backend.release), backend.architecture
    if architecture is None or not isinstance(compiled := backend.compile(code, limits), Compiled):
        return {}
    build, initial = Build(backend, [specimen], compiled.code), expectation.initial[row : row + 1]
    head, (start,) = lay_out([Rows(0, initial, expectation.regions)])
    plan, wanted, known = [*head, *initial[0].tolist()], expectation.wanted[row], expectation.known[row]
    main = _MAIN.format(
        plan=_words(plan),
        plan_size=len(plan),
        row=start,
        size=len(known),
        wanted=_words((wanted & known).tolist()),
        known=_words(known.tolist()),
        line=ir.const_bytes(_LINE.encode()),
        line_size=len(_LINE),
        entries=ENTRIES,
    )
    files = {CODE: code, HARNESS: harness_text([specimen], build.missing, True) + driver_text(architecture, main)}
    commands = {CODE: backend.command, HARNESS: backend.for_harness(1).command}
    harness = backend.for_harness(1).compile(files[HARNESS], limits)
    if routines := build.routines_with(harness.code) if isinstance(harness, Compiled) else build.routines:
        abi = backend.float_abi
        files[ROUTINES] = "\n".join(routine_text(name, abi.half_as_float) for name in routines)
        commands[ROUTINES] = [f"llc-{ir.LATEST_RELEASE}", "-O1", f"-mtriple={architecture.name}-unknown-linux-gnu"]
        commands[ROUTINES] += [f"-mattr={architecture.routine_features}", *[f"-target-abi={abi.name}"] * bool(abi.name)]
    return files | {SCRIPT: _script(build, commands, emulated)}


def _words(numbers: list[int]) -> str:
    return ", ".join(f"i64 u0x{number:016X}" if number > 9 else f"i64 {number}" for number in numbers)


def _script(build: Build, commands: dict[str, list[str]], emulated: bool) -> str:
    assert build.backend.architecture
    objects = {name: f'"$work/{Path(name).stem}.o"' for name in commands}
    link = [program.linker_name(), *program.link_flags(build.backend.architecture, build.uses_libraries)]
    lines = [
        "#!/bin/sh",
        "# Exits with 0 if the code is right, and with 125 if it cannot be built.",
        'cd "$(dirname "$0")" && work=$(mktemp -d) || exit 125',
        "trap 'rm -r \"$work\"' EXIT",
        *(
            f"{shlex.join(words)} -filetype=obj -o {objects[name]} < {name} || exit 125"
            for name, words in commands.items()
        ),
        f'{shlex.join(link)} {" ".join(objects.values())} -o "$work/program" || exit 125',
        f'{shlex.join(program.emulator(build.backend) if emulated else [])} "$work/program"'.strip(),
    ]
    return "\n".join(lines) + "\n"
