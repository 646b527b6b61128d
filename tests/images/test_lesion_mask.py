import json

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageDraw

from gynlens.errors import UnreadableError
from gynlens.images import shapes
from gynlens.images.lesion_mask import read_lesion_mask
from gynlens.images.photograph import read_photograph

BOX = np.zeros((60, 80), bool)
BOX[10:30, 20:50] = True
RING = [[20, 10], [50, 10], [50, 30], [20, 30]]


def photograph(folder, turn=1, name="a.png"):
    """White on the lesion, so that the photograph as read is the right mask."""
    exif = Image.Exif()
    exif[274] = turn
    (folder / name).parent.mkdir(exist_ok=True)
    Image.fromarray(BOX).convert("RGB").save(folder / name, exif=exif)
    return folder / name


def written(folder, document):
    (folder / "m.json").write_text(json.dumps(document))
    return folder / "m.json"


def labelme(*drawn, size=(80, 60)):
    listed = [{"label": label, "shape_type": kind, "points": points} for label, kind, points in drawn]
    return {"shapes": listed, "imageWidth": size[0], "imageHeight": size[1]}


def coco(names=("a.png",), size=(80, 60), **mark):
    images = [{"id": at, "file_name": n, "width": size[0], "height": size[1]} for at, n in enumerate(names)]
    return {"images": images, "annotations": [{"id": 1, "image_id": 0, **mark}]}


def feature(*rings):
    return {"type": "Feature", "geometry": {"type": "Polygon", "coordinates": rings}}


@pytest.mark.parametrize(
    ("mode", "value", "suffix"),
    [("L", 1, "png"), ("L", 255, "png"), ("P", 1, "png"), ("RGB", 255, "bmp"), ("RGB", 255, "jpg")],
)
def test_each_kind_of_image_gives_the_same_mask(tmp_path, mode, value, suffix):
    Image.fromarray(BOX * np.uint8(value)).convert(mode).save(tmp_path / f"m.{suffix}")
    assert np.array_equal(read_lesion_mask(tmp_path / f"m.{suffix}", photograph(tmp_path)), BOX)


@pytest.mark.parametrize(
    "document",
    [
        labelme(("lesion", "polygon", RING), ("Cervix", "circle", [[40, 30], [40, 2]])),
        labelme(("HSIL", "rectangle", [[50, 30], [20, 10]])),
        coco(segmentation=[np.ravel(RING).tolist()]),
        coco(segmentation=[], bbox=[20, 10, 30, 20]),
        coco(segmentation={"size": [60, 80], "counts": [1210, *[20, 40] * 29, 20, 1830]}),
        {"type": "FeatureCollection", "features": [feature(RING)]},
        feature(RING)["geometry"],
    ],
)
def test_each_kind_of_shape_gives_the_same_mask(tmp_path, document):
    assert np.array_equal(read_lesion_mask(written(tmp_path, document), photograph(tmp_path)), BOX)


def test_packed_runs_are_unpacked():
    # 40 is 8 + 32 * 1, or "X1". The fourth and fifth are stored as 2 - 5 ("M") and 4 - 3.
    assert shapes._unpack("X153M1") == [40, 5, 3, 2, 4]


def test_a_hole_stays_empty(tmp_path):
    path = written(tmp_path, feature(RING, [[30, 15], [40, 15], [40, 25], [30, 25]]))
    assert read_lesion_mask(path, photograph(tmp_path)).sum() == 600 - 100


@pytest.mark.parametrize("turn", range(1, 9))
def test_a_mask_on_the_stored_pixels_turns_with_its_photograph(tmp_path, turn):
    path = photograph(tmp_path, turn)
    Image.fromarray(BOX).save(tmp_path / "m.png")
    tagged = photograph(tmp_path, turn, "tagged.png")
    for mask in (tmp_path / "m.png", tagged, written(tmp_path, coco(bbox=[20, 10, 30, 20]))):
        assert np.array_equal(read_lesion_mask(mask, path), read_photograph(path)[..., 0] > 0)


def test_a_mask_known_to_be_upright_is_not_turned(tmp_path):
    upright = np.rot90(BOX, -1)
    Image.fromarray(upright).save(tmp_path / "m.png")
    assert np.array_equal(read_lesion_mask(tmp_path / "m.png", photograph(tmp_path, 6)), upright)
    drawn = written(tmp_path, labelme(("lesion", "polygon", RING)))
    assert np.array_equal(read_lesion_mask(drawn, photograph(tmp_path, 3)), BOX)


def test_nothing_drawn_is_a_clean_photograph(tmp_path):
    path = photograph(tmp_path)
    Image.new("L", (80, 60)).save(tmp_path / "m.jpg")
    assert not read_lesion_mask(tmp_path / "m.jpg", path).any()
    for document in (labelme(), {"features": []}, coco(("b.png", "a.png"), bbox=[1, 1, 9, 9])):
        assert np.array_equal(read_lesion_mask(written(tmp_path, document), path), BOX & False)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda pen: pen.ellipse((15, 10, 60, 50), outline=255, width=3), "thin outline"),
        (lambda pen: pen.arc((15, 10, 60, 50), 0, 320, fill=255, width=2), "thin outline"),
        (lambda pen: pen.rectangle((0, 0, 79, 59), outline=255, width=20), "inverted"),
    ],
)
def test_an_outline_or_an_inverted_mask_is_reported(tmp_path, draw, cause):
    image = Image.new("L", (80, 60))
    draw(ImageDraw.Draw(image))
    image.save(tmp_path / "m.png")
    with pytest.raises(UnreadableError, match=cause):
        read_lesion_mask(tmp_path / "m.png", photograph(tmp_path))


def test_a_mask_of_another_size_is_reported(tmp_path):
    Image.fromarray(BOX.T).save(tmp_path / "m.png")
    with pytest.raises(UnreadableError, match="60 x 80 pixels, but its image is 80 x 60"):
        read_lesion_mask(tmp_path / "m.png", photograph(tmp_path))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (labelme(size=(40, 30)), "drawn on 40 x 30"),
        (labelme(("x", "linestrip", RING)), "is a line"),
        (labelme(("x", "point", RING[:1])), "is a point"),
        (feature((np.array(RING) * 3).tolist()), "outside it"),
        (coco(bbox=[0.2, 0.1, 0.3, 0.2]), "cover no pixel"),
        (coco(("b.png",)), "lists 0 images"),
        (coco(("x/a.png", "y/a.png")), "lists 2 images"),
        (coco(segmentation={"size": [60, 80], "counts": [5, 5]}), "covers 10 pixels"),
        ({"regions": []}, "LabelMe, COCO or GeoJSON"),
    ],
)
def test_unusable_shapes_are_reported(tmp_path, document, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_lesion_mask(written(tmp_path, document), photograph(tmp_path))


def test_one_coco_file_is_parsed_once_and_tells_namesakes_apart(tmp_path):
    path = written(tmp_path, coco(("old\\X\\A.PNG", "y/a.png"), bbox=[20, 10, 30, 20]))
    before = shapes._parse.cache_info().misses
    found = [read_lesion_mask(path, photograph(tmp_path, name=f"{f}/a.png")).sum() for f in "xy"]
    assert (found, shapes._parse.cache_info().misses - before) == ([600, 0], 1)


def test_no_real_mask_is_taken_for_an_outline(data):
    folder = data / "colposcopy"
    rows = pd.read_csv(folder / "lesion.csv")
    assert (
        sum(read_lesion_mask(folder / m, folder / i).any() for i, m in rows[["image", "mask"]].values) == 76
    )
