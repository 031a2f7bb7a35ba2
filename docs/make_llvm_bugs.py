"""Write docs/llvm-bugs.md from the first lines of the files in corpora/llvm-bugs: `python docs/make_llvm_bugs.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

PAGE = Path(__file__).with_name("llvm-bugs.md")
CORPUS = PAGE.parents[1] / "corpora" / "llvm-bugs"
NEWEST = "22"
INTRODUCTION = """# Bugs found in LLVM

`corpora/llvm-bugs/` holds a reduced reproducer for each of these bugs, which irfuzz found from generation and its own
seeds and shapes. None has been reported upstream by this project. `python docs/make_llvm_bugs.py` makes this page from
the files' first lines.
"""
METHOD = """```sh
irfuzz check corpora/llvm-bugs/bdce-stale-range.ll --pass opt:bdce --opt opt-22   # exits with 1
irfuzz check corpora/llvm-bugs/wide-uitofp-overflow.ll --pass 'llc:-O2 -mtriple=x86_64' --llc llc-22
```

| a file's line | says |
| --- | --- |
| `pass`, `kind` | what to give `--pass`, and the verdict |
| `releases` | which of Debian's LLVM 14, 19 and 22 fail on it. The others may only be unable to read the file |
| `severity`, `needs` | [how bad it is](findings.md#severity-and-needs) in the newest of them |
| `asserts` | the assertion that fails in llvmlite's LLVM 22. A build without assertions may show nothing |
| `tracker` | LLVM's issue or pull request on the same bug. It was looked for wherever the severity is `wrong-code` |

`none found` comes from a search of a partial copy of the tracker, so the bug may still be known. LLVM 14 runs with
`-opaque-pointers`, which was experimental in that release.

The test suite replays each file in each of its releases. A model read each source, target and input against LLVM 22's
LangRef. It judged which are distinct mostly from the rewrite, not from LLVM's source, so two rows may share a cause.
Bugs that need `nsz` rest on reading that flag as "a zero operand may have either sign".

`python benchmarks/hunt.py OUT` runs `ci/nightly-llvm.toml` by CPU time, and reports the findings over time.
"""


class Bug(NamedTuple):
    path: Path
    fault: str
    pass_name: str
    kinds: list[str]
    releases: list[str]
    severity: str
    needs: list[str]
    asserts: str
    tracker: str

    @property
    def is_live(self) -> bool:
        return NEWEST in self.releases

    @property
    def gives_wrong_code(self) -> bool:
        return self.kinds[0] in ("miscompile", "codegen")


GROUPS: dict[str, Callable[[Bug], bool]] = {
    "Wrong code on ordinary input": lambda bug: bug.severity == "wrong-code" and bug.gives_wrong_code,
    "Crashes, hangs and invalid IR": lambda bug: bug.severity == "wrong-code" and not bug.gives_wrong_code,
    "More poison or undefined behaviour": lambda bug: bug.severity == "poison",
    "Corner cases": lambda bug: bug.severity == "corner",
}


def read(path: Path) -> Bug:
    fault, *lines = (line.removeprefix("; ") for line in path.read_text().partition("\n\n")[0].splitlines())
    fields = dict(line.split(": ", 1) for line in lines)
    return Bug(
        path,
        fault,
        fields["pass"],
        fields["kind"].split(),
        fields["releases"].split(),
        fields["severity"],
        fields.get("needs", "").split(),
        fields.get("asserts", ""),
        fields.get("tracker", ""),
    )


def bugs() -> list[Bug]:
    return [read(path) for path in sorted(CORPUS.glob("*.ll"))]


def page() -> str:
    every = sorted(bugs(), key=lambda bug: (not bug.is_live, bug.pass_name.partition(":")[0] != "opt"))
    groups = {title: [*filter(holds, every)] for title, holds in GROUPS.items()}
    lines = [INTRODUCTION, f"| | severity | in LLVM {NEWEST} | only in older releases |", "| --- | --- | --- | --- |"]
    for title, group in groups.items():
        anchor = title.lower().replace(",", "").replace(" ", "-")
        lines.append(f"| [{title}](#{anchor}) | `{group[0].severity}` | {counts(group)} |")
    lines += [f"| All | | {counts(every)} |\n", METHOD]
    for title, group in groups.items():
        lines += [f"## {title}\n", *table(group), ""]
    return "\n".join(lines)


def counts(group: list[Bug]) -> str:
    live = sum(bug.is_live for bug in group)
    return f"{live} | {len(group) - live}"


def table(group: list[Bug]) -> Iterator[str]:
    """Without the columns in which no row has anything."""
    rows = [row(bug) for bug in group]
    columns = [name for name in rows[0] if any(each[name] for each in rows)]
    for cells in columns, ["---"] * len(columns), *([each[name] for name in columns] for each in rows):
        yield f"| {' | '.join(cells)} |"


def row(bug: Bug) -> dict[str, str]:
    link = f"[#{bug.tracker}](https://github.com/llvm/llvm-project/issues/{bug.tracker})"
    return {
        "file": f"[{bug.path.stem}](../corpora/llvm-bugs/{bug.path.name})",
        "pass": f"`{bug.pass_name}`",
        "releases": " ".join(bug.releases),
        "kind": "" if bug.gives_wrong_code else "assertion" if bug.asserts else ", ".join(bug.kinds),
        "needs": ", ".join(bug.needs),
        "fault": bug.fault,
        "tracker": link if bug.tracker.isdigit() else bug.tracker,
    }


if __name__ == "__main__":
    PAGE.write_text(page())
