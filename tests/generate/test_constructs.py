"""Generator and mutator against the table of what the interpreter models."""

import re
from dataclasses import replace
from itertools import islice, product

import pytest

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy, mutate
from irfuzz.generate.mutation import variants
from irfuzz.generate.mutation.details import drop_any_promise
from irfuzz.generate.mutation.granting import Promise, granted, values_of
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.mutation.mutants import Lead
from irfuzz.generate.mutation.obstacles import gaps, obstacle_kinds, obstructed
from irfuzz.generate.mutation.shrinking import shrunk
from irfuzz.generate.sketches.drawing import draw_sketch, sketch_names
from irfuzz.interpret import features
from irfuzz.ir.attributes import ABI_ATTRIBUTES
from irfuzz.llvm import verify_with_llvm

MIXED, MEDLEY = load_strategy("mixed"), load_strategy("medley")

WITH_RARE_CONSTRUCTS = ("heap", "promised-apart", "outside-calls", "indirect", "last-call", "pointers-as-numbers")
CANNOT_BE_GENERATED = {"nocapture": "it is read as captures(none), and is only how that is printed for an old LLVM"}
TABLES = [name for name in features.TABLES if name != "Intrinsics"]


def constructs(function):
    """Each as its table's name, its own, and its argument."""
    for each in ir.reachable_symbols([function]):
        if not isinstance(each, ir.Function):
            continue
        calls = [inst for inst in each.instructions() if isinstance(inst, ir.Call)]
        values = [each.return_attributes, *(arg.attributes for arg in each.args)]
        values += [attributes for call in calls for attributes in (call.return_attributes, *call.param_attributes)]
        yield from (("Parameter and result attributes", *item) for attributes in values for item in attributes.items())
        yield from (("Function attributes", *item) for owner in (each, *calls) for item in owner.attributes.items())
        for inst in each.instructions():
            yield "Instructions", inst.opcode, ""
            yield from (("Metadata on instructions", kind, "") for kind in inst.metadata)


@pytest.fixture(scope="module")
def generated():
    module = ir.Module()
    # The rarest are asked for, as a pass that names them would.
    rare = replace(MEDLEY, promises=1.0, favoured=ABI_ATTRIBUTES, statements={"callee": 1})
    types = ["<2 x i16>", "<2 x float>", "i16", "float"]
    intrinsics = load_strategy("vector", opcodes=["intrinsics", "reductions", "fcmp", "icmp"], types=types)
    strategies = [MEDLEY] * 1000 + [MIXED] * 1000 + [rare] * 300 + [intrinsics] * 700
    return [generate(case_bytes(1, i, each), each, f"f{i}", module) for i, each in enumerate(strategies)]


def test_they_are_valid(generated):
    ir.verify(generated[0].module)
    assert not verify_with_llvm(str(generated[0].module))


@pytest.fixture(scope="module")
def holders(generated):
    """The smallest function with each construct. Old spellings are made for an old LLVM."""
    old = load_strategy("calls", 15)
    olds = [ir.parse(ir.to_text(generate(case_bytes(1, i, old), old).module, 15)).function("f") for i in range(100)]
    found = {}
    for function in sorted([*generated, *olds, *sketched()], key=lambda each: -each.instruction_count):
        found |= dict.fromkeys((construct[:2] for construct in constructs(function)), function)
    return found


def sketched():
    """Two draws of each sketch, and for those with rare constructs the other options of those draws."""
    for name in sketch_names():
        for seed in range(2):
            function, picks = draw_sketch(name, MEDLEY, seed)
            yield from [function] * bool(function)
            given = {key: pick.option for key, pick in picks.items()}
            for key, pick in picks.items() if name in WITH_RARE_CONSTRUCTS else ():
                for option in range(1, len(pick.breadths)) if len(pick.breadths) < 9 else ():
                    yield from filter(None, [draw_sketch(name, MEDLEY, seed, given | {key: option}).function])


def modelled(table):
    return sorted(features.TABLES[table].having(features.Support.MODELLED) - CANNOT_BE_GENERATED.keys())


@pytest.mark.parametrize("table", TABLES)
def test_every_modelled_construct_is_generated(holders, table):
    assert [name for name in modelled(table) if (table, name) not in holders] == []


def test_every_modelled_intrinsic_that_the_ir_describes_is_generated(generated):
    copies = [draw_sketch("small-block", MEDLEY, seed).function for seed in range(150)]
    modules = [each.module for each in (generated[0], *filter(None, copies))]
    made = {each.intrinsic.name for module in modules for each in module.functions if each.intrinsic}
    exact = {name for name, each in ir.INTRINSICS.items() if not each.approximate}
    assert (features.INTRINSICS.having(features.Support.MODELLED) & exact) - made == set()


def mutants_of(donor, hot=()):
    for index in range(1500):
        mutant = mutate(case_bytes(7, index, MEDLEY), [donor], MEDLEY, lead=Lead(0, hot) if index % 2 else None)
        ir.verify(mutant.module)
        yield mutant


def test_every_modelled_instruction_is_edited(holders):
    """In place: removing it does not count, nor an edit of what its operands are made from."""

    def looks(inst):
        return re.sub(r"[%@][\w.]+", "", str(inst)), [
            (each.name, each.type) for each in inst.operands if not isinstance(each, ir.GlobalValue)
        ]

    def is_edited(opcode):
        donor = ir.parse_function(DONOR) if opcode == "br" else ir.extract(holders["Instructions", opcode])
        owner = next(f for f in (donor, *donor.module.definitions) if any(i.opcode == opcode for i in f.instructions()))
        place, inst = next((at, inst) for at, inst in enumerate(owner.instructions()) if inst.opcode == opcode)
        inst.metadata["annotation"] = ir.MDNode([ir.MDString("it")])
        for mutant in mutants_of(owner, [place]):
            marked = [each for each in mutant.instructions() if "annotation" in each.metadata]
            if len(marked) == 1 and looks(marked[0]) != looks(inst):
                return True
        return False

    # An `unreachable` has nothing to edit, and a `resume` only its exception. Each gives way to another exit.
    exits = {"unreachable", "resume"}
    assert [opcode for opcode in modelled("Instructions") if opcode not in exits and not is_edited(opcode)] == []
    donor = ir.parse(EXITS).function("f")
    endings = {tuple(block.terminator.opcode for block in each.blocks[-2:]) for each in islice(mutants_of(donor), 600)}
    assert endings >= {("ret", "resume"), ("unreachable", "ret")}


EXITS = """
declare void @ext.anything.void()
declare i32 @ext.personality(...)
define void @f() personality ptr @ext.personality {
  invoke void @ext.anything.void() to label %never unwind label %pad
never:
  unreachable
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}
"""


DONOR = """
define i8 @f(ptr align 4 dereferenceable(8) %p, i8 range(i8 1, 9) %x, i1 %c) {
entry:
  %v = load i8, ptr %p, align 4, !range !0
  br i1 %c, label %then, label %join
then:
  %n = tail call i8 @llvm.ctpop.i8(i8 %x)
  br label %join
join:
  %r = phi i8 [ %v, %entry ], [ %n, %then ]
  ret i8 %r
}
declare i8 @llvm.ctpop.i8(i8)
!0 = !{i8 0, i8 10}
"""


def test_the_mutator_changes_and_drops_promises_and_edits_control_flow():
    donor, module = ir.parse_function(DONOR), ir.Module()
    mutants = [mutate(case_bytes(1, i, MEDLEY), [donor], MEDLEY, f"f{i}", module) for i in range(1000)]
    assert not verify_with_llvm(str(module))
    for index, name in (0, "align"), (0, "dereferenceable"), (1, "range"):
        seen = {mutant.args[index].attributes.get(name) for mutant in mutants}
        assert None in seen and len(seen) > 2, name
    named = [inst for mutant in mutants for inst in mutant.instructions() if inst.name in ("v", "n")]
    loads = [inst for inst in named if isinstance(inst, ir.Load)]
    ranges = {load.metadata.get("range") and load.metadata["range"].operands[1] for load in loads}
    assert None in ranges and len(ranges) > 2
    assert {load.align for load in loads} >= {1, 2, 4, 8}
    assert {inst.tail for inst in named if isinstance(inst, ir.Call)} >= {"", "tail"}
    assert {len(mutant.blocks) for mutant in mutants} >= {1, 3, 5}
    assert any(isinstance(mutant.entry.terminator, ir.Switch) for mutant in mutants)


def test_mutants_of_mutants_stay_valid(generated):
    pool = generated[:60]
    for index in range(900):
        lead = Lead(0, range(0, pool[index % 60].instruction_count, 2)) if index % 11 < 6 else None
        donors = [pool[index % 60], pool[index % 59]]
        mutant = mutate(case_bytes(3, index, MEDLEY), donors, (MEDLEY, MIXED)[index % 7 < 2], lead=lead)
        ir.verify(mutant.module)
        assert not verify_with_llvm(str(mutant.module))
        pool[index % 60] = mutant


def test_shrinking_keeps_what_is_asked_for_and_every_step_valid(generated):
    def stores(function):
        ir.verify(function.module)
        return any(isinstance(inst, ir.Store) for inst in function.instructions())

    chosen = [function for function in generated[:60] if stores(ir.extract(function))]
    small = [shrunk(function, MEDLEY, stores) for function in chosen]
    assert len(small) > 10 and all(map(stores, small))
    assert sum(each.instruction_count for each in small) <= 4 * len(small)


def test_every_variant_is_valid(generated):
    made = []
    for index, function in enumerate(generated[:40]):
        data = case_bytes(5, index, MEDLEY)
        obstacles = list(product(gaps(function, MEDLEY), obstacle_kinds(MEDLEY)))
        made += list(variants.at_edges(function, MEDLEY))[::9]
        made += [obstructed(function, *each, MEDLEY, data) for each in obstacles[index::37]]
        places = [place for place, value in enumerate(values_of(function)) if variants.computing_users(value)]
        made += [
            variants.wrapped(function, *each, MEDLEY, data)
            for each in zip(places, ("mul", "freeze", "zext"), strict=False)
        ]
    assert len(list(filter(None, made))) > 200
    for variant in filter(None, made):
        assert not verify_with_llvm(str(variant.module))


OWNERS = """
define internal void @callee(ptr %p, i8 %x, float %y) {
  ret void
}
define i8 @f(ptr %p, ptr %q, i8 %x, float %y) {
  %loaded = load ptr, ptr %p
  %v = load i8, ptr %q
  store ptr %loaded, ptr %q
  call void @callee(ptr %p, i8 %v, float %y)
  ret i8 %x
}
"""


@pytest.mark.parametrize("table", TABLES[1:])
def test_every_modelled_promise_is_mutated(holders, table):
    """Some edit adds it and drops it again, or at least drops it where it was generated."""
    field = "metadata" if table.startswith("Metadata") else "attributes"
    kinds = ir.Instruction if field == "metadata" else ir.Function if table.startswith("Function") else ir.Argument
    donor = ir.parse(OWNERS).function("f")

    def edited(function, name, seed):
        places = [place for place, value in enumerate(values_of(function)) if isinstance(value, kinds)]
        made = (granted(function, each, Promise(field, name), MEDLEY, case_bytes(6, seed, MEDLEY)) for each in places)
        return filter(None, made)

    def has(function, name):
        return (table, name) in {construct[:2] for construct in constructs(function)}

    def is_mutated(name):
        added = next((each for seed in range(30) for each in edited(donor, name, seed) if has(each, name)), None)
        return added and any(not has(each, name) for seed in range(30) for each in edited(added, name, seed))

    def is_dropped(name):
        holder = holders[table, name]
        for seed in range(100):
            copy = ir.extract(holder)
            if drop_any_promise(Mutant(case_bytes(8, seed, MEDLEY), MEDLEY, copy, ())) and not has(copy, name):
                return not verify_with_llvm(str(copy.module))
            holder = copy if seed % 10 < 9 else holders[table, name]
        return False

    assert [name for name in modelled(table) if not is_mutated(name) and not is_dropped(name)] == []
