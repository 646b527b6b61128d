import cv2
import numpy as np
import pytest
import shapely
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

from gynlens.errors import UnreadableError
from gynlens.images.mask import read_mask, read_mask_objects
from gynlens.images.photograph import read_photograph

SIZE = (120, 80)
Y, X = np.mgrid[:80, :120]
NUMBERED = ((np.hypot(X - 30, Y - 30) < 20) + 2 * ((X > 80) & (Y > 50))).astype("u1")
TRUTH = NUMBERED > 0
WHITE = TRUTH * np.uint8(255)


def coloured(*colours):
    return np.array(colours, "u1")[NUMBERED]


def paletted(indices, *colours):
    image = Image.fromarray(indices)
    image.putpalette(np.array(colours, "u1").tobytes())
    return image


STORED = {
    "bits.png": TRUTH,
    "ones.png": TRUTH.astype("u1"),
    "white.bmp": WHITE,
    "numbered.png": NUMBERED,
    "numbered-16.png": NUMBERED * np.uint16(256),
    "numbered-32.tif": NUMBERED * np.int32(70000),
    "float.tif": TRUTH.astype("f4"),
    "rgb-ones.png": coloured((0, 0, 0), (1, 1, 1), (0, 0, 1)),
    "on-white.png": coloured((255, 255, 255), (200, 0, 0), (0, 90, 0)),
    "black-on-clear.png": coloured((0, 0, 0, 0), (0, 0, 0, 255), (0, 0, 0, 255)),
    "tint-on-clear.png": coloured((255, 255, 255, 0), (255, 0, 0, 90), (0, 255, 0, 90)),
    "palette.png": paletted(NUMBERED, (68, 1, 84), (33, 145, 140), (253, 231, 37)),
    "palette-white-first.png": paletted((~TRUTH).astype("u1"), (255, 255, 255), (0, 0, 0)),
    "soft.png": cv2.GaussianBlur(WHITE, (3, 3), 0.7),
    "soft-rgb.png": cv2.GaussianBlur(coloured((0, 0, 0), (255, 0, 0), (255, 0, 0)), (3, 3), 0.7),
    "ringing.jpg": WHITE,
}


def save(path, pixels, **options):
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(path, **options)
    return path


@pytest.mark.parametrize("name", STORED)
def test_every_way_of_storing_a_mask_reads_alike(tmp_path, name):
    mask = read_mask(save(tmp_path / name, STORED[name]), SIZE)
    assert mask.dtype == bool and np.array_equal(mask, TRUTH)
    assert len(read_mask_objects(tmp_path / name, SIZE)) == 2


def test_numpy_labels_in_a_64_bit_tiff_are_read(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", NUMBERED.astype("i8"))
    assert np.array_equal(read_mask(tmp_path / "a.tif", SIZE), TRUTH)


def test_a_rough_red_jpeg_gives_its_two_objects(tmp_path):
    path = save(tmp_path / "a.jpg", coloured((0, 0, 0), (255, 0, 0), (255, 0, 0)), quality=50)
    assert (read_mask(path, SIZE) != TRUTH).mean() < 0.005
    assert len(read_mask_objects(path, SIZE)) == 2


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_mask_turns_as_a_photograph_does(tmp_path, name, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    shown = read_photograph(save(tmp_path / name, WHITE, exif=exif))[..., 0] > 127
    assert np.array_equal(read_mask(tmp_path / name, shown.shape[::-1]), shown)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize("value", [0, 255])
def test_empty_and_full_masks_are_masks(tmp_path, name, value):
    path = save(tmp_path / name, np.full_like(WHITE, value))
    assert [each.geometry.area for each in read_mask_objects(path, SIZE)] == ([120 * 80] if value else [])


def test_a_wrong_size_gives_both_sizes(tmp_path):
    with pytest.raises(UnreadableError, match=r"a.png.*120 x 80.*80 x 120"):
        read_mask(save(tmp_path / "a.png", WHITE), (80, 120))


@pytest.mark.parametrize(
    ("name", "pixels"),
    [("no-zero.png", NUMBERED + 1), ("ones.jpg", NUMBERED), ("shades.jpg", NUMBERED * 120)]
    + [(f"photograph.{kind}", np.dstack([X * 2, Y * 3, X + Y]).astype("u1")) for kind in ("jpg", "png")],
)
def test_what_has_no_clear_background_is_refused(tmp_path, name, pixels):
    with pytest.raises(UnreadableError, match="0 for the background"):
        read_mask(save(tmp_path / name, pixels), SIZE)


def test_a_truncated_mask_is_refused(tmp_path):
    path = save(tmp_path / "a.png", WHITE)
    path.write_bytes(path.read_bytes()[:-60])
    with pytest.raises(UnreadableError, match="truncated"):
        read_mask(path, SIZE)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6))
def test_objects_are_exactly_the_connected_areas_of_each_value(tmp_path_factory, seed):
    values = (
        np.random.default_rng(seed).choice([0, 1, 2, 255], (8, 12)).repeat(3, 0).repeat(3, 1).astype("u1")
    )
    objects = read_mask_objects(save(tmp_path_factory.mktemp("mask") / "a.png", values), (36, 24))
    numbered = [ndimage.label(values == value) for value in (1, 2, 255)]
    expected = [(areas == number).tobytes() for areas, count in numbered for number in range(1, count + 1)]
    drawn = [shapely.contains_xy(each.geometry, X + 0.5, Y + 0.5)[:24, :36].tobytes() for each in objects]
    assert sorted(drawn) == sorted(expected)
    assert {(each.geometry.geom_type, each.geometry.is_valid, each.label) for each in objects} == {
        ("Polygon", True, "")
    }


def test_real_masks_read_as_opencv_reads_them(data):
    paths = sorted(data.glob("colposcopy/masks/*.png"))
    assert paths
    for path in paths:
        assert np.array_equal(read_mask(path, (384, 384)), cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) > 0)


@pytest.mark.parametrize(("turn", "quarters"), [(3, 2), (6, 1), (8, -1)])
def test_objects_drawn_on_a_fields_stored_pixels_turn_with_it(tmp_path, turn, quarters):
    shown, exif = np.zeros((40, 60), np.uint8), Image.Exif()
    shown[5:15, 10:30], exif[274] = 2, turn
    Image.fromarray(np.rot90(shown, quarters)).save(tmp_path / "mask.png")
    Image.fromarray(np.rot90(shown, quarters)).save(tmp_path / "field.jpg", exif=exif)
    (found,) = read_mask_objects(tmp_path / "mask.png", (60, 40), ["a", "b"], tmp_path / "field.jpg")
    assert (found.geometry.bounds, found.label) == ((10, 5, 30, 15), "b")
