from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens
from gynlens.cli.options import Classes, Covariates, Device, Folds, Mpp, Positive, Ray, Seed, Settings


def compare(
    recipes: Annotated[list[str], Argument(help="Recipes' names, or TOML files.")],
    cohort: Annotated[Path, Option(help="A CSV or Excel table with patient, image and label.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to write.")],
    variant: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE,...", help="Also try the first recipe with these changes."),
    ] = None,
    repeats: Annotated[int, Option(help="Times to train each, with different seeds.")] = 3,
    curve: Annotated[
        str, Option(metavar="SHARES", help="Shares of the patients for the learning curve; 1 draws none.")
    ] = "0.25,0.5",
    classes: Classes = None,
    positive: Positive = None,
    folds: Folds = None,
    seed: Seed = 0,
    covariates: Covariates = None,
    mpp: Mpp = None,
    settings: Settings = None,
    device: Device = "auto",
    ray: Ray = None,
) -> None:
    """Train recipes on the same folds and compare them. The same command resumes a stopped comparison."""
    try:
        shares = [float(share) for share in curve.split(",")]
    except ValueError:
        raise gynlens.InputError(f"--curve takes numbers such as 0.25,0.5; found '{curve}'.") from None
    comparison = gynlens.compare(
        recipes,
        cohort,
        output,
        variants=variant or (),
        repeats=repeats,
        curve=shares,
        classes=classes,
        positive=positive,
        folds=folds,
        seed=seed,
        covariates=covariates,
        mpp=mpp,
        settings=settings or (),
        device=device,
        ray=ray,
    )
    typer.echo(f"{comparison.metrics['headline']}\nReport: {comparison.report}")
