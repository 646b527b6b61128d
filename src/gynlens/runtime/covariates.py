"""Clinical columns, such as age and HPV status: how a cell is read, and how it moves the image score."""

import math
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import label_key
from gynlens.cohort.table import parse_number

YES, NO = "positive", "negative"
FLAGS = {"1": YES, "0": NO}

_MISSING = frozenset(
    {"", "-", "--", "\N{EM DASH}", "?", "na", "n/a", "#n/a", "<na>", "nan", "null", "nd", "n/d", "unk"}
    | {"unknown", "missing", "pending", "notdone", "notknown", "nottested", "notavailable", "notrecorded"}
)
_SYNONYMS = dict.fromkeys(("yes", "y", "true", "pos", "+", "+ve", "(+)", "detected"), YES) | dict.fromkeys(
    ("no", "n", "false", "neg", "-ve", "(-)", "notdetected", "nilm", "normal"), NO
)
_MOST_DEVIATIONS = 3  # A number further from the mean counts as this far.


def cell_key(name: str, cell: str, signs: bool = False) -> str:
    """One text for a value's spellings, such as `HPV+` and `pos`, and "" for a missing value."""
    key = label_key(cell.replace("\N{MINUS SIGN}", "-"))
    if key in _MISSING and not (signs and key == "-"):
        return ""
    key = key.removeprefix(label_key(name)) or key
    return NO if key == "-" else _SYNONYMS.get(key, key)


class Covariate(BaseModel):
    """A number within `limits`, or else one of `levels`."""

    name: str
    limits: tuple[float, float] | None = None
    levels: list[str] = []
    signs: bool = False  # The cohort wrote + and -, so a dash is a result and not a gap.
    centre: list[float] = []  # The mean of each term.
    spread: float = 1.0

    @property
    def allowed(self) -> str:
        return "a number from {:g} to {:g}".format(*self.limits) if self.limits else ", ".join(self.levels)

    def key(self, case: Case) -> str:
        key = cell_key(self.name, case.columns.get(self.name, ""), self.signs)
        return FLAGS.get(key, key) if self.levels and set(self.levels) <= {YES, NO} else key

    def read(self, case: Case) -> list[float] | None:
        """The number, or a 0 or 1 for each level. None if the cell holds no such value."""
        if self.limits:
            value = parse_number(case.columns.get(self.name, ""))
            return [value] if self.limits[0] <= value <= self.limits[1] else None
        key = self.key(case)
        return [float(key == level) for level in self.levels] if key in self.levels else None

    def terms(self, case: Case) -> np.ndarray:
        """A missing value counts as the cohort's average, and so moves nothing."""
        terms = (np.array(self.read(case) or self.centre) - self.centre) / self.spread
        return terms.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)


class Reading(NamedTuple):
    used: list[str]
    note: str  # Why the others were not.
    objections: list[str]  # Values that are there, but mean nothing to the model.


class Clinical(BaseModel):
    """A logistic regression on the image score's log odds and the covariates, with its own thresholds."""

    covariates: list[Covariate]
    weights: list[float]  # Of 1, the image's log odds, and each covariate's terms.
    threshold: float = 0.5
    patient_threshold: float = 0.5

    def read(self, case: Case) -> Reading:
        used, gaps, objections = [], [], []
        for covariate in self.covariates:
            name = covariate.name
            if covariate.read(case):
                used.append(name)
            elif name not in case.columns:
                gaps.append(f"no column named {name}")
            elif not covariate.key(case):
                gaps.append(f"{name} missing")
            else:
                gaps.append(f"{name} too rare to use")
                objections.append(
                    f"{name} is {case.columns[name]!r}, and the model takes {covariate.allowed}"
                )
        note = "no table" if case.row is None and not case.columns else ", ".join(gaps)
        return Reading(used, note if used else f"image alone: {note}", objections)

    def terms(self, score: float, case: Case) -> np.ndarray:
        score = min(max(score, 1e-9), 1 - 1e-9)
        own = (covariate.terms(case) for covariate in self.covariates)
        return np.concatenate([[1, math.log(score / (1 - score))], *own])

    def join(self, probabilities: np.ndarray, is_positive: np.ndarray, case: Case) -> np.ndarray:
        """Covariates move the odds of the positive side. Within a side, the image ranks the classes."""
        probabilities = np.maximum(probabilities, 1e-300)
        above, below = probabilities @ is_positive, probabilities @ ~is_positive
        score = (1 + math.tanh(self.terms(above, case) @ self.weights / 2)) / 2
        return probabilities * np.where(is_positive, score / above, (1 - score) / below)
