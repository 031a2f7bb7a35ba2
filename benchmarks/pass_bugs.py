"""How many realistic mistakes in ordinary passes a bare `fuzz_pass(p)` catches.

    python benchmarks/pass_bugs.py [SET] [--seed 1] [--only TEXT] [--examples] [--keep DIR]

A set is a folder in pass_bugs/, written without reading the generator. In it, NAME.py defines the correct pass NAME,
and NAME.toml has a table for each mistake: `wrong` replaces `right`, which is part of one line of the pass, and
`example` is IR whose @f the pass then gets wrong. The fuzzer never sees the examples.

Each pass gets a pytest run of its own. A mistake is caught if that gives a finding, on a function that the correct pass
gets right. Times are CPU seconds, start-up and reduction included. The default budget is in CPU time too.
Exits with 1 if a correct pass fails.
"""

from __future__ import annotations

import argparse
import json
import os
import runpy
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from irfuzz.api import CheckFailed, Pass, check_pass

SETS = Path(__file__).with_suffix("")
TEST = """\
import json
from pathlib import Path

from irfuzz.api import CheckFailed
from {name} import {name}


def test_pass(fuzz_pass):
    result = Path(__file__).with_name("result.json")
    try:
        result.write_text(json.dumps({{"cases": fuzz_pass({name}).cases}}))
    except CheckFailed as error:
        found = error.failure
        fields = found and {{"kind": found.kind.value, "source": found.source, "function": found.function}}
        result.write_text(json.dumps(fields or {{}}))
        raise
"""


@dataclass(frozen=True)
class Variant:
    """The pass in the file `original`, with one mistake or, if `mistake` is "", with none."""

    original: Path
    source: str
    mistake: str = ""
    example: str = ""

    @property
    def label(self) -> str:
        return f"{self.original.stem}/{self.mistake or 'correct'}"

    def write(self, parent: Path) -> Path:
        path = parent / self.label / self.original.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.source)
        return path


def variants(folder: Path) -> Iterator[Variant]:
    for original in sorted(folder.glob("*.py")):
        source = original.read_text()
        yield Variant(original, source)
        for name, mistake in tomllib.loads(original.with_suffix(".toml").read_text()).items():
            right, wrong = mistake["right"], mistake["wrong"]
            if source.count(right) != 1 or "\n" in right + wrong:
                sys.exit(f"{original}: {name} must replace exactly one piece of one line")
            yield Variant(original, source.replace(right, wrong), name, mistake["example"])


def load(path: Path) -> Pass:
    return runpy.run_path(str(path))[path.stem]


def verdict(path: Path, code: str, function: str) -> str:
    """The kind of finding that a pass gives on one function, "ok", or "no verdict"."""
    try:
        check_pass(load(path), code, function=function)
    except CheckFailed as error:
        return error.failure.kind.value if error.failure else "no verdict"
    return "ok"


def fuzz(path: Path, seed: int) -> tuple[dict[str, str], float]:
    """What the test recorded, and its CPU time."""
    test, result = path.with_name("test_pass.py"), path.with_name("result.json")
    test.write_text(TEST.format(name=path.stem))
    result.unlink(missing_ok=True)
    # Without pytest's cache, no run starts from what an earlier one found.
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", f"--irfuzz-seed={seed}", test.name]
    before = os.times()
    run = subprocess.run(command, cwd=path.parent, capture_output=True, text=True)
    after = os.times()
    path.with_name("pytest.txt").write_text(run.stdout + run.stderr)
    if not result.exists():
        sys.exit(f"pytest broke on {path}:\n{run.stdout}{run.stderr}")
    return json.loads(result.read_text()), sum(after[2:4]) - sum(before[2:4])


def check_examples(mistakes: list[Variant], work: Path) -> bool:
    """Say which mistakes `check_pass` shows on their own examples, and return whether the correct passes pass those."""
    shown, is_clean = 0, True
    for variant in mistakes:
        if (correct := verdict(variant.original, variant.example, "f")) != "ok":
            is_clean = False
            print(f"{variant.label:50}THE CORRECT PASS FAILS the example: {correct}")
        elif (wrong := verdict(variant.write(work), variant.example, "f")) in ("ok", "no verdict"):
            print(f"{variant.label:50}check_pass does not see it on the example: {wrong}")
        else:
            shown += 1
    print(f"check_pass shows {shown} of {len(mistakes)} mistakes on their examples\n", flush=True)
    return is_clean


def measure(chosen: list[Variant], work: Path, seed: int) -> bool:
    """Fuzz each variant, and return whether the correct passes stayed clean."""
    caught = clean = false_leads = 0
    total_seconds = 0.0
    for variant in chosen:
        result, seconds = fuzz(variant.write(work), seed)
        total_seconds += seconds
        if "cases" in result:
            clean += not variant.mistake
            text = f"{'MISSED' if variant.mistake else 'clean'} in {result['cases']:,} cases"
        elif not result:
            text = "NO VERDICT: the test failed without a finding"
        elif not variant.mistake or verdict(variant.original, result["source"], result["function"]) == result["kind"]:
            false_leads += 1
            text = f"THE CORRECT PASS FAILS: {result['kind']}"
        else:
            caught += 1
            text = f"caught: {result['kind']}"
        print(f"{variant.label:50}{seconds:5.1f} s  {text}", flush=True)
    mistakes = sum(bool(variant.mistake) for variant in chosen)
    correct = len(chosen) - mistakes
    print(
        f"\ncaught {caught} of {mistakes}; {clean} of {correct} correct passes clean; {total_seconds:.0f} CPU seconds"
    )
    return clean == correct and not false_leads


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", nargs="?", default="first", choices=sorted(path.name for path in SETS.iterdir()))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", metavar="TEXT", action="append", help="run what has TEXT in its name, such as gvn/")
    parser.add_argument("--examples", action="store_true", help="check the examples, and do not fuzz")
    parser.add_argument("--keep", metavar="DIR", type=Path, help="keep each pass, its test and pytest's output here")
    arguments = parser.parse_args()
    wanted = arguments.only or [""]
    chosen = [each for each in variants(SETS / arguments.set) if any(text in each.label for text in wanted)]
    if not chosen:
        parser.error(f"no name in the set has {' or '.join(wanted)}")
    with tempfile.TemporaryDirectory() as temporary:
        work = (arguments.keep or Path(temporary)).resolve()
        is_clean = check_examples([variant for variant in chosen if variant.mistake], work)
        if not arguments.examples:
            is_clean &= measure(chosen, work, arguments.seed)
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
