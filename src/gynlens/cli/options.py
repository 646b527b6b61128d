"""The options that several commands share."""

from typing import Annotated

from typer import Option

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
