"""Faults planted in the fast allocator, which the checks must catch on generated functions."""

import os
import random
import re
import signal
from collections import defaultdict
from itertools import chain, count
from pathlib import Path

import pytest

import irfuzz
from irfuzz import ir, x86
from irfuzz.check.oracles.native_runs import compare_native
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.native.assemble import assembled
from irfuzz.process import Limits
from irfuzz.reduce import reduce
from irfuzz.x86.emit import emit_assembly


@pytest.fixture(scope="module")
def functions():
    strategy, module = load_strategy("registers"), ir.Module()
    return [generate(case_bytes(0, index, strategy), strategy, f"f{index}", module) for index in range(24)]


class MissedSpill(x86.FastAllocator):
    def spill(self, value, register, before):
        if not before.opcode.is_terminator:
            super().spill(value, register, before)


class WrongSlot(x86.FastAllocator):
    def reload(self, value, inst, spared):
        register = super().reload(value, inst, spared)
        if inst.previous.uses == [x86.slot(1)]:
            inst.previous.uses = [x86.slot(0)]
        return register


class ClobberedAcrossCall(x86.FastAllocator):
    def vacate_clobbered(self, inst):
        for register in inst.opcode.clobbers:
            if register is not x86.PhysReg.R10:
                self.evict(register, inst)


class Unsaved(x86.FastAllocator):
    def run(self):
        super().run()
        self.function.saved.discard(x86.PhysReg.RBX)


class StaleLocation(x86.FastAllocator):
    """Goes on placing a dead value in the register that it last had."""

    def place_debug_value(self, inst):
        self.last_homes = {**getattr(self, "last_homes", {}), **self.homes}
        if inst.uses[0] in self.last_homes and inst.uses[0] not in self.stored:
            inst.uses[0] = self.last_homes[inst.uses[0]]
        else:
            super().place_debug_value(inst)


class DebugValueIsAUse(x86.FastAllocator):
    """Right, but a DBG_VALUE makes its value the most recently used."""

    def place_debug_value(self, inst):
        if (value := inst.uses[0]) in self.homes:
            self.homes[value] = self.homes.pop(value)
        super().place_debug_value(inst)


class Unsteady(x86.FastAllocator):
    numbers = count()

    def slot_of(self, value):
        return self.slots.setdefault(value, x86.slot(next(self.numbers)))


class Leaky(x86.FastAllocator):
    def spill(self, value, register, before):
        x86.MachineInstr(x86.COPY, [register], [register])
        super().spill(value, register, before)


def subject_for(planted, **options):
    return load_subject(irfuzz.register_allocator(lambda fn: planted(fn).run()), SubjectOptions(**options))


def failures_of(subject, functions):
    return [failure for outcome in subject.examine(functions) for failure in outcome.failures]


def test_the_fast_allocator_passes_all_three_checks(functions):
    outcomes = load_subject("regalloc-fast").examine(functions)
    assert {outcome.status for outcome in outcomes} <= {Status.OK, Status.INCONCLUSIVE}
    assert sum(outcome.status is Status.OK and "allocator: spilled" in outcome.tallies for outcome in outcomes) >= 18


@pytest.mark.parametrize(
    ("planted", "kind", "site"),
    [
        (MissedSpill, Kind.MISCOMPILE, "wrong-value"),
        (WrongSlot, Kind.MISCOMPILE, "wrong-value"),
        (ClobberedAcrossCall, Kind.MISCOMPILE, "clobbered-by-call"),
        (Unsaved, Kind.MISCOMPILE, "callee-saved"),
        (StaleLocation, Kind.DEBUG_INFO, "stale-debug-location"),
        (DebugValueIsAUse, Kind.DEBUG_INFO, "debug-changes-code"),
        (Unsteady, Kind.NONDETERMINISM, "the output differs between runs"),
    ],
)
def test_a_planted_fault_is_caught_and_named(functions, planted, kind, site):
    failures = failures_of(subject_for(planted, jit=False), functions)
    assert {failure.site for failure in failures if failure.kind is kind} == {site}
    assert all(x86.parse(failure.target).name.name == failure.function for failure in failures)


def run_natively(planted, functions):
    machines = [x86.lower(function) for function in functions]
    for machine in machines:
        planted(machine).run()
    return run_allocated(functions, machines)


def run_allocated(functions, machines):
    cases = []
    for index, (function, machine) in enumerate(zip(functions, machines, strict=True)):
        assembly = emit_assembly(machine, f"irfuzz.asm.{index}", len(function.args))
        cases.append((function, [assembled(function, assembly)]))
    return [result for (result,) in compare_native(cases, Limits(seconds=0.3))]


@pytest.mark.parametrize("planted", [MissedSpill, WrongSlot, ClobberedAcrossCall, Unsaved])
def test_running_the_code_catches_a_planted_fault_by_itself(functions, planted):
    assert Status.FAILED in [result.status for result in run_natively(planted, functions[:10])]


def test_every_random_edit_that_the_symbolic_check_accepts_runs_right(functions):
    rng, accepted, rejected = random.Random(0), [], 0
    for function in functions[:12]:
        original = x86.lower(function).clone(debug_values=False)
        machine = original.clone()
        x86.FastAllocator(machine).run()
        for _ in range(25):
            edited = machine.clone()
            stray = x86.MachineInstr(x86.COPY, [rng.choice(x86.REGISTERS)], [rng.choice(x86.REGISTERS)])
            stray.insert_before(rng.choice(list(edited.instructions())))
            if x86.check_allocation(original, edited):
                rejected += 1
            else:
                machine = edited
        accepted.append(machine)
    assert 60 < rejected < 240
    assert Status.FAILED not in [result.status for result in run_allocated(functions[:12], accepted)]


@irfuzz.register_allocator
def colouring(fn):
    """Unlike the fast allocator: values keep one place in all blocks, and a copy shares its source's if it can."""
    liveness, clashes, places = x86.Liveness(fn), defaultdict(set), {register: register for register in x86.REGISTERS}
    for label, block in fn.blocks.items():
        live = set(liveness.live_out[label])
        for inst in reversed([inst for inst in block if inst.opcode is not x86.DBG_VALUE]):
            for written in (*inst.defs, *inst.opcode.clobbers):
                for other in live - {*inst.defs, *(inst.uses if inst.opcode is x86.COPY else ())}:
                    clashes[written].add(other)
                    clashes[other].add(written)
            live = live - set(inst.defs) | {use for use in inst.uses if isinstance(use, x86.VirtReg | x86.PhysReg)}
    scratch = (x86.PhysReg.R10, x86.PhysReg.R11)
    for inst in fn.instructions():
        for value in set(inst.defs) - places.keys():
            taken = {places.get(other) for other in clashes[value]} | {*scratch, None}
            hint = places.get(inst.uses[0]) if inst.opcode is x86.COPY else None
            places[value] = next(p for p in chain([hint], x86.REGISTERS, map(x86.slot, count())) if p not in taken)
    fn.saved = {place for value, place in places.items() if value != place and place in x86.CALLEE_SAVED}
    for inst in fn.instructions():
        inst.defs, inst.uses = [places[d] for d in inst.defs], [places.get(use, use) for use in inst.uses]
        if inst.opcode is x86.DBG_VALUE:
            inst.uses[0] = None
        elif inst.opcode is x86.COPY and inst.defs == inst.uses:
            inst.erase()
        else:
            for i, place in enumerate(inst.uses):
                if isinstance(place, x86.Slot):
                    inst.uses[i] = x86.MachineInstr(x86.RELOAD, [scratch[i]], [place]).insert_before(inst).defs[0]
            if inst.defs and isinstance(place := inst.defs[0], x86.Slot):
                inst.defs[0] = x86.MachineInstr(x86.SPILL, [place], scratch[:1]).insert_after(inst).uses[0]


def test_a_right_allocator_of_another_design_raises_no_alarm(functions):
    statuses = [outcome.status for outcome in load_subject(colouring).examine(functions)]
    assert Status.FAILED not in statuses
    assert statuses.count(Status.OK) >= 18


def test_native_code_that_never_ends_is_a_failure():
    class NeverStoresTheCounter(x86.FastAllocator):
        def spill(self, value, register, before):
            if not before.block.label.startswith("bb.edge"):
                super().spill(value, register, before)

    counting = ir.parse_function("""
        define i8 @f() {
        entry:
          br label %loop
        loop:
          %i = phi i8 [ 0, %entry ], [ %next, %loop ]
          %next = add i8 %i, 1
          %more = icmp ult i8 %next, 3
          br i1 %more, label %loop, label %exit
        exit:
          ret i8 %next
        }""")
    (result,) = run_natively(NeverStoresTheCounter, [counting])
    assert (result.status, result.death.cause) == (Status.FAILED, "hang")


def test_wrong_assembly_that_the_symbolic_check_cannot_see_is_a_codegen_failure(monkeypatch):
    monkeypatch.setitem(x86.OPCODES, "SUB64", x86.Opcode("SUB64", x86.OPCODES["ADD64"].assembly, tied=True))
    function = ir.parse_function("define i64 @f(i64 %a, i64 %b) {\n  %r = sub i64 %a, %b\n  ret i64 %r\n}")
    (failure,) = failures_of(load_subject("regalloc-fast"), [function])
    assert (failure.kind, failure.site) == (Kind.CODEGEN, "the allocated code: the results differ")
    assert failure.witness.args["b"] != "0"


def test_a_miscompile_is_reduced_and_given_an_input(functions):
    subject = subject_for(MissedSpill, time_limit=0.3)
    found = next(failure for failure in failures_of(subject, functions[:8]) if failure.kind is Kind.MISCOMPILE)
    reduced = reduce(found, subject)
    assert reduced.instructions <= 3
    assert "; <-- needs" in reduced.failure.detail
    function = ir.parse_function("define i8 @f(i8 %a) {\n  br label %next\nnext:\n  ret i8 %a\n}")
    (outcome,) = subject.examine([function], thorough=True)
    assert outcome.failures[0].witness.args.keys() == {"a"}


def test_the_2010_bug_names_the_erasing_and_the_reading_line(functions):
    failures = failures_of(load_subject("regalloc-fast@2010"), functions[:4])
    assert len({(failure.kind, failure.site) for failure in failures}) == 1
    assert failures[0].kind is Kind.USE_AFTER_ERASE
    assert failures[0].stacks["erased"][-1].text == "inst.erase()"
    assert failures[0].stacks["used"][-1].text == "value = inst.uses[index]"


def test_a_leak_names_the_creating_line(functions):
    (failure,) = failures_of(subject_for(Leaky), functions[:1])
    assert failure.kind is Kind.LEAK
    assert failure.stacks["created"][-1].text.startswith("x86.MachineInstr(x86.COPY")


def spin(fn):
    while True:
        pass


@pytest.mark.parametrize(
    ("allocate", "kind"),
    [
        (lambda fn: None, Kind.INVALID_IR),
        (lambda fn: setattr(next(fn.instructions()), "opcode", "COPY"), Kind.INVALID_IR),
        (lambda fn: setattr(next(fn.instructions()), "uses", ([],)), Kind.INVALID_IR),
        (lambda fn: fn.saved.add("rbx"), Kind.INVALID_IR),
        (lambda fn: fn.blocks["nowhere"], Kind.CRASH),
        (lambda fn: os.kill(os.getpid(), signal.SIGSEGV), Kind.CRASH),
        (spin, Kind.HANG),
    ],
)
def test_a_broken_allocator_is_a_failure_and_not_the_end(functions, allocate, kind):
    subject = load_subject(irfuzz.register_allocator(allocate), SubjectOptions(time_limit=0.2))
    assert [failure.kind for failure in failures_of(subject, functions[:1])] == [kind]


def test_the_allocator_in_the_manual_passes(functions, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/register-allocation.md").read_text()
    (tmp_path / "alloc.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    statuses = [outcome.status for outcome in load_subject(f"{tmp_path}/alloc.py:spill_all").examine(functions)]
    assert Status.FAILED not in statuses
    assert statuses.count(Status.OK) >= 18
