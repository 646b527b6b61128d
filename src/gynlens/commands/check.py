"""Audit a cohort before training."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gynlens.cohort.audit import Audit, Finding, audit
from gynlens.cohort.cases import Cohort, Problem, absent, describe, order_advice, survey_cohort
from gynlens.cohort.paths import exists
from gynlens.cohort.table import read_rows
from gynlens.errors import InputError

_FILE_COLUMNS = ("mask", "before", "annotation")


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
) -> Checked:
    """Find faulty rows, shared photographs, conflicting labels, too few patients and shortcuts."""
    if folds < 1:
        raise InputError(f"--folds must be 1 or more, not {folds}.")
    path = Path(cohort)
    outlined = {"mask", "annotation"}.intersection(read_rows(path, ("patient", "image")).columns)
    found, problems = survey_cohort(path, classes=classes, positive=positive, labelled=not outlined)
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
            if (typed := case.columns.get(column)) and not exists(cohort.locate(typed)):
                yield absent(case.row, typed)
