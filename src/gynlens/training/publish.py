"""Turn a job's outcome into the files of a run: the model's manifest and card, tables, metrics and report."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from gynlens import tasks
from gynlens.cohort.audit import Audit
from gynlens.files import digest, write_json
from gynlens.output import FORMAT_VERSION
from gynlens.report import figures
from gynlens.report.page import interval, write_page
from gynlens.runtime.model import Manifest, write_manifest
from gynlens.runtime.results import write_patients, write_results
from gynlens.runtime.seen import Seen
from gynlens.training.design import NEVER_VALIDATED
from gynlens.training.study import Exported, Study, Validation
from gynlens.training.validation import Scored, chance_warnings, headline

Scores = dict[str, Scored]
_UNKNOWN_PAST = (
    "This model was fine-tuned from one whose patients are not known here. "
    "If this cohort holds any of them, its validation is too good."
)
_COVARIATES_ONLY = (
    "The image alone was not shown to be better than chance. Do not rely on a call made without covariates."
)
_SYNTHETIC = "This model was trained on synthetic images. Its figures say nothing of clinical accuracy."


def summarise(
    study: Study, outcome: Validation, exported: Exported, levels: Scores, findings: Audit
) -> dict[str, Any]:
    """The contents of metrics.json."""
    measured = {level: scored.metrics() for level, scored in levels.items()}
    folds = study.fold_count
    test = f"{folds}-fold validation by patient" if folds > 1 else "one validation split by patient"
    if study.recipe.folds == "loo":
        test = "leave-one-patient-out validation"
    validated = [case for case, fold in zip(study.cases, study.folds, strict=True) if fold != NEVER_VALIDATED]
    figures = headline(measured, outcome.metrics.get("finding", ""))
    summary: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "job": study.recipe.job,
        **outcome.decision.model_dump(include={"classes", "positive", "threshold", "patient_threshold"}),
        "thresholds": {"image": outcome.decision.threshold, "patient": outcome.decision.patient_threshold},
        "headline": f"{figures}, in {test} ({len({case.patient for case in validated})} patients).",
        "warnings": chance_warnings(measured, test) + outcome.warnings + _cautions(study),
        "cohort": {
            "cases": len(study.cases),
            "patients": len({case.patient for case in study.cases}),
            "folds": folds,
            "never_validated": len(study.cases) - len(validated),
        },
        "validation": measured,
        "holdout": None,
        "audit": [asdict(finding) for finding in findings.findings],
        "parameters": outcome.parameters,
        "precision": {name: network.precision for name, network in exported.networks.items()},
        "recipe": _without_paths(study.recipe.model_dump()),
        "seed": study.seed,
    }
    if clinical := outcome.decision.clinical:
        alone = outcome.metrics["covariates"]["validation"]["patient"]
        summary["headline"] += (
            f" That is with {', '.join(study.recipe.covariates)}. Per patient, the image alone has AUC "
            f"{interval(alone['image']['auc'])}, "
            f"and the covariates alone {interval(alone['covariates']['auc'])}."
        )
        summary["thresholds"] = {"image": clinical.threshold, "patient": clinical.patient_threshold} | {
            f"{level} without covariates": value for level, value in summary["thresholds"].items()
        }
        if alone["image"]["auc"].low <= 0.5:
            summary["warnings"].append(_COVARIATES_ONLY)
    return summary | outcome.metrics | exported.metrics


def _cautions(study: Study) -> list[str]:
    unknown_past = study.start is not None and Seen.beside(study.start.folder) is None
    return [_UNKNOWN_PAST] * unknown_past + [_SYNTHETIC] * study.recipe.synthetic


def add_holdout(metrics: dict[str, Any], levels: Scores, extra: dict[str, Any]) -> None:
    measured = {level: scored.metrics() for level, scored in levels.items()}
    metrics |= {"holdout": measured} | {f"holdout_{name}": value for name, value in extra.items()}
    metrics["headline"] += f" Held-out patients: {headline(measured, extra.get('finding', ''))}."
    metrics["warnings"] += chance_warnings(measured, "the held-out test")
    if not measured and not extra:
        metrics["warnings"].append("The model could judge none of the held-out cases.")


def write_model(folder: Path, outcome: Validation, exported: Exported, metrics: dict[str, Any]) -> None:
    """The manifest comes last: a folder without one is not a model."""
    write_page(folder / "README.md", "model-card.md", **metrics)
    manifest = Manifest(
        **{key: metrics[key] for key in ("job", "recipe", "headline", "warnings")},
        fitted=outcome.fitted | exported.fitted,
        decision=outcome.decision,
        networks=exported.networks,
        files={f.name: digest(f) for f in sorted(folder.glob("[!.]*")) if f.suffix not in (".json", ".md")},
    )
    write_manifest(folder, manifest.model_dump())


def write_run(
    run: Path, outcome: Validation, metrics: dict[str, Any], validation: Scores, holdout: Scores
) -> None:
    for position, (level, rows) in enumerate(outcome.levels.items()):
        write = write_patients if level == "patient" else write_results
        write(run / (f"validation-{level}s.csv" if position else "validation.csv"), rows, outcome.decision)
    write_json(run / "metrics.json", metrics)
    pictures = {"validation": _figures(validation), "holdout": _figures(holdout)}
    page = tasks.trainer(metrics["job"]).report(metrics)
    write_page(run / "report.html", figures=pictures, **page, **metrics)


def _figures(levels: Scores) -> dict[str, str]:
    """Each figure as a data URI, by its title."""
    drawn = {}
    for level, scored in levels.items():
        truth, call, score = scored.question(scored.classes.positive)
        curve = {"Model": (truth, score)}
        if truth.any() and not truth.all():
            point = {"At its threshold": (call[truth].mean(), 1 - call[~truth].mean())}
            drawn[f"ROC per {level}"] = figures.roc(curve, point, f"ROC per {level}")
        title = f"Calls per {level}"
        drawn[title] = figures.confusion_matrix(scored.confusion, scored.classes.names, title)
        drawn[f"Calibration per {level}"] = figures.calibration(curve, f"Calibration per {level}")
    return {title: figures.embed(figure) for title, figure in drawn.items()}


def _without_paths(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_paths(value) if isinstance(value, dict) else "" if key == "weights" else value
        for key, value in settings.items()
    }
