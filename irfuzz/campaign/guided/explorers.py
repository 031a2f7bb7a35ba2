"""The explorers of a campaign, one for each pass that can be traced, and what they leave in its results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irfuzz.campaign.plan import Plan
from irfuzz.campaign.settings import Settings
from irfuzz.campaign.store.folder import Store
from irfuzz.campaign.store.kept import folder_for
from irfuzz.campaign.store.statistics import MachineCoverage, Statistics
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.guided.explorer import Explorer


class Explorers:
    """Making them reads the store and changes nothing. `coverage` has every pass that was to be traced."""

    def __init__(self, plan: Plan, settings: Settings, store: Store | None) -> None:
        self.by_pass: dict[str, Explorer] = {}
        self.coverage: dict[str, MachineCoverage] = {}
        self._files: dict[str, str | None] = {}
        traced = [name for name, subject in plan.subjects.items() if settings.traces(subject)]
        if settings.focus and not traced:
            raise InputError(
                "--focus needs coverage of machine code, so an opt:, llvm: or llc: pass, and no --no-coverage"
            )
        for name in traced:
            self._open(name, plan, settings, store if settings.feedback else None)

    def _open(self, name: str, plan: Plan, settings: Settings, store: Store | None) -> None:
        from irfuzz.campaign.guided.explorer import Explorer  # its libraries are slow to load
        from irfuzz.coverage import Untraceable

        folders = {folder_for(name, target.label) for target in plan.targets if target.pass_name == name}
        stored = store.kept(folders) if store else {}
        try:
            explorer = Explorer(plan.subjects[name], settings, stored, name in plan.roaming)
        except Untraceable as error:
            self.coverage[name] = MachineCoverage(trouble=str(error), focus_cases=0 if settings.focus else None)
        else:
            self.by_pass[name], self.coverage[name] = explorer, explorer.coverage

    def conclude(self, statistics: Statistics) -> None:
        """Name what was reached, which takes too long to do at each checkpoint."""
        for explorer in self.by_pass.values():
            explorer.pool.drop_idle()
            reached = explorer.map()
            reached.describe(statistics)
            self._files |= reached.files()

    def save(self, store: Store) -> None:
        for changes in (*(explorer.pool.changes for explorer in self.by_pass.values()), self._files):
            store.change(changes)
            changes.clear()
