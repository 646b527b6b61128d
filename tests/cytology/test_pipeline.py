import json
import shutil

import numpy as np
import pandas as pd
import pytest
import shapely
import tifffile
from PIL import Image

import gynlens
from gynlens.catalog import find_model
from gynlens.images.annotation import read_annotations
from gynlens.phantoms import clumps
from gynlens.tasks.cytology.detection import match

NO_TORCH = "import sys; sys.modules.update(torch=None, timm=None, nncf=None, onnx=None)"


def stages(finder, classifier):
    named = {"finder": finder, "classifier": classifier}
    settings = {f"{stage}.{key}": value for stage, own in named.items() for key, value in own.items()}
    return settings | {"finder.pretrained": False, "classifier.pretrained": False, "precision": "fp32"}


SMALL = stages(
    {"depth": 2, "training.max_examples": 2500, "window": 64, "tile": 256, "halo": 32, "augment.stain": 0},
    {"depth": 2, "training.epochs": 25, "training.learning_rate": 4e-3, "size": 48, "augment.stain": 0},
)
BRIEF = {"training.max_examples": 8, "training.batch_size": 4, "encoder": "test_resnet", "depth": 0}


@pytest.fixture(scope="module")
def cohort(tmp_path_factory):
    table = clumps.write_cohort(tmp_path_factory.mktemp("clumps") / "cohort.csv", range(16))
    rows = pd.read_csv(table)
    rows.assign(site=np.where(rows.index < 24, "A", "B")).to_csv(table, index=False)
    return table


@pytest.fixture(scope="module")
def run(cohort, tmp_path_factory):
    return gynlens.train(
        "cytology", cohort, tmp_path_factory.mktemp("run"), folds=2, holdout="site=B", settings=SMALL
    )


def features(folder, row):
    return json.loads((folder / row.objects).read_text())["features"]


def test_the_default_learns_to_outline_and_classify_phantom_clumps(run):
    assert run.metrics["detection"]["dice"] > 0.89
    assert run.metrics["holdout_detection"]["dice"] > 0.89
    assert list(run.metrics["validation"]) == ["object", "slide", "patient"]
    assert run.metrics["holdout"]["object"]["measures"]["auc"]["value"] > 0.8


def test_objects_are_valid_polygons_in_level_0_pixels_worst_first(run, cohort, tmp_path):
    first = pd.read_csv(cohort).iloc[-1]
    Image.open(cohort.parent / first.image).resize((1024, 1024), Image.Resampling.BICUBIC).save(
        tmp_path / "fine.png"
    )
    results = gynlens.screen(run, tmp_path / "fine.png", tmp_path / "out", mpp=0.5)
    row = pd.read_csv(results.table).iloc[0]
    found = features(results.folder, row)
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in found]
    scores = [feature["properties"]["measurements"]["score"] for feature in found]
    assert shapely.is_valid(shapes).all()
    assert scores == sorted(scores, reverse=True)
    assert {feature["properties"]["classification"]["name"] for feature in found} <= {"benign", "malignant"}
    truth = shapely.union_all([item.geometry for item in read_annotations(cohort.parent / first.annotation)])
    truth, drawn = shapely.transform(truth, lambda points: 2 * points), shapely.union_all(shapes)
    assert 2 * (truth & drawn).area / (truth.area + drawn.area) > 0.85
    assert row.call in ("benign", "malignant")


def test_a_nearly_empty_slide_is_inadequate_and_its_lone_clump_is_still_given(run, tmp_path):
    field, (clump,) = clumps.draw_field(3, side=256, clumps=1)
    glass = np.full((3328, 3328, 3), np.median(field, axis=(0, 1)), np.uint8)
    glass[1400:1656, 2200:2456] = field
    options = {
        "tile": (256, 256),
        "resolution": (1e4, 1e4),
        "resolutionunit": "CENTIMETER",
        "compression": "zlib",
    }
    tifffile.imwrite(tmp_path / "slide.tif", glass, **options)
    Image.fromarray(field).save(tmp_path / "unscaled.jpg", dpi=(72, 72))
    results = gynlens.screen(run, [tmp_path / "slide.tif", tmp_path / "unscaled.jpg"], tmp_path / "out")
    slide, unscaled = (row for _, row in pd.read_csv(results.table).iterrows())
    assert (slide.status, slide.reason[:10], pd.isna(slide.call)) == ("refused", "inadequate", True)
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in features(results.folder, slide)]
    placed = shapely.transform(clump.geometry, lambda points: points + np.array([2200, 1400]))
    assert match([placed], shapes, 5)[0] >= 0
    assert (unscaled.status, "--mpp" in unscaled.reason) == ("refused", True)


def test_outlines_without_classes_train_the_finder_alone(run, cohort, tmp_path):
    table = shutil.copytree(cohort.parent, tmp_path / "data") / "cohort.csv"
    for path in table.parent.rglob("*.geojson"):
        path.write_text(path.read_text().replace('"classification"', '"unused"'))
    pd.read_csv(table).drop(columns="label").to_csv(table, index=False)
    settings = SMALL | {"finder.training.max_examples": 32, "finder.training.head_learning_rate": 1e-5}
    alone = gynlens.train(
        "cytology", table, tmp_path / "run", folds=1, from_run=run.folder, settings=settings
    )
    assert list(alone.metrics["precision"]) == ["finder"]
    assert alone.metrics["detection"]["dice"] > 0.8
    row = pd.read_csv(
        gynlens.screen(alone, table.parent / pd.read_csv(table).image[0], tmp_path / "out", mpp=1).table
    ).iloc[0]
    assert (row.status, row.objects_found > 0, pd.isna(row.score)) == ("ok", True, True)


def test_labelled_cut_outs_train_the_classifier_alone(tmp_path):
    rows = []
    for seed in range(12):
        field, (clump,) = clumps.draw_field(seed, side=192, malignant_share=seed % 2, clumps=1)
        Image.fromarray(field).save(tmp_path / f"{seed}.png")
        rows.append({"patient": seed, "image": f"{seed}.png", "label": clump.label})
    pd.DataFrame(rows).to_csv(tmp_path / "t.csv", index=False)
    settings = stages({}, BRIEF | {"network": "svm", "size": 64})
    alone = gynlens.train("cytology", tmp_path / "t.csv", tmp_path / "run", folds=2, mpp=1, settings=settings)
    assert list(alone.metrics["precision"]) == ["classifier"]
    results = pd.read_csv(gynlens.screen(alone, tmp_path / "t.csv", tmp_path / "out", mpp=1).table)
    assert set(results.call.dropna()) <= {"benign", "malignant"}
    assert results.call.notna().sum() >= 10


@pytest.mark.parametrize(
    ("network", "exported"), [("cm-unet", ["finder", "classifier"]), ("none", ["classifier"])]
)
def test_the_papers_recipe_trains_exports_and_screens_in_two_stages_or_one(
    cohort, tmp_path, network, exported
):
    settings = stages(BRIEF | {"network": network, "tile": 256, "window": 64}, BRIEF | {"size": 64})
    paper = gynlens.train("cytology-cmunet-ecrnet", cohort, tmp_path / "run", folds=1, settings=settings)
    assert list(paper.metrics["precision"]) == exported
    rows = pd.read_csv(gynlens.screen(paper, cohort, tmp_path / "out").table)
    assert (len(rows), "failed" in set(rows.status)) == (32, False)
    if network == "none":
        judged = rows[rows.status == "ok"]
        assert len(judged)
        assert (judged.objects_found + judged.tiles_dropped == 4).all()


def test_the_bundled_model_is_small_and_finds_marked_cells_without_torch(cli, data, tmp_path):
    assert sum(path.stat().st_size for path in find_model("cervical-cells").iterdir()) <= 25e6
    field = data / "cytology/images/field002.jpg"
    done = cli("screen", "cervical-cells", field, "--mpp", 0.25, "-o", tmp_path, prelude=NO_TORCH)
    assert done.returncode == 0, done.stderr
    row = pd.read_csv(tmp_path / "results.csv").iloc[0]
    assert (row.status, pd.isna(row.call), pd.isna(row.score)) == ("ok", True, True)
    marks = pd.read_csv(data / "cytology/cells.csv").query("image == 'images/field002.jpg'")
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in features(tmp_path, row)]
    assert (match(shapely.points(marks[["x", "y"]]), shapes, 25) >= 0).mean() > 0.85


def test_the_bundled_model_scores_cells_alike_at_int8_and_fp32(data, tmp_path):
    fields, scores = sorted((data / "cytology/images").iterdir())[::60], []
    for precision in ("auto", "fp32"):
        results = gynlens.screen(
            "cervical-cells", fields, tmp_path / precision, mpp=0.25, precision=precision
        )
        found = [f for row in pd.read_csv(results.table).itertuples() for f in features(results.folder, row)]
        scores.append({str(f["geometry"]): f["properties"]["measurements"]["score"] for f in found})
    assert len(scores[1]) > 50
    assert scores[0] == pytest.approx(scores[1], abs=0.06)


def test_compare_pairs_finders_by_each_patients_dice(cohort, tmp_path):
    untrained = "finder.training.max_examples=2,finder.training.head_learning_rate=1e-9"
    brief = {"finder.training.max_examples": 1000, "classifier.training.epochs": 1}
    options = {"variants": [untrained], "repeats": 1, "curve": [], "folds": 2, "settings": SMALL | brief}
    metrics = gynlens.compare("cytology", cohort, tmp_path, **options).metrics
    (dice,) = (row for row in metrics["comparisons"] if (row["level"], row["test"]) == ("Dice", "wilcoxon"))
    # All 16 patients favour the trained finder, which happens by chance twice in 2^16.
    assert dice["p"] == pytest.approx(2 / 2**16)
    assert "Dice: cytology, 0." in metrics["headline"]


def test_check_counts_the_classes_inside_annotation_files(cohort):
    files = pd.read_csv(cohort).annotation
    drawn = [item.label for file in files for item in read_annotations(cohort.parent / file)]
    assert gynlens.check(cohort).rows["malignant"] == drawn.count("malignant") + 16  # And the fields' own.


def test_the_bundled_model_refuses_photographs_oct_and_histology(data, tmp_path):
    strangers = [*sorted((data / "colposcopy/images").iterdir())[::2], data / "oct"]
    assert gynlens.screen("cervical-cells", strangers, tmp_path / "a", mpp=0.25).counts["ok"] == 0
    tissue = [data / "formats/slides" / name for name in ("CMU-1-Small-Region.svs", "no-mpp.svs")]
    assert gynlens.screen("cervical-cells", tissue, tmp_path / "b", mpp=0.5).counts["refused"] == 2


def test_the_bundled_model_takes_a_faded_field_but_no_dark_fogged_or_covered_one(data, tmp_path):
    field = np.array(Image.open(data / "cytology/images/field002.jpg"))
    covered = field * (np.arange(field.shape[1]) > 0.8 * field.shape[1])[:, None]
    for number, pixels in enumerate((0.5 * field + 122, 0.15 * field, 0.15 * field + 170, covered)):
        Image.fromarray(pixels.astype(np.uint8)).save(tmp_path / f"{number}.bmp")
    rows = pd.read_csv(gynlens.screen("cervical-cells", tmp_path, tmp_path / "out", mpp=0.25).table)
    assert list(rows.status) == ["ok", "refused", "refused", "refused"]
