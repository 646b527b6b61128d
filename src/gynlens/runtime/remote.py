"""Screen a batch's cases on a cluster, with the code that screens them on one machine."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from gynlens import tasks
from gynlens.cluster import Cluster, require_visible
from gynlens.cohort.paths import exists
from gynlens.errors import InputError
from gynlens.runtime.decision import Row
from gynlens.runtime.model import Model, open_model
from gynlens.runtime.runner import Numbered, Screener, screen_here
from gynlens.runtime.seen import Seen

_PER_THREAD = 8  # Cases in a task, where cases run side by side. A slide is a task of its own.


class _Opening(NamedTuple):
    """How a worker opens the model."""

    folder: Path
    manifest: str
    precision: Literal["auto", "fp32"]
    mpp: float | None
    place: Callable[[Model], Model] | None


def screen_on(
    cluster: Cluster,
    model: Model,
    place: Callable[[Model], Model] | None,
    screener: Screener,
    folder: Path,
    seen: Seen | None,
    cases: Numbered,
) -> Iterator[Row]:
    """`model.running` comes to hold the precisions at which the workers ran."""
    opening = _Opening(
        model.folder.resolve(), model.manifest.model_dump_json(), model.precision, screener.mpp, place
    )
    size = (
        1
        if screener.threads == 1
        else min(_PER_THREAD * cluster.cores, len(cases) // (4 * cluster.slots) + 1)
    )
    parts = (cases[first : first + size] for first in range(0, len(cases), size))
    work = ((part, [case.path for _, case in part if exists(case.path)]) for part in parts)
    ran = defaultdict(set)
    for rows, running in cluster.map(
        partial(_screen, opening, folder.resolve(), seen), work, folder.resolve()
    ):
        for name, precision in running.items():
            ran[name].add(precision)
            model.running[name] = " and ".join(sorted(ran[name]))
        yield from rows


def _screen(
    opening: _Opening, folder: Path, seen: Seen | None, task: tuple[Numbered, list[Path]]
) -> tuple[list[Row], dict[str, str]]:
    cases, present = task
    require_visible(present)  # Else their cases would be recorded as failed.
    model, screener = _open(opening)
    return list(screen_here(screener, folder, seen, cases)), model.running


@lru_cache(maxsize=1)
def _open(opening: _Opening) -> tuple[Model, Screener]:
    model = open_model(opening.folder, opening.precision)
    if model.manifest.model_dump_json() != opening.manifest:
        raise InputError(f"A worker finds another model in {opening.folder}.")
    model = opening.place(model) if opening.place else model
    return model, tasks.screener(model, opening.mpp)
