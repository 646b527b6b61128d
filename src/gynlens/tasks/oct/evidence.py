"""What a screened scan leaves to look at: its risk grid and cross, and Grad-CAM at each scale."""

from pathlib import Path

import cv2
import numpy as np

from gynlens.files import write_json
from gynlens.report.pictures import overlay, write_jpeg, write_png
from gynlens.runtime.decision import Row
from gynlens.tasks.oct.judging import Verdict
from gynlens.tasks.oct.looking import Looked
from gynlens.tasks.oct.pixels import Scan

_CELL = 30
_SCALES = ("I", "II", "III", "IV")


def write(folder: Path, name: str, scan: Scan, looked: Looked, verdict: Verdict, called: int) -> Row:
    maps = _joined(looked.maps[:, :, :, called], scan)
    frames = sorted({frame for frame, _ in verdict.cross.patches})
    total = cv2.blur(np.concatenate(maps[frames].sum(axis=1)), (5, 5)).reshape(len(frames), *maps.shape[2:])
    at, row, column = np.unravel_index(total.argmax(), total.shape)
    frame, (left, top, right, bottom) = frames[at], scan.boxes[frames[at]]
    files = {"heatmap": f"pictures/{name}-scales.jpg", "risks": f"risks/{name}.json"}
    write_jpeg(folder / files["heatmap"], _scales(scan.strips[frame], maps[frame]))
    record = {"risks": verdict.risks.round(5), "cross": verdict.cross.patches, "boxes": scan.boxes}
    record |= {"windows": np.c_[scan.starts, scan.starts + scan.strips.shape[1]] / scan.strips.shape[2]}
    write_json(folder / files["risks"], record | {"scales": maps.shape[1], "maps": f"risks/{name}.png"})
    levels = np.maximum(maps, 0) * (255 / np.maximum(maps.max(axis=(0, 2, 3), keepdims=True), 1e-9))
    write_png(folder / f"risks/{name}.png", np.block([list(own) for own in levels.astype(np.uint8)]))
    if not scan.is_patch:
        files["grid"] = f"pictures/{name}-grid.jpg"
        write_jpeg(folder / files["grid"], _grid(verdict))
    return files | {
        "peak_frame": frame + 1,
        "peak_x": int(left + (column + 0.5) / maps.shape[3] * (right - left)),
        "peak_y": int(top + (row + 0.5) / maps.shape[2] * (bottom - top)),
    }


def _joined(maps: np.ndarray, scan: Scan) -> np.ndarray:
    """Frames x scales x h x w over each whole strip. Where windows overlap, their maps are averaged."""
    if maps.shape[1] == 1:
        return maps[:, 0]
    side = maps.shape[-1]
    starts = np.round(scan.starts * side / scan.strips.shape[1]).astype(int)
    sums = np.zeros((len(maps), *maps.shape[2:4], starts[0] + starts[-1] + side), np.float32)
    counts = np.zeros(sums.shape[-1], np.float32)
    for window, start in enumerate(starts):
        sums[..., start : start + side] += maps[:, window]
        counts[start : start + side] += 1
    return sums / np.maximum(counts, 1)


def _scales(strip: np.ndarray, maps: np.ndarray) -> np.ndarray:
    """The B-scan, and then each scale over it."""
    plain = cv2.cvtColor(strip, cv2.COLOR_GRAY2RGB)
    panels = {"B-scan": plain.copy()}
    panels |= {
        f"Scale {name}": overlay(plain, own) for name, own in zip(_SCALES[-len(maps) :], maps, strict=True)
    }
    for title, panel in panels.items():
        cv2.putText(
            panel, title, (5, len(panel) - 7), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255,) * 3, 1, cv2.LINE_AA
        )
    return np.hstack(
        [np.pad(panel, ((0, 0), (0, 4), (0, 0)), constant_values=255) for panel in panels.values()]
    )


def _grid(verdict: Verdict) -> np.ndarray:
    """Frames run down. Patches are white to red by risk, or grey if not judged, and the cross is boxed."""
    risks, cell = verdict.risks, max(4, min(_CELL, 600 // len(verdict.risks)))
    colours = 244 - np.nan_to_num(risks)[..., None] * np.array([44, 199, 209])
    colours[np.isnan(risks)] = 150
    picture = np.kron(colours, np.ones((cell, cell, 1))).astype(np.uint8)
    picture[::cell], picture[:, ::cell] = 255, 255
    for frame, window in verdict.cross.patches:
        cv2.rectangle(picture, (window * cell, frame * cell, cell, cell), (20, 30, 40), 2)
    return picture
