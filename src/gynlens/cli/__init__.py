"""Argument parsing and terminal output. Each command is a thin layer over the function of its name."""

import os
import signal
import sys
from typing import Annotated

import typer

from gynlens import __version__
from gynlens.cli import align, check, compare, demo, evaluate, recipes, review, screen, train
from gynlens.errors import InputError
from gynlens.files import full_disk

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
app.command()(review.review)
app.command()(review.export)

_AGAIN = "the same command again to carry on."
_SHOW_CURSOR = "\n\x1b[?25h"  # Below the progress bar, which hid it.


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"gynlens {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    signal.signal(signal.SIGINT, _stop)
    try:
        app()
    except Exception as error:
        if cause := full_disk(error):
            typer.echo(f"Error: The disk is full ({cause}). Make room, and give {_AGAIN}", err=True)
        elif isinstance(error, InputError | OSError):
            typer.echo(f"Error: {error}", err=True)
        else:
            raise
        sys.exit(2)


def _stop(*_: object) -> None:
    """Leave at once, as is safe at any moment. Libraries can swallow or disguise a KeyboardInterrupt."""
    try:
        os.write(2, f"{_SHOW_CURSOR if os.isatty(2) else ''}Stopped. Give {_AGAIN}\n".encode())
    finally:
        os._exit(130)
