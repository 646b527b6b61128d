"""Audit a cohort before training."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from gynlens.catalog import load_recipe
from gynlens.cohort.audit import Audit, Finding, audit
from gynlens.cohort.cases import Cohort, Problem, absent, describe, order_advice, survey_cohort
from gynlens.cohort.paths import exists
from gynlens.cohort.table import read_rows
from gynlens.errors import InputError
from gynlens.tasks.cytology.reading import survey_marks
from gynlens.tasks.cytology.recipe import JobRecipe

_FILE_COLUMNS = ("mask", "before")


@dataclass(frozen=True)
class Checked(Audit):
    """An audit, whose findings include the faults of single rows, and the cohort that it is of."""

    cohort: Cohort


def check(
    cohort: Path | str,
    *,
    classes: Sequence[str] | None = None,
    positive: Sequence[str] | None = None,
    folds: int = 5,
    mpp: float | None = None,
) -> Checked:
    """Find faulty rows, shared photographs, conflicting labels, too few patients and shortcuts."""
    if folds < 1:
        raise InputError(f"--folds must be 1 or more, not {folds}.")
    path = Path(cohort)
    columns = set(read_rows(path, ("patient", "image")).columns)
    if "annotation" in columns or mpp:  # Its labels are inside the annotation files.
        found, problems = survey_marks(
            path, cast(JobRecipe, load_recipe("cytology", mpp=mpp)), classes, positive
        )
    else:
        labelled = not ("mask" in columns or ("x" in columns and "label" not in columns))
        found, problems = survey_cohort(path, classes=classes, positive=positive, labelled=labelled)
    for problem in problems:
        if problem.in_options:
            raise InputError(problem.text)
    findings = [Finding("row", line, True) for line in describe([*problems, *_absent_files(found)])]
    if found.classes and not found.classes.positive:
        findings.append(Finding("classes", order_advice(found.classes), False))
    result = audit(found, folds)
    return Checked(**vars(replace(result, findings=findings + result.findings)), cohort=found)


def _absent_files(cohort: Cohort) -> Iterator[Problem]:
    for case in cohort.cases:
        for column in _FILE_COLUMNS:
            if (path := case.file(column)) and not exists(path):
                yield absent(case.row, case.columns[column])
