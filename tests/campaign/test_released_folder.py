"""An output folder of irfuzz 0.1 opens whole. `release-0.1/out` is as that release wrote it, and is never edited."""

import json
import re
import shutil
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from irfuzz.campaign.store.folder import Store
from irfuzz.errors import InputError
from irfuzz.reduce.cause import cause_of

RELEASED = Path(__file__).with_name("release-0.1")
STORED = {path.parent.name: json.loads(path.read_text()) for path in RELEASED.glob("out/findings/*/finding.json")}
OPEN = {id for id, finding in STORED.items() if finding["state"] != "fixed"}


@pytest.fixture(autouse=True)
def released(project):
    shutil.copytree(RELEASED, project, dirs_exist_ok=True)


def assert_kept(old, new, where="the file"):
    """A later format may add fields."""
    if isinstance(old, dict):
        for key in old.keys() - {"format"}:
            assert key in new, f"{where} lost '{key}'"
            assert_kept(old[key], new[key], f"{where}: {key}")
    elif isinstance(old, list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{where}[{index}]")
    else:
        assert new == old, where


def read(path):
    return json.loads(Path(path).read_text())


def test_every_stored_field_survives_loading_and_storing():
    kinds = {"miscompile", "crash", "leak", "use-after-erase", "invalid-ir"}
    assert {finding["kind"] for finding in STORED.values()} == kinds
    old, new = Store("out"), Store("copy")
    for finding in old.findings():
        new.put(finding, lambda *_: {})
    for corpus in old.corpora():
        new.write(corpus.file, corpus.dumps())
    new.record(old.statistics(), *old.statistics().history)
    new.change(old.kept())
    assert new.corpora() == old.corpora()
    assert texts_in("copy") == texts_in("out")
    for path in set(Path("out").rglob("*.json")) - set(Path("out").glob("corpus/*")):
        assert_kept(read(path), read("copy" / path.relative_to("out")), str(path))


def test_an_old_finding_gets_the_fields_that_its_id_is_made_from():
    assert {finding.cause for finding in Store("out").findings() if cause_of(finding.failure) != finding.cause} == set()


def test_report_shows_every_finding(irfuzz):
    assert irfuzz("report out").status == 0
    page = Path("out/report.html").read_text()
    assert [id for id in STORED if id not in page] == []


def test_replay_tells_the_open_findings_from_the_fixed_one(irfuzz):
    passes = " ".join(f"--pass {finding['pass_name']}" for finding in STORED.values())
    ran = irfuzz(f"replay out {passes} --json")
    assert ran.status == 1
    assert {row["id"]: row["state"] for row in ran.rows} == {
        id: "still-failing" if id in OPEN else "fixed" for id in STORED
    }


def texts_in(folder):
    corpora = [read(path) for path in Path(folder).glob("corpus/*.json")]
    kept = {path.read_text() for path in Path(folder).glob("corpus/**/*.ll")}
    return kept | {entry["text"] for corpus in corpora for entry in corpus["entries"].values()}


def test_merge_keeps_findings_statistics_and_corpora(irfuzz):
    assert irfuzz("merge out --config campaign.toml --out merged").status == 1
    for path in Path("out").glob("findings/*/finding.json"):
        assert_kept(read(path), read("merged" / path.relative_to("out")), str(path))
    assert texts_in("merged") == texts_in("out")
    old, new = read("out/statistics.json"), read("merged/statistics.json")
    assert_kept({key: old[key] for key in ("targets", "coverage")}, new)
    assert_kept(old["history"][:-1], new["history"][:-1])


def test_a_further_run_keeps_ids_and_adds_to_counts(irfuzz):
    ran = irfuzz("run --config campaign.toml --cases 210 --seed 1 --jobs 1 --out out --json")
    assert ran.status == 1
    assert {each["id"]: each["state"] for each in ran.json["findings"]} == dict.fromkeys(OPEN, "still-failing")
    after = {finding.id: finding for finding in Store("out").findings()}
    assert after.keys() == STORED.keys()
    for id, old in STORED.items():
        assert after[id].first_seen == old["first_seen"]
        assert after[id].known == old["known"]
        assert after[id].runs.items() >= old["runs"].items()
        assert after[id].count == sum(after[id].runs.values())
        assert (after[id].count > old["count"]) == (id in OPEN)
    assert_kept(read(RELEASED / "out/statistics.json")["history"], read("out/statistics.json")["history"][:-1])


def test_kept_modules_become_files_that_a_further_run_goes_on_from(irfuzz):
    before = texts_in("out")
    assert irfuzz("run --pass dce --cases 20 --seed 4 --out out").status == 0
    assert texts_in("out") == before
    assert {read(path)["engine"] for path in Path("out").glob("corpus/*.json")} == {"atheris"}
    files = list(Path("out").glob("corpus/llvm-instcombine/*/*.ll"))
    line = "run --config campaign.toml --pass llvm:instcombine --feedback --seed 4 --jobs 1 --out out --json"
    ran = irfuzz(f"{line} --cases {len(files)}")
    assert 0 < ran.json["machine_coverage"]["llvm:instcombine"]["kept"] <= len(files)
    assert texts_in("out") == before


def fields_of(value, path=()):
    members = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, member in members:
        yield (*path, key), member
        yield from fields_of(member, (*path, key))


@pytest.mark.parametrize(
    "pattern", ["findings/misc*/finding.json", "findings/use*/finding.json", "*.json", "corpus/*.json"]
)
def test_a_field_of_the_wrong_type_reads_as_damage_by_name(irfuzz, pattern):
    assert irfuzz("merge out --out merged").status == 1
    for folder in ("out", "merged"):  # the released format, and today's
        file, store = min(Path(folder).glob(pattern)), Store(folder)
        whole = file.read_text()
        for path, right in fields_of(json.loads(whole)):
            if path[0] in ("id", "kind", "severity", "needs") or (
                (path[0] == "origin" and path[1:]) or path[-1] == "hits"
            ):  # derived, only ever shown, or no longer read
                continue
            for wrong in ({"a": []} if isinstance(right, list) else [[]], 7 if isinstance(right, str) else "7"):
                data = json.loads(whole)
                reduce(getitem, path[:-1], data)[path[-1]] = wrong
                file.write_text(json.dumps(data))
                name = next(key for key in reversed(path) if isinstance(key, str))
                with pytest.raises(InputError, match=f"{re.escape(str(file))}: damaged: .*{re.escape(name)}"):
                    store.findings(), store.statistics(), store.corpora()
        ran = irfuzz(f"merge {folder} --out other")
        assert (ran.status, "damaged" in ran.err, "Traceback" in ran.err) == (2, True, False)
