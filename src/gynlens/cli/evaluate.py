from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens
from gynlens.cli.options import Classes, Positive
from gynlens.errors import InputError

Many = list[str] | None


def evaluate(
    table: Annotated[Path, Argument(help="A CSV or Excel table with a row per case.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to write.")],
    more_positive: Annotated[Many, Argument(hidden=True, metavar="LABEL")] = None,
    truth: Annotated[str, Option(metavar="COL", help="The column of true labels.")] = "truth",
    positive: Positive = None,
    score: Annotated[Many, Option(metavar="COL", help="A column of numbers that rise with risk.")] = None,
    reader: Annotated[Many, Option(metavar="COL", help="A column of a reader's labels.")] = None,
    by: Annotated[Many, Option(metavar="COL", help="A column that parts the cases into subgroups.")] = None,
    threshold: Annotated[
        Many, Option(metavar="X|COL=X", help="A score from X up is a positive call.")
    ] = None,
    classes: Classes = None,
    tier: Annotated[Many, Option(metavar="NAME=COL,COL", help="A group of readers, such as juniors.")] = None,
    patient: Annotated[str | None, Option(metavar="COL", help="The patient ids, if not `patient`.")] = None,
    prevalence: Annotated[
        float | None, Option(help="Also give PPV and NPV at this share of positives.")
    ] = None,
) -> None:
    """Measure and compare models and readers. A table from train or screen needs no option but -o."""
    if more_positive and not positive:
        raise InputError(
            f"{more_positive[0]} belongs to no option. Repeat the option: --reader a --reader b."
        )
    evaluation = gynlens.evaluate(
        table,
        output,
        truth=truth,
        positive=[*(positive or ()), *(more_positive or ())],
        score=score or (),
        reader=reader or (),
        by=by or (),
        threshold=_threshold(threshold or []),
        classes=classes or (),
        tier=_tiers(tier or []),
        patient=patient,
        prevalence=prevalence,
    )
    typer.echo(f"{evaluation.summary}\nReport: {evaluation.report}")


def _threshold(given: list[str]) -> float | dict[str, float] | None:
    try:
        if len(given) == 1 and "=" not in given[0]:
            return float(given[0])
        return {name: float(value) for name, value in (text.rsplit("=", 1) for text in given)} or None
    except ValueError:
        raise InputError(
            f"--threshold is {' '.join(given)}. Give one number, or COL=X for each score."
        ) from None


def _tiers(given: list[str]) -> dict[str, list[str]]:
    tiers: dict[str, list[str]] = {}
    for name, _, members in (text.partition("=") for text in given):
        tiers.setdefault(name, []).extend(filter(None, map(str.strip, members.split(","))))
    return tiers
