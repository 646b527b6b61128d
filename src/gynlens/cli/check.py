from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import gynlens
from gynlens.cli.options import Classes, Mpp, Positive

if TYPE_CHECKING:
    from gynlens.commands.check import Checked


def check(
    cohort: Annotated[Path, Argument(help="A CSV or Excel table with patient, image and label.")],
    classes: Classes = None,
    positive: Positive = None,
    folds: Annotated[int, Option(help="The number of folds that you mean to train with.")] = 5,
    mpp: Mpp = None,
) -> None:
    """Audit a cohort before training. Exits 3 if it finds a problem."""
    result = gynlens.check(cohort, classes=classes, positive=positive, folds=folds, mpp=mpp)
    typer.echo("\n".join([*_counts(result), *_findings(result)]))
    raise typer.Exit(3 if result.problems else 0)


def _counts(result: "Checked") -> Iterator[str]:
    cases, classes = result.cohort.cases, result.cohort.classes
    images, patients = ({case.path for case in cases if case.image}, {case.patient for case in cases} - {""})
    yield f"Rows: {len(cases):,}. Images: {len(images):,}. Patients: {len(patients):,}."
    if classes.positive:
        yield f"Positive: {', '.join(classes.positive)}."
    if not classes:
        return
    counts = {"rows": result.rows, "patients": result.patients}
    counts |= {f"patients at {site or 'no site'}": own for site, own in result.sites.items()}
    margin = max(map(len, counts))
    yield ""
    yield " " * margin + "".join(f"  {name:>7}" for name in classes.names)
    for title, own in counts.items():
        yield title.ljust(margin) + "".join(f"  {own[name]:>{max(len(name), 7)},}" for name in classes.names)


def _findings(result: "Checked") -> Iterator[str]:
    for title, problem in (("Problems", True), ("Notes", False)):
        if messages := [finding.message for finding in result.findings if finding.problem == problem]:
            yield f"\n{title} ({len(messages)}):"
            yield from (f"  - {message}" for message in messages)
    if not result.problems:
        yield "\nNo problem found."
