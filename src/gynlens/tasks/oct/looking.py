"""Run the network over a scan, a window or a whole frame at a time."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gynlens.parallel import threaded
from gynlens.runtime.engine import Runnable
from gynlens.tasks.oct.pixels import Scan


@dataclass(frozen=True)
class Looked:
    logits: np.ndarray  # Frames x windows x classes.
    embeddings: np.ndarray  # Frames x passes x D. A frame takes one pass, or one for each window.
    maps: np.ndarray  # Frames x passes x scales x classes x h x w.


def look(scan: Scan, network: Runnable, shared: bool) -> Looked:
    frames, windows = scan.contact.shape
    if shared:
        inputs = list(scan.strips[..., None])
    else:
        inputs = [scan.patch(frame, window) for frame, window in np.ndindex(frames, windows)]
    outputs = list(threaded(lambda pixels: network(pixels[None]), inputs))
    logits, embeddings, maps = (
        np.reshape([found[name] for found in outputs], (frames, -1, *outputs[0][name].shape[1:]))
        for name in ("logits", "embedding", "maps")
    )
    if shared:
        pooling = window_pooling(scan.starts, scan.strips.shape[1], scan.strips.shape[2], maps.shape[-1])
        logits = window_logits(logits[:, 0], maps[:, 0].sum(1), pooling)
    return Looked(logits, embeddings, maps)


def window_pooling(starts: np.ndarray, size: int, columns: int, cells: int) -> np.ndarray:
    """Windows x cells: each window's weights on the columns of a map, less the whole frame's."""
    edges = np.linspace(0, columns, cells + 1)
    covered = np.diff(np.clip(edges, starts[:, None], starts[:, None] + size), axis=1)
    return (covered / size - 1 / cells).astype(np.float32)


def window_logits(logits: Any, maps: Any, pooling: Any) -> Any:
    """Frames x windows x classes, from whole frames' outputs as arrays or as tensors.

    A logit is the mean of its map and a bias, so a window's is the mean over its own columns.
    """
    return logits[:, None] + pooling @ maps.mean(-2).mT
