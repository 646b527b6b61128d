"""Validate one recipe once, and keep the result so that a stopped comparison does not do it again."""

import json
import math
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gynlens import tasks, terminal
from gynlens.cohort.labels import Classes
from gynlens.files import write_json
from gynlens.recipe import Recipe
from gynlens.training.design import Design
from gynlens.training.device import use_device
from gynlens.training.study import Levels, Study


@dataclass(frozen=True)
class Trial:
    arm: str
    repeat: int
    share: float
    levels: Levels
    trained_on: float  # Patients, averaged over the folds.
    parameters: int
    seconds: float | None
    by_patient: dict[str, dict[str, float]]
    metrics: dict[str, Any]


class Plan(NamedTuple):
    arm: str
    recipe: Recipe
    repeat: int
    share: float
    work: Path


def run_trial(classes: Classes, design: Design, seed: int, device: str, plan: Plan) -> Trial:
    """Repeats share their folds, and differ in starting weights, order and augmentation."""
    arm, recipe, repeat, share, work = plan
    use_device(device)
    record = work.with_name(f"{work.name}.json")
    if not record.exists():
        terminal.say(f"{arm}: " + (f"repeat {repeat}" if share == 1 else f"{share:.0%} of the patients"))
        study = Study(
            recipe, design.cases, classes, design.groups, design.folds, seed + repeat - 1, work, share=share
        )
        start = math.nan if work.exists() else time.perf_counter()  # Part of a trial is not its time.
        validation = tasks.trainer(recipe.job).validate(study)
        found = {
            "levels": validation.levels,
            "trained_on": np.mean([len({study.cases[r].patient for r in s.train}) for s in study.splits()]),
            "parameters": validation.parameters,
            "seconds": time.perf_counter() - start,
            "by_patient": validation.by_patient,
            "metrics": validation.metrics,
        }
        write_json(record, found)
    shutil.rmtree(work, ignore_errors=True)
    return Trial(arm, repeat, share, **json.loads(record.read_bytes()))
