from pathlib import Path

import numpy as np

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.training.study import Study


def test_another_question_keeps_the_folds_and_drops_cases_without_an_answer():
    cases = [Case(row, str(row), "", "", Path(), "a", {}) for row in range(3)]
    study = Study(None, cases, Classes(("a", "b"), ("b",)), np.arange(3), np.arange(3), 0, Path())
    asked = study.asking(Classes(("no", "yes"), ("yes",)), [True, 0, None])
    assert [case.label for case in asked.cases] == ["yes", "no"]
    assert (asked.folds.tolist(), asked.fold_count) == ([0, 1], 3)
