"""The pass of a back end after which its code is wrong, found with `-opt-bisect-limit`."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import replace

from irfuzz.check.oracles.native_runs import Job, NativeResult, run_jobs
from irfuzz.check.outcome import Status
from irfuzz.llvm.llc import Compiled
from irfuzz.native.backend import Backend
from irfuzz.native.specimen import joined
from irfuzz.process import Limits

_SELECTION = re.compile(r"isel|instruction.?select|combiner$|legalizer", re.IGNORECASE)


def guilty_pass(job: Job, backend: Backend, limits: Limits) -> str:
    """Its name, or "" if the code is wrong without any pass that can be skipped."""

    def fails_within(count: int) -> bool:
        trial = replace(job, result=NativeResult(Status.OK))
        run_jobs([(trial, replace(backend, stop_after=count))], limits, confirms=False)
        return trial.result.witness is not None

    if backend.level == 0 or fails_within(0):
        return ""
    listed = replace(backend, stop_after=1 << 30).compile(joined([job.specimen], backend.release), limits)
    passes = listed.passes if isinstance(listed, Compiled) else []
    # Most wrong code is instruction selection's, which two tries can tell.
    likely = next((index for index, name in enumerate(passes) if is_selection(name)), None)
    if likely is not None and fails_within(likely + 1) and not fails_within(likely):
        return passes[likely]
    guilty = bisect_left(range(1, len(passes) + 1), True, key=fails_within)
    return passes[guilty] if guilty < len(passes) else ""


def is_selection(name: str) -> bool:
    """Such a pass holds thousands of rules, so its name tells no bug from another."""
    return bool(_SELECTION.search(name)) and "machine" not in name.lower()
