"""Carry a study from its design to a finished run folder."""

import shutil
from pathlib import Path

from gynlens import tasks
from gynlens.recipe import Recipe
from gynlens.runtime import runner
from gynlens.runtime.model import Model, open_model
from gynlens.runtime.screening import screen_cases
from gynlens.runtime.seen import Seen
from gynlens.training import publish
from gynlens.training.design import Design
from gynlens.training.intake import WORK, Intake
from gynlens.training.study import Study


def conduct(
    recipe: Recipe, intake: Intake, design: Design, seed: int, start: Model | None, run: Path
) -> None:
    classes = intake.cohort.classes
    staged = run / WORK / "model"  # It moves into place only when it is whole.
    for stale in (staged, run / "model", run / "holdout"):
        shutil.rmtree(stale, ignore_errors=True)
    staged.mkdir(parents=True)
    study = Study(recipe, design.cases, classes, design.groups, design.folds, seed, run / WORK, start)
    trainer = tasks.trainer(recipe.job)
    outcome = trainer.validate(study)
    exported = trainer.export(study, outcome.decision, staged)
    validation = publish.score_levels(outcome.rows, outcome.patients, classes, design)
    metrics = publish.summarise(study, outcome, exported, validation, intake.audit)
    earlier = (Seen.beside(start.folder) if start else None) or Seen()
    seen = earlier.plus(design.cases, intake.digests)
    holdout: publish.Levels = {}
    if design.held_out:
        publish.write_model(staged, outcome, exported, metrics)
        model = open_model(staged)
        rows, patients = screen_cases(model, tasks.screener(model), design.held_out, run / "holdout", seen)
        (run / "holdout" / runner.JOURNAL).unlink()
        holdout = publish.score_levels(rows, patients, classes, design)
        publish.add_holdout(metrics, holdout)
    publish.write_model(staged, outcome, exported, metrics)
    publish.write_run(run, outcome, metrics, validation, holdout)
    seen.save(run)
    staged.rename(run / "model")
