"""From a file to the pixels that the network sees, for training and screening alike."""

from pathlib import Path

import numpy as np

from gynlens.images.photograph import read_photograph
from gynlens.images.resize import resize


def prepare(path: Path, size: int, fit: str) -> tuple[np.ndarray, np.ndarray]:
    """The network's square input, and the part of the photograph that it shows."""
    view = read_photograph(path, at_least=size)
    if fit == "crop":
        side = min(view.shape[:2])
        top, left = ((length - side) // 2 for length in view.shape[:2])
        view = view[top : top + side, left : left + side]
    return resize(view, size, size), view
