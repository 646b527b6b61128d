"""Choose the figures that a study allows."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from gynlens.evaluation import summary
from gynlens.evaluation.findings import gives_probability
from gynlens.evaluation.study import Study
from gynlens.report import figures


def draw(study: Study, metrics: dict[str, Any]) -> Iterator[tuple[str, Figure]]:
    """Each figure with its file's name, which holds none of the user's text."""
    yield "flow", _flow(metrics)
    if study.truth.any() and not study.truth.all():
        yield from _curves(study, metrics)
    if matrices := metrics["confusion"]:
        yield (
            "confusion",
            figures.confusion_matrices({n: (m["counts"], m["labels"]) for n, m in matrices.items()}),
        )
    for number, (column, values) in enumerate(metrics["subgroups"].items(), 1):
        rows = {f"{value} (n = {found['cases']:,})": found["raters"] for value, found in values.items()}
        yield f"subgroups-{number}", figures.forest({"All": metrics["raters"]} | rows, f"By {column}")
    if photographs := metrics["photographs"]:
        lines = {
            name: [row["accuracy"].value for row in rows if row["rule"] == "majority"]
            for name, rows in photographs.items()
        }
        yield "photographs", figures.accuracy_by_photographs(lines, "Calls by majority")


def _curves(study: Study, metrics: dict[str, Any]) -> Iterator[tuple[str, Figure]]:
    truth = study.truth
    scores = {r.name: (truth[r.read], r.score[r.read]) for r in study.raters if r.score is not None}
    measured = metrics["raters"] | {name: group["measures"] for name, group in metrics["groups"].items()}
    points = {
        n: (m["sensitivity"].value, m["specificity"].value) for n, m in measured.items() if "sensitivity" in m
    }
    yield "roc", figures.roc(scores, points, "ROC")
    if stated := {rater.name: scores[rater.name] for rater in study.raters if gives_probability(rater)}:
        yield "calibration", figures.calibration(stated, "Calibration")
    acts = {r.name: r.score if gives_probability(r) else r.call for r in study.raters if r.read.any()}
    common = np.all([rater.read for rater in study.raters if acts.get(rater.name) is not None], axis=0)
    drawn = {name: values[common].astype(float) for name, values in acts.items() if values is not None}
    if drawn and truth[common].any():
        title = f"Decision curve, on the {common.sum():,} cases that all read"
        yield "decision", figures.decision_curve(truth[common], drawn, title)


def _flow(metrics: dict[str, Any]) -> Figure:
    ends = [
        f"{name}: {reads['cases']:,} read" + (f"; {summary.unread(reads)}" if reads["unread"] else "")
        for name, reads in metrics["reads"].items()
    ]
    stages = [[f"{metrics['flow']['rows']:,} rows in the table"], [summary.cases(metrics["flow"])], ends]
    return figures.flow(stages, ["Left out:", *(summary.left_out(metrics) or ["none"])])
