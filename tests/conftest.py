import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    """The folder of real data. Tests that need it skip without it."""
    folder = os.environ.get("GYNLENS_DATA")
    if not folder:
        pytest.skip("GYNLENS_DATA is not set")
    return Path(folder).resolve()
