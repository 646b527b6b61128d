"""What is matched in a photograph: the fine pattern of its cervix, without glare, exposure or whiteness."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from gynlens.alignment.geometry import move, scaling
from gynlens.images.cervix import find_cervix, find_glare, remove_glare
from gynlens.images.resize import resize

MIN_SIDE = 48
SIDE = 384  # Every photograph is seen with the area of a square of this side.


@dataclass(frozen=True)
class View:
    green: np.ndarray  # The logarithm of the green channel, in which vessels are darkest.
    clear: np.ndarray  # 0 in glare and in the dark, else 1.
    weight: np.ndarray  # 0 off the cervix, rising to 1 in its middle.
    from_photograph: np.ndarray

    @property
    def size(self) -> tuple[int, int]:
        return self.green.shape[1], self.green.shape[0]

    @cached_property
    def centre(self) -> tuple[float, float]:
        moments = cv2.moments(self.weight)
        return moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]

    def pattern(self, grain: float) -> np.ndarray:
        """Detail about `grain` pixels across, at even contrast, so that no edge outweighs faint vessels."""
        detail = (_blur(self.green, grain) - _blur(self.green, 3 * grain)) * self.clear
        reach = round(5 * grain) * 2 + 1
        return detail / np.sqrt(np.abs(cv2.blur(detail * detail, (reach, reach))) + 0.003**2)


def view_of(rgb: np.ndarray) -> View:
    """The whole photograph or, where the cervix is a small part of it, a square round the cervix."""
    view = _view(rgb, 0, 0)
    share = np.mean(view.weight > 0)
    if share > 0.25:
        return view
    half = max(MIN_SIDE, 0.75 * np.sqrt(share * rgb.shape[0] * rgb.shape[1]))
    centre = move(np.array([view.centre]), np.linalg.inv(view.from_photograph))[0]
    (left, top), (right, bottom) = np.maximum([centre - half, centre + half], 0).astype(int)
    return _view(rgb[top:bottom, left:right], left, top)


def _view(rgb: np.ndarray, left: int, top: int) -> View:
    height, width = rgb.shape[:2]
    scale = SIDE / np.sqrt(width * height)
    small = rgb
    while small.shape[1] > 3 * scale * width:  # Halving is several times faster than any other shrinking.
        small = cv2.resize(small, (small.shape[1] // 2, small.shape[0] // 2))
    small = resize(small, round(width * scale), round(height * scale))
    glare = find_glare(small)
    small = remove_glare(small, glare)
    cervix = np.pad(find_cervix(small), 1).view(np.uint8)
    depth = cv2.distanceTransform(cervix, cv2.DIST_L2, 3)[1:-1, 1:-1]
    crop = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])
    return View(
        green=np.log(small[..., 1].astype(np.float32) + 20),
        clear=_blur((~glare & (small[..., 0] > 25)).astype(np.float32), 1) ** 2,
        weight=depth / depth.max(),
        from_photograph=scaling(small.shape[1] / width, small.shape[0] / height) @ crop,
    )


def _blur(image: np.ndarray, sigma: float) -> np.ndarray:
    return cv2.GaussianBlur(image, (round(2.5 * sigma) * 2 + 1,) * 2, sigma)
