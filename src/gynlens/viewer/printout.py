"""A patient's results and their review, on one printable page."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from gynlens.report.page import render
from gynlens.viewer import worklist
from gynlens.viewer.cases import Case
from gynlens.viewer.standing import REJECTED, standing

PICTURES = ("overlay", "heatmap", "gallery", "overview")  # The best for a case comes first.


def printout(cases: Mapping[str, Case]) -> str:
    """`cases` are one patient's, worst first, by their keys."""
    rows = []
    for key, case in cases.items():
        review = standing(case.screening.store.decisions(case.number))
        picture = next(filter(case.evidence, PICTURES), None)
        rejected = sum(verdict == REJECTED for verdict in review.objects.values())
        rows.append(
            worklist.summary(case)
            | {"key": key, "row": case.row, "review": review, "picture": picture, "rejected": rejected}
        )
    own = list(cases.values())
    return render(
        "patient.html",
        patient=own[0].row["patient"],
        rows=rows,
        visits=worklist.visit_calls(own),
        warnings=_warnings(own),
        today=date.today().isoformat(),
    )


def _warnings(cases: Sequence[Case]) -> dict[str, list[str]]:
    """By job, and without their figures, to keep to one page."""
    found: dict[str, list[str]] = {}
    for screening in dict.fromkeys(case.screening for case in cases):
        brief = (re.sub(r": in .* Do not", ". Do not", text) for text in screening.summary["warnings"])
        found[screening.job] = list(dict.fromkeys([*found.get(screening.job, ()), *brief]))
    return found
