"""Argument parsing and terminal output. Each command is a thin layer over the function of its name."""

import sys

import typer

from gynlens.cli import align, check, compare, demo, evaluate, recipes, screen, train
from gynlens.errors import InputError

app = typer.Typer(
    help="Train, validate and screen with models for gynaecological cancer imaging. For research use only.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo.demo)
app.command()(recipes.recipes)
app.command()(check.check)
app.command()(train.train)
app.command()(screen.screen)
app.command()(align.align)
app.command()(evaluate.evaluate)
app.command()(compare.compare)


def main() -> None:
    try:
        app()
    except (InputError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
