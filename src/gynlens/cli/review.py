import sys
import tempfile
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gynlens

Images = Annotated[
    Path | None, Option(metavar="DIR", help="Where the images' paths start from, if they have moved.")
]


def review(
    results: Annotated[list[Path], Argument(help="One or more folders that screen wrote.")],
    blind: Annotated[
        bool, Option("--blind", help="Read the cases in random order, without the model.")
    ] = False,
    reader: Annotated[str, Option(metavar="NAME", help="Who is reading; else the page asks.")] = "",
    images: Images = None,
    port: Annotated[int, Option(help="The default is any free one.")] = 0,
    browser: Annotated[bool, Option(help="Open the link.")] = True,
) -> None:
    """Review a screening in the browser. Each decision is saved at once."""
    server = gynlens.review(results, blind=blind, reader=reader, images=images, port=port)
    typer.echo(f"Open {server.url}\nOnly this machine can reach it. Press Ctrl-C to stop.")
    if browser and sys.stdout.isatty():
        # Through a private file, since other users of the machine can read a browser's arguments.
        with tempfile.NamedTemporaryFile("w", suffix=".html", delete=False) as file:
            file.write(f'<meta http-equiv="refresh" content="0; url={server.url}">')
        webbrowser.open(Path(file.name).as_uri())
    server.wait()


def export(
    results: Annotated[Path, Argument(help="A folder that has been reviewed or read.")], images: Images = None
) -> None:
    """Write a review's corrected labels as a cohort, and blinded reads as a table for evaluate."""
    typer.echo("\n".join(gynlens.export(results, images=images).notes))
