"""The reports and tests in a finding's folder."""

from __future__ import annotations

from pathlib import Path

from irfuzz.campaign.store.finding import Finding
from irfuzz.native.standalone import FILES
from irfuzz.report.lli_program import native_program
from irfuzz.report.markdown import markdown_report
from irfuzz.report.pair import joined
from irfuzz.report.regression import lit_test, pytest_test


def finding_files(finding: Finding, folder: Path) -> dict[str, str]:
    """By file name. Nothing that the finding names is run."""
    files = {"lit.ll": lit_test(finding), "regression.py": pytest_test(finding)}
    if both := joined(finding.failure):
        files["alive2.srctgt.ll"] = str(both)
    if code := finding.failure.machine_code:
        files |= {"code.s": code.assembly} | {name: code.files[name] for name in FILES if name in code.files}
    if not finding.pass_name.startswith("llc:") and (program := native_program(finding.failure)):
        files["main.ll"] = program
    return {"report.md": markdown_report(finding, folder, files), **files}
