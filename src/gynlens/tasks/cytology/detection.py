"""How well found objects match marked ones, with no marks given to the model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import shapely

from gynlens.cohort.labels import Classes
from gynlens.runtime.decision import Row
from gynlens.stats.estimate import mean, patient_index
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.reading import Mark
from gynlens.tasks.cytology.recipe import JobRecipe
from gynlens.tasks.cytology.scales import shape_of

TOLERANCE = 6.25  # Micrometres between centres; for a large clump, half its width.
_BUDGETS = (0.25, 0.5, 1, 2, 4, 8)


@dataclass(frozen=True)
class Attempt:
    """What a model that never saw the patient found on one image."""

    marks: list[Mark]
    shapes: list[shapely.Geometry]
    judged: list[Row]  # For each shape; empty rows where there is no classifier.


class Detection(NamedTuple):
    metrics: dict[str, Any]
    by_patient: dict[str, dict[str, float]]


def match(
    marked: Sequence[shapely.Geometry], found: Sequence[shapely.Geometry], tolerance: float
) -> np.ndarray:
    """For each mark, the position of its find, or -1. Earlier finds choose first, and each takes one mark."""
    taken = np.full(len(marked), -1)
    if len(marked) and len(found):
        centres, spots = shapely.centroid(marked), shapely.centroid(found)
        reach = np.maximum(tolerance, np.sqrt(shapely.area(marked)) / 2)
        marks, finds = shapely.STRtree(spots).query(centres, "dwithin", reach)
        used = set()
        for pair in np.lexsort((shapely.distance(centres[marks], spots[finds]), finds)):
            if taken[marks[pair]] < 0 and finds[pair] not in used:
                taken[marks[pair]] = finds[pair]
                used.add(finds[pair])
    return taken


def measure_detection(
    attempts: Sequence[Attempt], recipe: JobRecipe, layout: Layout, classes: Classes
) -> Detection:
    """Measured only where every object is marked. Elsewhere a find may be right and merely unmarked."""
    tallies = [_tally(attempt, recipe, classes) for attempt in attempts if attempt.marks[0].source.complete]
    if not tallies or layout.kind not in ("cells", "clumps"):
        return Detection({}, {})

    def pooled(name: str) -> np.ndarray:
        return np.concatenate([np.asarray(tally[name], float) for tally in tallies])

    def share(name: str) -> Any:
        patients = [tally["patient"] for tally in tallies for _ in tally[name]]
        return mean(pooled(name), patient_index(patients, len(patients)))

    found = {"kind": layout.kind, "images": len(tallies), "found": share("found")}
    figures = {"Found": found["found"].value}
    words = [f"{figures['Found']:.0%} of marked {layout.kind} found"]
    if layout.kind == "clumps":
        figures["Dice"] = found["dice"] = 2 * pooled("overlap").sum() / max(pooled("areas").sum(), 1e-9)
        words.append(f"Dice {figures['Dice']:.3f}")
    if len(pooled("caught")):
        found |= {"caught": share("caught"), "false_alarms": pooled("alarmed").sum() / len(tallies)}
        found |= _curve(pooled("hit_scores"), pooled("alarm_scores"), len(tallies))
        figures |= {"Caught": found["caught"].value, "False alarms": found["false_alarms"]}
        words.append(
            f"{figures['Caught']:.0%} of positive ones found and called so, "
            f"with {found['false_alarms']:.1f} false alarms an image"
        )
    metrics = {"detection": found, "headline_figures": figures, "finding": "; ".join(words)}
    return Detection(metrics, {name: own for name, own in _by_patient(tallies).items() if name in figures})


def _by_patient(tallies: Sequence[dict[str, Any]]) -> dict[str, dict[str, float]]:
    ratios = {
        "Dice": lambda tally: (2 * sum(tally["overlap"]), sum(tally["areas"])),
        "Found": lambda tally: (sum(tally["found"]), len(tally["found"])),
        "Caught": lambda tally: (sum(tally["caught"]), len(tally["caught"])),
        "False alarms": lambda tally: (sum(tally["alarmed"]), 1),
    }
    sums: dict[str, dict[str, np.ndarray]] = {name: defaultdict(lambda: np.zeros(2)) for name in ratios}
    for tally, (name, ratio) in product(tallies, ratios.items()):
        sums[name][tally["patient"]] += ratio(tally)
    return {name: {who: a / b for who, (a, b) in own.items() if b} for name, own in sums.items()}


def _tally(attempt: Attempt, recipe: JobRecipe, classes: Classes) -> dict[str, Any]:
    source = attempt.marks[0].source
    area = shapely.union_all(source.complete) - shapely.union_all(source.ignored)
    marks = [mark for mark in attempt.marks if mark.shape is not None and area.intersects(mark.shape)]
    finds = [pair for pair in zip(attempt.shapes, attempt.judged, strict=True) if area.intersects(pair[0])]
    finds.sort(key=lambda pair: -pair[1].get("score", 0))
    shapes, tolerance = [shape for shape, _ in finds], TOLERANCE / source.mpp
    # One more entry, which the -1 of an unmatched mark picks.
    scores = np.array([*(row.get("score", 0) for _, row in finds), -1])
    called = np.array([*(row.get("call") in classes.positive for _, row in finds), False])
    hits = match([mark.shape for mark in marks if mark.label in classes.positive], shapes, tolerance)
    unlabelled = match([mark.shape for mark in marks if not mark.label], shapes, tolerance)
    alarms = np.setdiff1d(np.arange(len(finds)), [*hits, *unlabelled])
    truth = shapely.union_all([shape_of(mark, recipe) for mark in marks]) & area
    outlined = shapely.union_all(shapes) & area
    return {
        "patient": attempt.marks[0].patient,
        "found": match([mark.shape for mark in marks], shapes, tolerance) >= 0,
        "caught": called[hits],
        "alarmed": called[alarms],
        "hit_scores": scores[hits],
        "alarm_scores": scores[alarms],
        "overlap": [(truth & outlined).area],
        "areas": [truth.area + outlined.area],
    }


def _curve(hits: np.ndarray, alarms: np.ndarray, images: int) -> dict[str, Any]:
    """Sensitivity against false alarms an image, as the threshold falls."""
    alarms, hits = np.r_[np.sort(alarms)[::-1], 0], np.sort(hits)
    # At position k, the share caught with k alarms allowed.
    caught = np.asarray(1 - np.searchsorted(hits, alarms, "right") / len(hits))
    steps = np.unique(np.geomspace(1, len(alarms), 150).round().astype(int)) - 1
    return {
        "curve": {"false_alarms": steps / images, "sensitivity": caught[steps]},
        "sensitivity_at": {str(b): caught[min(int(b * images), len(caught) - 1)] for b in _BUDGETS},
    }
