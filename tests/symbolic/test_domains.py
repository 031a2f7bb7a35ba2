"""Every operation gives the same on solver terms as on lanes, whether NumPy or the solver evaluates the terms."""

import numpy as np
import pytest

from irfuzz import ir
from irfuzz.check.refinement.solving import Question, Solver, Unknowns
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.interpret import Ending, execute, make_inputs
from irfuzz.interpret.values.lanes import NO, leaves
from irfuzz.symbolic.graph import cone, evaluate
from irfuzz.symbolic.terms import nodes_of

LANES, LANES_FOR_THE_SOLVER = 128, 6
INTEGERS = ["i1", "i8", "i13", "i64", "i96", "<2 x i16>"]
FLOATS = ["half", "float", "double", "<2 x half>"]
KNOWN_ONLY_TO_NUMPY = ("frem", "ldexp")
BINARY = {
    **dict.fromkeys(("add", "sub", "mul", "shl"), ("", "nuw", "nsw")),
    **dict.fromkeys(("udiv", "sdiv", "lshr", "ashr"), ("", "exact")),
    **dict.fromkeys(("urem", "srem", "and", "xor"), ("",)),
    "or": ("", "disjoint"),
}
CASTS = [
    *(f"trunc {flag} {a} %a to {b}" for flag in ("", "nuw", "nsw") for a, b in (("i64", "i13"), ("i96", "i64"))),
    *(f"{op} {a} %a to {b}" for op in ("zext", "zext nneg", "sext") for a, b in (("i1", "i8"), ("i13", "i96"))),
    *(f"{op} {a} %a to {b}" for op in ("fptoui", "fptosi") for a in FLOATS[:3] for b in ("i8", "i64", "i96")),
    *(f"{op} {a} %a to {b}" for op in ("uitofp", "uitofp nneg", "sitofp") for a in INTEGERS[:5] for b in FLOATS[:3]),
    *("fpext half %a to double", "fptrunc double %a to half", "fptrunc double %a to float"),
    *("bitcast <3 x i8> %a to <2 x i12>", "bitcast i96 %a to <3 x float>", "bitcast <2 x i16> %a to i32"),
]
X86 = [
    ("<8 x i16>", "sse2.psra.w", "<8 x i16>"),
    ("<8 x i16>", "sse2.pavg.w", "<8 x i16>"),
    ("<8 x i16>", "sse2.pmulh.w", "<8 x i16>"),
    ("<8 x i16>", "ssse3.pmul.hr.sw.128", "<8 x i16>"),
    ("<8 x i16>", "ssse3.psign.w.128", "<8 x i16>"),
    ("<8 x i16>", "ssse3.phadd.sw.128", "<8 x i16>"),
    ("<8 x i16>", "ssse3.pmadd.ub.sw.128", "<16 x i8>"),
    ("<16 x i8>", "sse2.packuswb.128", "<8 x i16>"),
    ("<16 x i8>", "ssse3.pshuf.b.128", "<16 x i8>"),
]


def one(result, params, instruction, declaration=""):
    args = ", ".join(f"{type} %{name}" for type, name in zip(params, "abc", strict=False))
    return f"{declaration}\ndefine {result} @f({args}) {{\n%r = {instruction}\nret {result} %r\n}}"


def truth(type):
    return f"{type.split(' x ')[0]} x i1>" if type.startswith("<") else "i1"


def instructions():
    for type in INTEGERS:
        for opcode, flags in BINARY.items():
            yield from ((opcode, one(type, [type] * 2, f"{opcode} {flag} {type} %a, %b")) for flag in flags)
        for predicate in [*ir.ICMP_PREDICATES, "samesign ult"]:
            yield "icmp", one(truth(type), [type] * 2, f"icmp {predicate} {type} %a, %b")
        yield "select", one(type, [truth(type), type, type], f"select {truth(type)} %a, {type} %b, {type} %c")
        yield "freeze", one(type, [type], f"freeze {type} %a")
    for type in FLOATS:
        for opcode in ("fadd", "fsub", "fmul", "fdiv", "frem"):
            yield from ((opcode, one(type, [type] * 2, f"{opcode} {f} {type} %a, %b")) for f in ("", "nnan ninf nsz"))
        yield "fneg", one(type, [type], f"fneg {type} %a")
        yield from (("fcmp", one(truth(type), [type] * 2, f"fcmp {p} {type} %a, %b")) for p in ir.FCMP_PREDICATES)
    for cast in CASTS:
        before, _, after = cast.partition(" %a to ")
        yield cast.split()[0], one(after, [before[before.index("<") :] if "<" in before else before.split()[-1]], cast)
    vector = "<3 x i8>"
    yield "extractelement", one("i8", [vector, "i2"], f"extractelement {vector} %a, i2 %b")
    yield "insertelement", one(vector, [vector, "i8", "i2"], f"insertelement {vector} %a, i8 %b, i2 %c")
    yield (
        "shufflevector",
        one(vector, [vector] * 2, f"shufflevector {vector} %a, {vector} %b, <3 x i32> <i32 4, i32 poison, i32 0>"),
    )
    yield "extractvalue", one("i8", ["{i1, i8}"], "extractvalue {i1, i8} %a, 1")
    yield "insertvalue", one("{i1, i8}", ["{i1, i8}", "i8"], "insertvalue {i1, i8} %a, i8 %b, 1")
    for result, name, type in X86:
        head = f"{result} @llvm.x86.{name}"
        yield "x86", one(result, [type] * 2, f"call {head}({type} %a, {type} %b)", f"declare {head}({type}, {type})")


def intrinsics():
    for intrinsic in ir.INTRINSICS.values():
        if intrinsic.effects or intrinsic.domain not in ("int", "float") or intrinsic.approximate:
            continue
        for text in INTEGERS if intrinsic.domain == "int" else FLOATS:
            main = ir.parse(f"declare {text} @t()").function("t").return_type
            is_vector = isinstance(main, ir.VectorType)
            if ("reduce" in intrinsic.name and not is_vector) or (intrinsic.name == "bswap" and main.scalar.width % 16):
                continue
            second = main.with_scalar(ir.I16)
            signature = intrinsic.signature(main, second)
            head = f"{signature.result} @{intrinsic.full_name(main, second)}"
            for immediate in (
                (0, 1) if "i1!" in intrinsic.params else (0x2A5, 0x15A) if "i32!" in intrinsic.params else (0,)
            ):
                typed = list(zip(signature.params, intrinsic.params, "abc", strict=False))
                args = ", ".join(f"{t} {immediate}" if letter.endswith("!") else f"{t} %{n}" for t, letter, n in typed)
                declaration = f"declare {head}({', '.join(map(str, signature.params))})"
                yield intrinsic.name, one(signature.result, signature.params, f"call {head}({args})", declaration)


OPERATIONS = {}
for name, text in (*instructions(), *intrinsics()):
    OPERATIONS.setdefault(name, []).append(text)


def parts(function, values):
    for arg, value in zip(function.args, values, strict=True):
        for _, leaf in leaves(arg.type, value):
            yield from (leaf.bits, NO if leaf.poison is None else leaf.poison)


def rows(array, count):
    return np.broadcast_to(array, (count, LANES))


def expectations(function, graph, on_lanes, on_terms):
    """Each node of the outcome, with what it must be on each lane, and the lanes on which that counts."""
    yield nodes_of(graph, on_terms.ending).item(), on_lanes.ending, np.ones(LANES, bool)
    results = (leaves(function.return_type, run.result) for run in (on_lanes, on_terms))
    for (_, a), (_, b) in zip(*results, strict=False):
        count = len(a.bits) if a.bits.ndim == 2 else 1
        is_defined = on_lanes.returned & ~rows(NO if a.poison is None else a.poison, count)
        for field, counts in (("poison", rows(on_lanes.returned, count)), ("bits", is_defined), ("loose", is_defined)):
            mine, theirs = (NO if getattr(side, field) is None else getattr(side, field) for side in (a, b))
            nodes = np.broadcast_to(nodes_of(graph, theirs), (count, 1))[:, 0]
            yield from zip(nodes, rows(mine, count), counts, strict=True)


@np.errstate(all="ignore")
def hold_equal(function, asks_solver=True):
    inputs = make_inputs([function], LANES, seed=3)
    question = Question(Solver(1e9), inputs.take(np.array([0])), Unknowns(numbers=True, undef=False), turns=0)
    graph, on_lanes = question.graph, execute(function, inputs)
    expected = list(expectations(function, graph, on_lanes, execute(function, question.inputs)))
    given = {}
    for mine, theirs in zip(parts(function, inputs.args), parts(function, question.inputs.args), strict=True):
        nodes = [node for node in nodes_of(graph, theirs).flat if node.op == "var"]
        given |= {
            n: row if n.width > 1 else row.astype(np.uint64)
            for n, row in zip(nodes, rows(mine, len(nodes) or len(np.atleast_2d(mine))), strict=False)
        }
    values = dict(given)
    evaluate(cone([node for node, _, _ in expected], values), values)
    for node, wanted, counts in expected:
        assert not ((values[node] != wanted) & counts).any(), function
    for lane in range(0, LANES, LANES // LANES_FOR_THE_SOLVER) if asks_solver else ():
        goal = graph.zero
        for node, wanted, counts in expected:
            if counts[lane]:
                goal = graph.make("or", goal, graph.negation(graph.make("eq", node, graph.const(int(wanted[lane])))))
        for variable, row in given.items():
            goal = graph.make("and", goal, graph.make("eq", variable, graph.const(int(row[lane]))))
        assert question.solver.model_of(goal) is None, (function, lane)


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_is_the_same_in_both_domains(name):
    for text in OPERATIONS[name]:
        hold_equal(ir.load(text).function("f"), asks_solver=name not in KNOWN_ONLY_TO_NUMPY)


def test_every_instruction_on_numbers_is_among_them():
    from irfuzz.interpret.instructions import HANDLERS

    on_memory = {"load", "store", "alloca", "atomicrmw", "cmpxchg", "fence", "landingpad", "getelementptr"}
    assert {opcode for opcode in HANDLERS if "ptr" not in opcode and "addr" not in opcode} - on_memory <= set(
        OPERATIONS
    )


def has_loop(function):
    ranks = {block: rank for rank, block in enumerate(ir.reverse_postorder(function))}
    return any(ranks[after] <= rank for block, rank in ranks.items() for after in block.successors)


@pytest.mark.parametrize("name", ["integer", "vector", "cfg"])
def test_generated_functions_are_the_same_in_both_domains(name):
    strategy, compared = load_strategy(name), 0
    for index in range(60):
        function = generate(case_bytes(7, index, strategy), strategy)
        if has_loop(function) or make_inputs([function], 1).objects:
            continue
        if (execute(function, make_inputs([function], LANES, seed=3)).ending == Ending.RETURNED).any():
            hold_equal(function, asks_solver=index % 4 == 0)
            compared += 1
    assert compared >= 10


def test_memory_at_known_addresses_is_the_same_in_both_domains():
    body = """%p = alloca [2 x i32]
        %q = getelementptr i8, ptr %p, i64 3
        store i32 %a, ptr %p
        br i1 %c, label %write, label %read
    write:
        store i16 %b, ptr %q, align 1
        br label %read
    read:
        %r = load <2 x i24>, ptr %p, align 1
        ret <2 x i24> %r"""
    hold_equal(ir.load(f"define <2 x i24> @f(i32 %a, i16 %b, i1 %c) {{\n{body}\n}}").function("f"))
