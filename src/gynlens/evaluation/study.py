"""A checked reader study, as arrays with an entry for each case that has a truth and was not trained on."""

from dataclasses import dataclass

import numpy as np

from gynlens.cohort.labels import Classes
from gynlens.evaluation.question import Question


def is_positive(grade: np.ndarray, classes: Classes) -> np.ndarray:
    return grade >= len(classes.names) - len(classes.positive)


@dataclass(frozen=True)
class Rater:
    """A score, a reader's calls, or a score with a threshold. Entries outside `read` mean nothing."""

    name: str
    read: np.ndarray
    call: np.ndarray | None = None
    score: np.ndarray | None = None
    grade: np.ndarray | None = None  # The place of each call among the classes.
    threshold: float | None = None  # None also where it differs by row.
    threshold_source: str = ""


@dataclass(frozen=True)
class Study:
    question: Question
    grade: np.ndarray
    patient: np.ndarray
    visit: np.ndarray  # Numbers each pair of patient and visit.
    status: np.ndarray  # Why a case may lack a read: refused, failed, incomplete or missing.
    raters: list[Rater]
    groups: dict[str, list[Rater]]  # The readers' average, and tiers.
    subgroups: dict[str, dict[str, np.ndarray]]  # Column, then value, then which cases have it.
    rows: int
    excluded: dict[str, int]
    warnings: list[str]

    @property
    def truth(self) -> np.ndarray:
        return is_positive(self.grade, self.question.classes)

    def count(self, cases: np.ndarray) -> dict[str, int]:
        patients = int((np.bincount(self.patient[cases]) > 0).sum())
        return {"cases": int(cases.sum()), "positives": int(self.truth[cases].sum()), "patients": patients}
