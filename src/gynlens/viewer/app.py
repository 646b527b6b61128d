"""The routes that open review and blinded reading share: the page, the images, and saving a decision."""

import mimetypes
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import AfterValidator, BaseModel, Field

from gynlens.errors import InputError, RefusedError, UnreadableError
from gynlens.viewer import pixels
from gynlens.viewer.cases import Case
from gynlens.viewer.standing import standing
from gynlens.viewer.store import Kind

_STATIC = Path(__file__).with_name("static")

mimetypes.add_type("text/javascript", ".js")  # The registry of Windows can say text/plain.


def tidy_name(name: str) -> str:
    if not (name := " ".join(unicodedata.normalize("NFC", name).split())) or len(name) > 60:
        raise ValueError("a name has 1 to 60 characters")
    return name


Reader = Annotated[str, AfterValidator(tidy_name)]


class Posted(BaseModel, allow_inf_nan=False):
    reader: Reader
    seconds: float | None = Field(default=None, ge=0)


def save(case: Case, posted: Posted, kind: Kind, value: Any, item: int | None = None) -> None:
    store = case.screening.store
    store.add(
        case.number, case.row["image"], store.spelling(posted.reader), kind, value, item, posted.seconds
    )


def as_jpeg(image: Any) -> Response:
    return Response(image if isinstance(image, bytes) else pixels.jpeg(image), media_type="image/jpeg")


def base_app(cases: Mapping[str, Case], blind: bool, reader: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.exception_handler(LookupError)
    def absent(request: Request, error: Exception) -> Response:
        return JSONResponse({"detail": "There is no such thing in this review."}, 404)

    @app.exception_handler(InputError)
    @app.exception_handler(RefusedError)
    @app.exception_handler(UnreadableError)
    def unusable(request: Request, error: Exception) -> Response:
        hidden = blind and request.method == "GET"  # The cause can name a file.
        return JSONResponse({"detail": "This image cannot be shown." if hidden else str(error)}, 409)

    @app.get("/")
    def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    @app.get("/api/session")
    def session() -> dict[str, Any]:
        return {"blind": blind, "reader": reader}

    @app.get("/api/cases/{key}/photograph")
    def photograph(key: str, full: bool = False) -> Response:
        return as_jpeg(pixels.photograph(cases[key].image(), full))

    @app.get("/api/cases/{key}/before")
    def before(key: str) -> Response:
        return as_jpeg(pixels.photograph(pixels.before_path(cases[key])))

    @app.get("/api/cases/{key}/aligned")
    def aligned(key: str) -> Response:
        case = cases[key]
        return as_jpeg(pixels.aligned(case, standing(case.screening.store.decisions(case.number)).points))

    @app.get("/api/cases/{key}/frames/{number}")
    def frame(key: str, number: int) -> Response:
        return as_jpeg(pixels.frames(cases[key])[number])

    @app.get("/api/cases/{key}/tiles/{level}/{column}/{row}")
    def tile(key: str, level: int, column: int, row: int) -> Response:
        return as_jpeg(pixels.tile(cases[key], level, column, row))

    return app
