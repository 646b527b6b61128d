"""What earlier versions saved must keep opening."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import gynlens
from gynlens.output import claim
from gynlens.runtime.model import open_model

STORED = Path(__file__).with_name("stored")
MODELS = {"grade": "run", "lesion": "model", "oct": "model", "cytology": "model"}
GRADE = {"pretrained": False, "encoder": "test_resnet", "depth": 3, "size": 48, "synthetic": True}
GRADE |= {"epochs": 16, "batch_size": 12, "learning_rate": 4e-3, "colour": 0.05}


def score_of(job):
    return "worst_object" if job == "cytology" else "score"


def files_of(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.fixture
def grade(tmp_path):
    return shutil.copytree(STORED / "grade", tmp_path / "grade")


@pytest.mark.parametrize("job", MODELS)
def test_a_stored_model_screens_to_its_stored_results(job, tmp_path):
    folder, score = STORED / job, score_of(job)
    results = gynlens.screen(folder / MODELS[job], folder / "new.csv", tmp_path, precision="fp32")
    found, stored = pd.read_csv(results.table), pd.read_csv(folder / "results/results.csv")
    assert results.complete
    assert set(stored) <= set(found)
    assert found[["patient", "image", "call"]].equals(stored[["patient", "image", "call"]])
    assert list(found[score]) == pytest.approx(list(stored[score]), abs=2e-3)


@pytest.mark.parametrize("job", MODELS)
def test_evaluate_reads_stored_results(job, tmp_path):
    table, score = STORED / job / "results/results.csv", score_of(job)
    positive = "malignant" if job == "cytology" else "HSIL+"
    gynlens.evaluate(table, tmp_path, truth="truth", positive=[positive], score=[score])
    assert 0 <= json.loads((tmp_path / "metrics.json").read_bytes())["raters"][score]["auc"]["value"] <= 1


def test_a_run_of_the_first_release_is_finished_for_its_own_command_alone(grade):
    before = files_of(grade)
    gynlens.train("grade", grade / "cohort.csv", grade / "run", folds=2, settings=GRADE)
    with pytest.raises(gynlens.InputError, match="differs in: recipe"):
        gynlens.train("grade", grade / "cohort.csv", grade / "run", folds=2, settings=GRADE | {"noise": 0.1})
    assert files_of(grade) == before


def test_results_of_the_first_release_are_finished_for_their_own_command(grade, tmp_path):
    """Their record depends on where the images lie and on their dates, so that part is made here."""
    inputs = []
    for row in pd.read_csv(grade / "new.csv").itertuples():
        path = (grade / row.image).resolve()
        stamp = path.stat().st_size, path.stat().st_mtime_ns
        inputs.append([row.patient, "", row.image, row.label, {"site": row.site}, path, stamp])
    record = json.loads((grade / "results/gynlens.json").read_bytes())
    with claim(tmp_path / "scratch", "screen", {"inputs": inputs}) as scratch:
        record["identity"] |= scratch.record["identity"]
    (grade / "results/gynlens.json").write_text(json.dumps(record))
    before = files_of(grade)
    assert gynlens.screen(grade / "run", grade / "new.csv", grade / "results", precision="fp32").complete
    assert files_of(grade) == before


def test_the_first_releases_weights_fit_todays_network():
    from safetensors.torch import load_file

    from gynlens.tasks.grade.recipe import JobRecipe
    from gynlens.tasks.grade.train import build_network

    model = open_model(STORED / "grade/run")
    network = build_network(JobRecipe(**model.manifest.recipe), 48, 3)
    network.load_state_dict(load_file(model.folder / "classifier.safetensors"))
