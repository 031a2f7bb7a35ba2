"""Why a run is incomplete. A run with any gap is not green, wherever it is reported."""

from dataclasses import dataclass
from enum import StrEnum

MOST_WITHOUT_VERDICT = 0.9  # of the functions that a pass changed


class Reason(StrEnum):
    """The values are stored, and docs/formats.md lists them. `report.wording` has the sentence for each."""

    # Read from the counts of one pass
    NO_CASE = "no-case"
    NO_CHANGE = "no-change"
    NOT_AFFECTED = "not-affected"
    FEW_VERDICTS = "few-verdicts"
    UNEXPLAINED = "unexplained-failures"
    INTERNAL_ERROR = "internal-error"
    FOCUS_MISSED = "focus-missed"
    # Noted as the run goes
    INTERRUPTED = "interrupted"
    ABORTED = "aborted"
    UNFINISHED = "unfinished"
    NO_WORKERS = "no-workers"
    LOST_JOBS = "lost-jobs"
    UNSTORED = "unstored-findings"
    MISSING_SHARD = "missing-shard"


@dataclass(frozen=True, slots=True)
class Gap:
    """`pass_name` is "" for a gap of the whole run. `count` is of what the reason names, and `detail` is for people."""

    reason: Reason
    pass_name: str = ""
    count: int = 0
    detail: str = ""
