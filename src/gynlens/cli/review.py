import signal
import sys
import tempfile
import webbrowser
from contextlib import suppress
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
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Here Ctrl-C is the ordinary way to finish.
    with suppress(KeyboardInterrupt), tempfile.TemporaryDirectory() as private:
        typer.echo(f"Open {server.url}\nOnly this machine can reach it. Press Ctrl-C to stop.")
        if browser and sys.stdout.isatty():
            # Through a file, since other users of the machine can read a browser's arguments.
            page = Path(private, "review.html")
            page.write_text(f'<meta http-equiv="refresh" content="0; url={server.url}">')
            webbrowser.open(page.as_uri())
        server.wait()
    server.stop()
    typer.echo("Stopped. The decisions are saved, and `gynlens export` writes them as tables.")


def export(
    results: Annotated[Path, Argument(help="A folder that has been reviewed or read.")], images: Images = None
) -> None:
    """Write a review's corrected labels as a cohort, and blinded reads as a table for evaluate."""
    typer.echo("\n".join(gynlens.export(results, images=images).notes))
