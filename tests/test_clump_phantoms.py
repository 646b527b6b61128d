import csv
import itertools

import numpy as np
import pytest
import shapely
from sklearn.metrics import roc_auc_score

from gynlens.images.annotation import read_annotations
from gynlens.images.slide import open_slide
from gynlens.phantoms.clumps import MPP, draw_field, write_cohort


@pytest.fixture(scope="module")
def fields():
    return [draw_field(seed) for seed in range(20)]


def inside(pixels, geometry):
    y, x = np.mgrid[: len(pixels), : len(pixels)] + 0.5
    return pixels[shapely.contains_xy(geometry, x, y)]


def test_the_seed_decides_the_field(fields):
    pixels, clumps = draw_field(3)
    assert np.array_equal(pixels, fields[3][0]) and clumps == fields[3][1]
    assert not np.array_equal(pixels, fields[4][0])


def test_clumps_are_valid_apart_and_where_the_stain_is(fields):
    for pixels, clumps in fields:
        outlines = [clump.geometry for clump in clumps]
        assert all(a.distance(b) >= 8 for a, b in itertools.combinations(outlines, 2))
        for outline in outlines:
            assert outline.is_valid and shapely.box(0, 0, 512, 512).contains(outline)
            assert 30 <= np.ptp(outline.exterior.coords, axis=0).max() <= 161
        assert inside(pixels, outlines[0]).mean() < 190 < 225 < np.median(pixels)


def test_the_classes_differ_in_shape_rather_than_in_mean_colour(fields):
    clumps = [(pixels, *clump) for pixels, drawn in fields for clump in drawn]
    truth = [label == "malignant" for *_, label in clumps]
    assert roc_auc_score(truth, [outline.length**2 / outline.area for _, outline, _ in clumps]) > 0.9
    assert 0.2 < roc_auc_score(truth, [inside(pixels, outline).mean() for pixels, outline, _ in clumps]) < 0.8


@pytest.mark.parametrize(("clumps", "share", "malignant"), [(0, 0.5, 0), (1, 1, 1), (4, 0, 0), (8, 0.25, 2)])
def test_the_number_and_share_of_clumps_can_be_set(clumps, share, malignant):
    pixels, drawn = draw_field(1, 300, share, clumps)
    assert (pixels.shape, len(drawn)) == ((300, 300, 3), clumps)
    assert sum(clump.label == "malignant" for clump in drawn) == malignant


def test_too_many_clumps_is_an_error():
    with pytest.raises(ValueError, match="of 50 clumps fit"):
        draw_field(0, 96, clumps=50)


def test_a_field_is_labelled_malignant_exactly_when_a_clump_is(tmp_path):
    table = write_cohort(tmp_path / "cohort.csv", range(6))
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [row["label"] for row in rows] == ["benign", "benign", "malignant", "malignant"] * 3
    for row in rows:
        labels = {clump.label for clump in read_annotations(tmp_path / row["annotation"])}
        assert ("malignant" in labels) == (row["label"] == "malignant")
        with open_slide(tmp_path / row["image"], float(row["mpp"])) as field:
            assert (field.size, field.mpp, field.whole) == ((512, 512), MPP, False)
