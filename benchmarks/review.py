"""How soon `irfuzz review` finds a wrong fold in a copy of examples/cpp-plugin, from a test of its right case."""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "cpp-plugin"
ANCHOR = "      const APInt *Divisor;\n"
FOLD = """      if ([[maybe_unused]] const APInt *A, *B; {condition} && X != &I) {{
        I.replaceAllUsesWith({result});
        I.eraseFromParent();
        continue;
      }}
"""
TEST = "; RUN: opt -passes=divide-to-shift -S %s | FileCheck %s\ndefine i32 @test(i32 %x) {{\n{}\nret i32 %r\n}}\n"
# For each mistake: when the fold fires, what it gives, and a case on which it is right.
MISTAKES = {
    "a missing flag": (
        "match(&I, m_UDiv(m_Mul(m_Value(X), m_APInt(A)), m_APInt(B))) && *A == *B",
        "X",
        "%m = mul nuw i32 %x, 12\n%r = udiv i32 %m, 12",
    ),
    "a missing bound": (
        "match(&I, m_LShr(m_LShr(m_Value(X), m_APInt(A)), m_APInt(B)))",
        "IRBuilder<>(&I).CreateLShr(X, *A + *B)",
        "%s = lshr i32 %x, 3\n%r = lshr i32 %s, 4",
    ),
    "one constant": (
        "match(&I, m_NSWNeg(m_SDiv(m_Value(X), m_APInt(A)))) && !A->isOne()",
        "IRBuilder<>(&I).CreateSDiv(X, ConstantInt::get(I.getType(), -*A))",
        "%d = sdiv i32 %x, 12\n%r = sub nsw i32 0, %d",
    ),
    "a wrong predicate": (
        "match(&I, m_ICmp(m_NSWAdd(m_Value(X), m_APInt(A)), m_APInt(B))) && A->isOne() && !B->isMinSignedValue()",
        "IRBuilder<>(&I).CreateICmp(cast<ICmpInst>(I).getPredicate(), X, ConstantInt::get(X->getType(), *B - 1))",
        "%a = add nsw i32 %x, 1\n%c = icmp slt i32 %a, 40\n%r = zext i1 %c to i32",
    ),
}


def run(*words: str) -> None:
    subprocess.run(words, check=True)


def seconds_to_find(seed: int, old: Path) -> float | None:
    """By the clock, from the start of the command, which is then ended."""
    shutil.rmtree("irfuzz-out", ignore_errors=True)
    command = [
        "irfuzz",
        "review",
        "--opt",
        "opt-22",
        "--load-pass-plugin",
        "Strength.so",
        "--baseline-plugin",
        str(old),
    ]
    command += ["--jobs", "1", "--time", "60s", "--seed", str(seed)]
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as review:
        while review.poll() is None and not any(Path("irfuzz-out/findings").glob("miscompile-*")):
            time.sleep(0.2)
        seconds = time.monotonic() - started
        review.terminate()
        comment = review.communicate()[0]
    assert "affects 1 function" in comment and "In the changed tests" not in comment, (
        f"the test must show a right case of the fold:\n{comment}"
    )
    return seconds if review.returncode == 1 else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds, source = range(1, parser.parse_args().seeds + 1), (EXAMPLE / "Strength.cpp").read_text()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(EXAMPLE, Path(folder, "checkout"), ignore=shutil.ignore_patterns("*.so")))
        run("git", "init", "-q")
        run("git", "add", "-A")
        run("git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "the baseline")
        run("make", "-s")
        old = Path("Strength.so").rename(Path(folder, "old.so"))
        for name, (condition, result, case) in MISTAKES.items():
            Path("Strength.cpp").write_text(
                source.replace(ANCHOR, FOLD.format(condition=condition, result=result) + ANCHOR)
            )
            Path("test.ll").write_text(TEST.format(case))
            run("make", "-s")
            times = (seconds_to_find(seed, old) for seed in seeds)
            print(f"{name}: {', '.join('missed' if each is None else f'{each:.0f} s' for each in times)}", flush=True)


if __name__ == "__main__":
    main()
