"""Admit only the browser that was given the link."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # Any port, for the near end of an SSH tunnel.
_MOST_BYTES = 100_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    "Cache-Control": "no-store",  # No patient's image stays on the browser's disk.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """The token is the first part of every path. A cookie would reach other servers on this machine too."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._root = app, f"/{token}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers, app = Headers(scope=scope), self._app
        if not self._admits(scope["path"], headers):
            app = PlainTextResponse("Forbidden. Use the link that `gynlens review` printed.", 403)
        elif "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _MOST_BYTES:
            app = PlainTextResponse(f"A request may hold {_MOST_BYTES} bytes, of a stated length.", 413)
        await app({**scope, "root_path": self._root}, receive, send_guarded)

    def _admits(self, path: str, headers: Headers) -> bool:
        host, given = headers.get("host", ""), "/".join(path.split("/")[:2])
        return (
            secrets.compare_digest(given.encode(), self._root.encode())
            and bool(_LOOPBACK.fullmatch(host))
            and headers.get("origin", f"http://{host}") == f"http://{host}"
        )
