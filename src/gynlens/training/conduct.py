"""Carry a study from its design to a finished run folder."""

import time
from functools import partial
from itertools import product
from pathlib import Path

from gynlens import tasks, terminal
from gynlens.cluster import Cluster
from gynlens.files import discard, write_bytes
from gynlens.recipe import Recipe
from gynlens.runtime import runner
from gynlens.runtime.model import Model, open_model
from gynlens.runtime.seen import Seen
from gynlens.training import publish
from gynlens.training.design import Design
from gynlens.training.device import use_device
from gynlens.training.intake import WORK, Intake
from gynlens.training.study import Split, Study
from gynlens.training.validation import score_levels


def conduct(
    recipe: Recipe,
    intake: Intake,
    design: Design,
    seed: int,
    start: Model | None,
    run: Path,
    device: str,
    cluster: Cluster | None,
) -> None:
    classes = intake.cohort.classes
    staged = run / WORK / "model"  # It moves into place only when it is whole.
    for stale in (staged, run / "model", run / "holdout"):
        discard(stale)
    staged.mkdir(parents=True)
    study = Study(recipe, design.cases, classes, design.groups, design.folds, seed, run / WORK, start)
    trainer = tasks.trainer(recipe.job)
    if cluster:
        _fit_on(cluster, study, device)
    use_device("auto" if cluster and device == "cuda" else device)  # The GPUs may all be elsewhere.
    outcome = trainer.validate(study)
    exported = trainer.export(study, outcome, staged)
    validation = score_levels(outcome.levels, classes, design.group_of)
    metrics = publish.summarise(study, outcome, exported, validation, intake.audit)
    earlier = (Seen.beside(start.folder) if start else None) or Seen()
    seen = earlier.plus(design.cases, intake.digests)
    holdout: publish.Scores = {}
    if design.held_out:
        publish.write_model(staged, outcome, exported, metrics)
        levels, extra = trainer.test(open_model(staged), design.held_out, run / "holdout", seen)
        (run / "holdout" / runner.JOURNAL).unlink()
        holdout = score_levels(levels, classes, design.group_of)
        publish.add_holdout(metrics, holdout, extra)
    publish.write_model(staged, outcome, exported, metrics)
    publish.write_run(run, outcome, metrics, validation, holdout)
    for file in filter(Path.is_file, study.published.rglob("*")):
        write_bytes(run / file.relative_to(study.published), file.read_bytes())
    seen.save(run)
    staged.rename(run / "model")


def _fit_on(cluster: Cluster, study: Study, device: str) -> None:
    splits = study.all_splits()
    with terminal.progress("Fitting on the cluster", len(splits)) as advance:
        for _ in cluster.map(partial(fit_on_worker, device), product([study], splits), study.work):
            advance(1)


def fit_on_worker(device: str, task: tuple[Study, Split]) -> float:
    """Leave a split's fit in the study's work folder, where validation finds it. Returns its seconds."""
    (study, split), start = task, time.perf_counter()
    use_device(device)
    tasks.trainer(study.recipe.job).fit_split(study, split)
    return time.perf_counter() - start
