"""The findings of one run, and what of them is still to be stored."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from irfuzz.campaign.replay import Replayed
from irfuzz.campaign.store.excuses import STANDING, Excuses
from irfuzz.campaign.store.finding import Finding, State, now
from irfuzz.campaign.store.folder import Render, Store
from irfuzz.campaign.store.joining import absorb, combine, seniority
from irfuzz.campaign.workers.jobs import InternalError
from irfuzz.reduce.known import Lesson
from irfuzz.reduce.triage import varieties

MAX_ERRORS = 100

_Key = tuple[str, str]  # a pass and a cause


class Ledger:
    """`stored` are the findings of earlier runs on this run's passes. Until it is replayed, each counts as it did."""

    def __init__(self, stored: Iterable[Finding], excuses: Excuses, render: Render) -> None:
        self._run = f"{now()} {secrets.token_hex(3)}"
        self._excuses = excuses
        self._render = render
        self._findings: dict[_Key, Finding] = {}
        self._owners: dict[_Key, _Key] = {}
        self._were_open: set[_Key] = set()
        self._standing: set[_Key] = set()  # until this run meets one where the baseline is right
        self._unsaved: dict[_Key, int] = {}
        self._joined: list[tuple[Finding, Finding]] = []
        self._withdrawn: list[Finding] = []
        self._unsaved_errors: set[str] = set()
        self.errors: dict[str, InternalError] = {}
        self.notes: dict[str, str] = {}
        self.must_save = False
        for finding in stored:
            is_open = finding.state is not State.FIXED
            key = self._put(replace(finding, state=State.NOT_REPLAYED if is_open else State.FIXED))
            if is_open:
                self._were_open.add(key)
                self._unsaved[key] = 0

    @property
    def findings(self) -> list[Finding]:
        """In their order. One that was fixed before this run, and still is, is no news."""
        news = (f for key, f in self._findings.items() if f.state is not State.FIXED or key in self._were_open)
        return sorted(news, key=lambda finding: finding.order)

    @property
    def unsaved(self) -> list[Finding]:
        return [self._findings[key] for key, count in self._unsaved.items() if count]

    def lesson(self, pass_name: str) -> Lesson:
        """The causes that need no reducing. An ignored finding explains no failure that lacks its need."""
        lesson = Lesson()
        for finding in self.findings:
            if finding.pass_name == pass_name and finding.state is not State.FIXED and not finding.is_ignored:
                lesson.causes |= dict.fromkeys(finding.causes, finding.cause)
                lesson.varieties[finding.cause] = varieties(each.failure for each in finding.reproducers)
        return lesson

    def replayed(self, stored: Finding, replayed: Replayed) -> None:
        key = self._key(stored.pass_name, stored.cause)
        finding = self._findings[key]
        if replayed.state is State.STILL_FAILING:
            self._standing |= {key} if replayed.is_standing else set()
            self._put(finding.with_reproducers([*replayed.reproducers, *finding.reproducers]))
            self.repeat(*key, 0)
            for cause in replayed.causes:
                self._identify(self._key(*key), cause)
        elif key in self._were_open and finding.state is State.NOT_REPLAYED:
            finding.state = replayed.state
            finding.fixed_at = now() if replayed.state is State.FIXED else ""
            self._unsaved.setdefault(key, 0)
            self.notes[finding.id] = replayed.detail
            self.must_save = True

    def add(self, finding: Finding) -> bool:
        """Count one occurrence, and say whether it is the first."""
        key = self._key(finding.pass_name, finding.cause)
        old = self._findings.get(key)
        self._standing.discard(key)
        finding = replace(finding, state=self._failing_state(key))
        self._put(finding if old is None else combine(old, finding))
        self._unsaved[key] = self._unsaved.get(key, 0) + 1
        for shape in self._excuses.known_shapes(finding):
            if (finding.pass_name, shape) not in self._owners:  # an id excuses one bug, however many share the shape
                self._identify(key, shape)
        is_first = old is None or old.state is State.FIXED
        self.must_save |= is_first
        return is_first

    def repeat(self, pass_name: str, cause: str, count: int) -> None:
        key = self._key(pass_name, cause)
        if count and key in self._standing:
            self._standing.remove(key)
            self._put(self._findings[key])
        finding = self._findings[key]
        self.must_save |= finding.state is not self._failing_state(key)
        finding.state, finding.last_seen, finding.fixed_at = self._failing_state(key), now(), ""
        finding.count += count
        self._unsaved[key] = self._unsaved.get(key, 0) + count

    def withdraw(self, finding: Finding) -> None:
        """Forget a finding that was stored unreduced, now that its true cause has been added."""
        key = finding.pass_name, finding.cause
        del self._findings[key], self._owners[key]
        self._unsaved.pop(key, None)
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
        while self._joined:
            store.join(*self._joined[0], self._render_safely)
            del self._joined[0]
        for key, count in sorted(self._unsaved.items(), key=lambda item: -item[1]):
            runs = {self._run: count} if count else {}
            store.add(replace(self._findings[key], count=count, runs=runs), self._render_safely)
            del self._unsaved[key]
        while self._withdrawn:
            store.remove(self._withdrawn.pop())
        while self._unsaved_errors:
            error = self.errors[self._unsaved_errors.pop()]
            store.write(error.file, f"Internal error of irfuzz: {error.site}\n\n{error.detail}\n{error.source}")

    def _key(self, pass_name: str, cause: str) -> _Key:
        """Of the finding that has that cause, as its own or as another."""
        return self._owners.get((pass_name, cause), (pass_name, cause))

    def _put(self, finding: Finding) -> _Key:
        key = finding.pass_name, finding.cause
        self._findings[key] = finding = self._excuses.applied_to(finding)
        finding.known = finding.known or STANDING * (key in self._standing)
        self._owners |= {(finding.pass_name, cause): key for cause in finding.causes}
        return key

    def _identify(self, key: _Key, cause: str) -> None:
        """An open finding turns out to have this cause too. If another has it, the two become one."""
        finding, other = self._findings[key], self._findings.get(self._key(key[0], cause))
        if other is None:
            self._put(replace(finding, other_causes=sorted([*finding.other_causes, cause])))
        elif other is not finding:
            keeper, gone = sorted((finding, other), key=seniority)
            gone_key = gone.pass_name, gone.cause
            del self._findings[gone_key]
            key = self._put(replace(absorb(keeper, gone), count=keeper.count + gone.count))
            self._were_open |= {key} if gone_key in self._were_open else set()
            self._unsaved[key] = self._unsaved.get(key, 0) + self._unsaved.pop(gone_key, 0)
            self._joined.append((keeper, gone))
            self.repeat(*key, 0)
            self.must_save = True

    def _failing_state(self, key: _Key) -> State:
        return State.STILL_FAILING if key in self._were_open else State.NEW

    def _render_safely(self, finding: Finding, folder: Path) -> Mapping[str, str]:
        try:
            return self._render(finding, folder)
        except Exception as error:
            self.add_error(InternalError.of(error, "writing a report", finding.failure.source))
            return {"report.md": "irfuzz failed to write this report. finding.json holds all that it knows.\n"}
