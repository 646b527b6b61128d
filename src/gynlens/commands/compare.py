"""Train several recipes or settings on the same folds, and compare them."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gynlens.catalog import Settings, load_recipe, parse_settings
from gynlens.cluster import connect
from gynlens.errors import InputError
from gynlens.extras import require_device
from gynlens.output import Measured, claim
from gynlens.recipe import Recipe
from gynlens.training.covariates import check_covariates
from gynlens.training.design import design_study
from gynlens.training.intake import WORK, Names, former_settings, take_in

_SHARED = ("job", "mpp", "mask_values", "fields_complete")  # These decide what the cases are.


def compare(
    recipes: str | Path | Sequence[str | Path],
    cohort: str | Path,
    output: str | Path,
    *,
    variants: Sequence[str] = (),
    repeats: int = 3,
    curve: Sequence[float] = (0.25, 0.5),
    classes: Names = None,
    positive: Names = None,
    folds: int | str | None = None,
    seed: int = 0,
    covariates: Names = None,
    mpp: float | None = None,
    settings: Settings = (),
    device: str = "auto",
    ray: str | None = None,
) -> Measured:
    """Compare `recipes`, and `variants` of the first such as "flip=false,colour=0". The same call resumes.

    `settings` change every recipe. `curve` holds the shares of the patients for the learning curve.
    """
    require_device(device, "auto", "cpu", "cuda")
    if repeats < 1:
        raise InputError(f"--repeats is {repeats}; it must be 1 or more.")
    if not all(0 < share <= 1 for share in curve):
        raise InputError(f"--curve is {list(curve)}; each share must be above 0 and at most 1.")
    arms = _arms(
        [recipes] if isinstance(recipes, str | Path) else recipes,
        variants,
        settings,
        folds=folds,
        covariates=covariates,
        mpp=mpp,
    )
    first = next(iter(arms.values()))
    intake = take_in(first, Path(cohort), classes, positive)
    for recipe in arms.values():
        check_covariates(intake.cohort, recipe.covariates)
    design = design_study(intake.cohort, intake.audit.links, first.folds, seed)
    plan = [(repeat + 1, 1.0) for repeat in range(repeats)] + [(1, s) for s in sorted(set(curve) - {1})]
    dumps = [(name, recipe.model_dump()) for name, recipe in arms.items()]
    identity = intake.identity(list(arms.values())) | {"plan": [plan, seed], "recipes": dumps}
    former = intake.former_identity | {
        "plan": [plan, seed],
        "recipes": [(name, former_settings(dump)) for name, dump in dumps],
    }
    with claim(Path(output), "compare", identity, former=former, progress=WORK) as folder:
        from gynlens.comparison.publish import write_comparison  # Imports torch.
        from gynlens.comparison.trials import Plan, run_trials
        from gynlens.training.study import Study

        work = folder.path.resolve() / WORK
        if not folder.finished:
            cohort_parts = design.cases, intake.cohort.classes, design.groups, design.folds
            plans = [
                Plan(
                    name,
                    repeat,
                    Study(recipe, *cohort_parts, seed + repeat - 1, work / f"{arm}-{step}", share=share),
                )
                for step, (repeat, share) in enumerate(plan)
                for arm, (name, recipe) in enumerate(arms.items())
            ]
            with connect(ray, device) as cluster:
                trials = list(run_trials(plans, device, cluster))
            write_comparison(folder.path, trials, intake, design)
            folder.finish()
        folder.require("metrics.json", "report.html")
        shutil.rmtree(work, ignore_errors=True)
    return Measured(folder.path)


def _arms(
    recipes: Sequence[str | Path], variants: Sequence[str], settings: Settings, **options: Any
) -> dict[str, Recipe]:
    if not recipes:
        raise InputError("Give at least one recipe.")
    shared = parse_settings(settings)
    if (covariates := options.pop("covariates")) is not None:  # A variant may change them.
        shared["covariates"] = covariates
    options["folds"] = load_recipe(recipes[0], shared, **options).folds
    arms = [(Path(recipe).stem, load_recipe(recipe, shared, **options)) for recipe in recipes]
    for variant in variants:
        changed = shared | parse_settings(variant.split(","))
        if "folds" in parse_settings(variant.split(",")):
            raise InputError("A --variant cannot change the folds: all recipes share them.")
        arms.append((f"{arms[0][0]}, {variant}", load_recipe(recipes[0], changed, **options)))
    if len(dict(arms)) < len(arms):
        raise InputError(f"Each recipe needs a name of its own; found {'; '.join(name for name, _ in arms)}.")
    for key in _SHARED:
        if len(found := {str(getattr(recipe, key, None)) for _, recipe in arms}) > 1:
            raise InputError(f"The recipes must have the same {key}; found {', '.join(sorted(found))}.")
    return dict(arms)
