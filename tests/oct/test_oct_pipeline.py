import json

import numpy as np
import pandas as pd
import pytest
import tifffile
from PIL import Image

import gynlens
from gynlens.phantoms import tomograms

SCALE = 0.2


@pytest.fixture
def run(oct_run):
    return oct_run


def screen(run, inputs, output):
    return pd.read_csv(gynlens.screen(run, inputs, output).table)


def test_volume_labels_alone_teach_it(run):
    assert list(run.metrics["validation"]) == ["volume", "patient"]
    assert run.metrics["validation"]["volume"]["measures"]["auc"]["value"] > 0.9


def test_a_folder_of_frames_is_the_same_volume_and_its_score_is_its_crosss(run, tmp_path):
    frames = tomograms.draw_volume("HSIL", 103, scale=SCALE).frames
    (tmp_path / "in/frames").mkdir(parents=True)
    tifffile.imwrite(tmp_path / "in/deep.tif", frames * np.uint16(257))
    for number, frame in enumerate(frames, 1):
        Image.fromarray(frame).save(tmp_path / f"in/frames/frame{number}.png")
    rows = screen(run, tmp_path / "in", tmp_path / "out")
    assert list(rows.kind) == ["volume", "volume"]
    assert rows.score[0] == rows.score[1]
    found = json.loads((tmp_path / "out" / rows.risks[0]).read_text())
    assert np.shape(found["risks"]) == (10, 7)
    assert min(found["risks"][f][w] for f, w in found["cross"]) == pytest.approx(rows.score[0], abs=1e-4)
    (tmp_path / "in/frames/frame1.png").write_bytes(b"")
    assert sorted(screen(run, tmp_path / "in", tmp_path / "damaged").status) == ["failed", "ok"]


def test_what_cannot_be_judged_is_refused_and_leaves_its_patient_incomplete(run, tmp_path):
    good = tomograms.draw_volume("inflammation", 5, scale=SCALE).frames
    air = np.random.default_rng(0).normal(30, 8, good.shape).clip(0).astype(np.uint8)
    air[:, 20:22] = 230
    scans = {"good": good, "blank": 0 * good, "air": air, "short": good[:2], "narrow": good[..., :130]}
    scans["lifted"] = np.concatenate([good[:4], air[4:]])
    for name, frames in scans.items():
        tifffile.imwrite(tmp_path / f"{name}.tif", frames, photometric="minisblack")
    table = {"patient": "a", "image": [f"{name}.tif" for name in scans], "position": range(1, 7)}
    pd.DataFrame(table).to_csv(tmp_path / "cohort.csv", index=False)
    rows = screen(run, tmp_path / "cohort.csv", tmp_path / "out")
    assert list(rows.status) == ["ok"] + ["refused"] * 5
    patient = pd.read_csv(tmp_path / "out/patients.csv").iloc[0]
    assert patient.status == "incomplete"
    assert Image.open(tmp_path / "out" / patient.clock).size == (240, 240)


def test_the_papers_recipe_learns_from_patches_and_screens_volumes_too(volumes, tiny_oct, tmp_path):
    patches = tomograms.write_cohort(volumes.with_name("patches.csv"), range(15), SCALE, patches=4)
    pd.concat([pd.read_csv(patches), pd.read_csv(volumes).head(30)]).to_csv(patches, index=False)
    small = tiny_oct | {"encoder": "resnet18", "depth": 0, "max_examples": 200, "window": 120}
    with pytest.raises(gynlens.InputError, match="learns from labelled patches"):
        gynlens.train("oct-texture-pyramid", volumes, tmp_path / "no", settings=small)
    run = gynlens.train("oct-texture-pyramid", patches, tmp_path / "run", folds=2, settings=small)
    assert list(run.metrics["validation"]) == ["patch", "volume", "patient"]
    rows = screen(run, patches, tmp_path / "out").query("status == 'ok'")
    assert set(rows.kind) == {"patch", "volume"}
    assert set(rows.query("kind == 'volume'").threshold) == {0.8}
