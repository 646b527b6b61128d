"""Train a model on a cohort, validate it by patient and export it."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gynlens import tasks, terminal
from gynlens.catalog import Settings, load_recipe
from gynlens.cohort.audit import audit
from gynlens.errors import InputError
from gynlens.files import digest
from gynlens.output import claim
from gynlens.parallel import threaded
from gynlens.runtime.model import open_model
from gynlens.runtime.seen import Seen
from gynlens.training.design import design_study


@dataclass(frozen=True)
class Run:
    """A finished training run."""

    folder: Path

    @property
    def model(self) -> Path:
        return self.folder / "model"

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    @property
    def metrics(self) -> dict[str, Any]:
        return json.loads((self.folder / "metrics.json").read_bytes())

    @property
    def headline(self) -> str:
        return "\n".join([*self.metrics["warnings"], self.metrics["headline"]])

    def __fspath__(self) -> str:
        return str(self.folder)


def require_train_extra() -> None:
    if missing := [name for name in ("torch", "timm", "nncf", "onnxscript") if find_spec(name) is None]:
        raise InputError(
            f'Training needs {", ".join(missing)}. In the gynlens source folder, run: pip install ".[train]"'
        )


def train(
    recipe: str | Path,
    cohort: str | Path,
    output: str | Path,
    *,
    classes: str | Sequence[str] | None = None,
    positive: str | Sequence[str] | None = None,
    folds: int | None = None,
    seed: int = 0,
    holdout: str | None = None,
    from_run: str | Path | None = None,
    settings: Settings = (),
) -> Run:
    """Train `recipe` on `cohort` into the folder `output`. The same call resumes a stopped run."""
    chosen = load_recipe(recipe, settings)
    if folds is not None:
        if folds < 1:
            raise InputError(f"--folds is {folds}; it must be 1 or more.")
        chosen = chosen.model_copy(update={"folds": folds})
    start = open_model(from_run) if from_run else None
    if start and start.manifest.job != chosen.job:
        raise InputError(f"--from is a {start.manifest.job} model, and the recipe's job is {chosen.job}.")
    require_train_extra()
    trainer = tasks.trainer(chosen.job)
    table = trainer.read(Path(cohort), chosen, classes, positive)
    terminal.say(f"Classes, mildest first: {', '.join(table.classes.names)}")
    terminal.say(f"Positive: {', '.join(table.classes.positive)}")
    findings = audit(table, chosen.folds)
    for finding in findings.findings:
        terminal.say(f"{'Warning' if finding.problem else 'Note'}: {finding.message}")
    seen = Seen.beside(start.folder) if start else None
    design = design_study(table, findings.links, chosen.folds, seed, holdout, seen)
    files = sorted({case.path for case in table.cases})
    digests = dict(zip(files, threaded(digest, files), strict=True))
    identity = {
        "recipe": chosen.model_dump(),
        "cohort": [[c.patient, c.visit, c.image, c.label, c.columns, digests[c.path]] for c in table.cases],
        "classes": asdict(table.classes),
        "seed": seed,
        "holdout": holdout,
        "starting model": start.manifest.files if start else None,
    }
    with claim(Path(output), "train", identity) as folder:
        from gynlens.training.conduct import WORK, conduct  # Imports torch.

        if not folder.finished:
            conduct(chosen, table.classes, design, findings, seed, start, folder.path, digests)
            folder.finish()
        shutil.rmtree(folder.path / WORK, ignore_errors=True)
    return Run(folder.path)
