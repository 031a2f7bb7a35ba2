"""`.ll` files in the folders that `irfuzz_regressions` names, collected as tests."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

import pytest

from irfuzz.check.options import applies
from irfuzz.errors import InputError
from irfuzz.pytest_plugin import options


def collect(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folders = options.regression_folders(parent.config)
    passes = [name for folder, name in folders if path.resolve().is_relative_to(folder)]
    return RegressionFile.from_parent(parent, path=path, passes=passes) if passes else None


class RegressionFile(pytest.File):
    def __init__(self, *, passes: list[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._passes = passes

    def collect(self) -> Iterator[pytest.Item]:
        for name in self._passes:
            yield Regression.from_parent(self, name=name)


class Regression(pytest.Item):
    """One pass, which is the item's name, on one file."""

    def runtest(self) -> None:
        from irfuzz.api import check_pass

        settings = options.for_pass(self.config, {})  # the whole project's, so not all are for this pass
        with chdir(self.config.rootpath):
            check_pass(self.name, self.path, **{key: settings[key] for key in settings if applies(key, self.name)})

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, AssertionError | InputError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"{self.path.name} under {self.name}"
