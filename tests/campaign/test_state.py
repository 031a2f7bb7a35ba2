import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz.campaign.store.corpus import MAX_ENTRIES, Corpus
from irfuzz.campaign.store.finding import Finding
from irfuzz.campaign.store.folder import Store

UNBOUNDED = "run --pass mine.py:fold --strategy tiny.toml --jobs 1 --json"
RUN = f"{UNBOUNDED} --cases 16"


@pytest.fixture
def found(irfuzz):
    """The one finding of a first run on a wrong pass."""
    shutil.copy("wrong.py", "mine.py")
    (finding,) = irfuzz(f"{RUN} --seed 1").json["findings"]
    return finding


def states(ran):
    return ran.status, [finding["state"] for finding in ran.json["findings"] + ran.json["fixed"]]


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_finding_is_new_then_still_failing_then_fixed_then_new_again(irfuzz, found):
    assert found["state"] == "new"
    # One case cannot be relied on to meet the bug: the replay must.
    assert states(irfuzz(f"{UNBOUNDED} --cases 1 --strategy cfg --seed 2")) == (1, ["still-failing"])
    shutil.copy("right.py", "mine.py")
    assert states(irfuzz(f"{RUN} --seed 3")) == (0, ["fixed"])
    assert states(irfuzz(f"{RUN} --seed 4")) == (0, [])
    shutil.copy("wrong.py", "mine.py")
    assert states(irfuzz(f"{RUN} --seed 5")) == (1, ["new"])
    assert [(run.new, run.still_failing, run.fixed) for run in Store("irfuzz-out").statistics().history] == [
        (1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0), (1, 0, 0),
    ]  # fmt: skip


def test_a_known_finding_is_reported_without_failing_the_job(irfuzz, found):
    Path("night.toml").write_text(f'known = {{ {found["id"]} = "waits for <upstream> \\u001b" }}')
    ran = irfuzz(f"{RUN} --seed 1 --config night.toml --junit junit.xml")
    assert states(ran) == (0, ["still-failing"])
    assert ElementTree.parse("junit.xml").find(".//skipped").get("message") == "known: waits for <upstream> \\x1b"


def test_a_stored_finding_never_chooses_what_runs(irfuzz, found):
    Path("other.py").write_text("open('ran', 'w')\ndef fold(fn): pass")
    manifest = Path(found["dir"], "finding.json")
    stored = json.loads(manifest.read_text())
    shutil.copy("right.py", "mine.py")
    manifest.write_text(json.dumps(stored | {"narrowed_pass": "other.py:fold"}))
    assert states(irfuzz(f"{RUN} --seed 1")) == (1, ["not-replayed"])
    manifest.write_text(json.dumps(stored | {"pass_name": "other.py:fold", "narrowed_pass": "other.py:fold"}))
    assert states(irfuzz(f"{RUN} --seed 1")) == (0, [])
    assert not Path("ran").exists()


def test_a_finding_stored_unreduced_gives_way_to_its_reduced_form(irfuzz, found):
    store = Store("irfuzz-out")
    (finding,) = store.findings()
    store.remove(finding)
    finding.cause, finding.is_reduced = "miscompile (not fully reduced)", False
    store.put(finding, lambda *_: {})
    assert irfuzz(f"{UNBOUNDED} --cases 1 --seed 1").status == 1
    assert [finding.id for finding in store.findings()] == [found["id"]]


@pytest.mark.parametrize("file", ["statistics.json", "findings/*/finding.json", "corpus/any.json"])
def test_a_newer_format_is_refused_and_left_untouched(irfuzz, found, file):
    Store("irfuzz-out").write("corpus/any.json", Corpus("dce", "cfg", "random").dumps())
    (path,) = Path("irfuzz-out").glob(file)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 99}))
    before = snapshot("irfuzz-out")
    for line in (RUN, "merge irfuzz-out --out irfuzz-out"):
        ran = irfuzz(line)
        assert ran.status == 2
        assert f"{path}: format 99 is newer" in ran.err
    assert snapshot("irfuzz-out") == before


def test_a_damaged_finding_is_named(irfuzz, found):
    Path(found["dir"], "finding.json").write_text('{"format": 1}')
    ran = irfuzz(RUN)
    assert ran.status == 2
    assert "finding.json: damaged" in ran.err


def test_a_writer_killed_between_its_two_renames_loses_nothing(found):
    store = Store("irfuzz-out")
    before = snapshot(found["dir"])
    Path("irfuzz-out/.replaced").mkdir()
    Path(found["dir"]).rename(f"irfuzz-out/.replaced/{found['id']}")
    Path("irfuzz-out/.staging", found["id"]).mkdir(parents=True)
    assert [finding.id for finding in store.findings()] == [found["id"]]
    store.prepare()
    assert snapshot(found["dir"]) == before
    assert not Path("irfuzz-out/.staging").exists()


def test_merging_counts_what_shards_share_once(irfuzz, found):
    counts = []
    for shard in "12":
        shutil.copytree("irfuzz-out", f"shard{shard}")
        counts.append(
            irfuzz(f"{UNBOUNDED} --cases 32 --seed 2 --shard {shard}/2 --out shard{shard}").json["findings"][0]["count"]
        )
    for _ in range(2):
        merged = irfuzz("merge shard1 shard2 --out irfuzz-out --json")
        assert (*states(merged), merged.json["cases"]) == (1, ["still-failing"], 32)
        assert Finding.read(Path(found["dir"])).count == sum(counts) - found["count"]
        assert [run.cases for run in Store("irfuzz-out").statistics().history] == [16, 32]
    assert irfuzz("merge nowhere --out irfuzz-out").status == 2


@given(st.lists(st.integers(1, 2 * MAX_ENTRIES), max_size=3))
def test_a_corpus_stays_bounded_and_keeps_its_latest_entries(sizes):
    corpus = Corpus("pass", "strategy", "atheris")
    for round, size in enumerate(sizes):
        assert corpus.update({f"{round} {index}": "" for index in range(size)}) == size
        assert len(corpus.entries) <= MAX_ENTRIES
        assert f"{round} {size - 1}" in corpus.entries
