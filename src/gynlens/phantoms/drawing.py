"""What all phantoms are drawn with."""

import cv2
import numpy as np


def texture(random: np.random.Generator, shape: tuple[int, int], grain: float) -> np.ndarray:
    """Smooth noise of about unit deviation, with features about `grain` pixels across."""
    coarse = random.standard_normal([int(side / grain) + 2 for side in shape], dtype=np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def blend(image: np.ndarray, colour: np.ndarray | tuple[float, ...], opacity: np.ndarray) -> None:
    image += (np.asarray(colour, np.float32) - image) * np.clip(opacity, 0, 1)[..., None]


def marked(image: np.ndarray) -> np.ndarray:
    """The image as bytes, with the word SYNTHETIC in its corner."""
    pixels = np.clip(image, 0, 255).astype(np.uint8)
    cv2.putText(pixels, "SYNTHETIC", (4, len(pixels) - 5), cv2.FONT_HERSHEY_PLAIN, 0.9, (128, 128, 128))
    return pixels
