"""Read a cohort of photographs with masks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gynlens.cohort.cases import Case, Cohort, Problem, read_cohort, reject
from gynlens.cohort.labels import Classes, is_healthy
from gynlens.images.lesion_mask import read_lesion_mask
from gynlens.images.photograph import read_photograph
from gynlens.tasks.lesion.judging import PRESENCE
from gynlens.tasks.lesion.recipe import JobRecipe


@dataclass(frozen=True)
class Example(Case):
    has_lesion: bool | None  # None where it has a grade and no mask.


def read(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    """Without labels, the classes are whether there is a lesion, if the cohort can teach that."""
    has_lesion: dict[int | None, bool] = {}

    def inspect(case: Case) -> Iterator[str]:
        read_photograph(case.path, at_least=1)
        if case.file("mask"):
            has_lesion[case.row] = bool(true_mask(case).any())
        yield from (f"{path.name} does not exist." for path in case.other_files if not path.exists())
        if recipe.image.before == "required" and not case.file("before"):
            yield "This recipe needs a before photograph. Give one, or --set before=never."

    cohort = read_cohort(table, classes=classes, positive=positive, labelled=False, inspect=inspect)
    graded = recipe.grades and len(cohort.classes.names) > 1
    cases, problems = [], []
    for case in cohort.cases:
        healthy = is_healthy(case.label)
        cases.append(Example(**vars(case), has_lesion=has_lesion.get(case.row, False if healthy else None)))
        if graded and not case.label:
            problems.append(Problem(case.row, "The label is empty."))
        if not graded and cases[-1].has_lesion is None:
            problems.append(Problem(case.row, "The mask is empty. For no lesion, give an all-black mask."))
    if len({case.patient for case in cases if case.has_lesion}) < 2:
        problems = [Problem(None, "It needs a mask column, with a lesion in two or more patients' masks.")]
    reject(table, problems)
    if graded:
        return replace(cohort, cases=[*cases])
    known = PRESENCE if teaches_presence(cases) else Classes((), ())
    named = [replace(case, label=known.names[bool(case.has_lesion)] if known else "") for case in cases]
    return Cohort(cohort.path, [*named], known)


def teaches_presence(cases: Sequence[Example]) -> bool:
    return len({case.patient for case in cases if case.has_lesion is False}) >= 3


def true_mask(case: Case) -> np.ndarray:
    path = case.file("mask")
    return read_lesion_mask(path, case.path) if path else np.zeros((8, 8), bool)
