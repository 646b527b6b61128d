"""Screen new cases with a trained model."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from gynlens import tasks
from gynlens.catalog import find_model
from gynlens.cluster import connect
from gynlens.cohort.cases import Case
from gynlens.cohort.inputs import find_cases
from gynlens.cohort.paths import exists
from gynlens.extras import require_device, require_train_extra
from gynlens.output import Finished, claim
from gynlens.runtime import runner, sources
from gynlens.runtime.model import Model, open_model
from gynlens.runtime.remote import screen_on
from gynlens.runtime.screening import SUMMARY, screen_cases
from gynlens.runtime.seen import Seen


@dataclass(frozen=True)
class Results(Finished):
    """A finished screening."""

    counts: dict[str, int]  # Of the cases that are ok, refused and failed.
    warnings: list[str]

    @property
    def table(self) -> Path:
        return self.folder / "results.csv"

    @property
    def complete(self) -> bool:
        return self.counts["ok"] == sum(self.counts.values())

    @property
    def summary(self) -> str:
        counts = "{ok} judged, {refused} refused, {failed} failed.".format(**self.counts)
        return "\n".join([*self.warnings, counts])


def screen(
    model: str | Path,
    inputs: str | Path | Sequence[str | Path],
    output: str | Path,
    *,
    mpp: float | None = None,
    precision: Literal["auto", "fp32"] = "auto",
    device: str = "cpu",
    ray: str | None = None,
) -> Results:
    """Screen files, folders or cohort tables, and write the results and a report to `output`."""
    require_device(device, "cpu", "cuda")
    opened, place = open_model(find_model(model), precision), _placing(device)
    if place and not ray:
        opened = place(opened)
    paths = [Path(inputs)] if isinstance(inputs, str | Path) else [Path(path) for path in inputs]
    screener = _screener(opened, mpp)
    cases = find_cases(paths, screener.suffixes)
    seen = Seen.beside(opened.folder)
    named = sources.named_files(cases)
    files = named + sources.parts(named, opened.manifest.job)
    former = {
        "model": opened.manifest.model_dump(),
        "inputs": [_identity(case) for case in cases],
        "options": [mpp, precision],
    }
    identity = former | {
        "inputs": [former["inputs"], sources.contents(files), list(map(_stamp, files))],
        "the model's patients": seen.listed if seen else None,
    }
    with claim(
        Path(output), "screen", identity, former=former, progress=runner.JOURNAL, conditions=opened.running
    ) as folder:
        if not folder.finished:
            with connect(ray, device) as cluster:
                remote = (
                    partial(screen_on, cluster, opened, place, screener, folder.path, seen)
                    if cluster
                    else None
                )
                screen_cases(opened, screener, cases, folder.path, seen, remote)
            folder.finish()
        (folder.path / runner.JOURNAL).unlink(missing_ok=True)
        folder.require("results.csv", "patients.csv", SUMMARY, "report.html")
        summary = json.loads((folder.path / SUMMARY).read_bytes())
    return Results(folder.path, summary["counts"], summary["warnings"])


def _placing(device: str) -> Callable[[Model], Model] | None:
    if device == "cpu":
        return None
    require_train_extra("--device cuda")
    from gynlens.training.gpu_engine import on_gpu  # Imports torch.

    return on_gpu


def _screener(model: Model, mpp: float | None) -> runner.Screener:
    try:
        return tasks.screener(model, mpp)
    except (KeyError, ValidationError) as error:
        raise model.unusable(f"a setting in its model.json is missing or not known: {error}") from error


def _identity(case: Case) -> list[object]:
    return [case.patient, case.visit, case.image, case.label, case.columns, case.path, _stamp(case.path)]


def _stamp(path: Path) -> tuple[int, int] | None:
    stat = path.stat() if exists(path) else None
    return (stat.st_size, stat.st_mtime_ns) if stat else None
