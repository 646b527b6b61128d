"""Find the cervix, its os and the glare in a colposcopy photograph, from colour and shape alone."""

import cv2
import numpy as np

from gynlens.images.resize import resize

_SIDE = 64  # The cervix and its os are sought in a square copy of this size.
_RAYS, _STEPS = 40, 40
_Y, _X = (np.mgrid[:_SIDE, :_SIDE].astype(np.float32) + 0.5) / _SIDE - 0.5
_ANGLES = np.linspace(0, 2 * np.pi, _RAYS, endpoint=False)
_COMPASS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_BEND = 0.3 * np.subtract.outer(np.arange(_STEPS), np.arange(_STEPS)).astype(np.float32) ** 2


def find_cervix(rgb: np.ndarray) -> np.ndarray:
    """A convex mask of the lit, pink middle. Where there is none, it is the central ellipse."""
    height, width = rgb.shape[:2]
    small = _small(rgb)
    tissue, light = _tissue(small)
    weight = np.maximum(tissue, 0) * light * np.exp(-(_X**2 + _Y**2) / 0.25)
    outline = 0.5 + 0.4 * _COMPASS
    if (tissue > 0).mean() > 0.03:
        centre = np.array([(weight * _X).sum(), (weight * _Y).sum()]) / weight.sum() + 0.5
        outline = _outline(tissue, light, centre)
    mask = np.zeros((height, width), np.uint8)
    corners = np.rint(outline * (width, height) - 0.5).clip(0, (width - 1, height - 1)).astype(np.int32)
    cv2.fillConvexPoly(mask, cv2.convexHull(corners), (1,))
    return mask.view(bool)


def find_glare(rgb: np.ndarray) -> np.ndarray:
    """Specular spots: much whiter than the tissue just round them, or burnt out. Acetowhite is neither."""
    red, green, blue = cv2.split(rgb)
    white = cv2.min(cv2.min(red, green), blue)
    reach = max(2, round(max(white.shape) / 80))
    square = np.ones((2 * reach + 1,) * 2, np.uint8)
    rise = cv2.morphologyEx(white, cv2.MORPH_TOPHAT, square)
    spots = ((rise > 40) & (white > 130)) | (white > 245)
    halo = np.ones((2 * max(1, reach // 4) + 1,) * 2, np.uint8)
    return cv2.dilate(spots.view(np.uint8), halo).view(bool)


def remove_glare(rgb: np.ndarray, glare: np.ndarray | None = None) -> np.ndarray:
    """A copy in which each spot of glare takes the colour of the tissue round it."""
    spots = (find_glare(rgb) if glare is None else glare).view(np.uint8)
    height, width = spots.shape
    clear = cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA)
    cv2.copyTo(np.zeros_like(clear), spots, clear)
    step = max(2, max(height, width) // 96)
    small = resize(clear, max(1, width // step), max(1, height // step)).astype(np.float32)
    sums = cv2.GaussianBlur(small, (5, 5), 1) + 0.02 * cv2.blur(small, (21, 21)) + 1e-3
    fill = cv2.divide(cv2.cvtColor(sums, cv2.COLOR_RGBA2RGB), cv2.merge([sums[..., 3]] * 3), scale=255)
    return cv2.copyTo(cv2.resize(cv2.convertScaleAbs(fill), (width, height)), spots, rgb.copy())


def find_os(rgb: np.ndarray, cervix: np.ndarray) -> tuple[float, float]:
    """The x and y of the darkest hollow well inside the cervix, or else of about its middle."""
    height, width = cervix.shape
    inside = cv2.resize(cervix.astype(np.uint8), (_SIDE, _SIDE), interpolation=cv2.INTER_NEAREST)
    depth = cv2.distanceTransform(np.pad(inside, 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    red, green, _ = cv2.split(np.log(_small(rgb) + 10))
    shade = 0.75 * red + 0.25 * green  # Blood is dark in green alone; the canal is dark in red too.
    hollow = cv2.morphologyEx(shade, cv2.MORPH_BLACKHAT, np.ones((13, 13), np.uint8))
    score = (cv2.GaussianBlur(hollow, (0, 0), 1.5) + 0.02) * np.minimum(
        depth / (depth.max() + 1e-6), 0.8
    ) ** 2
    x, y = cv2.minMaxLoc(score + 1e-6 * depth)[3]
    return (x + 0.5) * width / _SIDE - 0.5, (y + 0.5) * height / _SIDE - 0.5


def _small(rgb: np.ndarray) -> np.ndarray:
    return resize(cv2.resize(rgb, (2 * _SIDE, 2 * _SIDE)), _SIDE, _SIDE).astype(np.float32)


def _tissue(small: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How like lit mucosa each pixel is, from -1 to 1, and its brightness against that of the middle."""
    red, green, _ = cv2.split(cv2.medianBlur(small, 3))
    pink = (red - green) / (red + 20)
    middle = (_X**2 + _Y**2 < 0.3**2) & (pink > 0.06)
    if not middle.any():
        return np.full_like(red, -1), red
    light = red / np.median(red[middle])
    tissue = np.minimum((light - 0.66) * 5, (pink / np.median(pink[middle]) - 0.4) * 4)
    return tissue.clip(-1, 1), light


def _outline(tissue: np.ndarray, light: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """The smooth loop round `centre` that holds most tissue and runs along the shadow of the fornix."""
    radii = np.linspace(0, 0.62, _STEPS)
    rays = centre + _COMPASS[:, None] * radii[:, None]
    where = (rays * _SIDE - 0.5).astype(np.float32)
    inside = cv2.remap(tissue, where, None, cv2.INTER_LINEAR, borderValue=(-0.3,))
    bright = cv2.remap(light, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    fold = cv2.morphologyEx(bright, cv2.MORPH_BLACKHAT, np.ones((1, 9), np.uint8))
    fall = -np.gradient(bright, axis=1)
    gain = np.cumsum(0.5 * inside - 2.5 * np.maximum(radii - 0.3, 0), axis=1)
    gain += 14 * np.minimum(fold + np.maximum(fall, 0), 0.25) * (radii > 0.24)
    gain[:, radii < 0.12] = -1e3
    best, choices = np.zeros(_STEPS), []
    for ray in range(-_RAYS // 4, _RAYS + _RAYS // 4):  # The overlap at each end closes the loop.
        options = best - _BEND
        choices.append(options.argmax(axis=1))
        best = options[np.arange(_STEPS), choices[-1]] + gain[ray % _RAYS]
    path = [int(best.argmax())]
    for choice in choices[:0:-1]:
        path.append(choice[path[-1]])
    return rays[np.arange(_RAYS), path[::-1][_RAYS // 4 : -_RAYS // 4]]
