from typing import Annotated

import typer

import gynlens


def recipes(name: Annotated[str | None, typer.Argument(help="The recipe to print.")] = None) -> None:
    """List the recipes, or print one as TOML to copy and edit."""
    if name:
        typer.echo(gynlens.recipes(name), nl=False)
        return
    for known, description in gynlens.recipes().items():
        typer.echo(f"{known:24}{description}")
