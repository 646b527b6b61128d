import shutil

import cv2
import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from scipy.special import softmax

import gynlens
from gynlens.phantoms import cervix
from gynlens.runtime.model import open_model
from gynlens.tasks.grade import screen
from gynlens.tasks.grade.pixels import prepare
from gynlens.tasks.grade.recipe import JobRecipe
from gynlens.tasks.grade.train import build_network
from gynlens.training.classifying import predict

NO_TORCH = "import sys; sys.modules.update(torch=None, timm=None, nncf=None, onnx=None)"


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    return cervix.write_cohort(tmp_path_factory.mktemp("new") / "new.csv", range(100, 106))


def test_screening_gives_the_training_codes_probabilities(grade_run, new, tmp_path):
    rows = pd.read_csv(gynlens.screen(grade_run, new, tmp_path, precision="fp32").table).dropna(
        subset="score"
    )
    manifest = open_model(grade_run).manifest
    network = build_network(JobRecipe(**manifest.recipe), 48, 3).eval()
    network.load_state_dict(load_file(grade_run.model / "classifier.safetensors"))
    images = np.array([prepare(new.parent / image, 48, "squash")[0] for image in rows.image])
    logits = predict(network.to("cuda" if torch.cuda.is_available() else "cpu"), images, np.arange(len(rows)))
    expected = softmax(logits * manifest.decision.scale + manifest.decision.bias, axis=1)
    assert len(rows) >= 10
    np.testing.assert_allclose(rows[["p_normal", "p_LSIL", "p_HSIL"]], expected, atol=1e-3)


def test_unfit_files_get_a_reason_and_no_call_without_torch(cli, grade_run, phantoms, tmp_path):
    good = np.array(Image.open(phantoms.parent / "images/synthetic-002-1.jpg"))
    glaring = good.copy()
    glaring[40:150, 40:150] = 255
    pictures = {
        "dark": good // 6,
        "blurred": cv2.GaussianBlur(good, (0, 0), 9),
        "glare": glaring,
        "unlike": good[..., ::-1],
        "blank": np.full_like(good, 180),
    }
    (tmp_path / "in").mkdir()
    for name, picture in pictures.items():
        Image.fromarray(picture).save(tmp_path / f"in/{name}.png")
    (tmp_path / "in/empty.jpg").touch()
    shutil.copy(phantoms.parent / "images/synthetic-002-1.jpg", tmp_path / "in/good.jpg")
    for _ in range(2):
        done = cli("screen", grade_run.folder, tmp_path / "in", "-o", tmp_path / "out", prelude=NO_TORCH)
        assert done.returncode == 3, done.stderr
    rows = pd.read_csv(tmp_path / "out/results.csv")
    rows.index = rows.image.str.extract(r"(\w+)\.\w+$")[0]
    for name in pictures:
        assert (rows.status[name], name in rows.reason[name]) == ("refused", True)
    assert rows.status["empty"] == "failed"
    assert rows.drop("good")[["call", "score", "p_HSIL"]].isna().all(axis=None)
    assert (rows.call["good"], rows.seen_in_training["good"]) == ("HSIL", True)
    assert Image.open(tmp_path / "out" / rows.heatmap["good"]).size == (320, 320)
    assert pd.read_csv(tmp_path / "out/patients.csv").empty


def test_a_stopped_screening_carries_on_to_the_same_results(grade_run, new, tmp_path, monkeypatch):
    whole = gynlens.screen(grade_run, new, tmp_path / "whole")
    read, stop_at = [], ["synthetic-104-1.jpg"]

    def watched(path, *shape):
        if path.name in stop_at:
            raise KeyboardInterrupt
        read.append(path)
        return prepare(path, *shape)

    monkeypatch.setattr(screen, "prepare", watched)
    with pytest.raises(KeyboardInterrupt):
        gynlens.screen(grade_run, new, tmp_path / "stopped")
    assert not (tmp_path / "stopped/results.csv").exists()
    with (tmp_path / "stopped/.journal.jsonl").open("a") as journal:
        journal.write('{"status": "o')
    read.clear()
    stop_at.clear()
    assert gynlens.screen(grade_run, new, tmp_path / "stopped").table.read_bytes() == whole.table.read_bytes()
    assert len(read) == 4


def test_a_users_column_never_passes_for_a_result(grade_run, tmp_path):
    (tmp_path / "t.csv").write_text("patient,image,score,call\n007,gone.jpg,0.9,HSIL\n")
    row = pd.read_csv(gynlens.screen(grade_run, tmp_path / "t.csv", tmp_path / "o").table, dtype=str).iloc[0]
    assert (row.patient, row.status, row.input_score) == ("007", "failed", "0.9")
    assert row[["score", "call"]].isna().all()
