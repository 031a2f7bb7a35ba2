"""`irfuzz check --pass opt:O2` on functions drawn from unoptimized C, C++ and Rust.

    python benchmarks/real_programs.py FOLDER [--set fresh] [--functions 1000] [--seed 0] [--jobs 1]

The programs come from Debian 12's packages, which are unpacked in FOLDER and not installed. Each is compiled as for an
optimized build, up to where LLVM's passes would start. C, which has the fewest functions, gives a fifth of
those drawn, and C++ and Rust two fifths each. The rows are kept in FOLDER, and a later run checks, and measures,
only the functions that have none. Needs clang-22, llvm-22 and rustc. Exits with 1 if an aim is missed, or if there is a
failure to be read.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

JUDGED_AT_LEAST, MEGABYTES_AT_MOST = 0.95, 500
FIFTHS = {"rust": 2, "c++": 2, "c": 1}
JUDGED, NOT_JUDGED = ("ok", "partial"), ("inconclusive", "unsupported")
CLANG = ("clang-22", "-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-Iusr/include")
RUSTC = ("rustc", "-O", "-Cno-prepopulate-passes", "-Ccodegen-units=1", "--emit=llvm-ir", "--crate-type=lib")


class Program(NamedTuple):
    """For C and C++, `source` is the text to compile. For Rust it is further flags."""

    name: str
    language: str
    package: str
    source: str = ""


def stb(name: str) -> Program:
    return Program(name, "c", "libstb-dev", f"#define {name.upper()}_IMPLEMENTATION\n#include <stb/{name}.h>")


def example(package: str, name: str) -> Program:
    return Program(name, "c", package, f'#include "usr/share/doc/{package}/examples/{name}.c"')


def crate(name: str, flags: str = "--edition=2018") -> Program:
    return Program(name, "rust", f"librust-{name}-dev", flags)


RAPIDXML = """#include <iterator>
#include <rapidxml/rapidxml.hpp>
#include <string>
template class rapidxml::xml_document<char>;
template class rapidxml::xml_node<char>;
std::string first(std::string text) {
  rapidxml::xml_document<char> d; d.parse<rapidxml::parse_full>(&text[0]); return d.first_node()->name();
}"""
PICOJSON = """#include <picojson.h>
std::string again(const std::string &text) { picojson::value v; picojson::parse(v, text); return v.serialize(true); }"""
NLOHMANN = """#include <nlohmann/json.hpp>
std::string again(const std::string &text) { return nlohmann::json::parse(text).flatten().dump(2); }"""
SIMPLEINI = """#define SI_NO_CONVERSION
#include <SimpleIni.h>
template class CSimpleIniTempl<char, SI_NoCase<char>, SI_ConvertA<char>>;"""
FMT = """#define FMT_HEADER_ONLY
#include <fmt/format.h>
std::string row(const char *name, int count, double share) {
  return fmt::format("{:8} {} {:.2f}", name, count, share);
}"""

SETS = {
    "tuning": (
        stb("stb_image"),
        stb("stb_ds"),
        example("zlib1g-dev", "gzlog"),
        Program("rapidxml", "c++", "librapidxml-dev", RAPIDXML),
        Program("picojson", "c++", "picojson-dev", PICOJSON),
        crate("semver", '--edition=2018 --cfg=feature="std"'),
        crate("humantime"),
        crate("strsim", ""),
    ),
    "fresh": (
        stb("stb_truetype"),
        stb("stb_image_write"),
        stb("stb_image_resize"),
        Program("stb_vorbis", "c", "libstb-dev", "#include <stb/stb_vorbis.h>"),
        Program(
            "xxhash",
            "c",
            "libxxhash-dev",
            "#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include <xxhash.h>",
        ),
        example("zlib1g-dev", "gun"),
        example("zlib1g-dev", "enough"),
        example("libpng-dev", "pngtest"),
        Program("nlohmann-json", "c++", "nlohmann-json3-dev", NLOHMANN),
        Program("simpleini", "c++", "libsimpleini-dev", SIMPLEINI),
        Program("fmt", "c++", "libfmt-dev", FMT),
        crate("json"),
        crate("base64", '--edition=2018 --cfg=feature="std"'),
        crate("httparse", '--edition=2018 --cfg=feature="std"'),
        crate("fixedbitset", '--cfg=feature="std"'),
        crate("rustc-demangle", ""),
    ),
}


def compiled(program: Program, folder: Path) -> Path:
    output, root = folder / f"{program.name}.ll", folder / "root"
    if output.exists():
        return output
    if not any(folder.glob(f"{program.package}_*.deb")):
        subprocess.run(["apt-get", "download", "-qq", program.package], cwd=folder, check=True)
    subprocess.run(["dpkg", "-x", next(folder.glob(f"{program.package}_*.deb")), root], check=True)
    if program.language == "rust":
        source = next(root.glob(f"usr/share/cargo/registry/{program.name}-[0-9]*/src/lib.rs")).relative_to(root)
        name = program.name.replace("-", "_")
        command = [*RUSTC, "--cap-lints=allow", f"--crate-name={name}", *program.source.split(), str(source)]
    else:
        command = [*CLANG, "-x", program.language, "-"]
    subprocess.run([*command, "-o", output], input=program.source, text=True, cwd=root, check=True)
    return output


def drawn(files: list[Path], count: int, seed: int) -> dict[Path, list[str]]:
    """Any definition is as likely as another. A larger draw holds every smaller one."""
    definition = re.compile(r'^define [^@]*@"?([^"(]+)"?\(', re.MULTILINE)
    functions = [(file, name) for file in files for name in definition.findall(file.read_text())]
    chosen = defaultdict(list)
    for file, name in sorted(random.Random(seed).sample(functions, len(functions))[:count]):
        chosen[file].append(name)
    return chosen


def verdicts_so_far(file: Path) -> dict[str, str]:
    """A failure is known by what it needs, too."""
    kept = file.with_suffix(".jsonl")
    rows = map(json.loads, kept.read_text().splitlines() if kept.exists() else [])
    return {row["function"]: " ".join([row["verdict"], *row.get("needs", ())]) for row in rows}


def check(file: Path, names: list[str], jobs: int) -> tuple[float, float]:
    """The CPU seconds, and the megabytes of the largest process."""
    options = ["--pass=opt:O2", "--opt=opt-22", f"--jobs={jobs}", "--json", *(f"--function={name}" for name in names)]
    with file.with_suffix(".jsonl").open("a") as rows:
        child = subprocess.Popen([sys.executable, "-m", "irfuzz", "check", file, *options], stdout=rows)
        _, _, usage = os.wait4(child.pid, 0)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", choices=SETS, default="fresh")
    parser.add_argument("--functions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    (folder := options.folder.resolve()).mkdir(parents=True, exist_ok=True)
    total, largest = Counter[str](), 0.0
    for language, fifths in FIFTHS.items():
        files = [compiled(program, folder) for program in SETS[options.set] if program.language == language]
        for file, names in drawn(files, options.functions * fifths // 5, options.seed).items():
            left = sorted(set(names) - verdicts_so_far(file).keys())
            seconds, megabytes = check(file, left, options.jobs) if left else (0, 0)
            known = verdicts_so_far(file)
            verdicts = Counter(known.get(name, "no row") for name in names)
            print(f"{language:4} {file.stem:16} {seconds:5.0f} s {megabytes:4.0f} MB  {dict(verdicts)}", flush=True)
            total, largest = total + verdicts, max(largest, megabytes)
    share = sum(total[verdict] for verdict in JUDGED) / total.total()
    print(f"{dict(total)}\nok or partial: {share:.1%}; the largest process: {largest:.0f} MB")
    return int(share < JUDGED_AT_LEAST or largest >= MEGABYTES_AT_MOST or bool(total.keys() - {*JUDGED, *NOT_JUDGED}))


if __name__ == "__main__":
    sys.exit(main())
