"""The solver's share of a run."""

import json
from pathlib import Path

# Wrong for about one value in 2^32, which is no constant of either function.
RARELY_WRONG = """
from irfuzz import ir

def fold(fn):
    for inst in list(fn.instructions()):
        if inst.opcode == "xor" and inst.type is ir.I32 and isinstance(inst.operands[0], ir.Argument):
            b, x = ir.Builder(inst), inst.operands[0]
            hit = b.sub(b.xor(b.mul(x, 37), b.lshr(x, 13)), 987654321)
            is_nonzero = b.lshr(b.binary("or", hit, b.sub(0, hit)), 31)
            inst.set_operand(0, b.binary("and", x, b.sub(0, is_nonzero)))
"""


def test_a_run_counts_proofs_alike_for_any_number_of_jobs(irfuzz):
    line = "run --pass llvm:reassociate --strategy integer --cases 1500 --seed 3 --json"
    one, two = (irfuzz(f"{line} --jobs {jobs} --out out{jobs}").json for jobs in (1, 2))
    assert 0 < one["proved"] < one["checked"]
    assert (one["proved"], one["partial"]) == (two["proved"], two["partial"])


def test_what_only_the_solver_finds_survives_reduction_and_replays(irfuzz):
    Path("rare.py").write_text(RARELY_WRONG)
    Path("in/f.ll").parent.mkdir()
    body = "%a = add i32 %y, 3\n%b = xor i32 %x, %a\n%c = shl i32 %b, 1\nret i32 %c"
    Path("in/f.ll").write_text(f"define i32 @f(i32 noundef %x, i32 noundef %y) {{\n{body}\n}}")
    ran = irfuzz("run --pass rare.py:fold --corpus in --cases 400 --seed 1 --jobs 1 --json")
    assert ran.status == 1
    assert {finding["kind"] for finding in ran.json["findings"]} == {"miscompile"}
    assert min(finding["instructions"] for finding in ran.json["findings"]) == 2
    stored = [json.loads(path.read_text()) for path in Path("irfuzz-out").glob("findings/*/finding.json")]
    assert all(finding["failure"]["witness"]["by_solver"] for finding in stored)
    assert irfuzz("replay irfuzz-out --pass rare.py:fold").status == 1
