import cv2
import numpy as np
import pytest
from PIL import Image


@pytest.fixture(scope="session")
def texture():
    """Draws a different picture for each seed."""

    def draw(seed, size=(96, 64), colour=(150, 110, 110)):
        random = np.random.default_rng(seed)
        layers = (cv2.resize(random.normal(0, 14, (side, side, 3)), size) for side in (4, 12, 32))
        return Image.fromarray((sum(layers) + colour).clip(0, 255).astype(np.uint8))

    return draw


@pytest.fixture
def write_cohort(tmp_path, texture):
    """Writes a table from its lines, and draws each `N.png` that it names and that is not there yet."""

    def write(*lines, header="patient,image,label"):
        for name in {cell for line in lines for cell in line.split(",")}:
            seed = name.removesuffix(".png")
            if seed != name and seed.isdigit() and not (tmp_path / name).exists():
                texture(int(seed)).save(tmp_path / name)
        (tmp_path / "cohort.csv").write_text("\n".join([header, *lines]), encoding="utf-8")
        return tmp_path / "cohort.csv"

    return write
