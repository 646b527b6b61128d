"""From a case's photographs to the pixels that the network sees, for training and screening alike."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from gynlens.alignment.points import read_points
from gynlens.alignment.reduced import lay_on
from gynlens.cohort.cases import Case
from gynlens.errors import InputError, RefusedError, UnreadableError
from gynlens.images.cervix import find_cervix, remove_glare
from gynlens.images.photograph import photograph_size, read_photograph
from gynlens.images.resize import resize
from gynlens.report.pictures import thumbnail
from gynlens.tasks.lesion.recipe import Image

USED = {True: "both photographs", False: "one photograph"}
_VIEW = 384  # The longer side of the picture on which findings are measured and drawn.
_TO_ALIGN = 480  # The least side at which a pair is decoded.


@dataclass(frozen=True)
class Photograph:
    """A photograph as it displays. `view` is a small copy of it."""

    size: tuple[int, int]
    view: np.ndarray

    @cached_property
    def cervix(self) -> np.ndarray:
        return find_cervix(self.view)

    def box(self, settings: Image) -> tuple[float, float, float, float]:
        """The part that the network sees: left, top, right and bottom, as shares of the sides."""
        if not settings.crop:
            return 0, 0, 1, 1
        x, y, width, height = cv2.boundingRect(self.cervix.astype(np.uint8))
        rows, columns = self.cervix.shape
        return x / columns, y / rows, (x + width) / columns, (y + height) / rows

    def window(self, image: np.ndarray, settings: Image) -> np.ndarray:
        """The network's part of any picture of this photograph, whatever its size."""
        left, top, right, bottom = np.round(np.multiply(self.box(settings), image.shape[1::-1] * 2)).astype(
            int
        )
        return image[top : max(bottom, top + 1), left : max(right, left + 1)]


@dataclass(frozen=True)
class Prepared:
    photograph: Photograph
    as_taken: np.ndarray  # The later photograph at the network's size, with its glare.
    pixels: np.ndarray  # Six channels for a model of pairs; the last three are black where there is none.
    before: np.ndarray | None  # Aligned, at the view's size.
    unpaired: str  # Why the earlier photograph is not used.


def open_photograph(case: Case, settings: Image, paired: bool) -> tuple[Photograph, np.ndarray]:
    """With its pixels as decoded, which may be fewer than the file's."""
    after = read_photograph(case.path, at_least=_least_side(case, settings, paired))
    return Photograph(photograph_size(case.path), thumbnail(after, _VIEW)), after


def _least_side(case: Case, settings: Image, paired: bool) -> int:
    return max(settings.size * (2 if settings.crop else 1), _TO_ALIGN * bool(paired and case.file("before")))


def prepare(case: Case, settings: Image, paired: bool) -> Prepared:
    photograph, after = open_photograph(case, settings, paired)

    def fit(image: np.ndarray) -> np.ndarray:
        return resize(photograph.window(image, settings), *settings.shape)

    as_taken = fit(after)
    pixels = remove_glare(as_taken) if settings.clean else as_taken
    if not paired:
        unused = "the model takes single photographs" if case.file("before") else ""
        return Prepared(photograph, as_taken, pixels, None, unused)
    try:
        before, seen = _aligned(case, after, photograph.size, _least_side(case, settings, paired))
    except (RefusedError, UnreadableError, InputError) as error:
        return Prepared(photograph, as_taken, np.dstack([pixels, np.zeros_like(pixels)]), None, str(error))
    inside = resize(photograph.window(seen.astype(np.uint8) * 255, settings), *settings.shape) == 255
    earlier = _expose_like(remove_glare(fit(before)), pixels, inside) if settings.clean else fit(before)
    stacked = np.dstack([pixels, np.maximum(earlier, 1) * inside[..., None]])
    return Prepared(photograph, as_taken, stacked, thumbnail(before, _VIEW), "")


def _aligned(
    case: Case, after: np.ndarray, size: tuple[int, int], least: int
) -> tuple[np.ndarray, np.ndarray]:
    """The earlier photograph on the pixels of `after`, and where it covers them."""
    if not (path := case.file("before")):
        raise RefusedError("no before photograph was given")
    before = read_photograph(path, at_least=least)
    points = case.file("points")
    return lay_on(before, after, (photograph_size(path), size), read_points(points) if points else None)


def _expose_like(before: np.ndarray, after: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """Most tissue does not whiten, so the median ratio of each channel is the change in exposure."""
    if not inside[::3, ::3].any():
        return before
    first, second = (image[::3, ::3][inside[::3, ::3]] + 1.0 for image in (before, after))
    return cv2.transform(before, np.diag(np.median(second / first, axis=0)))
