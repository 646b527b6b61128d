import json
import os
import shutil

import pandas as pd
import pytest
from PIL import Image
from sklearn.metrics import roc_auc_score

import gynlens
from gynlens.phantoms import cervix


def test_validation_is_by_patient_and_learns_the_phantoms(grade_run):
    rows = pd.read_csv(grade_run.folder / "validation.csv")
    assert (rows.groupby("patient").fold.nunique() == 1).all()
    assert set(rows.site) == {"A"}
    measured = grade_run.metrics["validation"]["image"]
    assert measured["measures"]["auc"]["value"] == pytest.approx(
        roc_auc_score(rows.truth == "HSIL", rows.score)
    )
    assert measured["measures"]["auc"]["value"] > 0.85
    assert measured["or_worse"]["LSIL+"]["auc"]["value"] == pytest.approx(
        roc_auc_score(rows.truth != "normal", rows.p_LSIL + rows.p_HSIL)
    )


def test_held_out_patients_are_screened_by_the_final_model(grade_run):
    rows = pd.read_csv(grade_run.folder / "holdout/results.csv")
    assert (len(rows), set(rows.site), rows.seen_in_training.any()) == (24, {"B"}, False)
    assert grade_run.metrics["holdout"]["image"]["count"] == (rows.status == "ok").sum()


def test_the_model_folder_holds_no_patient_path_or_pickle(grade_run):
    for file in grade_run.model.iterdir():
        assert file.suffix in {".json", ".md", ".onnx", ".safetensors", ".xml", ".bin"}
        for private in (b"synthetic-0", b"site-packages", b"gynlens/", os.fsencode(grade_run.folder.parent)):
            assert private not in file.read_bytes()


def test_a_finished_run_is_neither_redone_nor_overwritten(grade_run, phantoms, tiny):
    before = {path: path.stat().st_mtime_ns for path in grade_run.folder.rglob("[!.]*")}
    gynlens.train("grade", phantoms, grade_run.folder, folds=3, holdout="site=B", settings=tiny)
    with pytest.raises(gynlens.InputError, match="differs in: seed"):
        gynlens.train("grade", phantoms, grade_run.folder, folds=3, holdout="site=B", settings=tiny, seed=1)
    assert before == {path: path.stat().st_mtime_ns for path in grade_run.folder.rglob("[!.]*")}


def test_every_problem_is_reported_before_training(cli, phantoms, tmp_path):
    table = pd.read_csv(shutil.copytree(phantoms.parent, tmp_path / "data") / "cohort.csv")
    table.loc[0, "label"], table.loc[3, "image"], table.loc[5, "patient"] = "HSLI", "gone.jpg", ""
    table.to_csv(tmp_path / "data/cohort.csv", index=False)
    done = cli("train", "grade", tmp_path / "data/cohort.csv", "-o", tmp_path / "run")
    assert done.returncode == 2
    assert all(f"Row {row}" in done.stderr for row in (2, 5, 7))
    assert not (tmp_path / "run").exists()


def test_a_model_at_chance_says_so_first_in_every_report(tmp_path):
    table = pd.read_csv(cervix.write_cohort(tmp_path / "c.csv", range(12), shots=1, grades=("normal",)))
    Image.open(tmp_path / table.image[0]).resize((150, 150)).save(tmp_path / "copy.png")
    table.loc[12] = ["twin", "copy.png", "", "A"]
    table.assign(label=["<b>low</b>", "=high"] * 6 + ["<b>low</b>"]).to_csv(tmp_path / "c.csv", index=False)
    settings = {"epochs": 1, "copies": 1, "precision": "fp32"}
    options = {"classes": "<b>low</b>,=high", "folds": 3, "settings": settings}
    run = gynlens.train("grade-small-cnn", tmp_path / "c.csv", tmp_path / "run", **options)
    results = gynlens.screen(run.model, tmp_path / "images", tmp_path / "out")
    for report in (run.report, results.report):
        assert "better than chance" in report.read_text().split("<body>")[1].strip().splitlines()[0]
        assert "<b>low</b>" not in report.read_text()
    folds = pd.read_csv(run.folder / "validation.csv").set_index("patient").fold
    assert folds["twin"] == folds["synthetic-000"]


# Neither library's own check for CI or pytest is to be what keeps it quiet.
WATCH = """
import os, sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request"):
        print("NETWORK", arguments, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(watch)
"""


def test_fine_tuning_validates_only_new_patients_and_sends_nothing(cli, grade_run, phantoms, tiny, tmp_path):
    environment = {k: v for k, v in os.environ.items() if k != "CI" and not k.startswith(("PYTEST", "NNCF"))}
    settings = [
        f"--set={key}={value}" for key, value in (tiny | {"epochs": 1, "learning_rate": 1e-5}).items()
    ]
    arguments = ("train", "grade", phantoms, "-o", tmp_path / "run", "--folds", 1, "--from", grade_run.folder)
    done = cli(*arguments, *settings, prelude=WATCH, env=environment | {"HOME": str(tmp_path)})
    assert done.returncode == 0, done.stderr
    assert not (tmp_path / "intel").exists()
    assert set(pd.read_csv(tmp_path / "run/validation.csv").site) == {"B"}
    metrics = json.loads((tmp_path / "run/metrics.json").read_text())
    assert metrics["validation"]["image"]["measures"]["auc"]["value"] > 0.85
    assert metrics["precision_checks"][0]["precision"] == "int8"
