"""Where round the cervix each volume was taken, and a patient's clock face."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from gynlens.cohort.cases import Case
from gynlens.report.pictures import write_jpeg
from gynlens.runtime.decision import Row

_HOUR = r"0?(1[0-2]|[1-9])"
_IN_NAME = re.compile(
    rf"(?<!\d){_HOUR}[ _-]?(?:o['_ ]?clock|点)|(?:clock|position|pos|(?<=_)c)[ _-]?{_HOUR}(?![\da-z])", re.I
)
_SIDE = 240
_COLOURS = ((226, 230, 235), (60, 150, 110), (230, 170, 50), (200, 45, 35))  # None, low, not judged, high.


def position(case: Case) -> str:
    """The table's own, or else the hour that the file's name gives."""
    return case.columns.get("position") or str(_in_name(case.image) or "")


def _in_name(image: str) -> int | None:
    found = _IN_NAME.search(re.split(r"[/\\]", image.rstrip("/\\"))[-1])
    return int(found[1] or found[2]) if found else None


def hour_of(row: Row) -> int | None:
    found = re.match(rf"{_HOUR}(?!\d)", row.get("position") or "")
    return int(found[1]) if found else _in_name(row["image"])


def describe_visit(rows: Sequence[Row], positive: Sequence[str], folder: Path, name: str) -> Row:
    states: dict[int, int] = {}
    for row in rows:
        if hour := hour_of(row):
            state = 2 if row["status"] != "ok" else 3 if row["call"] in positive else 1
            states[hour] = max(state, states.get(hour, 0))
    if not states:
        return {}
    file = f"pictures/patient-{name}-clock.jpg"
    write_jpeg(folder / file, _face(states))
    return {"high_risk_positions": " ".join(str(h) for h in sorted(states) if states[h] == 3), "clock": file}


def _face(states: dict[int, int]) -> np.ndarray:
    picture, middle = np.full((_SIDE, _SIDE, 3), 255, np.uint8), _SIDE // 2
    for hour in range(1, 13):
        angle, colour = 30 * hour - 90, _COLOURS[states.get(hour, 0)]
        cv2.ellipse(picture, (middle, middle), (114, 114), 0, angle - 14, angle + 14, colour, -1, cv2.LINE_AA)
        x, y = (round(middle + 88 * turn(math.radians(angle))) for turn in (math.cos, math.sin))
        ink = (255, 255, 255) if hour in states else (110, 120, 130)
        at = (x - 6 * len(str(hour)), y + 6)
        cv2.putText(picture, str(hour), at, cv2.FONT_HERSHEY_SIMPLEX, 0.55, ink, 1, cv2.LINE_AA)
    return cv2.circle(picture, (middle, middle), 56, (255, 255, 255), -1, cv2.LINE_AA)
