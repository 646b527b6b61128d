"""Pictures drawn from pixels alone, so that none carries a source file's metadata."""

from pathlib import Path

import cv2
import numpy as np

from gynlens.files import write_bytes
from gynlens.images.resize import resize

_COLOURS = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_TURBO)[..., ::-1].copy()


def thumbnail(image: np.ndarray, longest: int) -> np.ndarray:
    scale = longest / max(image.shape[:2])
    width, height = (max(1, round(side * scale)) for side in image.shape[1::-1])
    return cv2.resize(image, (width, height)) if scale > 0.5 else resize(image, width, height)


def overlay(image: np.ndarray, heat: np.ndarray, strength: float = 1.0) -> np.ndarray:
    """Lay a coarse map over an RGB image. Its peak is red, and where it is 0 or less the image is clear."""
    heat = np.maximum(heat, 0).astype(np.float32)
    heat = cv2.resize(heat / (heat.max() + 1e-12), image.shape[1::-1])
    colours = cv2.applyColorMap(cv2.convertScaleAbs(heat, alpha=255), _COLOURS)
    opacity = heat * np.float32(0.6 * strength)
    return cv2.blendLinear(colours, image, opacity, 1 - opacity)


def write_jpeg(path: Path, image: np.ndarray) -> None:
    write_bytes(path, encode_jpeg(image))


def encode_jpeg(image: np.ndarray, quality: int = 85) -> bytes:
    """RGB or grey."""
    ordered = cv2.cvtColor(image, cv2.COLOR_RGB2BGR) if image.ndim == 3 else image
    return cv2.imencode(".jpg", ordered, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def write_png(path: Path, grey: np.ndarray) -> None:
    write_bytes(path, encode_png(grey))


def encode_png(grey: np.ndarray) -> bytes:
    """Run-length coding with no filter, which suits masks and is several times faster than the default."""
    options = [
        cv2.IMWRITE_PNG_STRATEGY,
        cv2.IMWRITE_PNG_STRATEGY_RLE,
        cv2.IMWRITE_PNG_FILTER,
        cv2.IMWRITE_PNG_FILTER_NONE,
    ]
    return cv2.imencode(".png", grey, options)[1].tobytes()
