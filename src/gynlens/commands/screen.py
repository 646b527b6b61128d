"""Screen new cases with a trained model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gynlens import tasks
from gynlens.catalog import find_model
from gynlens.cohort.cases import Case
from gynlens.cohort.inputs import find_cases
from gynlens.cohort.paths import exists
from gynlens.output import Finished, claim
from gynlens.runtime import runner
from gynlens.runtime.model import open_model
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
) -> Results:
    """Screen files, folders or cohort tables, and write the results and a report to `output`."""
    opened = open_model(find_model(model), precision)
    paths = [Path(inputs)] if isinstance(inputs, str | Path) else [Path(path) for path in inputs]
    screener = tasks.screener(opened, mpp)
    cases = find_cases(paths, screener.suffixes)
    identity = {
        "model": opened.manifest.model_dump(),
        "inputs": [_identity(case) for case in cases],
        "options": [mpp, precision],
    }
    with claim(Path(output), "screen", identity) as folder:
        if not folder.finished:
            screen_cases(opened, screener, cases, folder.path, Seen.beside(opened.folder))
            folder.finish()
        (folder.path / runner.JOURNAL).unlink(missing_ok=True)
        summary = json.loads((folder.path / SUMMARY).read_bytes())
    return Results(folder.path, summary["counts"], summary["warnings"])


def _identity(case: Case) -> list[object]:
    files = sorted(case.path.glob("[!.]*")) if exists(case.path) and case.path.is_dir() else [case.path]
    stats = [path.stat() for path in (*files, *case.other_files) if exists(path)]
    stamps = [number for stat in stats for number in (stat.st_size, stat.st_mtime_ns)]
    return [case.patient, case.visit, case.image, case.label, case.columns, case.path, stamps or None]
