"""The docs name only files and folders that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCE_PATH = re.compile(r"(?<![\w./-])(?:irfuzz|benchmarks|corpora|docs|examples|strategies|tests)/[\w./*-]*(?<!\.)")
ELSEWHERE = {"tests/alive-tv", "tests/regressions"}  # in Alive2's repository, and in a user's
LINK = re.compile(r"\]\(([\w./-]+)[#)]")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_paths_and_links_lead_somewhere(page):
    text = page.read_text()
    missing = [path for path in SOURCE_PATH.findall(text) if path not in ELSEWHERE and not any(ROOT.glob(path))]
    missing += [link for link in LINK.findall(text) if not (page.parent / link).exists()]
    assert not missing
