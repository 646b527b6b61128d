"""Blinded reading. It has no route to a model's output, a truth, a patient's id or a file's name."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI

from gynlens.errors import InputError
from gynlens.viewer import pixels
from gynlens.viewer.app import Posted, Reader, base_app, save
from gynlens.viewer.cases import Case, Screening
from gynlens.viewer.standing import UNFIT


class Read(Posted):
    value: str


def blinded_app(screenings: Sequence[Screening], reader: str) -> FastAPI:
    """Cases that the model refused are read too, since leaving them out would flatter it."""
    if silent := [screening for screening in screenings if not screening.classes]:
        raise InputError(
            f"The model of {silent[0].folder} has no classes, so a reader has nothing to choose."
        )
    readable = [case for own in screenings for case in own.cases if case.row["status"] != "failed"]
    cases = {secrets.token_urlsafe(9): case for case in readable}
    app = base_app(cases, True, reader)

    @app.get("/api/reading")
    def reading(reader: Reader) -> list[dict[str, Any]]:
        """Her own order, which is the same each time, and her own reads."""
        reads = {
            (screening, decided.row): decided.value
            for screening in screenings
            for decided in screening.store.decisions()
            if decided.kind == "read" and decided.reader.casefold() == reader.casefold()
        }
        order = sorted(cases.items(), key=lambda pair: _lot(pair[1], reader))
        return [{"key": key, "decided": reads.get((case.screening, case.number))} for key, case in order]

    @app.get("/api/cases/{key}")
    def details(key: str) -> dict[str, Any]:
        case = cases[key]
        return {"viewer": case.viewer, "classes": case.screening.classes, "image": pixels.describe(case)}

    @app.post("/api/cases/{key}/decisions")
    def decide(key: str, read: Read) -> dict[str, str]:
        if read.value not in (*cases[key].screening.classes, UNFIT):
            raise InputError(f"{read.value!r} is not one of this study's classes.")
        save(cases[key], read, "read", read.value)
        return {"decided": read.value}

    return app


def _lot(case: Case, reader: str) -> bytes:
    return hashlib.sha256(f"{reader.casefold()}/{case.number}/{case.row['image']}".encode()).digest()
