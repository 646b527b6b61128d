"""Read, audit and fingerprint a cohort before any training on it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gynlens import tasks, terminal
from gynlens.cohort.audit import Audit, audit
from gynlens.cohort.cases import Cohort
from gynlens.errors import InputError
from gynlens.files import digest
from gynlens.parallel import threaded
from gynlens.recipe import Recipe
from gynlens.training.covariates import check_covariates

Names = str | Sequence[str] | None
WORK = "work"  # Inside an output folder: checkpoints and caches, removed when the command has finished.


@dataclass(frozen=True)
class Intake:
    cohort: Cohort
    audit: Audit
    digests: dict[Path, str]

    @property
    def identity(self) -> dict[str, Any]:
        """All of the cohort that a result depends on."""
        rows = [
            [case.patient, case.visit, case.image, case.label, case.columns] for case in self.cohort.cases
        ]
        return {"cohort": [rows, list(self.digests.values())], "classes": asdict(self.cohort.classes)}


def take_in(recipe: Recipe, table: Path, classes: Names, positive: Names) -> Intake:
    require_train_extra()
    cohort = tasks.trainer(recipe.job).read(table, recipe, classes, positive)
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
    return Intake(cohort, found, dict(zip(files, threaded(digest, files), strict=True)))


def require_train_extra() -> None:
    if missing := [name for name in ("torch", "timm", "nncf", "onnxscript") if find_spec(name) is None]:
        raise InputError(
            f'Training needs {", ".join(missing)}. In the gynlens source folder, run: pip install ".[train]"'
        )
