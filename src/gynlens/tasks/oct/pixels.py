"""From a volume or a patch to the pixels that the network sees, for training and screening alike."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from gynlens.errors import RefusedError
from gynlens.images.resize import resize
from gynlens.images.surface import find_surface, without_borders
from gynlens.images.volume import Volume
from gynlens.tasks.oct.voting import RUN

LEAST_JUDGED = 0.7  # Of a volume's patches, for it to be called low-risk.
_IN_CONTACT = 0.6  # Of a patch's columns.


class Geometry(BaseModel):
    """A patch in a frame's pixels. At 600 x 600, the stride is 100 and it starts 75 above the surface."""

    width: int
    height: int
    size: int  # The network's.

    @property
    def stride(self) -> float:
        return self.width / 6

    def lefts(self, columns: int) -> np.ndarray:
        """Windows are centred, so that columns left over are shared between the two edges."""
        count = max(0, int((columns - self.width) / self.stride + 1e-6) + 1)
        return (np.arange(count) - (count - 1) / 2) * self.stride + (columns - self.width) / 2


@dataclass(frozen=True)
class Scan:
    """A patch is a scan of one frame and one window."""

    strips: np.ndarray  # Frames x size x columns: the tissue of each frame, at the network's scale.
    starts: np.ndarray  # Each window's first column there.
    contact: np.ndarray  # Frames x windows.
    boxes: np.ndarray  # Frames x 4: each strip's left, top, right and bottom in its frame.

    @property
    def is_patch(self) -> bool:
        return self.contact.size == 1

    def patch(self, frame: int, window: int) -> np.ndarray:
        return self.strips[frame, :, self.starts[window] : self.starts[window] + self.strips.shape[1], None]


def prepare(volume: Volume, geometry: Geometry) -> Scan:
    count, rows, columns = volume.frames.shape
    if volume.is_patch:
        frame = without_borders(volume.frames[0])
        touches = np.array([[find_surface(frame).contact.mean() > _IN_CONTACT / 2]])
        strip = resize(frame, geometry.size, geometry.size)
        return Scan(strip[None], np.zeros(1, int), touches, np.array([(0, 0, columns, rows)]))
    lefts = geometry.lefts(columns)
    if min(count, len(lefts)) < RUN:
        raise RefusedError(
            f"too small to hold a cross: {count} frames of {columns} pixels across, and it needs {RUN} "
            f"of {geometry.width + (RUN - 1) * geometry.stride:.0f}"
        )
    zoom = geometry.size / geometry.width
    strips = np.empty((count, geometry.size, round(columns * zoom)), np.uint8)
    contact, boxes = [], []
    for strip, frame in zip(strips, map(without_borders, volume.frames), strict=True):
        surface = find_surface(frame)
        top = max(0, round(np.quantile(surface.rows, 0.1) - geometry.height / 8))
        kept = frame[top : top + geometry.height]
        small = resize(kept, strip.shape[1], max(1, round(geometry.size * len(kept) / geometry.height)))
        strip[: len(small)], strip[len(small) :] = small, np.quantile(small[-8:], 0.3)
        contact.append(
            [surface.contact[x : x + geometry.width].mean() > _IN_CONTACT for x in lefts.astype(int)]
        )
        boxes.append((0, top, columns, top + geometry.height))
    starts = np.minimum(np.round(lefts * zoom).astype(int), strips.shape[2] - geometry.size)
    return Scan(strips, starts, np.array(contact), np.array(boxes))


def require_tissue(scan: Scan) -> None:
    if not scan.contact.any():
        raise RefusedError("blank or out of contact: no tissue was found")
