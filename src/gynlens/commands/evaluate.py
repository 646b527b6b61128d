"""Measure and compare models and readers on a table of truths, scores and calls."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gynlens.cohort.labels import split_names
from gynlens.evaluation import summary
from gynlens.evaluation.options import Options, column_names
from gynlens.evaluation.reading import read_study
from gynlens.evaluation.study import Study
from gynlens.evaluation.tables import write_tables
from gynlens.files import digest, plain, write_json
from gynlens.output import claim
from gynlens.report.page import write_page

_METRICS = "metrics.json"


@dataclass(frozen=True)
class Evaluation:
    """A finished evaluation. `metrics` is the content of metrics.json."""

    folder: Path
    metrics: dict[str, Any]

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    @property
    def summary(self) -> str:
        warnings = [f"Warning: {warning}" for warning in self.metrics["warnings"]]
        return "\n".join([*summary.question(self.metrics), *summary.raters(self.metrics), *warnings])


def evaluate(
    table: str | Path,
    output: str | Path,
    *,
    truth: str = "truth",
    positive: Sequence[str] = (),
    score: Sequence[str] = (),
    reader: Sequence[str] = (),
    by: Sequence[str] = (),
    threshold: float | Mapping[str, float] | None = None,
    classes: Sequence[str] = (),
    tier: Mapping[str, Sequence[str]] | None = None,
    patient: str | None = None,
    prevalence: float | None = None,
) -> Evaluation:
    """Write metrics.json, report.html, tables and figures to `output`.

    `score` columns hold numbers that rise with risk, and `reader` columns hold labels. `threshold` turns all
    scores, or those that it names, into calls. `by` names columns of subgroups, `tier` groups of readers, and
    `patient` the column of ids if it has another name. `classes` run from mildest to worst. PPV and NPV are
    also given at `prevalence`. A table from `train` or `screen` needs none of these.
    """
    path = Path(table)
    tiers = {name: column_names(members) for name, members in (tier or {}).items()}
    options = Options(
        truth=truth,
        positive=split_names(positive),
        classes=split_names(classes),
        scores=column_names(score),
        readers=column_names([*column_names(reader), *(name for names in tiers.values() for name in names)]),
        tiers=tiers,
        by=column_names(by),
        patient=patient,
        threshold=threshold,
        prevalence=prevalence,
    )
    study = read_study(path, options)
    with claim(Path(output), "evaluate", {"table": digest(path)} | asdict(options)) as folder:
        if not folder.finished:
            _write(study, prevalence, path.name, folder.path)
            folder.finish()
        return Evaluation(folder.path, json.loads((folder.path / _METRICS).read_bytes()))


def _write(study: Study, prevalence: float | None, source: str, folder: Path) -> None:
    # These are slow to import, and a table that is refused should not wait for them.
    from gynlens.evaluation.findings import find
    from gynlens.evaluation.plots import draw
    from gynlens.report.figures import save

    findings = find(study, prevalence)
    metrics = plain(findings)
    write_json(folder / _METRICS, metrics)
    write_tables(folder / "tables", metrics)
    pictures = {name: save(figure, folder / "figures" / name) for name, figure in draw(study, findings)}
    write_page(
        folder / "report.html",
        "evaluate.html",
        source=source,
        question=summary.question(metrics),
        headlines=summary.raters(metrics),
        figures=pictures,
        **metrics,
    )
