import io
import shutil
import struct

import cv2
import numpy as np
import openslide
import pydicom
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from gynlens.errors import RefusedError, UnreadableError
from gynlens.images import levels
from gynlens.images.slide import SUFFIXES, one_per_slide, open_slide
from gynlens.parallel import threaded

HALF_MICRON = {"resolution": (20000, 20000), "resolutionunit": "centimeter"}


def waves(x, y, width, height, scale=1):
    """A picture given by a formula, in which a shift of one level-0 pixel is up to 5 grey levels."""
    rows, columns = (np.mgrid[:height, :width] + 0.5) * scale
    return 128 + 100 * np.sin(np.dstack([x + columns, y + rows, (x + columns + y + rows) / 2]) / 20)


def noise(side=512):
    return np.random.default_rng(0).integers(0, 256, (side, side, 3), np.uint8)


def write_pyramid(path, pictures, **options):
    with tifffile.TiffWriter(path) as tiff:
        for picture in pictures:
            reduced = int(picture.shape != pictures[0].shape)
            settings = {"tile": (128, 128), "metadata": None, **HALF_MICRON, **options}
            tiff.write(picture, subfiletype=reduced, **settings)
    return path


def write_mrxs(path, picture, skipped):
    """Two levels of 64 px images, of which the first `skipped` (columns, rows) were never scanned."""
    folder, data, index = path.with_suffix(""), io.BytesIO(), []
    folder.mkdir()
    across, down = picture.shape[1] // 64, len(picture) // 64
    for step in (1, 2):
        index.append([])
        for row in range(skipped[1], down, step):
            for column in range(skipped[0], across, step):
                start, part = data.tell(), picture[row * 64 :, column * 64 :][: 64 * step, : 64 * step]
                Image.fromarray(part).reduce(step).save(data, "PNG")
                index[-1] += [row * across + column, start, data.tell() - start, 0]
    lists = [[0, 0, len(level) // 4, 0, *level] for level in index]
    starts = [25, 25 + 4 * len(lists[0])]
    for numbers, start in zip(lists, starts, strict=True):
        numbers[1] = start + 8
    numbers = [17, 0, *starts, *lists[0], *lists[1]]
    (folder / "Index.dat").write_bytes(b"01.02abcd" + struct.pack(f"<{len(numbers)}i", *numbers))
    (folder / "Data0000.dat").write_bytes(data.getvalue())
    zooms = "".join(
        f"[Z{level}]\nIMAGE_CONCAT_FACTOR={level}\nOVERLAP_X=0\nOVERLAP_Y=0\nIMAGE_FORMAT=PNG\n"
        f"MICROMETER_PER_PIXEL_X={0.25 * 2**level}\nMICROMETER_PER_PIXEL_Y={0.25 * 2**level}\n"
        "IMAGE_FILL_COLOR_BGR=0\nDIGITIZER_WIDTH=64\nDIGITIZER_HEIGHT=64\n"
        for level in (0, 1)
    )
    (folder / "Slidedat.ini").write_text(
        f"[GENERAL]\nSLIDE_ID=abcd\nSLIDE_VERSION=01.03\nIMAGENUMBER_X={across}\nIMAGENUMBER_Y={down}\n"
        "OBJECTIVE_MAGNIFICATION=40\nCameraImageDivisionsPerSide=2\n"
        "[HIERARCHICAL]\nINDEXFILE=Index.dat\nHIER_COUNT=2\nNONHIER_COUNT=1\n"
        "NONHIER_0_NAME=Other\nNONHIER_0_COUNT=1\nNONHIER_0_VAL_0=Other\n"
        "HIER_0_NAME=Slide zoom level\nHIER_0_COUNT=2\nHIER_0_VAL_0_SECTION=Z0\nHIER_0_VAL_1_SECTION=Z1\n"
        "HIER_1_NAME=Microscope focus level\nHIER_1_COUNT=3\nHIER_1_VAL_0=ExtFocusLevel\n"
        f"[DATAFILE]\nFILE_COUNT=1\nFILE_0=Data0000.dat\n{zooms}"
    )
    Image.new("RGB", (8, 8)).save(path, "JPEG")
    return path


@pytest.fixture(scope="module", params=["rounded", "rounded jpeg", "stretched", "single", "plain"])
def wavy(request, tmp_path_factory):
    """1503 x 1203 pixels, which no step divides."""
    path, full = tmp_path_factory.mktemp("wavy") / "slide.tif", waves(0, 0, 1503, 1203).round().astype("u1")
    if request.param == "plain":
        tifffile.imwrite(path, full, **HALF_MICRON)
    elif request.param == "rounded jpeg":
        pictures = [full, waves(0, 0, 375, 300, 4).round().astype("u1")]
        write_pyramid(path, pictures, compression="jpeg", compressionargs={"level": 100}, subsampling=(1, 1))
    else:
        reduced = {
            "rounded": [waves(0, 0, 375, 300, 4).round().astype("u1")],
            "stretched": [cv2.resize(full, (406, 325), interpolation=cv2.INTER_AREA)],
            "single": [],
        }
        write_pyramid(path, [full, *reduced[request.param]])
    with open_slide(path) as slide:
        yield slide


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    x=st.floats(10, 1000) | st.integers(3, 250).map(lambda n: 4 * n),
    y=st.floats(10, 750) | st.integers(3, 180).map(lambda n: 4 * n),
    scale=st.floats(0.4, 9) | st.sampled_from([1, 2, 4, 8]),
)
def test_any_read_matches_the_formula_to_a_tenth_of_a_pixel(wavy, x, y, scale):
    error = wavy.read(x, y, 50, 44, scale) - waves(x, y, 50, 44, scale)
    per_pixel = waves(x + 0.5, y + 0.5, 50, 44, scale) - waves(x - 0.5, y - 0.5, 50, 44, scale)
    shift = (error * per_pixel).sum((0, 1)) / (per_pixel**2).sum((0, 1))
    assert np.abs(error).max() < 5
    assert np.abs(shift).max() < max(scale, 1) / 10


@pytest.mark.parametrize("scale", [0.7, 1, 2.3, 4, 7.5])
def test_overlapping_reads_agree(wavy, scale):
    whole = wavy.read(100, 60, 90, 90, scale).astype(int)
    part = wavy.read(100 + 31 * scale, 60 + 17 * scale, 40, 40, scale)
    assert np.abs(whole[17:57, 31:71] - part).max() <= 2


def test_outside_the_slide_is_white_and_edge_tiles_are_kept(wavy):
    pixels = wavy.read(-10, -20, 1540, 1260, 1)
    assert np.abs(pixels[20:1223, 10:1513] - waves(0, 0, 1503, 1203)).max() < 5
    pixels[20:1223, 10:1513] = 255
    assert pixels.min() == wavy.read(-900, 5000, 8, 8, 3.3).min() == 255


def test_threads_read_what_one_reads(wavy):
    def read(at):
        return wavy.read(37 * at, 29 * at, 150, 150, 1 + at % 5)

    assert np.array_equal(list(threaded(read, range(30), 6)), list(map(read, range(30))))


@pytest.mark.parametrize("scale", [32, 20.6])
def test_a_coarse_read_of_a_fine_level_is_made_in_pieces(scale):
    areas = []

    def fetch(left, top, right, bottom):
        areas.append((right - left) * (bottom - top))
        return (
            np.zeros((bottom - top, right - left, 3), np.uint8)
            + np.uint8(np.arange(left, right) // 32)[:, None]
        )

    pixels = levels.sample(levels.Level((1, 1), (0, 0, 9000, 9000), fetch), 32, 32, 200, 110, scale)
    assert max(areas) < 2100**2
    assert np.abs(pixels[..., 0] - ((np.arange(200) + 0.5) * scale / 32 + 0.5)).max() <= 1


@pytest.mark.parametrize(("scale", "grey"), [(0.5, 10), (3.5, 10), (3.99, 20), (4, 20), (15, 20), (16, 30)])
def test_the_coarsest_level_that_is_fine_enough_is_read(tmp_path, scale, grey):
    pictures = [np.full((side, side, 3), value, "u1") for side, value in [(643, 10), (160, 20), (40, 30)]]
    with open_slide(write_pyramid(tmp_path / "a.tif", pictures)) as slide:
        assert (slide.read(64, 64, 8, 8, scale) == grey).all()


def test_a_jpeg_level_is_not_blurred_by_a_step_that_openslide_misreports(tmp_path):
    path = write_pyramid(tmp_path / "a.tif", [noise(1027), noise(256)], compression="jpeg")
    with open_slide(path) as slide:
        assert np.array_equal(slide.read(600, 400, 90, 90, 4), tifffile.imread(path, key=1)[100:190, 150:240])


def test_shrinking_averages_the_pixels(tmp_path):
    with open_slide(write_pyramid(tmp_path / "a.tif", [noise()])) as slide:
        expected = noise()[5:405, 3:403].reshape(100, 4, 100, 4, 3).mean((1, 3))
        assert np.abs(slide.read(3, 5, 100, 100, 4) - expected).max() <= 0.5


def test_transparent_areas_are_glass(tmp_path):
    picture = np.dstack([noise(), np.full((512, 512), 255, "u1")])
    picture[:200] = 0
    with open_slide(write_pyramid(tmp_path / "a.tif", [picture], extrasamples=["assocalpha"])) as slide:
        pixels = slide.read(0, 0, 512, 512, 1)
    assert pixels[:200].min() == 255
    assert np.array_equal(pixels[200:], noise()[200:])


def test_an_mrxs_counts_from_its_bounds_and_names_its_plane(tmp_path):
    path = write_mrxs(tmp_path / "a.mrxs", noise(), skipped=(2, 4))
    with open_slide(path) as slide:
        assert (slide.origin, slide.size, slide.mpp) == ((128, 256), (384, 256), 0.25)
        assert np.array_equal(slide.read(0, 0, 384, 256, 1), noise()[256:, 128:])
        assert np.array_equal(slide.read(0, 0, 192, 128, 2), Image.fromarray(noise()[256:, 128:]).reduce(2))
        assert slide.read(-20, -20, 20, 20, 1).min() == 255
        assert "3 focal planes" in slide.note and "ExtFocusLevel" in slide.note
    assert one_per_slide([tmp_path / "a/preview.jpg", path, tmp_path / "b/x.jpg"]) == [
        path,
        tmp_path / "b/x.jpg",
    ]
    shutil.rmtree(tmp_path / "a")
    with pytest.raises(UnreadableError, match="data folder"):
        open_slide(path)


@pytest.mark.parametrize(
    "options", [{"tile": None}, {}, {"description": "Aperio Image Library|MPP = 0.5", "compression": "jpeg"}]
)
def test_a_stack_says_which_plane_was_used(tmp_path, options):
    planes = [np.full((256, 256, 3), grey, "u1") for grey in (50, 100, 150)]
    with open_slide(write_pyramid(tmp_path / "a.tif", planes, **options)) as slide:
        assert "3 focal planes or pages; the first" in slide.note
        assert (slide.read(0, 0, 64, 64, 2) == 50).all()


def test_a_tiled_field_of_12_bits_in_16_is_not_black(tmp_path):
    with open_slide(write_pyramid(tmp_path / "a.tif", [noise().astype("u2") << 4])) as slide:
        assert (slide.mpp, slide.note) == (0.5, "")
        assert np.array_equal(slide.read(0, 0, 512, 512, 1), noise())


@pytest.mark.parametrize("tile", [None, (128, 128)])
@pytest.mark.parametrize(
    ("resolution", "unit", "cause"),
    [
        ((72, 72), "inch", "352.8 um"),
        ((1, 1), "none", "does not state"),
        ((20000, 40000), "centimeter", "not square"),
    ],
)
def test_an_unusable_pixel_size_is_refused_until_one_is_given(tmp_path, tile, resolution, unit, cause):
    path = write_pyramid(tmp_path / "a.tif", [noise()], tile=tile, resolution=resolution, resolutionunit=unit)
    with pytest.raises(RefusedError, match=f"{cause}.*--mpp.*`mpp` column"):
        open_slide(path)
    with open_slide(path, 0.3) as slide:
        assert slide.mpp == 0.3


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
@pytest.mark.parametrize("mpp", [None, 40, 0, float("nan")])
def test_neither_dpi_nor_magnification_is_a_pixel_size(tmp_path, name, mpp):
    Image.fromarray(noise(32)).save(tmp_path / name, dpi=(50800, 50800))
    with pytest.raises(RefusedError, match="--mpp"):
        open_slide(tmp_path / name, mpp)


@pytest.mark.parametrize(("mpp", "whole"), [(3.1, False), (3.2, True)])
def test_ten_square_millimetres_make_a_whole_slide(tmp_path, mpp, whole):
    Image.new("RGB", (1000, 1000)).save(tmp_path / "a.png")
    assert open_slide(tmp_path / "a.png", mpp).whole is whole


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.kfb", b"KFB", "Convert it to SVS"),
        ("a.svs", b"", "truncated"),
        ("a.ndpi", b"II*\0" + bytes(99), "truncated"),
        ("a.tif", b"II*\0" + bytes(99), "truncated"),
        ("a.svs", None, "No such file"),
    ],
)
def test_an_unreadable_file_fails_with_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert (tmp_path / name).suffix in SUFFIXES
    with pytest.raises(UnreadableError, match=cause):
        open_slide(tmp_path / name, 0.5)


@pytest.mark.parametrize("compression", ["jpeg", "zlib"])
def test_damage_inside_a_tile_fails_when_it_is_read(tmp_path, compression):
    path = write_pyramid(tmp_path / "a.tif", [noise(), noise(128)], compression=compression)
    with tifffile.TiffFile(path) as tiff, path.open("r+b") as file:
        file.seek(tiff.pages.first.dataoffsets[5] + 1000)
        file.write(bytes(3000))
    with open_slide(path) as slide:
        assert slide.read(0, 0, 100, 100, 1).std() > 30
        with pytest.raises(UnreadableError, match="damaged"):
            slide.read(0, 0, 512, 512, 1)


def test_a_tile_that_was_never_scanned_is_glass(tmp_path):
    grey = np.full((128, 128, 3), 90, "u1")
    layout = {"shape": (128, 256, 3), "dtype": "u1", "tile": (128, 128), "compression": "jpeg"}
    tifffile.imwrite(tmp_path / "a.tif", iter([grey, None]), **layout)
    with open_slide(tmp_path / "a.tif", 0.5) as slide:
        assert slide.read(0, 0, 2, 1, 128)[0, :, 0].tolist() == [90, 255]


@pytest.mark.filterwarnings("ignore:Truncated File Read")
@pytest.mark.parametrize("kept", [0.001, 0.3, 0.9, 0.99])
def test_a_truncated_slide_is_never_read_as_whole(tmp_path, kept):
    path = write_pyramid(tmp_path / "a.tif", [noise(), noise(128)], compression="jpeg")
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(UnreadableError, match="truncated"), open_slide(path) as slide:
        slide.read(0, 0, 128, 128, 4)


def test_a_slide_past_the_limit_fails_from_its_header(tmp_path):
    shape = {"shape": (16, 512_000), "dtype": "u1", "tile": (16, 4096), "compression": "zlib"}
    tifffile.imwrite(tmp_path / "a.tif", (np.zeros((16, 4096), "u1") for _ in range(125)), **shape)
    with pytest.raises(UnreadableError, match=r"512000 x 16.*500000"):
        open_slide(tmp_path / "a.tif", 0.5)


@pytest.mark.parametrize(("name", "mpp"), [("CMU-1-Small-Region.svs", None), ("no-mpp.svs", 0.499)])
def test_real_svs_slides_read_as_other_libraries_read_them(data, name, mpp):
    path = data / "formats/slides" / name
    with open_slide(path, mpp) as slide, openslide.OpenSlide(path) as other:
        assert (slide.mpp, slide.size, slide.note) == (0.499, other.dimensions, "")
        expected = other.read_region((901, 1103), 0, (600, 500)).convert("RGB")
        assert np.array_equal(slide.read(901, 1103, 600, 500, 1), expected)


def test_a_real_reduced_level_lies_on_level_0_at_its_far_side(data):
    with open_slide(data / "formats/slides/no-mpp.svs", 0.5) as slide:
        reduced, full = slide.read(3600, 2000, 256, 256, 2), slide.read(3600, 2000, 512, 512, 1)
    expected = np.array(Image.fromarray(full).reduce(2), "f4")
    assert np.abs(cv2.phaseCorrelate(expected[..., 1].copy(), reduced[..., 1].astype("f4"))[0]).max() < 0.1


@pytest.mark.parametrize(("name", "mpp"), [("sm_image.dcm", None), ("overview-29um.dcm", 0.499)])
def test_real_dicom_slides_read_as_pydicom_reads_them(data, name, mpp):
    header = pydicom.dcmread(data / "formats/slides" / name)
    with open_slide(header.filename, mpp) as slide:
        assert slide.mpp == pytest.approx(0.499)
        second_tile = slide.read(header.Columns, 0, header.Columns, header.Rows, 1)
    assert np.abs(second_tile.astype(int) - header.pixel_array[1]).mean() < 1


@pytest.mark.parametrize(
    ("name", "cause"), [("no-mpp.svs", "does not state"), ("overview-29um.dcm", "28.97")]
)
def test_real_slides_without_a_usable_pixel_size_are_refused(data, name, cause):
    with pytest.raises(RefusedError, match=f"{cause}.*--mpp"):
        open_slide(data / "formats/slides" / name)


def test_a_folder_of_dicom_instances_gives_each_slide_once(data, tmp_path):
    instances = {"a": ("1.1", "LABEL", 90), "b": ("1.1", "VOLUME", 20), "c": ("1.1", "VOLUME", 50)}
    for name, (series, kind, width) in {**instances, "d": ("1.2", "VOLUME", 50)}.items():
        header = pydicom.dcmread(data / "formats/slides/sm_image.dcm")
        header.SeriesInstanceUID, header.ImageType[2], header.TotalPixelMatrixColumns = series, kind, width
        header.save_as(tmp_path / f"{name}.dcm")
    (tmp_path / "e.dcm").write_bytes(b"damaged")
    assert [path.stem for path in one_per_slide(sorted(tmp_path.iterdir()))] == ["c", "d", "e"]
    with pytest.raises(UnreadableError, match="3 DICOM slides"):
        open_slide(tmp_path)
    for name in "abce":
        (tmp_path / f"{name}.dcm").unlink()
    with open_slide(tmp_path) as slide:
        assert slide.size == (50, 50)
