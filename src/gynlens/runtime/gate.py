"""Refuse an image that is unlike the training set, or too dark, glaring or blurred to judge."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from gynlens.errors import RefusedError

WATCHED = 6  # So many of a Quality's measures are cues of drift.


class Quality(NamedTuple):
    brightness: float
    glare: float
    contrast: float
    sharpness: float
    redness: float = 0.0  # This and the next are logs of ratios to green.
    blueness: float = 0.0
    steadiness: float = 0.0  # Detail in the direction that has least, over that across it.


def measure_quality(image: np.ndarray) -> Quality:
    """Measure an RGB or one-channel image at the size at which the network sees it."""
    grey = (
        cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        if image.shape[2] == 3
        else np.ascontiguousarray(image[..., 0])
    )
    mean, deviation = (float(value[0, 0]) for value in cv2.meanStdDev(grey))
    glare = cv2.countNonZero(cv2.inRange(grey, np.array(245), np.array(255))) / grey.size
    # Fine detail over coarser detail: blur lowers it, while exposure and large shapes hardly move it.
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.7)
    detail = cv2.Laplacian(smooth, cv2.CV_32F)
    fine = cv2.norm(detail)
    coarse = cv2.norm(cv2.Laplacian(cv2.GaussianBlur(smooth, (0, 0), 2), cv2.CV_32F))
    red, green, blue = np.log(np.resize(cv2.mean(image)[: image.shape[2]], 3) + 1)
    return Quality(
        mean, glare, deviation, fine / (coarse + 1e-6), red - green, blue - green, _steadiness(detail)
    )


def _steadiness(detail: np.ndarray) -> float:
    """A shaken camera wipes detail out along its path, and leaves that across it."""
    x, y = (cv2.Scharr(detail, -1, *orders)[2:-2, 2:-2].ravel() for orders in ((1, 0), (0, 1)))
    xx, yy, xy = (float(np.einsum("i,i", a, b)) for a, b in ((x, x), (y, y), (x, y)))
    mean, gap = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    return float((mean - gap) / (mean + gap + 1e-6))


@dataclass(frozen=True)
class Gate:
    """Holds summary statistics of the training set, and nothing of any one image."""

    mean: np.ndarray
    spread: np.ndarray
    axes: np.ndarray  # The principal axes of the standardised embeddings, one in each row.
    variances: np.ndarray  # Along each axis, and last, along any other direction.
    max_distance: np.ndarray
    limits: np.ndarray  # A Quality: the most glare, and the least of the others.
    usual: np.ndarray | None = None  # The 10th and 90th percentiles of each of the `cues`.

    def distance(self, embeddings: np.ndarray) -> np.ndarray:
        """The Mahalanobis distance from the training set, per dimension."""
        standard = (embeddings - self.mean) / self.spread
        along = np.einsum("...d,kd->...k", standard, self.axes) ** 2
        across = (standard**2).sum(axis=-1) - along.sum(axis=-1)
        squared = (along / self.variances[:-1]).sum(axis=-1) + across / self.variances[-1]
        return np.sqrt(np.maximum(squared, 0) / len(self.mean))

    def admit(self, quality: Quality, embedding: np.ndarray) -> np.ndarray:
        """The image's `cues`, unless it is refused."""
        if objection := self.objection(quality, embedding):
            raise RefusedError(objection)
        return self.cues(quality, embedding)

    def cues(self, quality: Quality, embedding: np.ndarray) -> np.ndarray:
        """What `drift` watches."""
        return np.array([*quality[:WATCHED], self.distance(embedding)])

    def objection(self, quality: Quality, embedding: np.ndarray) -> str:
        """Why the image cannot be judged, or "" if it can."""
        limit = Quality(*self.limits)
        if quality.brightness < limit.brightness:
            return f"too dark: brightness {quality.brightness:.0f} of 255, below {limit.brightness:.0f}"
        if quality.contrast < limit.contrast:
            return f"blank or washed out: contrast {quality.contrast:.1f}, below {limit.contrast:.1f}"
        if quality.glare > limit.glare:
            return f"too much glare: {quality.glare:.0%} of the image is white, above {limit.glare:.0%}"
        if quality.sharpness < limit.sharpness:
            return f"too blurred: sharpness {quality.sharpness:.2f}, below {limit.sharpness:.2f}"
        if quality.steadiness < limit.steadiness:
            return (
                f"too blurred: shaken, with steadiness {quality.steadiness:.2f}, below {limit.steadiness:.2f}"
            )
        distance, most = float(self.distance(embedding)), self.max_distance.item()
        if not distance <= most:
            return f"unlike the training images: distance {distance:.2f}, above {most:.2f}"
        return ""
