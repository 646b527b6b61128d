from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens

Classes = Annotated[str | None, Option(metavar="a,b,c", help="The labels, from mildest to worst.")]
Positive = Annotated[list[str] | None, Option(metavar="LABEL", help="A label that counts as positive.")]
Folds = Annotated[
    str | None,
    Option(metavar="K|loo", help="Patient-grouped folds; 1 fits one model; loo leaves out each patient."),
]
Covariates = Annotated[
    str | None, Option(metavar="age,hpv", help="Clinical columns to join to the image score.")
]
Seed = Annotated[int, Option(min=0, help="Seed of the folds and of training.")]
Mpp = Annotated[
    float | None, Option(help="Micrometres per pixel, of slides and fields; overrides the files'.")
]
Settings = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a recipe setting.")]
Device = Annotated[str, Option(metavar="cpu|cuda", help="Where the networks run.")]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Spread the work over this Ray cluster.")]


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
