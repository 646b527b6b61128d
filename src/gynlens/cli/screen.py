from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens
from gynlens.cli.options import Device, Mpp, Ray


class Precision(StrEnum):
    AUTO = "auto"
    FP32 = "fp32"


def screen(
    model: Annotated[str, Argument(help="A run folder, its model folder, or a bundled model's name.")],
    inputs: Annotated[list[Path], Argument(help="Files, folders or cohort tables.")],
    output: Annotated[Path, Option("--output", "-o", help="The results folder to write.")],
    mpp: Mpp = None,
    precision: Annotated[Precision, Option(help="auto is the fastest that kept the calls.")] = Precision.AUTO,
    device: Device = "cpu",
    ray: Ray = None,
) -> None:
    """Screen new cases. Exits 3 if any was refused or failed."""
    results = gynlens.screen(
        model, inputs, output, mpp=mpp, precision=precision.value, device=device, ray=ray
    )
    typer.echo(f"{results.summary}\nReport: {results.report}")
    raise typer.Exit(0 if results.complete else 3)
