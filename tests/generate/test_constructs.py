"""Generator and mutator against the table of what the interpreter models."""

from dataclasses import replace

import pytest

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy, mutate
from irfuzz.generate.mutation import variants
from irfuzz.generate.mutation.granting import Promise, granted, values_of
from irfuzz.generate.mutation.mutants import Lead
from irfuzz.generate.mutation.shrinking import shrunk
from irfuzz.interpret import features
from irfuzz.ir.attributes import ABI_ATTRIBUTES
from irfuzz.llvm import verify_with_llvm

MIXED, MEDLEY = load_strategy("mixed"), load_strategy("medley")

# What no strategy makes. A construct that the interpreter learns must be generated, or be owned up to here.
NOT_GENERATED = {
    "Instructions": "ptrtoaddr inttoptr addrspacecast",
    "Parameter and result attributes": "nocapture allocalign allocptr",
    "Function attributes": """
        allockind allocsize builtin nobuiltin readnone readonly writeonly argmemonly inaccessiblememonly
        inaccessiblemem_or_argmemonly nocreateundeforpoison noreturn vscale_range
    """,
    "Metadata on instructions": """
        nofpclass tbaa.struct invariant.group callees captures llvm.access.group llvm.mem.parallel_loop_access
    """,
}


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


@pytest.mark.parametrize("table", NOT_GENERATED)
def test_every_modelled_construct_is_generated(generated, table):
    made = {name for function in generated for kind, name, _ in constructs(function) if kind == table}
    assert features.TABLES[table].having(features.Support.MODELLED) - made - set(NOT_GENERATED[table].split()) == set()
    assert made.isdisjoint(NOT_GENERATED[table].split())


def test_every_modelled_intrinsic_that_the_ir_describes_is_generated(generated):
    made = {each.intrinsic.name for each in generated[0].module.functions if each.intrinsic}
    exact = {name for name, each in ir.INTRINSICS.items() if not each.approximate}
    assert (features.INTRINSICS.having(features.Support.MODELLED) & exact) - made == {"memcpy.inline"}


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
        data, obstacles = case_bytes(5, index, MEDLEY), variants.obstacles(function, MEDLEY)
        made += list(variants.at_edges(function, MEDLEY))[::9]
        made += [variants.obstructed(function, *each, MEDLEY, data) for each in obstacles[index::37]]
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
# Generated, but no edit adds or drops them where they stand.
NOT_MUTATED = {
    "Parameter and result attributes": "",
    "Function attributes": "nocallback speculatable",
    "Metadata on instructions": "llvm.loop",
}


@pytest.mark.parametrize("table", NOT_MUTATED)
def test_every_generated_promise_is_added_and_dropped_by_some_edit(table):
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

    made = features.TABLES[table].having(features.Support.MODELLED) - set(NOT_GENERATED[table].split())
    assert sorted(name for name in made if not is_mutated(name)) == sorted(NOT_MUTATED[table].split())
