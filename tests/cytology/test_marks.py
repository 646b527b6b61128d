import json

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image

from gynlens import InputError
from gynlens.catalog import load_recipe
from gynlens.tasks.cytology import reading
from gynlens.tasks.cytology.outlining import annotated_tiles
from gynlens.tasks.cytology.scales import choose_layout


@pytest.fixture
def read(tmp_path):
    Image.new("RGB", (200, 100), "white").save(tmp_path / "a.png")
    Image.new("RGB", (200, 100), "white").save(tmp_path / "b.png")
    mask = np.zeros((100, 200), np.uint8)
    mask[10:30, 10:30], mask[50:70, 100:140] = 1, 2
    Image.fromarray(mask).save(tmp_path / "mask.png")

    def run(text, classes=None, **settings):
        (tmp_path / "t.csv").write_text(text)
        return reading.read(tmp_path / "t.csv", load_recipe("cytology", {"mpp": 1} | settings), classes, None)

    return run


def test_every_bad_mark_is_reported_by_row(read):
    rows = [
        "p,a.png,5,5,normal,",
        "p,a.png,500,5,abnormal,",
        "p,a.png,five,5,normal,",
        "q,b.png,5,5,normal,352",
    ]
    with pytest.raises(InputError, match=r"(?s)Row 3.*outside.*Row 4.*numbers.*Row 5.*--mpp"):
        read("\n".join(["patient,image,x,y,label,mpp", *rows]))


def test_a_positive_slides_label_is_not_taken_for_each_objects(read):
    with pytest.raises(InputError, match="No marked object has the class malignant"):
        read("patient,image,mask,label\np,a.png,mask.png,benign\nq,b.png,mask.png,malignant")


def test_a_masks_numbers_can_be_its_classes(read):
    cohort = read("patient,image,mask\np,a.png,mask.png", "benign,malignant", mask_values="classes")
    objects = [(mark.label, mark.shape.area) for mark in cohort.cases if mark.shape]
    assert objects == [("benign", 400), ("malignant", 800)]


def test_unannotated_material_on_a_slide_is_not_background(read, tmp_path):
    grey = np.full((1000, 1000), 240, np.uint8)
    for centre in ((60, 60), (300, 60), (300, 300)):
        cv2.circle(grey, centre, 10, 40, -1)
    Image.fromarray(grey).save(tmp_path / "slide.png")
    features = [
        {"geometry": shapely.Point(60, 60).buffer(10).__geo_interface__},
        {
            "geometry": shapely.box(250, 250, 350, 350).__geo_interface__,
            "properties": {"classification": "Region*"},
        },
    ]
    (tmp_path / "slide.geojson").write_text(json.dumps(features))
    cases = read("patient,image,annotation\np,slide.png,slide.geojson").cases
    recipe = load_recipe("cytology", {"mpp": 1})
    layout = choose_layout([mark for mark in cases if mark.shape], recipe)
    (tile,) = annotated_tiles(reading.by_image(cases), recipe, layout, tmp_path / "tiles.npy").pixels
    target_and_known = [
        tuple(tile[y + 64, x + 64, 3:]) for x, y in ((60, 60), (305, 60), (305, 300), (200, 170))
    ]
    assert target_and_known == [(255, 255), (0, 0), (0, 255), (0, 255)]
