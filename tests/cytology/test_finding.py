"""The first stage, with a network that is simply right: it marks what is dark."""

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image

from gynlens.catalog import load_recipe
from gynlens.images.slide import open_slide
from gynlens.tasks.cytology.detection import _curve, match
from gynlens.tasks.cytology.finding import find
from gynlens.tasks.cytology.judging import slide_logits
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.pixels import crop, fill

CLUMPS = Layout(kind="clumps", mpp=1, finder_mpp=1, classifier_mpp=1, least_area=20)


def darkness(images):
    log_odds = (128 - images[..., 0].astype(np.float32)) / 30
    return {"logits": np.stack([0 * log_odds, log_odds], axis=1)}


def finder(tile=128, **settings):
    return load_recipe("cytology", {"tile": tile, "halo": 32, "window": 64} | settings).finder


@pytest.fixture
def slide_of(tmp_path):
    def make(grey):
        Image.fromarray(grey).save(tmp_path / "slide.png")
        return open_slide(tmp_path / "slide.png", 1.0)

    return make


@pytest.mark.parametrize("seed", range(4))
def test_clumps_come_out_once_and_whole_wherever_the_borders_fall(slide_of, seed):
    random, grey = np.random.default_rng(seed), np.full((450, 610), 240, np.uint8)
    for x, y in np.mgrid[75:610:150, 75:450:150].reshape(2, -1).T + random.integers(-20, 20, (12, 2)):
        cv2.ellipse(grey, (x, y), random.integers(12, 52, 2), random.uniform(0, 180), 0, 360, 20, -1)
        cv2.circle(grey, (x, y), 4, 240, -1)  # A hole, to be filled.
    contours, _ = cv2.findContours((grey < 128).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    expected = [shapely.Polygon(contour[:, 0] + 0.5).buffer(0.5) for contour in contours]
    found = [
        [item.shape for item in find(slide_of(grey), darkness, finder(t), CLUMPS).objects]
        for t in (64, 96, 640)
    ]
    assert found[0] == found[1] == found[2]
    assert len(found[0]) == 12
    assert shapely.is_valid(found[0]).all()
    for truth, at in zip(expected, match(expected, found[0], 3), strict=True):
        assert (truth & found[0][at]).area > 0.92 * (truth | found[0][at]).area


def test_cells_on_borders_and_corners_are_found_once_at_their_centres(slide_of):
    centres = np.array([(128.2, 128.3), (127.7, 40.2), (30.3, 255.8), (296.2, 264.3), (200.3, 200.7)])
    y, x = np.mgrid[:270, :302] + 0.5
    grey = 240 - 220 * sum(np.exp(-((x - a) ** 2 + (y - b) ** 2) / 18) for a, b in centres)
    cells = CLUMPS.model_copy(update={"kind": "cells"})
    found = [item.shape for item in find(slide_of(grey.astype(np.uint8)), darkness, finder(), cells).objects]
    assert len(found) == 5
    assert (match(shapely.points(centres), found, 0.5) >= 0).all()


def test_a_lone_clump_is_found_and_glass_is_not_read_though_the_papers_filter_drops_it(slide_of):
    grey, seen = np.full((2048, 2048), 238, np.uint8), []
    cv2.circle(grey, (1350, 700), 9, 20, -1)

    def counting(images):
        seen.append(images)
        return darkness(images)

    (clump,) = find(slide_of(grey), counting, finder(256), CLUMPS).objects
    assert clump.shape.centroid.distance(shapely.Point(1350.5, 700.5)) < 0.5
    assert len(seen) == 1
    filtered = find(slide_of(grey), darkness, finder(256, tiles="statistics"), CLUMPS)
    assert (filtered.objects, filtered.dropped, filtered.tiles) == ([], 64, 64)


def test_a_clump_larger_than_the_crop_keeps_its_edges_and_loses_its_surroundings(slide_of):
    settings = load_recipe("cytology", {"size": 64, "masked": True}).classifier
    pixels = crop(
        slide_of(np.full((400, 400), 99, np.uint8)), shapely.Point(200, 200).buffer(150), settings, CLUMPS
    )
    inside = pixels[..., 0] > 0
    assert not (inside[[0, -1]].any() or inside[:, [0, -1]].any())
    assert inside.sum() == pytest.approx(np.pi * 30**2, rel=0.03)


def test_a_filled_box_has_its_area():
    assert fill([shapely.box(20, 40, 60, 60)], np.array([5, 10]), 2, 32).sum() == 20 * 10


def test_a_larger_slide_of_the_same_cells_is_no_more_positive():
    scores = np.random.default_rng(0).beta(0.3, 3, 200_000)
    small, large = (
        slide_logits(np.c_[1 - scores[:count], scores[:count]], np.array([False, True]))
        for count in (5000, 200_000)
    )
    np.testing.assert_allclose(small, large, atol=0.15)


def test_a_find_serves_one_mark_and_the_curve_counts_as_by_hand():
    assert match(shapely.points([(0, 0), (4, 0), (50, 0)]), shapely.points([(3, 0)]), 5).tolist() == [
        -1,
        0,
        -1,
    ]
    at = _curve(np.array([0.9, 0.6, 0.3, -1]), np.array([0.8, 0.5, 0.1]), images=1)["sensitivity_at"]
    assert [at[budget] for budget in ("0.5", "1", "2", "8")] == [0.25, 0.5, 0.75, 0.75]
