"""Train a model on a cohort, validate it by patient and export it."""

import shutil
from pathlib import Path

from gynlens.catalog import Settings, find_model, load_recipe
from gynlens.cluster import connect
from gynlens.errors import InputError
from gynlens.extras import require_device
from gynlens.output import Measured, claim
from gynlens.runtime.model import open_model
from gynlens.runtime.seen import Seen
from gynlens.training.design import design_study
from gynlens.training.intake import WORK, Names, former_settings, take_in


class Run(Measured):
    """A finished training run."""

    @property
    def model(self) -> Path:
        return self.folder / "model"

    @property
    def headline(self) -> str:
        return "\n".join([*self.metrics["warnings"], self.metrics["headline"]])


def train(
    recipe: str | Path,
    cohort: str | Path,
    output: str | Path,
    *,
    classes: Names = None,
    positive: Names = None,
    folds: int | str | None = None,
    seed: int = 0,
    holdout: str | None = None,
    from_run: str | Path | None = None,
    covariates: Names = None,
    mpp: float | None = None,
    settings: Settings = (),
    keep_work: bool = False,
    device: str = "auto",
    ray: str | None = None,
) -> Run:
    """Train `recipe` on `cohort` into the folder `output`. The same call resumes a stopped run.

    `keep_work` keeps each fold's network and the decoded images, in the run's work folder.
    """
    require_device(device, "auto", "cpu", "cuda")
    chosen = load_recipe(recipe, settings, folds=folds, covariates=covariates, mpp=mpp)
    start = open_model(find_model(from_run).resolve()) if from_run else None
    if start and start.manifest.job != chosen.job:
        raise InputError(f"--from is a {start.manifest.job} model, and the recipe's job is {chosen.job}.")
    if start:
        start.require_listed(f"{name}.safetensors" for name in start.manifest.networks)
    intake = take_in(chosen, Path(cohort), classes, positive)
    seen = Seen.beside(start.folder) if start else None
    design = design_study(intake.cohort, intake.audit.links, chosen.folds, seed, holdout, seen)
    options = {"seed": seed, "holdout": holdout, "starting model": start.manifest.files if start else None}
    identity = intake.identity([chosen]) | options | {"recipe": chosen.model_dump()}
    identity |= {"starting model's patients": seen.listed} if seen else {}
    former = intake.former_identity | options | {"recipe": former_settings(chosen.model_dump())}
    with claim(Path(output), "train", identity, former=former, progress=WORK) as folder:
        if not folder.finished:
            from gynlens.training.conduct import conduct  # Imports torch.

            with connect(ray, device) as cluster:
                conduct(chosen, intake, design, seed, start, folder.path.resolve(), device, cluster)
            folder.finish()
        folder.require("model/model.json", "validation.csv", "metrics.json", "report.html")
        open_model(folder.path)
        if not keep_work:
            shutil.rmtree(folder.path / WORK, ignore_errors=True)
    return Run(folder.path)
