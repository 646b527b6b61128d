from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens
from gynlens.cli.options import Classes, Covariates, Device, Folds, Mpp, Positive, Ray, Seed, Settings


def train(
    recipe: Annotated[str, Argument(help="A recipe's name, or a TOML file.")],
    cohort: Annotated[Path, Argument(help="A CSV or Excel table with patient, image and label.")],
    output: Annotated[Path, Option("--output", "-o", help="The run folder to write.")],
    classes: Classes = None,
    positive: Positive = None,
    folds: Folds = None,
    seed: Seed = 0,
    holdout: Annotated[
        str | None, Option(metavar="COL=VALUE", help="Keep these patients out, and test on them once.")
    ] = None,
    from_run: Annotated[Path | None, Option("--from", metavar="RUN", help="Fine-tune this run.")] = None,
    covariates: Covariates = None,
    mpp: Mpp = None,
    settings: Settings = None,
    device: Device = "auto",
    ray: Ray = None,
) -> None:
    """Train a model, validate it by patient and export it. The same command resumes a stopped run."""
    run = gynlens.train(
        recipe,
        cohort,
        output,
        classes=classes,
        positive=positive,
        folds=folds,
        seed=seed,
        holdout=holdout,
        from_run=from_run,
        covariates=covariates,
        mpp=mpp,
        settings=settings or (),
        device=device,
        ray=ray,
    )
    typer.echo(f"{run.headline}\nModel:  {run.model}\nReport: {run.report}")
