import numpy as np
from PIL import Image

from gynlens.images.slide import open_slide
from gynlens.images.tone import toned
from gynlens.phantoms.drawing import texture


def without_stain(pixels, path):
    Image.fromarray(pixels.round().astype(np.uint8)).save(path)
    with open_slide(path, 1.0) as slide:
        return toned(slide.read(0, 0, 256, 256, 1), slide.tone).astype(int)


def test_fading_and_more_glass_leave_the_toned_pixels_as_they_were(tmp_path):
    dye = (texture(np.random.default_rng(0), (256, 256), 12) - 0.7).clip(0, 1.2)[..., None]
    field = 240 - dye * np.array([150, 170, 90])
    plain = without_stain(field, tmp_path / "a.png")
    assert np.abs(without_stain(0.5 * field + 120, tmp_path / "b.png") - plain).max() <= 4
    sparse = np.pad(field, ((0, 900), (0, 900), (0, 0)), constant_values=240)
    assert np.abs(without_stain(sparse, tmp_path / "c.png") - plain).max() <= 4


def test_blank_glass_is_not_stretched(tmp_path):
    glass = np.random.default_rng(0).normal(235, 2, (256, 256, 3))
    assert without_stain(glass, tmp_path / "glass.png").std() < 3
