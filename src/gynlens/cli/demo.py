from pathlib import Path
from typing import Annotated

import typer

import gynlens


def demo(
    output: Annotated[Path, typer.Option("--output", "-o", help="Folder to write.")] = Path("gynlens-demo"),
) -> None:
    """Draw synthetic cohorts, train on them, screen new cases and write the reports."""
    reports = gynlens.demo(output)
    typer.echo("\nThe demo's images are synthetic: its figures say nothing of clinical accuracy. Reports:")
    for title, path in reports.items():
        typer.echo(f"  {title}: {path}")
