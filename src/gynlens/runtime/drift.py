"""Warn when a whole batch differs from the training images, though each image may pass the gate."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from gynlens.runtime.decision import Row

CUES = "_cues"  # A result's `Gate.cues`. It reaches no table.

_LEAST_PATIENTS = 10  # Ten like the training set's have their median outside a usual range 3 times in 1,000.
_PER_PATIENT = 3  # Files without a table count as this many to a patient.
_MOST_REFUSED = 0.2
_WORDS = (  # For a cue that is low, and that is high.
    ("darker", "brighter"),
    ("", "more glaring"),
    ("lower in contrast", "higher in contrast"),
    ("softer", "sharper or noisier"),
    ("less red", "redder"),
    ("less blue", "bluer"),
    ("", "less familiar to the network"),
)
_ADVICE = "If the camera, light or stain has changed, validate the model on cases from the new one."


def drift_warnings(rows: Sequence[Row], usual: np.ndarray | None) -> list[str]:
    """Each patient counts once, since her own images are alike."""
    patients: dict[object, list[Row]] = defaultdict(list)
    for number, row in enumerate(rows):
        patients[row["patient"] or number // _PER_PATIENT].append(row)
    if len(patients) < _LEAST_PATIENTS:
        return []
    warnings = []
    unlike = sum(row["reason"].startswith("unlike the training") for row in rows)
    if unlike > _MOST_REFUSED * len(rows):
        warnings.append(f"{unlike} of {len(rows)} images were refused as unlike the training images.")
    cues = [
        np.median(own, axis=0) for hers in patients.values() if (own := [r[CUES] for r in hers if CUES in r])
    ]
    if usual is not None and len(cues) >= _LEAST_PATIENTS:
        middles = np.median(cues, axis=0)
        outside = np.c_[middles < usual[0] - 0.005, middles > usual[1] + 0.005]
        if words := list(filter(None, np.array(_WORDS)[outside])):
            warnings.append(f"Most of this batch is {' and '.join(words)} than nine in ten training images.")
    return [f"Drift: {' '.join(warnings)} {_ADVICE}"] if warnings else []
