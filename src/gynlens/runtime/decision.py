"""From a network's logits to calibrated probabilities and a call, for an image and for a patient."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from gynlens.cohort.labels import Classes

Row = dict[str, Any]


class Decision(BaseModel):
    classes: list[str]
    positive: list[str]
    scale: float
    bias: list[float]
    threshold: float
    patient_threshold: float
    combine: Literal["mean", "max"]
    uncertain_odds: float

    @property
    def is_positive(self) -> np.ndarray:
        return np.array([name in self.positive for name in self.classes])

    @property
    def columns(self) -> list[str]:
        """The result columns that a judgement fills."""
        return ["call", "score", "threshold", "uncertain", *(f"p_{name}" for name in self.classes)]

    def probabilities(self, logits: np.ndarray) -> np.ndarray:
        scaled = logits.astype(float) * self.scale + self.bias
        odds = np.exp(scaled - scaled.max(axis=-1, keepdims=True))
        return odds / odds.sum(axis=-1, keepdims=True)

    def scores(self, probabilities: np.ndarray) -> np.ndarray:
        return np.minimum(probabilities @ self.is_positive, 1.0)

    def calls(self, probabilities: np.ndarray, threshold: float) -> np.ndarray:
        """The threshold picks the side of the treatment line; the call is that side's likeliest class."""
        positive = np.asarray(self.scores(probabilities) >= threshold)
        return np.where(self.is_positive == positive[..., None], probabilities, -1).argmax(axis=-1)

    def judge(self, probabilities: np.ndarray, threshold: float | None = None) -> Row:
        threshold = self.threshold if threshold is None else threshold
        score = float(self.scores(probabilities))
        low, high = sorted((score * (1 - threshold), threshold * (1 - score)))
        call = self.classes[int(self.calls(probabilities, threshold))]
        values = (call, score, threshold, high < low * self.uncertain_odds, *probabilities.tolist())
        return dict(zip(self.columns, values, strict=True))

    def combined(self, probabilities: np.ndarray) -> np.ndarray:
        """One patient's probabilities from those of her images."""
        if self.combine == "max":
            return probabilities[self.scores(probabilities).argmax()]
        return probabilities.mean(axis=0)

    def judge_patients(self, rows: Iterable[Row]) -> list[Row]:
        """A row for each patient and visit among the result rows."""
        visits: dict[tuple[str, str], list[Row]] = {}
        for row in rows:
            if row["patient"]:
                visits.setdefault((row["patient"], row["visit"]), []).append(row)
        return [self._judge_visit(images) for images in visits.values()]

    def _judge_visit(self, rows: Sequence[Row]) -> Row:
        shared = {key: value for key, value in rows[0].items() if all(r.get(key) == value for r in rows)}
        patient = {key: value for key, value in shared.items() if key not in self.columns}
        judged = [row for row in rows if row["status"] == "ok"]
        scored = [[row[f"p_{name}"] for name in self.classes] for row in judged if "score" in row]
        missing = len(rows) - len(scored or judged)
        patient |= {
            "images": len(rows),
            "status": "ok" if judged else "refused",
            "reason": f"{missing} of {len(rows)} images could not be judged" if missing else "",
            "truth": self._worst([row.get("truth", "") for row in rows]),
            "seen_in_training": any(r.get("seen_in_training") for r in rows)
            or shared.get("seen_in_training"),
        }
        if not scored:
            return patient
        threshold = self.patient_threshold if len(scored) > 1 else self.threshold  # One image, one call.
        judgement = self.judge(self.combined(np.array(scored)), threshold)
        if missing and self.combine == "max" and judgement["call"] not in self.positive:
            return patient | {"status": "incomplete"}  # The image that was not judged may be the worst.
        return patient | judgement

    def _worst(self, labels: Sequence[str]) -> str:
        """A label that the model does not know is passed on, for `evaluate` to name."""
        classes = Classes(tuple(self.classes), tuple(self.positive))
        ranks: Mapping[str, int | None] = {label: classes.index(label) for label in labels if label}
        known = {label: rank for label, rank in ranks.items() if rank is not None}
        unknown = [label for label in ranks if label not in known]
        return unknown[0] if unknown else max(known, key=known.__getitem__, default="")
