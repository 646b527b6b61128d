import struct
import subprocess
import sys
import zlib
from pathlib import Path

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from gynlens.errors import UnreadableError
from gynlens.images.photograph import photograph_size, read_photograph

Y, X = np.mgrid[:48, :64]
PICTURE = np.dstack([4 * X, 5 * Y, 255 - 2 * X - 2 * Y]).astype(np.uint8)
GREY = PICTURE[..., 0]

# What a camera stores, for each EXIF orientation, when the picture displays as `p`.
STORED = {
    1: lambda p: p,
    2: lambda p: p[:, ::-1],
    3: lambda p: p[::-1, ::-1],
    4: lambda p: p[::-1],
    5: lambda p: p.swapaxes(0, 1),
    6: lambda p: np.rot90(p),
    7: lambda p: p[::-1, ::-1].swapaxes(0, 1),
    8: lambda p: np.rot90(p, -1),
}


def assert_shows(path, expected=PICTURE, within=0):
    pixels = read_photograph(path)
    assert pixels.dtype == np.uint8
    assert pixels.shape == (*expected.shape[:2], 3)
    assert photograph_size(path) == expected.shape[1::-1]
    assert np.abs(pixels.astype(int) - np.atleast_3d(expected)).mean() <= within


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize("orientation", STORED)
def test_exif_orientation_is_applied(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    Image.fromarray(STORED[orientation](PICTURE)).save(tmp_path / f"a.{suffix}", exif=exif)
    assert_shows(tmp_path / f"a.{suffix}", within=3)


def test_deep_tiff_is_turned_too(tmp_path):
    stored = STORED[6](PICTURE).astype(np.uint16) * 257
    tifffile.imwrite(tmp_path / "a.tif", stored, photometric="rgb", extratags=[(274, "H", 1, 6)])
    assert_shows(tmp_path / "a.tif")


def test_phone_heic_is_turned_once_whatever_its_suffix(tmp_path):
    (tmp_path / "a.JPG").write_bytes(Path(__file__).with_name("turned.heic").read_bytes())
    assert_shows(tmp_path / "a.JPG", within=3)


@pytest.mark.parametrize(
    ("mode", "suffix", "within"),
    [("RGBA", "png", 0), ("CMYK", "jpg", 2), ("CMYK", "tif", 0), ("RGB", "bmp", 0)],
)
def test_colour_modes_show_the_same_picture(tmp_path, mode, suffix, within):
    Image.fromarray(PICTURE).convert(mode).save(tmp_path / f"a.{suffix}")
    assert_shows(tmp_path / f"a.{suffix}", within=within)


def test_palette_is_looked_up(tmp_path):
    image = Image.fromarray(X.astype(np.uint8))
    image.putpalette(PICTURE[0].tobytes())
    image.save(tmp_path / "a.png")
    assert_shows(tmp_path / "a.png", PICTURE[0][X])


def test_transparent_is_white(tmp_path):
    Image.fromarray(np.dstack([PICTURE, 255 * (X < 32).astype(np.uint8)])).save(tmp_path / "a.png")
    assert_shows(tmp_path / "a.png", np.where(X[..., None] < 32, PICTURE, 255))


def test_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    Image.fromarray(PICTURE[..., ::-1]).save(tmp_path / "a.png", icc_profile=swapped)
    assert_shows(tmp_path / "a.png", within=1)


@pytest.mark.parametrize("top", [255, 4095, 65535])
@pytest.mark.parametrize("picture", [PICTURE, GREY], ids=["colour", "grey"])
def test_sixteen_bit_files_are_neither_clipped_nor_dark(tmp_path, picture, top):
    samples = np.rint(picture / 255 * top).astype(np.uint16)
    (tmp_path / "a.png").write_bytes(imagecodecs.png_encode(samples))
    tifffile.imwrite(tmp_path / "a.tif", samples, byteorder=">")
    assert_shows(tmp_path / "a.png", picture)
    assert_shows(tmp_path / "a.tif", picture)


def test_planar_inverted_and_float_tiffs(tmp_path):
    path, deep = tmp_path / "a.tif", PICTURE.astype(np.uint16) * 257
    tifffile.imwrite(path, np.moveaxis(deep, 2, 0), photometric="rgb", planarconfig="separate")
    assert_shows(path)
    tifffile.imwrite(path, 65535 - deep[..., 0], photometric="miniswhite")
    assert_shows(path, GREY)
    tifffile.imwrite(path, PICTURE.astype(np.float32) / 255, photometric="rgb")
    assert_shows(path)


def test_dicom_is_neither_green_nor_inverted(tmp_path, save_dicom):
    ybr = np.array(Image.fromarray(PICTURE).convert("YCbCr"))
    assert_shows(save_dicom(tmp_path / "a.dcm", ybr, "YBR_FULL", 8), within=2)
    assert_shows(save_dicom(tmp_path / "b.dcm", 4095 - GREY.astype(np.uint16) * 16, "MONOCHROME1", 12), GREY)


def test_real_tiffs_show_one_picture(data):
    clean = np.array(Image.open(data / "formats/tiff/shapes_lzw.tif"))
    for path in (data / "formats/tiff").glob("shapes_*.tif"):
        assert_shows(path, clean, within=5 if "palette" in path.name else 1)


def test_slides_and_series_are_not_taken_for_photographs(data):
    with pytest.raises(UnreadableError, match="10 frames"):
        read_photograph(data / "formats/dicom/emri_small.dcm")
    with pytest.raises(UnreadableError, match="whole slide"):
        read_photograph(data / "formats/slides/no-mpp.svs")


@pytest.mark.parametrize(("at_least", "shape"), [(6, (6, 8)), (7, (12, 16)), (24, (24, 32)), (99, (48, 64))])
def test_jpeg_is_reduced_no_further_than_asked(tmp_path, at_least, shape):
    Image.fromarray(PICTURE).save(tmp_path / "a.jpg")
    assert read_photograph(tmp_path / "a.jpg", at_least).shape[:2] == shape


@pytest.mark.parametrize("at_least", [None, 1])
@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif", "bmp", "dcm"])
def test_truncated_file_is_an_error(tmp_path, save_dicom, suffix, at_least):
    path = tmp_path / f"a.{suffix}"
    noise = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
    save_dicom(path, noise, "RGB", 8) if suffix == "dcm" else Image.fromarray(noise).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(UnreadableError, match="truncated"):
        read_photograph(path, at_least)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jpg", None, "does not exist"),
        ("a.jpg", b"", "empty"),
        ("a.jpg", b"<html>Please sign in</html>", "not an image"),
        ("a.kfb", b"\xf1\x01\xee\xeeKFB", "Convert it to SVS"),
    ],
)
def test_unusable_file_gives_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UnreadableError, match=cause):
        read_photograph(tmp_path / name)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [11_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, side):
    png = imagecodecs.png_encode(PICTURE)
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    (tmp_path / "a.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(UnreadableError, match="120 megapixels"):
        read_photograph(tmp_path / "a.png")


def test_reading_a_jpeg_loads_no_heavy_library(tmp_path):
    Image.fromarray(PICTURE).save(tmp_path / "a.jpg")
    script = (
        "import sys; from gynlens.cohort.inputs import find_cases;"
        "from gynlens.images.photograph import SUFFIXES, read_photograph;"
        "read_photograph(find_cases(sys.argv[1:], SUFFIXES)[0].path); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert "PIL" in loaded
    assert not {"pandas", "scipy", "cv2", "pydicom", "tifffile", "pi_heif", "openpyxl"}.intersection(loaded)
