from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from irfuzz import ir


@pytest.fixture(scope="module")
def page(project, tool, tmp_path_factory):
    """The five findings with a campaign's statistics, in Chromium. `page.events` lists requests and dialogs."""
    chromium, out = tool("chromium"), tmp_path_factory.mktemp("html") / "out"
    project.run("cp", "-r", "out", str(out))
    project.run("irfuzz", "run", "--pass", "dce", "--cases", "40", "--seed", "1", "--jobs", "1", "--out", str(out))
    path = project.run("irfuzz", "report", str(out)).stdout.strip()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        page.events = []
        page.on("request", lambda request: page.events.append(request.url.rpartition("/")[2]))
        page.on("dialog", lambda dialog: page.events.append(dialog.message))
        page.goto(f"file://{path}")
        yield page


def test_it_loads_nothing_and_hostile_text_stays_text(page, project):
    assert page.events == ["report.html"]
    assert page.locator("img, script").count() == 0
    assert project.hostile in page.locator(f"#{project.finding('RUN').name} h3").inner_text()


def test_a_miscompile_shows_its_values_the_first_bad_one_and_the_path(page, project):
    name = project.finding("sdiv").name
    page.locator(f".index a[href='#{name}']").click()
    finding = page.locator(".finding:target")
    right, wrong = finding.locator(".removed", has_text="sdiv"), finding.locator(".first-bad")
    assert "udiv" in wrong.inner_text()
    assert right.locator(".value").inner_text() != wrong.locator(".value").inner_text()
    graph = finding.locator(".cfg").first
    assert [graph.locator(part).count() for part in (".node", ".node.taken", ".edge.taken")] == [3, 2, 1]


def test_a_card_has_its_state_and_dates_and_leads_to_its_files_and_back(page, project):
    card = page.locator(f"#{project.finding('sdiv').name}")
    assert page.title() == f"irfuzz: {page.locator('h1').inner_text()}" == "irfuzz: 5 open findings, none new"
    assert card.locator(".state").inner_text() == "not replayed"  # the last run was of another pass
    assert "first seen 20" in card.locator(".dates").inner_text()
    links = card.locator("footer a").evaluate_all("links => links.map(link => decodeURIComponent(link.pathname))")
    assert len(links) > 5 and all(Path(link).exists() for link in links)
    card.locator(".back").click()
    assert "udiv" in page.locator("tr:target").inner_text()


def test_copying_a_listing_copies_ir_alone(page, project):
    pane = page.locator(f"#{project.finding('sdiv').name} .pane").last
    copied = pane.evaluate("pane => { getSelection().selectAllChildren(pane); return getSelection().toString() }")
    assert str(ir.parse(copied)) == str(ir.parse((project.finding("sdiv") / "tgt.ll").read_text()))


def test_a_lifetime_error_shows_its_stacks(page, project):
    stacks = page.locator(f"#{project.finding('xor').name} .stacks").inner_text()
    assert "Erased at" in stacks and "inst.replace_with(inst.lhs)" in stacks and "Used at" in stacks


def test_it_shows_the_health_of_the_campaign(page):
    assert page.locator(".tiles dd").first.inner_text() == "40"
    assert page.locator("#health .series").count() == 3
    assert "lines never reached" in page.locator("#health").inner_text()


@pytest.mark.parametrize(("width", "is_side_by_side"), [(1280, True), (360, False)])
def test_it_fits_a_laptop_and_a_phone(page, width, is_side_by_side):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate(
        "[...document.querySelectorAll('.card:not(.scroll)')].every(c => c.scrollWidth <= c.clientWidth)"
    )
    before, after = (pane.bounding_box() for pane in page.locator(".diff:not(.alone)").first.locator(".pane").all())
    assert (before["y"] == after["y"]) is is_side_by_side
    assert page.locator(".cfg .node rect").first.bounding_box()["height"] >= 28
    assert page.locator(".figures td[data-label=Failing]").first.bounding_box()["x"] < width


def test_an_incomplete_run_says_so_in_the_heading_and_why_under_it(page, project, tmp_path):
    assert "incomplete" not in page.locator("h1").inner_text()
    project.run("irfuzz", "run", "--pass", "dce", "--cases", "200", "--seed", "1", "--shard", "1/2", "--out", tmp_path)
    project.run("irfuzz", "merge", tmp_path, "--out", tmp_path)
    merged = page.context.browser.new_page(offline=True)
    merged.goto(f"file://{project.run('irfuzz', 'report', tmp_path).stdout.strip()}")
    assert merged.locator("h1").inner_text() == "No findings, but the check was incomplete"
    assert merged.locator("h1 + ul li").all_inner_texts() == ["1 shard left no result (2/2)"]
