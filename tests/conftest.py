import os
import shutil

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def tool():
    """Find a program from Debian's packages. Without it the test skips, except in CI, where it fails."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            (pytest.fail if os.environ.get("IRFUZZ_REQUIRE_TOOLS") else pytest.skip)(f"{name} is not installed")
        return path

    return find
