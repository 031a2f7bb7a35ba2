import runpy
from pathlib import Path

from irfuzz import ir

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "docs" / "make_api.py"))


def test_the_page_is_current():
    assert SCRIPT["PAGE"].read_text() == SCRIPT["page"](), "run `python docs/make_api.py`"


def test_it_has_every_exported_name():
    page = SCRIPT["page"]()
    assert [name for name in ir.__all__ if f"`{name}" not in page and f"`ir.{name}`" not in page] == []
