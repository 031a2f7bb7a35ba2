"""The findings of one run, and what of them is still to be stored."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace

from irfuzz.campaign.replay import Replayed
from irfuzz.campaign.store.excuses import Excuses
from irfuzz.campaign.store.finding import Finding, State, now
from irfuzz.campaign.store.folder import Render, Store, combine
from irfuzz.campaign.workers.jobs import InternalError

MAX_ERRORS = 100


class Ledger:
    """`stored` are the findings of earlier runs on this run's passes. Until it is replayed, each counts as it did."""

    def __init__(self, stored: Iterable[Finding], excuses: Excuses, render: Render) -> None:
        self._run = f"{now()} {secrets.token_hex(3)}"
        self._excuses = excuses
        self._render = render
        self._findings = {(finding.pass_name, finding.cause): finding for finding in stored}
        self._were_open = {finding.id for finding in self._findings.values() if finding.state is not State.FIXED}
        self._unsaved: dict[tuple[str, str], int] = {}
        self._withdrawn: list[Finding] = []
        self._unsaved_errors: set[str] = set()
        self.errors: dict[str, InternalError] = {}
        self.notes: dict[str, str] = {}
        self.must_save = False
        for key, finding in self._findings.items():
            state = State.NOT_REPLAYED if finding.id in self._were_open else State.FIXED
            self._findings[key] = excuses.applied_to(replace(finding, state=state))
            if finding.id in self._were_open:
                self._unsaved[key] = 0

    @property
    def findings(self) -> list[Finding]:
        """In their order. One that was fixed before this run, and still is, is no news."""
        news = (f for f in self._findings.values() if f.state is not State.FIXED or f.id in self._were_open)
        return sorted(news, key=lambda finding: finding.order)

    @property
    def unsaved(self) -> list[Finding]:
        return [self._findings[key] for key, count in self._unsaved.items() if count]

    def causes(self, pass_name: str) -> list[str]:
        """An ignored finding explains no failure that lacks its need."""
        counted = (f for f in self.findings if f.state is not State.FIXED and not f.is_ignored)
        return sorted(f.cause for f in counted if f.pass_name == pass_name)

    def replayed(self, stored: Finding, replayed: Replayed) -> None:
        key = stored.pass_name, stored.cause
        if replayed.state is State.STILL_FAILING:
            self.repeat(*key, 0)
        elif stored.id in self._were_open and self._findings[key].state is State.NOT_REPLAYED:
            self._findings[key].state = replayed.state
            self._findings[key].fixed_at = now() if replayed.state is State.FIXED else ""
            self._unsaved.setdefault(key, 0)
            self.notes[stored.id] = replayed.detail
            self.must_save = True

    def add(self, finding: Finding) -> bool:
        """Count one occurrence, and say whether it is the first."""
        key = finding.pass_name, finding.cause
        old = self._findings.get(key)
        finding = replace(finding, state=self._failing_state(finding))
        self._findings[key] = self._excuses.applied_to(finding if old is None else combine(old, finding))
        self._unsaved[key] = self._unsaved.get(key, 0) + 1
        is_first = old is None or old.state is State.FIXED
        self.must_save |= is_first
        return is_first

    def repeat(self, pass_name: str, cause: str, count: int) -> None:
        finding = self._findings[pass_name, cause]
        self.must_save |= finding.state is not self._failing_state(finding)
        finding.state, finding.last_seen, finding.fixed_at = self._failing_state(finding), now(), ""
        finding.count += count
        self._unsaved[pass_name, cause] = self._unsaved.get((pass_name, cause), 0) + count

    def withdraw(self, finding: Finding) -> None:
        """Forget a finding that was stored unreduced, now that its true cause has been added."""
        del self._findings[finding.pass_name, finding.cause]
        self._unsaved.pop((finding.pass_name, finding.cause), None)
        self._withdrawn.append(finding)
        self.must_save = True

    def add_error(self, error: InternalError) -> None:
        if error.site in self.errors:
            self.errors[error.site].count += error.count
        elif len(self.errors) < MAX_ERRORS:
            self.errors[error.site] = error
            self._unsaved_errors.add(error.site)
            self.must_save = True

    def save(self, store: Store) -> None:
        """Counts are added to what the folder holds, since another run may be writing there too."""
        self.must_save = False
        for key, count in sorted(self._unsaved.items(), key=lambda item: -item[1]):
            runs = {self._run: count} if count else {}
            store.add(replace(self._findings[key], count=count, runs=runs), self._render_safely)
            del self._unsaved[key]
        while self._withdrawn:
            store.remove(self._withdrawn.pop())
        while self._unsaved_errors:
            error = self.errors[self._unsaved_errors.pop()]
            store.write(error.file, f"Internal error of irfuzz: {error.site}\n\n{error.detail}\n{error.source}")

    def _failing_state(self, finding: Finding) -> State:
        return State.STILL_FAILING if finding.id in self._were_open else State.NEW

    def _render_safely(self, finding: Finding) -> Mapping[str, str]:
        try:
            return self._render(finding)
        except Exception as error:
            self.add_error(InternalError.of(error, "writing a report", finding.failure.source))
            return {"report.md": "irfuzz failed to write this report. finding.json holds all that it knows.\n"}
