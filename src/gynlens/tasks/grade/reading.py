"""Read a cohort of labelled images."""

from collections.abc import Sequence
from pathlib import Path

from gynlens.cohort.cases import Cohort, read_cohort
from gynlens.tasks.grade.recipe import JobRecipe


def read(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    return read_cohort(table, classes=classes, positive=positive)
