from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens


def align(
    before: Annotated[Path, Argument(help="The photograph before acetic acid.")],
    after: Annotated[Path, Argument(help="The photograph after it.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to write.")],
    points: Annotated[
        Path | None, Option(help="A table of matching points: before_x, before_y, after_x, after_y.")
    ] = None,
) -> None:
    """Lay one photograph of a cervix on another. Exits 3 if it refuses."""
    result = gynlens.align(before, after, output, points=points)
    typer.echo(result.summary)
    raise typer.Exit(0 if result.status == "ok" else 3)
