"""The one way in which images change size."""

import cv2
import numpy as np


def resize(image: np.ndarray, width: int, height: int) -> np.ndarray:
    """Average pixels when shrinking, which avoids aliasing, and interpolate when enlarging."""
    shrinking = width <= image.shape[1] and height <= image.shape[0]
    if not shrinking and (width < image.shape[1] or height < image.shape[0]):
        image = resize(image, min(width, image.shape[1]), min(height, image.shape[0]))
    return cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
