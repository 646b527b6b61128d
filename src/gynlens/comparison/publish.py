"""Write a comparison's JSON, tables, figures and report."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from gynlens.comparison.tables import MEASURES, Arm, compare_arms, summarise
from gynlens.comparison.trials import Trial
from gynlens.files import plain, write_csv, write_json
from gynlens.output import FORMAT_VERSION
from gynlens.report import figures
from gynlens.report.figures.learning import learning_curve
from gynlens.report.page import interval, write_page
from gynlens.runtime.decision import Row
from gynlens.training.design import Design
from gynlens.training.intake import Intake


def write_comparison(folder: Path, trials: Sequence[Trial], intake: Intake, design: Design) -> None:
    classes = intake.cohort.classes

    def arm(name: str, share: float) -> Arm:
        return Arm.of([t for t in trials if (t.arm, t.share) == (name, share)], classes, design.group_of)

    arms = {name: arm(name, 1) for name in dict.fromkeys(trial.arm for trial in trials)}
    shares = sorted({trial.share for trial in trials})
    points = [(name, share, arm(name, share)) for name in arms for share in shares if len(shares) > 1]
    curve = [
        {"recipe": name, "share": share, "patients": at.trials[0].trained_on, "auc": at.auc()}
        for name, share, at in points
        if at.levels
    ]
    comparisons = compare_arms(arms)
    metrics = {
        "format_version": FORMAT_VERSION,
        "classes": classes.names,
        "positive": classes.positive,
        "headline": _headline(arms, comparisons),
        "patients": len(design.group_of),
        "folds": design.folds.max() + 1,
        "repeats": max(trial.repeat for trial in trials),
        "recipes": {name: summarise(found) for name, found in arms.items()},
        "comparisons": comparisons,
        "learning_curve": curve,
        "audit": [asdict(finding) for finding in intake.audit.findings],
    }
    write_json(folder / "metrics.json", metrics)
    _write_tables(folder, plain(metrics), trials)
    pictures = _write_figures(folder / "figures", arms, curve)
    write_page(folder / "report.html", "compare.html", pictures=pictures, measures=MEASURES, **plain(metrics))


def _headline(arms: dict[str, Arm], comparisons: Sequence[Row]) -> str:
    """The best by AUC and, for a job that finds things, the best at finding: AUC is blind to that."""
    first, leads = next(iter(arms.values())), []
    if first.levels:
        best = max(arms, key=lambda name: arms[name].auc().value)
        leads.append(f"Highest AUC per {first.unit}: {best}, {interval(arms[best].auc())}.")
        leads += _verdicts(best, "delong", first.unit, comparisons)
    if figure := next(iter(first.trials[0].by_patient), None):
        values = {
            name: np.mean([list(trial.by_patient[figure].values()) for trial in arm.trials])
            for name, arm in arms.items()
            if figure in arm.trials[0].by_patient
        }
        best = max(values, key=values.__getitem__)
        leads.append(f"Highest mean of the patients' {figure}: {best}, {values[best]:.3f}.")
        leads += _verdicts(best, "wilcoxon", figure, comparisons)
    return (
        " ".join(leads) or "Nothing could be measured: no object has a class, and no image is fully marked."
    )


def _verdicts(best: str, test: str, level: str, comparisons: Sequence[Row]) -> Iterator[str]:
    tests = [r for r in comparisons if (r["test"], r["level"]) == (test, level) and best in (r["a"], r["b"])]
    beaten = {row["b" if row["a"] == best else "a"]: row["p_holm"] < 0.05 for row in tests}
    for verdict, words in ((True, "is better than"), (False, "is not shown to be better than")):
        if names := [name for name, clear in beaten.items() if clear == verdict]:
            yield f"Paired over patients, it {words} {'; '.join(names)}."


def _write_tables(folder: Path, metrics: dict[str, Any], trials: Sequence[Trial]) -> None:
    tables = {
        "ablation": [
            {"recipe": name, "level": level, "parameters": found["parameters"], "seconds": found["seconds"]}
            | measures
            | found["figures"]
            for name, found in metrics["recipes"].items()
            for level, measures in (found["levels"] or {"": {}}).items()
        ],
        "comparisons": metrics["comparisons"],
        "learning-curve": metrics["learning_curve"],
        "predictions": [
            row | {"recipe": t.arm, "repeat": t.repeat}
            for t in trials
            if t.share == 1
            for row in next(iter(t.levels.values()))
        ],
    }
    for name, rows in tables.items():
        if flat := [_flatten(row) for row in rows]:
            write_csv(folder / f"{name}.csv", list(dict.fromkeys(key for row in flat for key in row)), flat)


def _flatten(row: Row) -> Row:
    flat: Row = {}
    for name, value in row.items():
        parts = value if isinstance(value, dict) else {"value": value}
        flat |= {
            name if part == "value" else f"{name}_{part}": v for part, v in parts.items() if part != "repeats"
        }
    return flat


def _write_figures(folder: Path, arms: dict[str, Arm], curve: Sequence[Row]) -> dict[str, str]:
    pooled = {name: arm.pooled(arm.unit) for name, arm in arms.items() if arm.levels}
    curves = {name: (truth, score) for name, (truth, _, score, _) in pooled.items()}
    drawn = {"roc": figures.roc(curves, title="ROC")} if curves else {}
    if curve:
        lines = {
            name: [(row["patients"], row["auc"]) for row in curve if row["recipe"] == name] for name in arms
        }
        drawn["learning-curve"] = learning_curve(lines)
    return {name: figures.save(figure, folder / name) for name, figure in drawn.items()}
