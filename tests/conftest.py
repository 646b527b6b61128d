import os
import subprocess
import sys
from pathlib import Path

import pytest

import gynlens
from gynlens.phantoms import cervix


@pytest.fixture(scope="session")
def data():
    """The folder of real data. Tests that need it skip without it."""
    folder = os.environ.get("GYNLENS_DATA")
    if not folder:
        pytest.skip("GYNLENS_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def tiny():
    """Settings with which `grade` learns the phantoms in seconds, with no download."""
    network = {"pretrained": False, "depth": 2, "size": 48}
    return network | {"epochs": 16, "batch_size": 12, "learning_rate": 4e-3, "colour": 0.05}


@pytest.fixture(scope="session")
def phantoms(tmp_path_factory):
    """A table of 36 synthetic women in three grades, 12 of them at site B."""
    return cervix.write_cohort(tmp_path_factory.mktemp("phantoms") / "cohort.csv", range(36))


@pytest.fixture(scope="session")
def grade_run(phantoms, tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "run"
    return gynlens.train("grade", phantoms, folder, folds=3, holdout="site=B", settings=tiny)


@pytest.fixture(scope="session")
def cli():
    """Run the command line in a new process. `prelude` is Python to run first."""

    def run(*arguments, prelude="", **options):
        program = f"{prelude}\nfrom gynlens.cli import main\nmain()"
        command = [sys.executable, "-c", program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    return run
