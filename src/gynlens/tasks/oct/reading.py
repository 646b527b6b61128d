"""Read a cohort of labelled patches, labelled volumes, or both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gynlens.cohort.cases import Case, Cohort, Problem, read_cohort, reject
from gynlens.errors import RefusedError
from gynlens.images.volume import read_volume
from gynlens.parallel import threaded
from gynlens.tasks.oct.pixels import Geometry, prepare, require_tissue
from gynlens.tasks.oct.recipe import JobRecipe

_PAPER_WINDOW = 600


@dataclass(frozen=True)
class Example(Case):
    is_patch: bool
    size: tuple[int, int]
    taught: bool

    @property
    def teaches(self) -> bool:
        return self.taught


def read(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    found: dict[int | None, tuple[bool, tuple[int, int]]] = {}

    def inspect(case: Case) -> list[str]:
        volume = read_volume(case.path)
        found[case.row] = volume.is_patch, (volume.frames.shape[2], volume.frames.shape[1])
        return []

    cohort = read_cohort(table, classes=classes, positive=positive, inspect=inspect)
    cases = [
        Example(**vars(case), is_patch=is_patch, size=size, taught=is_patch or recipe.network.shared)
        for case, (is_patch, size) in ((case, found[case.row]) for case in cohort.cases)
    ]
    if not any(case.teaches for case in cases):
        text = (
            "This recipe learns from labelled patches, and every row is a volume. The oct recipe takes those."
        )
        reject(table, [Problem(None, text)])
    geometry = choose_geometry(cases, recipe)
    volumes = [case for case in cases if not case.is_patch]
    reject(
        table, [problem for own in threaded(lambda case: _faults(case, geometry), volumes) for problem in own]
    )
    return replace(cohort, cases=[*cases])


def choose_geometry(cases: Sequence[Example], recipe: JobRecipe) -> Geometry:
    """Windows are the size of the cohort's patches. Without any, they are the paper's, or half a frame."""
    width = height = recipe.image.window
    if not width and (patches := [case.size for case in cases if case.is_patch]):
        width, height = np.median(patches, axis=0).astype(int).tolist()
    elif not width:
        columns, rows = np.median([case.size for case in cases], axis=0).tolist()
        width = min(_PAPER_WINDOW, int(columns / 2))
        height = min(_PAPER_WINDOW, round(0.79 * rows))
    return Geometry(width=width, height=height, size=recipe.image.size)


def _faults(case: Example, geometry: Geometry) -> list[Problem]:
    try:
        require_tissue(prepare(read_volume(case.path), geometry))
    except RefusedError as error:
        return [Problem(case.row, f"{case.image} is {error}.")]
    return []
