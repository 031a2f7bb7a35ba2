"""A run as JUnit XML: a suite for each pass, with a test for the fuzzing itself and one for each finding."""

from __future__ import annotations

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.store.gaps import Gap
from irfuzz.campaign.summary import Summary
from irfuzz.report.escapes import printable
from irfuzz.report.terminal import describe_failure
from irfuzz.report.wording import gap_text, severity_text

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(summary: Summary) -> str:
    root = Element("testsuites", name="irfuzz", time=f"{summary.statistics.seconds:.3f}")
    by_pass, gaps = summary.statistics.by_pass(), summary.statistics.gaps
    for name in dict.fromkeys([*by_pass, *(finding.pass_name for finding in summary.findings)]):
        suite = _add(root, "testsuite", name=name)
        if counts := by_pass.get(name):
            case = _add(suite, "testcase", classname=name, name="fuzzing", time=f"{counts.cpu_seconds:.3f}")
            _add_gaps(case, [gap for gap in gaps if gap.pass_name == name])
            shown = ("cases", "changed", "checked", "partial", "proved")
            _add(case, "system-out", ", ".join(f"{getattr(counts, name)} {name}" for name in shown))
        for finding in summary.findings:
            if finding.pass_name == name:
                _add_finding(suite, finding)
    if of_the_run := [gap for gap in gaps if not gap.pass_name]:
        _add_gaps(_add(_add(root, "testsuite", name="irfuzz"), "testcase", classname="irfuzz", name="run"), of_the_run)
    for element in (root, *root):
        element.attrib |= {total: str(len(list(element.iter(tag)))) for total, tag in _TOTALS.items()}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add_gaps(case: Element, gaps: list[Gap]) -> None:
    """Readers of JUnit take one result from a test."""
    if gaps:
        _add(case, "error", type=gaps[0].reason, message=f"incomplete: {'; '.join(map(gap_text, gaps))}")


def _add_finding(suite: Element, finding: Finding) -> None:
    case = _add(suite, "testcase", classname=finding.pass_name, name=finding.id)
    if finding.fails_the_run:
        text = f"{describe_failure(finding.failure)}\n\nThe source:\n{finding.failure.source}"
        _add(case, "failure", text, type=finding.kind, message=f"{finding.state}: {finding.failure.summary}")
    elif finding.state is State.FIXED:
        _add(case, "system-out", "fixed")
    else:
        _add(case, "skipped", message=f"{finding.standing}: {finding.known or severity_text(finding.failure)}")


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    """XML has no way to write most control characters."""
    element = ElementTree.SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    element.text = printable(text) or None
    return element
