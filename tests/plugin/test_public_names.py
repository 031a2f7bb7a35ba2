"""Programs written on irfuzz 0.1, or on today's docs, find every name that they use."""

import inspect
import pkgutil
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SHORT_FORMS = {"ir": "irfuzz.ir", "analysis": "irfuzz.analysis", "x86": "irfuzz.x86", "m": "irfuzz.ir.match"}


def missing(names):
    def resolves(name):
        try:
            pkgutil.resolve_name(name)
        except (AttributeError, ImportError):
            return False
        return True

    return sorted(name for name in names if not resolves(name))


def test_the_names_of_the_first_release_resolve():
    """Each line of the list is a name, and for a class the members that it defined."""
    rows = [line.split() for line in Path(__file__).with_name("names-0.1.txt").read_text().splitlines()]
    assert missing(name for name, *_ in rows) == []
    for name, *members in rows:
        for member in members:
            inspect.getattr_static(pkgutil.resolve_name(name), member)


def test_the_names_in_the_docs_resolve():
    text = "\n".join(path.read_text() for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    dotted = re.findall(rf"(?<![\w./-])(irfuzz|{'|'.join(SHORT_FORMS)})((?:\.[A-Za-z_]\w*)+)", text)
    names = {SHORT_FORMS.get(head, head) + rest for head, rest in dotted}
    for module, imported in re.findall(r"(?m)^from (irfuzz[\w.]*) import (.*)", text):
        names |= {f"{module}.{each.split()[0]}" for each in imported.split(",")}
    assert len(names) > 30
    assert missing(names) == []
