import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from iced_x86 import Decoder, Formatter, FormatterSyntax

from irfuzz import ir
from irfuzz.campaign.guided.pool import Pool
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.coverage import Probe
from irfuzz.process import Limits
from irfuzz.process.trap_handler import CODE

NAME = "opt:instsimplify"
RUN = f"run --pass {NAME} --opt opt-22 --strategy integer --jobs 1 --json"


@pytest.fixture(autouse=True)
def needs_opt(tool):
    tool("opt-22")


def kept(folder="irfuzz-out"):
    return {path.relative_to(folder): path.read_text() for path in Path(folder).glob("corpus/**/*.ll")}


def coverage(ran, name=NAME):
    return ran.json["machine_coverage"][name]


def counts(ran):
    return [target["counts"] | {"cpu_seconds": 0} for target in ran.json["targets"]]


def test_tracing_changes_no_verdict(irfuzz):
    traced, plain = (irfuzz(f"{RUN} --cases 80 --seed 1 {flag}") for flag in ("", "--no-coverage --out plain"))
    assert counts(traced) == counts(plain)
    assert plain.json["machine_coverage"] == {}
    assert 1000 < coverage(traced)["blocks"] < coverage(traced)["blocks_in_functions"]
    assert not kept()
    assert json.loads(Path("irfuzz-out/statistics.json").read_text())["samples"][-1]["blocks"] > 1000


def test_kept_functions_are_reduced_and_reach_the_same_on_the_next_night(irfuzz):
    first = irfuzz(f"{RUN} --feedback --cases 600 --seed 1")
    files = kept()
    assert len(files) == coverage(first)["kept"] == first.json["targets"][0]["corpus"]
    sizes = {path: ir.load(text).definitions[-1].instruction_count for path, text in files.items()}
    reduced, whole = ([n for path, n in sizes.items() if ("whole" in path.name) is wanted] for wanted in (False, True))
    assert sum(reduced) / len(reduced) < sum(whole) / len(whole)

    next(Path("irfuzz-out/corpus").glob("*/*")).joinpath("damaged.ll").write_bytes(b"define \xff")
    second = irfuzz(f"{RUN} --feedback --cases {len(files) + 1} --seed 2")
    assert second.json["cases"] == len(files)
    assert coverage(second)["blocks"] > 0.95 * coverage(first)["blocks"]


def test_shards_join_their_blocks_and_their_functions(irfuzz):
    shards = [irfuzz(f"{RUN} --feedback --cases 60 --seed 1 --shard {k}/2 --out s{k}") for k in (1, 2)]
    merged = irfuzz("merge s1 s2 --out merged --json")
    blocks = [coverage(each)["blocks"] for each in shards]
    assert max(blocks) < coverage(merged)["blocks"] < sum(blocks)
    assert kept("merged") == kept("s1") | kept("s2")


def test_a_focus_is_counted_exactly_and_draws_the_run(irfuzz):
    line = "run --pass llvm:instcombine --strategy integer --jobs 1 --json --seed 1 --cases 400 --focus visitSRem"
    blind, aimed = (coverage(irfuzz(f"{line} {flag}"), "llvm:instcombine") for flag in ("--no-feedback", ""))
    assert 0 < 2 * blind["focus_cases"] < aimed["focus_cases"]
    assert "InstCombinerImpl::" in aimed["darkest"][0]["name"]
    functions = ir.load(irfuzz("gen --strategy integer --seed 1 --count 400").out).definitions
    assert blind["focus_cases"] <= sum(any(i.opcode == "srem" for i in each.instructions()) for each in functions)


def test_a_focus_that_is_missed_is_not_green_and_one_that_is_not_there_is_refused(irfuzz):
    missed = irfuzz(f"{RUN} --cases 16 --seed 1 --focus LoopVectorizePass::run")
    assert (missed.status, [gap["reason"] for gap in missed.json["gaps"]]) == (3, ["focus-missed"])
    for focus, cause in ("noSuchFunction", "no function of that name"), ("Pass.cpp:10-20", "no line table"):
        refused = irfuzz(f"{RUN} --focus {focus}")
        assert (refused.status, cause in refused.err) == (2, True)
    assert irfuzz("run --pass dce --focus f").status == 2


def test_a_batch_with_no_cases_leaves_the_stored_functions_to_be_read():
    stored = {"corpus/pass/integer/own.ll": "text"}
    pool = Pool(stored, np.zeros(1, bool))
    assert pool.to_read("corpus/pass/integer", 0) == {}
    assert pool.to_read("corpus/pass/integer", 5) == stored


def test_a_module_pass_keeps_functions_too(irfuzz):
    ran = irfuzz("run --pass opt:ipsccp --opt opt-22 --strategy integer --jobs 1 --json --feedback --cases 80 --seed 1")
    assert len(kept()) == coverage(ran, "opt:ipsccp")["kept"] > 2


def test_a_run_that_cannot_trace_says_so_and_goes_on(irfuzz):
    Path("wrapper").write_text('#!/bin/sh\nopt-22 "$@"\nexit $?\n')
    Path("wrapper").chmod(0o755)
    ran = irfuzz(f"run --pass {NAME} --opt ./wrapper --strategy integer --jobs 1 --cases 40 --seed 1 --feedback")
    assert ran.status == 0
    assert re.search(r"no coverage: .*exec", ran.out)


def test_a_run_under_another_tracer_goes_on(start, tool):
    words = [tool("strace"), "-f", "-o", "/dev/null", "-e", "trace=none", shutil.which("irfuzz"), *RUN.split()]
    out, _ = (process := start([*words, "--cases", "16", "--seed", "1"])).communicate()
    assert process.returncode == 0
    assert "ptrace" in json.loads(out)["machine_coverage"][NAME]["trouble"]


def test_a_probe_gives_what_is_armed_and_leaves_no_process(tool):
    import psutil

    before = psutil.Process().children()
    text = "define i8 @f(i8 %x) {\n  %y = OP i8 %x, %x\n  ret i8 %y\n}\n"
    with Probe(load_subject("llvm:instcombine", SubjectOptions()).program) as probe:
        common = probe.run(text.replace("OP", "add"), Limits()).blocks
        probe.disarm(common)
        first, again = (probe.run(text.replace("OP", "udiv"), Limits()) for _ in range(2))
        (part,) = probe.parts
        names = [part.binary.name(function) for function in part.binary.functions_of(part.own(first.blocks))]
    assert first.is_complete
    assert not set(first.blocks) & set(common)
    assert len(set(first.blocks) ^ set(again.blocks)) < 20  # hash tables depend on addresses
    assert any("visitUDiv" in name for name in names)
    assert not any("visitAdd" in name for name in names)
    assert psutil.Process().children() == before


def test_the_trap_handler_is_the_code_that_stands_beside_it():
    formatter = Formatter(FormatterSyntax.INTEL)
    formatter.branch_leading_zeros = formatter.show_branch_size = False
    decoded = Decoder(64, bytes.fromhex("".join(encoded for encoded, _ in CODE)))
    assert [formatter.format(each) for each in decoded] == [spelled for _, spelled in CODE]


@pytest.mark.parametrize("name", ["opt:instcombine", "llvm:instcombine,dce"])
def test_a_traced_run_prints_what_an_ordinary_one_does_whoever_mends_its_breakpoints(irfuzz, name):
    tool, text = load_subject(name, SubjectOptions(opt="opt-22")).tool, irfuzz("gen --seed 1 --count 5").out
    with Probe(tool.whole_program(logs=True)) as probe:
        alone = probe.run(text, Limits())
        probe.disarm(alone.blocks[:-2000])
        watched = probe.run(text, Limits(), repeating=alone.blocks[:1])
        refused = probe.run("define i8 @f() {\n  %x = add i8 %x, 1\n  ret i8 %x\n}\n", Limits())
    assert alone.output.decode() == watched.output.decode() == tool.run(text, Limits()).text
    assert (alone.status, watched.status, refused.status) == (0, 0, 1)
    places = [set(zip(each.blocks, each.logged, strict=True)) for each in (alone, watched)]
    assert len(places[0] & places[1]) > 1900  # hash tables depend on addresses
