"""Validate one recipe once, and keep the result so that a stopped comparison does not do it again."""

import json
import math
import shutil
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gynlens import tasks, terminal
from gynlens.cluster import Cluster
from gynlens.files import write_json
from gynlens.training.conduct import fit_on_worker
from gynlens.training.device import use_device
from gynlens.training.study import Levels, Study

_ROUNDS = 4  # Folds under way for each that a cluster can fit at once, so that it seldom waits for the last.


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
    """Repeats share their folds, and differ in starting weights, order and augmentation."""

    arm: str
    repeat: int
    study: Study

    @property
    def record(self) -> Path:
        return self.study.work.with_name(f"{self.study.work.name}.json")


def run_trials(plans: Sequence[Plan], device: str, cluster: Cluster | None) -> Iterator[Trial]:
    """A cluster takes a few trials at a time, since each keeps its decoded images until it is finished."""
    if not cluster:
        yield from (_finish(device, (plan, _unless_begun(plan))) for plan in plans)
        return
    count = math.ceil(_ROUNDS * cluster.slots / plans[0].study.fold_count)
    for some in (plans[first : first + count] for first in range(0, len(plans), count)):
        spent, folder = list(map(_unless_begun, some)), some[0].study.work.parents[1]
        folds = [
            (at, split)
            for at, plan in enumerate(some)
            if not plan.record.exists()
            for split in plan.study.splits()
        ]
        fits = ((some[at].study, split) for at, split in folds)
        for (at, _), seconds in zip(
            folds, cluster.map(partial(fit_on_worker, device), fits, folder), strict=True
        ):
            spent[at] += seconds
        yield from cluster.map(partial(_finish, device), zip(some, spent, strict=True), folder)


def _unless_begun(plan: Plan) -> float:
    """The seconds spent so far. Those of a trial that was stopped are unknown."""
    return math.nan if plan.study.work.exists() else 0.0


def _finish(device: str, task: tuple[Plan, float]) -> Trial:
    plan, spent = task
    arm, repeat, study = plan
    use_device(device)
    if not plan.record.exists():
        part = f"repeat {repeat}" if study.share == 1 else f"{study.share:.0%} of the patients"
        terminal.say(f"{arm}: {part}")
        start = time.perf_counter()
        validation = tasks.trainer(study.recipe.job).validate(study)
        found = {
            "levels": validation.levels,
            "trained_on": np.mean([len({study.cases[r].patient for r in s.train}) for s in study.splits()]),
            "parameters": validation.parameters,
            "seconds": spent + time.perf_counter() - start,
            "by_patient": validation.by_patient,
            "metrics": validation.metrics,
        }
        write_json(plan.record, found)
    shutil.rmtree(study.work, ignore_errors=True)
    return Trial(arm, repeat, study.share, **json.loads(plan.record.read_bytes()))
