"""The patients of one or more screenings, worst first."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from gynlens.viewer.cases import Case

_URGENCY = ("positive", "unjudged", "uncertain", "ranked", "negative")


def state(case: Case) -> str:
    """A case that was not judged may be the worst, so only those called positive come before it."""
    if case.row["status"] != "ok":
        return "unjudged"
    if not case.row.get("call"):
        return "ranked"
    return "positive" if case.is_positive else "uncertain" if is_uncertain(case) else "negative"


def is_uncertain(case: Case) -> bool:
    return case.row.get("uncertain") == "True"


def by_patient(cases: Sequence[Case]) -> list[list[Case]]:
    """Each woman's cases, whatever run they are from. A file without a patient stands alone."""
    groups: dict[object, list[Case]] = defaultdict(list)
    for case in sorted(cases, key=lambda case: (_URGENCY.index(state(case)), -(case.score or 0))):
        groups[case.row["patient"] or case].append(case)
    return list(groups.values())


def summary(case: Case) -> dict[str, Any]:
    row = case.row
    return {
        "name": row["image"],
        "job": case.screening.job,
        "state": state(case),
        "call": row.get("call") or ("no call" if row["status"] == "ok" else row["status"]),
        "score": case.score and round(case.score, 3),
        "uncertain": is_uncertain(case),
    }


def visit_calls(cases: Sequence[Case]) -> list[dict[str, str]]:
    """What each screening made of the patient as a whole."""
    patient = cases[0].row["patient"]
    return [
        {"job": screening.job, "visit": row["visit"], "call": row.get("call") or row["status"]}
        for screening in dict.fromkeys(case.screening for case in cases)
        for row in screening.patients
        if row["patient"] == patient and (row.get("call") or row["status"] != "ok")
    ]
