"""The jobs. Each is a package with four modules, imported apart so that screening never loads torch:

- `recipe` holds `JobRecipe`, its settings;
- `reading` holds `read`, which reads its cohort;
- `train` follows the `Trainer` protocol;
- `screen` holds `JobScreener`, a `runtime.runner.Screener`.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

if TYPE_CHECKING:
    from torch import nn

    from gynlens.cohort.cases import Case, Cohort
    from gynlens.recipe import Recipe
    from gynlens.runtime.model import Manifest, Model
    from gynlens.runtime.runner import Screener
    from gynlens.runtime.seen import Seen
    from gynlens.training.study import Exported, Levels, Split, Study, Validation

JOBS = ("grade", "lesion", "oct", "cytology")


class Trainer(Protocol):
    def fit_split(self, study: Study, split: Split) -> None:
        """Do one split's slow work ahead, leaving it in the study's work folder for the next two."""

    def validate(self, study: Study) -> Validation:
        """Fit each of the study's splits, and judge its unseen cases."""

    def export(self, study: Study, outcome: Validation, model: Path) -> Exported:
        """Fit the final networks, and write them and their gate to the model folder."""

    def test(
        self, model: Model, cases: list[Case], folder: Path, seen: Seen
    ) -> tuple[Levels, dict[str, Any]]:
        """Screen held-out cases into `folder`. Returns their results, and any further metrics."""

    def rebuild(self, manifest: Manifest, name: str) -> nn.Module:
        """One of a model's networks, ready for its stored weights."""

    def report(self, metrics: dict[str, Any]) -> dict[str, Any]:
        """The training report's `template`, and whatever else it needs besides the metrics."""


def recipe_type(job: str) -> type[Recipe]:
    return import_module(f"{__name__}.{job}.recipe").JobRecipe


def read(
    table: Path, recipe: Recipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    """Read the cohort, or raise one error that lists all its problems."""
    return import_module(f"{__name__}.{recipe.job}.reading").read(table, recipe, classes, positive)


def trainer(job: str) -> Trainer:
    return cast(Trainer, import_module(f"{__name__}.{job}.train"))


def screener(model: Model, mpp: float | None = None) -> Screener:
    return import_module(f"{__name__}.{model.manifest.job}.screen").JobScreener(model, mpp)
