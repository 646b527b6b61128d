"""Read, audit and fingerprint a cohort before any training on it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from gynlens import tasks, terminal
from gynlens.cohort.audit import Audit, audit
from gynlens.cohort.cases import Cohort
from gynlens.extras import require_train_extra
from gynlens.files import digest
from gynlens.parallel import threaded
from gynlens.recipe import Recipe
from gynlens.runtime import sources
from gynlens.training.covariates import check_covariates

Names = str | Sequence[str] | None
WORK = "work"  # Inside an output folder: checkpoints and caches, removed when the command has finished.
_LATER_SETTINGS = (
    "upside_down",
    "scale",
    "light",
    "gamma",
    "noise",
    "specificity",
)  # Each is off by default.


@dataclass(frozen=True)
class Intake:
    cohort: Cohort
    audit: Audit
    digests: dict[Path, str]
    parts: list[object]  # The contents of the files that are read with those.

    def identity(self, recipes: Sequence[Recipe]) -> dict[str, Any]:
        """All that a result depends on, of the cohort and of the files that the recipes name."""
        weights = [digest(path) for recipe in recipes for path in _weights(recipe.model_dump())]
        further = {"parts of images": self.parts, "weights": weights}
        return self._of(list(self.digests)) | {name: found for name, found in further.items() if found}

    @property
    def former_identity(self) -> dict[str, Any]:
        """As the first release put it."""
        cases = self.cohort.cases
        others = [case.file(column) for case in cases for column in ("mask", "annotation")]
        files = dict.fromkeys([case.path for case in cases] + others)
        return self._of([path for path in files if path and path in self.digests])

    def _of(self, files: Sequence[Path]) -> dict[str, Any]:
        rows = [
            [case.patient, case.visit, case.image, case.label, case.columns] for case in self.cohort.cases
        ]
        digests = [self.digests[path] for path in files]
        return {"cohort": [rows, digests], "classes": asdict(self.cohort.classes)}


def _weights(settings: dict[str, Any]) -> Iterator[Path]:
    """A missing file is reported where it is needed, which in a fine-tuning it is not."""
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _weights(value)
        elif key == "weights" and Path(value).is_file():
            yield Path(value)


def former_settings(settings: dict[str, Any]) -> dict[str, Any]:
    """A recipe as the first release put it. `tone` came later too, and the cytology recipe turns it on."""
    return {
        key: former_settings(value) if isinstance(value, dict) else value
        for key, value in settings.items()
        if key != "tone" and (value or key not in _LATER_SETTINGS)
    }


def take_in(recipe: Recipe, table: Path, classes: Names, positive: Names) -> Intake:
    require_train_extra()
    cohort = tasks.read(table, recipe, classes, positive)
    if cohort.classes:
        terminal.say(f"Classes, mildest first: {', '.join(cohort.classes.names)}")
        terminal.say(f"Positive: {', '.join(cohort.classes.positive)}")
    rare = check_covariates(cohort, recipe.covariates)
    found = audit(cohort, recipe.folds)
    found = replace(found, findings=found.findings + rare)
    for finding in found.findings:
        terminal.say(f"{'Warning' if finding.problem else 'Note'}: {finding.message}")
    others = [path for case in cohort.cases for path in case.other_files]
    files = list(dict.fromkeys([case.path for case in cohort.cases] + [f for f in others if f.is_file()]))
    digests = dict(zip(files, threaded(digest, files), strict=True))
    return Intake(cohort, found, digests, sources.contents(sources.parts(files, recipe.job)))
