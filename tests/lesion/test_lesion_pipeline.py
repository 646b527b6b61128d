import json

import numpy as np
import pandas as pd
import pytest
import shapely
from PIL import Image
from torch import nn

import gynlens
from gynlens.networks.dense_unet import DenseUnet
from gynlens.phantoms import cervix, whitening
from gynlens.tasks.lesion.measuring import dice

BRIEF = {"size": 64, "epochs": 1, "pretrained": False, "precision": "fp32"}


@pytest.fixture
def cohort(masked_phantoms):
    return masked_phantoms


@pytest.fixture
def run(lesion_run):
    return lesion_run


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    random = np.random.default_rng(0)

    def textured(patient):
        grain = np.kron(random.normal(0, 9, (48, 48, 1)), np.ones((4, 4, 1)))
        return (cervix.draw_cervix("normal", patient, 0) + grain).clip(0, 255).astype(np.uint8)

    women = {f"p{patient}": [textured(patient)] for patient in range(12)}
    return whitening.write_cohort(tmp_path_factory.mktemp("pairs") / "cohort.csv", women, copies=2)


def read_mask(path):
    return np.array(Image.open(path))


def test_the_default_outlines_and_grades_unseen_phantoms_better_than_the_blob(run):
    for found in (run.metrics["outlines"], run.metrics["holdout_outlines"]):
        assert found["model"]["dice"]["value"] > 0.6 > found["blob"]["dice"]["value"]
    assert run.metrics["validation"]["image"]["measures"]["auc"]["value"] > 0.85
    assert "A fixed central blob" in run.report.read_text()


def test_the_reported_dice_is_that_of_the_written_masks(run, cohort):
    rows = pd.read_csv(run.folder / "validation.csv").query("truth != 'normal'")
    own = [
        dice(read_mask(cohort.parent / r.truth_mask) > 0, read_mask(run.folder / r.mask) > 0)
        for r in rows.itertuples()
    ]
    assert np.mean(own) == pytest.approx(run.metrics["outlines"]["model"]["dice"]["value"], abs=0.02)


def test_a_mask_lies_on_the_photograph_as_it_displays_with_biopsies_inside(run, cohort, tmp_path):
    first = pd.read_csv(cohort).query("label == 'HSIL'").iloc[0]
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = Image.open(cohort.parent / first.image).resize((600, 400)).transpose(Image.Transpose.ROTATE_90)
    stored.save(tmp_path / "turned.jpg", exif=exif, quality=95)
    results = gynlens.screen(run, tmp_path / "turned.jpg", tmp_path / "out")
    row = pd.read_csv(results.table).iloc[0]
    mask, truth = read_mask(results.folder / row["mask"]), Image.open(cohort.parent / first["mask"])
    assert mask.shape == (400, 600)
    assert set(np.unique(mask)) == {0, 255}
    assert dice(np.array(truth.resize((600, 400))) > 127, mask > 0) > 0.6
    points = [tuple(map(int, point.split())) for point in row.biopsy_points.split("; ")]
    assert 1 <= len(points) <= 3
    assert all(mask[y, x] for x, y in points)
    features = json.loads((results.folder / row.objects).read_text())["features"]
    assert all(shapely.geometry.shape(feature["geometry"]).is_valid for feature in features)


def test_a_bad_mask_is_reported_by_row(cohort, tiny_lesion, tmp_path):
    rows = pd.read_csv(cohort).assign(image=lambda t: [cohort.parent / name for name in t.image])
    rows["mask"] = [cohort.parent / name for name in rows["mask"]]
    Image.new("L", (50, 50)).save(tmp_path / "small.png")
    rows.loc[3, "mask"] = "small.png"
    rows.to_csv(tmp_path / "bad.csv", index=False)
    with pytest.raises(gynlens.InputError, match=r"Row 5.*50 x 50"):
        gynlens.train("lesion", tmp_path / "bad.csv", tmp_path / "run", settings=tiny_lesion)


def test_a_model_of_pairs_says_which_photographs_it_used(pairs, tiny_lesion, tmp_path):
    run = gynlens.train(
        "lesion", pairs, tmp_path / "run", folds=2, settings=tiny_lesion | {"max_examples": 64}
    )
    rows = pd.read_csv(pairs).head(3)
    rows.loc[1, "before"], rows.loc[2, "before"] = None, pd.read_csv(pairs).before.iloc[-1]
    rows.to_csv(pairs.with_name("mixed.csv"), index=False)
    found = pd.read_csv(gynlens.screen(run, pairs.with_name("mixed.csv"), tmp_path / "out").table)
    assert list(found.used) == ["both photographs", "one photograph", "one photograph"]
    assert "match" in found.unpaired[2]
    assert "alone" in run.metrics["outlines"]


def test_the_pair_unet_trains_exports_and_refuses_a_case_without_its_pair(pairs, tmp_path):
    settings = BRIEF | {"encoder": "vgg11", "depth": 4, "max_examples": 10}
    run = gynlens.train("lesion-pair-unet", pairs, tmp_path / "run", folds=2, settings=settings)
    assert gynlens.screen(run, pairs, tmp_path / "both").counts["ok"] > 12
    alone = pd.read_csv(
        gynlens.screen(run, pairs.parent / "after/synthetic-0000.jpg", tmp_path / "one").table
    )
    assert "needs an aligned before photograph" in alone.reason[0]


def test_the_dense_unet_gives_grades_that_never_contradict_each_other(cohort, tmp_path):
    run = gynlens.train(
        "lesion-dense-unet", cohort, tmp_path / "run", folds=2, settings=BRIEF | {"width": 4, "epochs": 3}
    )
    rows = pd.read_csv(gynlens.screen(run, cohort, tmp_path / "out").table).query("status == 'ok'")
    assert len(rows) > 50
    assert (rows["LSIL+"].astype(bool) >= rows["HSIL+"].astype(bool)).all()
    assert np.allclose(rows[["p_normal", "p_LSIL", "p_HSIL"]].sum(axis=1), 1)


def test_the_dense_unet_has_23_convolutions():
    assert sum(isinstance(module, nn.Conv2d) for module in DenseUnet(3, 1, 4, 0.2).modules()) == 23
