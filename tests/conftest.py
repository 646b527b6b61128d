import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pydicom
import pytest
from filelock import FileLock

import gynlens
from gynlens.commands.train import Run
from gynlens.phantoms import cervix, tomograms


@pytest.fixture(scope="session")
def data():
    """The folder of real data. Tests that need it skip without it."""
    folder = os.environ.get("GYNLENS_DATA")
    if not folder:
        pytest.skip("GYNLENS_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def train_once(tmp_path_factory):
    """Train a job on its phantoms, or take the run that another test process has made."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def train(job, cohort, **options):
        with FileLock(shared / f"{job}.lock"):
            folder = shared / f"{job}-run"
            return (
                Run(folder) if (folder / "model").exists() else gynlens.train(job, cohort, folder, **options)
            )

    return train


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
def tiny_lesion():
    network = {"encoder": "resnet18", "pretrained": False, "depth": 2, "frozen": 0, "size": 64}
    rates = {"learning_rate": 4e-3, "head_learning_rate": 4e-3}
    return network | rates | {"precision": "fp32", "max_examples": 1400, "epochs": 60}


@pytest.fixture(scope="session")
def masked_phantoms(tmp_path_factory):
    return cervix.write_cohort(tmp_path_factory.mktemp("masks") / "cohort.csv", range(36), masks=True)


@pytest.fixture(scope="session")
def lesion_run(masked_phantoms, tiny_lesion, train_once):
    return train_once("lesion", masked_phantoms, folds=2, holdout="site=B", settings=tiny_lesion)


@pytest.fixture(scope="session")
def tiny_oct():
    network = {"pretrained": False, "depth": 3, "size": 48}
    return network | {"max_examples": 5000, "epochs": 40, "precision": "fp32"}


@pytest.fixture(scope="session")
def volumes(tmp_path_factory):
    """A table of 30 synthetic women's OCT volumes, at a fifth of full size."""
    return tomograms.write_cohort(tmp_path_factory.mktemp("volumes") / "cohort.csv", range(30), 0.2)


@pytest.fixture(scope="session")
def oct_run(volumes, tiny_oct, train_once):
    return train_once("oct", volumes, folds=2, settings=tiny_oct)


@pytest.fixture(scope="session")
def model_of(request):
    """A job's small model, which is trained when it is first asked for."""
    return lambda job: "cervical-cells" if job == "cytology" else request.getfixturevalue(f"{job}_run")


@pytest.fixture(scope="session")
def save_dicom():
    def save(path, samples, photometric, bits, **fields):
        dataset = pydicom.Dataset()
        dataset.SOPClassUID = pydicom.uid.SecondaryCaptureImageStorage
        dataset.update(fields)
        dataset.set_pixel_data(samples, photometric, bits)
        dataset.save_as(path, enforce_file_format=True)
        return path

    return save


@pytest.fixture(scope="session")
def cli():
    """Run the command line in a new process. `prelude` is Python to run first."""

    def run(*arguments, prelude="", **options):
        program = f"{prelude}\nfrom gynlens.cli import main\nmain()"
        command = [sys.executable, "-c", program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture(scope="session")
def ask():
    """The status and the answer, parsed if it is JSON. With a `body`, it posts."""

    def send(url, body=None, **headers):
        data = None if body is None else json.dumps(body).encode()
        request = Request(url, data, headers | {"Content-Type": "application/json"})
        try:
            response = build_opener(ProxyHandler({})).open(request, timeout=30)
        except HTTPError as error:
            response = error
        with response:
            content = response.read()
            return response.status, json.loads(content) if "json" in response.headers[
                "Content-Type"
            ] else content

    return send
