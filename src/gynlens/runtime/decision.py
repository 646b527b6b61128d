"""From a network's logits to calibrated probabilities and a call, for an image and for a patient."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, Field

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.errors import RefusedError
from gynlens.runtime.covariates import Clinical

Row = dict[str, Any]


def by_visit(rows: Iterable[Row]) -> list[list[Row]]:
    visits: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        if row["patient"]:
            visits.setdefault((row["patient"], row["visit"]), []).append(row)
    return list(visits.values())


def for_and_against(log_odds: np.ndarray) -> np.ndarray:
    """As the logits of two classes."""
    return np.stack([np.zeros_like(log_odds), log_odds], axis=-1)


class Decision(BaseModel):
    classes: list[str]
    positive: list[str]
    scale: float
    bias: list[float]
    threshold: float
    patient_threshold: float
    combine: Literal["mean", "max"]
    uncertain_odds: float
    # The thresholds above are for the image alone.
    clinical: Clinical | None = Field(default=None, exclude_if=lambda clinical: clinical is None)

    @property
    def is_positive(self) -> np.ndarray:
        return np.array([name in self.positive for name in self.classes])

    @property
    def columns(self) -> list[str]:
        """The result columns that a judgement fills."""
        return self._judged + (["image_score", "covariates_used", "covariates_note"] if self.clinical else [])

    @property
    def _judged(self) -> list[str]:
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
        return dict(zip(self._judged, values, strict=True))

    def judge_case(self, logits: np.ndarray, case: Case, strict: bool = True) -> Row:
        """Judge one image with its row's covariates. If `strict`, a value that is not known is refused."""
        probabilities = self.probabilities(logits)
        if not self.clinical:
            return self.judge(probabilities)
        used, note, objections = self.clinical.read(case)
        if strict and objections:
            raise RefusedError(f"{'; '.join(objections)}. Correct the cell, or empty it.")
        row = {
            "image_score": float(self.scores(probabilities)),
            "covariates_used": ", ".join(used),
            "covariates_note": note,
        }
        if not used:
            return self.judge(probabilities) | row
        joined = self.clinical.join(probabilities, self.is_positive, case)
        return self.judge(joined, self.clinical.threshold) | row

    def cautions(self, rows: Sequence[Row]) -> list[str]:
        """What a batch lacked of the covariates."""
        notes = Counter(row["covariates_note"] for row in rows if row.get("covariates_note"))
        if not notes:
            return []
        listed = "; ".join(f"{note} ({count})" for note, count in notes.most_common())
        return [f"{notes.total()} of {len(rows)} images were judged without all their covariates: {listed}."]

    def judge_patients(self, rows: Iterable[Row]) -> list[Row]:
        """A row for each patient and visit among the result rows."""
        return [self._judge_visit(images) for images in by_visit(rows)]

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
            return patient | ({"status": "incomplete"} if missing and self.combine == "max" else {})
        judgement = self._judge_images([row for row in judged if "score" in row], np.array(scored))
        if missing and self.combine == "max" and judgement["call"] not in self.positive:
            return patient | {"status": "incomplete"}  # The image that was not judged may be the worst.
        return patient | judgement

    def _judge_images(self, rows: Sequence[Row], probabilities: np.ndarray) -> Row:
        if self.combine == "max":  # Her images' thresholds may differ.
            worst = max(rows, key=lambda row: (row["call"] in self.positive, row["score"]))
            return {name: worst[name] for name in self.columns}
        joined = any(row.get("covariates_used") for row in rows)
        basis = self.clinical if self.clinical and joined else self
        threshold = basis.patient_threshold if len(rows) > 1 else basis.threshold  # One image, one call.
        if not self.clinical:
            return self.judge(probabilities.mean(axis=0), threshold)
        return self.judge(probabilities.mean(axis=0), threshold) | {
            "image_score": float(np.mean([row["image_score"] for row in rows])),
            "covariates_used": max((row["covariates_used"] for row in rows), key=len),
            "covariates_note": "; ".join(sorted({row["covariates_note"] for row in rows} - {""})),
        }

    def _worst(self, labels: Sequence[str]) -> str:
        """A label that the model does not know is passed on, for `evaluate` to name."""
        classes = Classes(tuple(self.classes), tuple(self.positive))
        ranks: Mapping[str, int | None] = {label: classes.index(label) for label in labels if label}
        known = {label: rank for label, rank in ranks.items() if rank is not None}
        unknown = [label for label in ranks if label not in known]
        return unknown[0] if unknown else max(known, key=known.__getitem__, default="")


# For a model that only finds or outlines.
NO_CLASSES = Decision(
    classes=[],
    positive=[],
    scale=1,
    bias=[],
    threshold=1,
    patient_threshold=1,
    combine="max",
    uncertain_odds=1,
)
