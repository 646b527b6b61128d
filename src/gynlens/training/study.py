"""What a job is given to train on, and what it gives back."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.torch import load_file, save
from torch import nn

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.errors import InputError
from gynlens.files import write_bytes
from gynlens.recipe import Training
from gynlens.runtime.decision import Decision, Row
from gynlens.runtime.model import Model, Network
from gynlens.training.loop import Lesson, fit, seed_torch

Levels = dict[str, list[Row]]  # Result rows by what they are of, such as "image" and "patient".


class Split(NamedTuple):
    """One fit: the rows that it learns from, and those that it is then tried on."""

    name: str
    seed: int
    train: np.ndarray
    test: np.ndarray


@dataclass(frozen=True)
class Study:
    recipe: Any
    cases: list[Case]
    classes: Classes
    groups: np.ndarray  # As in `Design`.
    folds: np.ndarray
    seed: int
    work: Path  # Checkpoints and caches, removed when the run is finished.
    start: Model | None = None  # The model to fine-tune.
    share: float = 1.0  # Of each fold's training patients to learn from, for a learning curve.
    least_folds: int = 0  # A subset keeps its study's folds, even one in which it has no case.

    @cached_property
    def labels(self) -> np.ndarray:
        return np.array([self.classes.index(case.label) or 0 for case in self.cases])

    @property
    def fold_count(self) -> int:
        return max(self.least_folds, int(self.folds.max(initial=0)) + 1)

    @property
    def published(self) -> Path:
        """Files written here, such as out-of-fold masks, are copied into the run."""
        return self.work / "published"

    def subset(self, keep: Callable[[Any], object]) -> "Study":
        rows = [row for row, case in enumerate(self.cases) if keep(case)]
        cases, groups, folds = [self.cases[row] for row in rows], self.groups[rows], self.folds[rows]
        return replace(self, cases=cases, groups=groups, folds=folds, least_folds=self.fold_count)

    def asking(self, classes: Classes, answers: Iterable[int | None]) -> "Study":
        """Another question of the same cases, without those whose answer is None."""
        cases = [
            replace(case, label="" if answer is None else classes.names[answer])
            for case, answer in zip(self.cases, answers, strict=True)
        ]
        return replace(self, cases=cases, classes=classes).subset(lambda case: case.label)

    def splits(self) -> list[Split]:
        count = self.fold_count
        return [
            Split(
                f"Fold {fold + 1} of {count}",
                self.seed * 10_000 + fold + 1,
                self._thinned(np.flatnonzero(self.folds != fold)),
                np.flatnonzero(self.folds == fold),
            )
            for fold in range(count)
        ]

    def export_splits(self) -> list[Split]:
        """The first fold, whose unseen patients check the export, and then the fit on all cases.

        With one fold, that fold's fit is the final one.
        """
        first, *others = self.splits()
        final = Split("Final model", self.seed * 10_000, np.arange(len(self.cases)), np.arange(0))
        return [first, final] if others else [first]

    def all_splits(self) -> list[Split]:
        """The final fit comes first, since it is the longest."""
        return [*self.export_splits()[1:], *self.splits()]

    def _thinned(self, rows: np.ndarray) -> np.ndarray:
        """Keep `share` of each class's patients. A smaller share's patients are among a larger one's."""
        if self.share == 1:
            return rows
        groups, labels = self.groups[rows], self.labels[rows]
        worst = np.zeros(self.groups.max() + 1, int)
        np.maximum.at(worst, groups, labels)
        order = np.random.default_rng(self.seed).permutation(np.unique(groups))
        pools = [order[worst[order] == label] for label in np.unique(labels)]
        return rows[np.isin(groups, np.concatenate([p[: math.ceil(self.share * len(p))] for p in pools]))]

    def new_network(self, name: str, split: Split, build: Callable[[bool], nn.Module]) -> nn.Module:
        """Build a seeded network. In a fine-tuning, it starts from the earlier model's of that name.

        `build` is told whether that is so, in which case it needs no pretrained weights.
        """
        seed_torch(split.seed)
        start = self.start if self.start and name in self.start.manifest.networks else None
        network = build(start is not None)
        if start:
            _carry_over(start, name, network, self.classes)
        return network

    def teach(
        self, name: str, split: Split, network: nn.Module, lesson: Lesson, settings: Training, title: str = ""
    ) -> None:
        """Fit a network in place. One that was fitted before, or in part, is taken from the work folder."""
        fit(network, lesson, settings, self.work / f"{name}-{split.seed}.pt", split.seed, title or split.name)


@dataclass(frozen=True)
class Validation:
    decision: Decision  # For the final model: fitted on all the out-of-fold logits.
    levels: Levels  # Out-of-fold results. The first level's are validation.csv.
    parameters: int
    metrics: dict[str, Any] = field(default_factory=dict)  # The job's additions to metrics.json.
    fitted: dict[str, Any] = field(default_factory=dict)  # And to the manifest.
    warnings: list[str] = field(default_factory=list)
    by_patient: dict[str, dict[str, float]] = field(default_factory=dict)  # Further figures to compare by.


@dataclass(frozen=True)
class Exported:
    networks: dict[str, Network]
    fitted: dict[str, Any]  # For the manifest.
    metrics: dict[str, Any]


def save_weights(network: nn.Module, stem: Path) -> None:
    weights = {key: value.cpu().contiguous() for key, value in network.state_dict().items()}
    write_bytes(stem.with_suffix(".safetensors"), save(weights))


def _carry_over(start: Model, name: str, network: nn.Module, classes: Classes) -> None:
    """Load the earlier weights; where the classes differ, the head starts afresh."""
    weights = load_file(start.folder / f"{name}.safetensors")
    if tuple(start.manifest.decision.classes) != classes.names:
        weights |= {key: value for key, value in network.state_dict().items() if key.startswith("head.")}
    try:
        network.load_state_dict(weights)
    except RuntimeError:
        raise InputError(
            f"The network in {start.folder} is not this recipe's. With --from, keep that run's recipe "
            "and its network settings."
        ) from None


def count_parameters(*networks: nn.Module | None) -> int:
    return sum(weights.numel() for network in networks if network for weights in network.parameters())
