"""Why a RUN line is not checked."""

from enum import StrEnum


class Reason(StrEnum):
    """Those that leave nothing unchecked come first."""

    NO_RUN_LINE = "a file with no RUN line"
    NO_OPT = "no opt or llc command"
    NO_TRANSFORM = "no pass that transforms"
    REPEAT = "repeating an earlier line"
    MEANT_TO_FAIL = "being expected to fail"
    MEANT_TO_CHANGE = "a pass or flag that is meant to change behaviour"
    UNREADABLE_LINE = "syntax that is not supported"
    OTHER_INPUT = "input from another file or program"
    REACHES_OUT = "a flag or pass that uses other files or programs"
    REJECTED = "a flag or pass that this build lacks"
    UNREADABLE_FILE = "IR that this build cannot read"

    @property
    def leaves_a_gap(self) -> bool:
        """Whether the line may have had something to check."""
        return list(Reason).index(self) >= list(Reason).index(Reason.UNREADABLE_LINE)


class Skip(Exception):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail
