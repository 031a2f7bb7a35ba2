import re

from hypothesis import given
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy, mutate, seed_functions
from irfuzz.generate.mutation.company import join
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.interpret import execute, make_inputs
from irfuzz.llvm import verify_with_llvm

MIXED = load_strategy("mixed")

AWKWARD = """
%pair = type { i32, [2 x i8] }
@0 = private constant i32 7
declare i32 @llvm.objectsize.i32.p0(ptr, i1 immarg, i1 immarg, i1 immarg)
declare void @llvm.assume(i1)

define internal i32 @again(i32 %0, ptr %p) {
  %field = getelementptr %pair, ptr %p, i64 0, i32 1, i32 1
  %size = call i32 @llvm.objectsize.i32.p0(ptr %field, i1 false, i1 true, i1 false)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]
  switch i32 %0, label %join [ i32 1, label %join
                               i32 2, label %tail ]
join:
  %twice = phi i32 [ 3, %1 ], [ 3, %1 ], [ %self, %dead ]
  %seven = load i32, ptr @0
  %sum = add i32 %twice, %seven
  ret i32 %sum
tail:
  %result = musttail call i32 @again(i32 %size, ptr %p)
  ret i32 %result
dead:
  %self = add i32 %self, 1
  br label %join
}

define <4 x i8> @never(i8 %x) {
  unreachable
}
"""


def mutants(donors, count, module=None):
    return [mutate(case_bytes(1, index, MIXED), donors, MIXED, f"f{index}", module) for index in range(count)]


def assert_valid(functions):
    for module in {function.module for function in functions}:
        ir.verify(module)
        assert not verify_with_llvm(str(module))


def test_mutants_of_the_seeds_are_valid_share_a_module_and_leave_the_seeds_alone():
    before, module = [str(seed.module) for seed in seed_functions()], ir.Module()
    functions = mutants(seed_functions(), 600, module)
    assert_valid(functions)
    assert {function.module for function in functions} == {module}
    assert [str(seed.module) for seed in seed_functions()] == before


def test_mutants_of_generated_functions_are_valid():
    donors = [generate(case_bytes(2, index, MIXED), MIXED) for index in range(150)]
    assert_valid(mutants(donors, 600, ir.Module()))


def test_mutants_of_awkward_ir_are_valid():
    assert_valid(mutants(ir.parse(AWKWARD).definitions, 200, ir.Module()))


@given(st.binary(max_size=200))
def test_any_bytes_give_a_valid_mutant(data):
    ir.verify(mutate(data, seed_functions(), MIXED).module)


def test_every_kind_of_edit_happens():
    donor = ir.parse_function("define i1 @f(i8 %x, i8 %y) {\n%s = sub i8 %x, %y\n%c = icmp ult i8 %s, 9\nret i1 %c\n}")
    other = ir.parse_function("define i8 @g(i8 %x) {\n%m = mul i8 %x, 77\n%d = urem i8 %m, 91\nret i8 %d\n}")
    text = "".join(map(str, mutants([donor, other], 3000)))
    edits = ["sub nsw i8 %x, %y", "ult i8 %s, 10", "sgt i8 %s, 9", "sub i8 %y, %x", "%s = add i8", "sub i32 %x, %y"]
    assert [edit for edit in [*edits, "sub <2 x i8> %x, %y"] if edit not in text] == []
    assert re.search(r"define i1 [^}]*urem i8 %v\d+, 91", text), "nothing was spliced"


def test_every_seed_is_live():
    assert [seed.name for seed in seed_functions() if not execute(seed, make_inputs([seed])).live] == []


def test_a_phi_is_added_to_a_loop_whose_counter_an_earlier_edit_erased():
    text = "define i8 @f(i8 %x) {\nentry:\nbr label %l\nl:\n%i = phi i8 [0, %entry], [%j, %l]\n%j = add i8 %i, 1\n"
    function = ir.load(text + "%c = icmp eq i8 %j, 5\nbr i1 %c, label %e, label %l\ne:\nret i8 %j\n}").function("f")
    mutant, (counter,) = Mutant(bytes(64), MIXED, function, ()), function.blocks[1].phis
    assert counter in mutant.protected
    counter.replace_with(function.args[0])
    assert join(mutant)
    ir.verify(function.module)
