"""Open review: the worklist, the model's evidence, and a person's decisions on it."""

import json
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, HTMLResponse
from pydantic import Field

from gynlens.alignment.points import align_points
from gynlens.cohort.table import parse_number
from gynlens.errors import InputError, RefusedError, UnreadableError
from gynlens.tasks.oct.clock import hour_of
from gynlens.viewer import findings, pixels, worklist
from gynlens.viewer.app import Posted, as_jpeg, base_app, save
from gynlens.viewer.cases import Case, Screening
from gynlens.viewer.exports import export_screening
from gynlens.viewer.printout import PICTURES, printout
from gynlens.viewer.standing import REJECTED, UNFIT, Standing, standing, standings

_FACTS = (
    "status",
    "reason",
    "truth",
    "visit",
    "findings",
    "used",
    "unpaired",
    "objects_found",
    "objects_positive",
    "peak_frame",
    "seen_in_training",
    "threshold",
)


class Decision(Posted):
    kind: Literal["agree", "call", "object", "note", "points"]
    value: str = Field(default="", max_length=5000)
    object: int | None = Field(default=None, ge=0)
    points: list[tuple[float, float, float, float]] = Field(default=[], max_length=50)


def review_app(screenings: Sequence[Screening], reader: str) -> FastAPI:
    patients = worklist.by_patient([case for screening in screenings for case in screening.cases])
    cases = {f"{at}-{case.number}": case for at, own in enumerate(screenings) for case in own.cases}
    keys = {case: key for key, case in cases.items()}
    hers = {case: own for own in patients for case in own}
    listed = json.dumps(
        [
            {"patient": own[0].row["patient"], "cases": [{"key": keys[c]} | worklist.summary(c) for c in own]}
            for own in patients
        ]
    )
    app = base_app(cases, False, reader)

    @app.get("/api/worklist")
    def everyone() -> Response:
        return Response(listed, media_type="application/json")

    @app.get("/api/progress")
    def progress() -> dict[str, str]:
        return {
            keys[screening.cases[row]]: _outcome(screening.cases[row], own)
            for screening in screenings
            for row, own in standings(screening.store).items()
            if own.calls
        }

    @app.get("/api/cases/{key}")
    def details(key: str) -> dict[str, Any]:
        case = cases[key]
        same_visit = (
            c for c in hers[case] if (c.screening, c.row["visit"]) == (case.screening, case.row["visit"])
        )
        hours = [
            {"key": keys[c], "hour": hour_of(c.row), "state": worklist.state(c)}
            for c in same_visit
            if c.viewer == "oct"
        ]
        return _details(case) | {"visits": worklist.visit_calls(hers[case]), "clock": hours}

    @app.post("/api/cases/{key}/decisions")
    def decide(key: str, decision: Decision) -> dict[str, Any]:
        case = cases[key]
        item = decision.object if decision.kind == "object" else None
        save(case, decision, decision.kind, _value(case, decision), item)
        return _review(case)

    @app.get("/api/cases/{key}/objects")
    def objects(key: str) -> Response:
        return Response(json.dumps(findings.objects(cases[key])), media_type="application/json")

    @app.get("/api/cases/{key}/crops/{number}")
    def crop(key: str, number: int) -> Response:
        return as_jpeg(findings.crop(cases[key], number))

    @app.get("/api/cases/{key}/heat")
    def heat(key: str) -> Response:
        return Response(findings.heat(cases[key]), media_type="image/png")

    @app.get("/api/cases/{key}/pictures/{column}")
    def picture(key: str, column: str) -> Response:
        if column not in PICTURES or not (path := cases[key].evidence(column)):
            raise LookupError(column)
        return FileResponse(path, media_type="image/jpeg")

    @app.get("/report/{key}")
    def report(key: str) -> Response:
        return HTMLResponse(printout({keys[case]: case for case in hers[cases[key]]}))

    @app.post("/api/export")
    def export() -> list[str]:
        return [line for screening in screenings for line in export_screening(screening).notes]

    return app


def _details(case: Case) -> dict[str, Any]:
    screening, row = case.screening, case.row
    found = {
        "viewer": case.viewer,
        **{key: screening.summary[key] for key in ("classes", "positive", "warnings", "validation")},
        "facts": {name: row[name] for name in _FACTS if row.get(name)},
        "chances": [parse_number(row[f"p_{name}"]) for name in screening.classes if row.get(f"p_{name}")],
        "evidence": [column for column in ("objects", "chance_map", *PICTURES) if case.evidence(column)],
        "risks": findings.risks(case),
        "review": _review(case),
    }
    try:
        return found | {"image": pixels.describe(case)}
    except (UnreadableError, RefusedError) as error:
        return found | {"problem": str(error)}


def _review(case: Case) -> dict[str, Any]:
    decisions = case.screening.store.decisions(case.number)
    own = standing(decisions)
    return {
        "outcome": _outcome(case, own),
        "calls": own.calls,
        "objects": own.objects,
        "history": [d._asdict() for d in decisions if d.kind not in ("read", "object")],
    }


def _outcome(case: Case, own: Standing) -> str:
    if own.call is None:
        return "disputed" if own.calls else ""
    return "agreed" if own.call == _models_call(case) else "changed"


def _models_call(case: Case) -> str:
    return case.row.get("call", "") if case.row["status"] == "ok" else UNFIT


def _value(case: Case, decision: Decision) -> Any:
    """What to store of a decision, if it makes sense for this case."""
    allowed = {"call": (UNFIT,), "object": (REJECTED, "")}.get(decision.kind)
    if allowed and decision.value not in (*case.screening.classes, *allowed):
        raise InputError(f"{decision.value!r} is not one of this model's classes.")
    if decision.kind == "object" and decision.object not in range(len(findings.objects(case))):
        raise InputError(f"This case has no object {decision.object}.")
    if decision.kind == "note" and not decision.value.strip():
        raise InputError("The note is empty.")
    if decision.kind == "points":
        if len(decision.points) < 4:
            raise InputError("Four pairs of points are needed.")
        align_points(*np.hsplit(np.array(decision.points), 2))
        return decision.points
    return _models_call(case) if decision.kind == "agree" else decision.value
