"""Fill a results folder: its tables, its summary and its report."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gynlens.cohort.cases import Case
from gynlens.files import write_json
from gynlens.output import FORMAT_VERSION
from gynlens.report.page import write_page
from gynlens.runtime import runner
from gynlens.runtime.decision import Row, by_visit
from gynlens.runtime.drift import CUES, drift_warnings
from gynlens.runtime.model import Model
from gynlens.runtime.results import case_row, write_patients, write_results
from gynlens.runtime.seen import Seen
from gynlens.runtime.whereabouts import write_whereabouts

SUMMARY = "screening.json"


def screen_cases(
    model: Model,
    screener: runner.Screener,
    cases: Sequence[Case],
    folder: Path,
    seen: Seen | None,
    elsewhere: runner.Screening | None = None,
) -> tuple[list[Row], list[Row]]:
    """Returns the rows of the images and those of the patients."""
    decision = screener.decision
    cases = screener.select(cases)
    findings = runner.run(elsewhere or partial(runner.screen_here, screener, folder, seen), cases, folder)
    rows = [case_row(case, decision) | found for case, found in zip(cases, findings, strict=True)]
    drift = drift_warnings(rows, model.gate().usual)
    for row in rows:
        row.pop(CUES, None)
    patients = decision.judge_patients(rows)
    for number, (patient, own) in enumerate(zip(patients, by_visit(rows), strict=True), 1):
        patient |= screener.describe_visit(own, folder, f"{number:06}")
    statuses = Counter(row["status"] for row in rows)
    summary = {
        "format_version": FORMAT_VERSION,
        "job": model.manifest.job,
        **decision.model_dump(include={"classes", "positive", "threshold", "patient_threshold"}),
        "precision": model.running,
        "validation": model.manifest.headline,
        "warnings": model.manifest.warnings + drift + decision.cautions(rows),
        "counts": {status: statuses[status] for status in ("ok", "refused", "failed")},
    }
    write_results(folder / "results.csv", rows, decision)
    write_patients(folder / "patients.csv", patients, decision)
    write_whereabouts(folder, cases, screener.mpp)
    write_json(folder / SUMMARY, summary)
    write_page(
        folder / "report.html",
        screener.template,
        rows=_worst_first(rows),
        patients=_worst_first(patients),
        **summary,
    )
    return rows, patients


def _worst_first(rows: Sequence[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.get("score", 2), -(row.get("worst_object") or 0)))
