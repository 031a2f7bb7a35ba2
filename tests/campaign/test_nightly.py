import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from irfuzz.campaign.config import parse_duration, read_config
from irfuzz.campaign.plan import make_plan
from irfuzz.campaign.settings import PassSettings, Settings

ROOT = Path(__file__).parents[2]


def nightly(*words):
    env = os.environ | {"IRFUZZ_CONFIG": "night.toml", "GITHUB_STEP_SUMMARY": "job-summary.md"}
    return subprocess.run(["sh", ROOT / "ci/nightly.sh", *map(str, words)], env=env, capture_output=True, text=True)


def night(version, seed, shards=2, expected=2):
    shutil.copy(version, "mine.py")
    for shard in range(1, shards + 1):
        fuzzed = nightly("fuzz", shard, shards, "--seed", seed)
        assert fuzzed.returncode == 0, fuzzed.stderr
    merged = nightly("merge", expected)
    verdict = next(line for line in merged.stdout.splitlines() if " checked. " in line).partition(" checked. ")[2]
    return merged.returncode, verdict


def test_a_planted_bug_is_new_on_one_night_and_fixed_on_the_next():
    Path("night.toml").write_text('passes = ["mine.py:fold"]\nstrategies = ["tiny.toml"]\ncases = 32\njobs = 1\n')
    reports = Path("irfuzz-nightly/reports")
    assert night("right.py", 1) == (0, "No finding.")

    assert night("wrong.py", 2) == (1, "Findings: 1 new.")
    (folder,) = (reports / "findings").iterdir()
    junit = ElementTree.parse(reports / "junit.xml").getroot()
    assert (junit.get("tests"), junit.get("failures")) == ("2", "1")
    assert junit.find(".//failure/..").get("name") == folder.name
    assert folder.name in (reports / "report.html").read_text()
    assert "    new: miscompile in mine.py:fold" in Path("job-summary.md").read_text()
    assert str(folder) in (reports / "summary.txt").read_text()

    assert night("right.py", 3) == (0, "Findings: 1 fixed.")
    assert ElementTree.parse(reports / "junit.xml").getroot().get("failures") == "0"
    assert night("right.py", 4, shards=1) == (3, "No finding. The check was incomplete.")
    assert (reports / "summary.md").read_text().startswith("## irfuzz: incomplete")
    assert ElementTree.parse(reports / "junit.xml").find(".//error").get("type") == "missing-shard"
    assert "left no result" in (reports / "report.html").read_text()


def test_the_workflows_pass_actionlint(tool):
    workflows = sorted((ROOT / ".github/workflows").glob("*.yml"))
    assert (ROOT / "ci/github-nightly.yml").resolve() in workflows
    linted = subprocess.run([tool("actionlint"), *workflows], capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout


def test_this_repositorys_campaign_names_real_passes():
    names = [entry["name"] for file in sorted(ROOT.glob("ci/*.toml")) for entry in read_config(file)["passes"]]
    assert list(make_plan(Settings([PassSettings(name) for name in names])).subjects) == names


def test_the_workflows_outlast_the_campaigns_that_ship_or_are_shown():
    def only(pattern, file):
        (found,) = re.findall(pattern, (ROOT / file).read_text(), re.MULTILINE)
        return found

    campaigns = [parse_duration(only(r'^time = "(.*)"', file)) for file in ("docs/nightly.md", "ci/nightly.toml")]
    gitlab = parse_duration(only(r"^ +timeout: (\w+)", "ci/gitlab-nightly.yml"))
    github = 60 * int(only(r"^ +timeout-minutes: (\d+)", "ci/github-nightly.yml"))
    assert min(gitlab, github) >= max(campaigns) + 3600
