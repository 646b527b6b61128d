"""Serve a screening to the browser, for review or for blinded reading."""

import secrets
import socket
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from gynlens.errors import InputError
from gynlens.viewer.app import tidy_name
from gynlens.viewer.blinded import blinded_app
from gynlens.viewer.cases import open_screenings
from gynlens.viewer.guard import Guard
from gynlens.viewer.reviewing import review_app


class Review:
    """A running server, at `url`. It runs until `stop`, the end of a `with` block, or the program's."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        try:
            listener = socket.create_server(("127.0.0.1", port))
        except (OSError, OverflowError) as error:
            raise InputError(
                f"Port {port} cannot be used: {error}. Choose another, or leave it out."
            ) from None
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        token = secrets.token_urlsafe(24)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/{token}/"
        settings = uvicorn.Config(
            Guard(app, token), log_config=None, access_log=False, lifespan="off", ws="none"
        )
        self._server = uvicorn.Server(settings)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.5)  # On Windows, Ctrl-C cannot interrupt an endless wait.

    def stop(self) -> None:
        self._server.should_exit = True
        self.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def review(
    results: str | Path | Sequence[str | Path],
    *,
    blind: bool = False,
    reader: str = "",
    images: str | Path | None = None,
    port: int = 0,
) -> Review:
    """Start serving results folders on this machine alone. Without a `reader`, the page asks for a name."""
    try:
        reader = reader and tidy_name(reader)
    except ValueError as error:
        raise InputError(f"--reader is {reader!r}, but {error}.") from None
    return Review((blinded_app if blind else review_app)(open_screenings(results, images), reader), port)
