"""Screen one slide or field."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gynlens.cohort.cases import Case
from gynlens.errors import RefusedError
from gynlens.images.slide import SUFFIXES, Slide, one_per_slide
from gynlens.parallel import threaded
from gynlens.report.pictures import write_jpeg
from gynlens.runtime.decision import Row
from gynlens.runtime.drift import CUES
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Model
from gynlens.runtime.runner import Screener
from gynlens.tasks.cytology import evidence
from gynlens.tasks.cytology.finding import Found, Search, find
from gynlens.tasks.cytology.judging import batch_shape, classify, object_probabilities, slide_logits
from gynlens.tasks.cytology.layout import Layout, Rule
from gynlens.tasks.cytology.pixels import crop, open_case
from gynlens.tasks.cytology.preparation import Preparation, look_of
from gynlens.tasks.cytology.recipe import Classifier, JobRecipe

_GATE_SAMPLE = 48
_COARSEST = 2.5  # A slide's pixels may be this many times the size of those that the model needs.


class Examined(NamedTuple):
    search: Search
    probabilities: np.ndarray
    judged: list[Row]  # For each object; empty rows where the model has no classifier.
    cues: np.ndarray


def gate_crops(recipe: JobRecipe, classifies: bool) -> Classifier:
    """How to cut the crops that the gate sees: through the classifier or, failing one, the finder."""
    tile_sized = {"size": recipe.finder.side, "masked": False}
    return recipe.classifier if classifies else recipe.classifier.model_copy(update=tile_sized)


class JobScreener(Screener):
    suffixes = SUFFIXES
    threads = 1  # A slide's own tiles and crops fill the cores.
    template = "screening-cytology.html"

    def __init__(self, model: Model, mpp: float | None) -> None:
        manifest, self.mpp = model.manifest, mpp
        self.recipe = JobRecipe(**manifest.recipe)
        self.layout = Layout(**manifest.fitted["layout"])
        self.rule = Rule(**manifest.fitted["rule"]) if manifest.fitted["rule"] else None
        preparation = manifest.fitted.get("preparation")
        self.preparation = Preparation(**preparation) if preparation else None
        self.per_object = manifest.decision
        self.decision = self.rule.decision if self.rule else self.per_object
        side = self.recipe.finder.side
        shapes = {"finder": (1, side, side, 3), "classifier": batch_shape(self.recipe.classifier)}
        engines = {name: model.engine(name, shapes[name]) for name in manifest.networks}
        self.finder, self.classifier = engines.get("finder"), engines.get("classifier")
        self.gate = model.gate()

    def select(self, cases: Sequence[Case]) -> Sequence[Case]:
        """A slide is screened once, though it be several files, or have a row for each marked point."""
        slides = set(one_per_slide([case.path for case in cases if case.row is None]))
        chosen: dict[object, Case] = {}
        for case in sorted(cases, key=lambda case: bool(case.columns.get("x"))):
            if case.columns.get("x"):
                kept = {name: case.columns[name] for name in ("site", "mpp") if name in case.columns}
                case = replace(case, label="", columns=kept)
            if case.row is not None or case.path in slides:
                chosen.setdefault((case.patient, case.visit, case.path), case)
        return list(chosen.values())

    def __call__(self, case: Case, folder: Path, name: str) -> Row:
        with open_case(case, self.mpp) as slide:
            search, probabilities, judged, cues = self.examine(slide)
            shapes = [item.shape for item in search.objects]
            objects = sorted(zip(shapes, judged, strict=True), key=lambda pair: -pair[1].get("score", 0))
            row: Row = (
                self._call(slide, search, probabilities) | self._counts(search, judged) | {"mpp": slide.mpp}
            )
            row["reason"] = " ".join(filter(None, [str(row.get("reason", "")), slide.note]))
            return row | self._write(slide, objects, folder, name) | {CUES: cues}

    def examine(self, slide: Slide) -> Examined:
        needed = max(
            self.layout.mpp, self.layout.classifier_mpp if self.classifier else self.layout.finder_mpp
        )
        if slide.mpp > _COARSEST * needed:
            raise RefusedError(f"too coarse: {slide.mpp:.3g} um a pixel, for a model of {needed:.3g}")
        if slide.whole and self.layout.kind == "images":
            raise RefusedError("This model classifies cut-out objects. It cannot find them on a slide.")
        if self.preparation and (look := look_of(slide)) and (objection := self.preparation.objection(look)):
            raise RefusedError(objection)
        search = find(slide, self.finder, self.recipe.finder, self.layout)
        if not search.objects:
            reason = f"inadequate: no {self.layout.kind} were found"
            if search.dropped:
                reason += f"; {search.dropped} of {search.tiles} tiles were passed over as glass"
            raise RefusedError(reason)
        if max(item.certainty for item in search.objects) < 0.5:
            raise RefusedError(f"inadequate: none of {len(search.objects)} finds is plainly a cell")
        cues, logits = self._admit(slide, search.objects)
        if not self.classifier:
            return Examined(search, np.empty(0), [{} for _ in search.objects], cues)
        if len(logits) < len(search.objects):  # Else the gate has had them all classified.
            logits = classify(slide, search.objects, self.classifier, self.recipe.classifier, self.layout)
        probabilities = object_probabilities(search.objects, logits, self.per_object)
        return Examined(search, probabilities, [self.per_object.judge(row) for row in probabilities], cues)

    def _admit(self, slide: Slide, objects: Sequence[Found]) -> tuple[np.ndarray, np.ndarray]:
        """Refuse the slide if the gate objects to most of a sample. Returns the sample's cues and logits."""
        network, settings = self.classifier or self.finder, gate_crops(self.recipe, bool(self.classifier))
        assert network
        shape = batch_shape(settings) if self.classifier else (1, settings.size, settings.size, 3)
        sample = objects[:: -(-len(objects) // _GATE_SAMPLE)]
        crops = [crop(slide, item.shape, settings, self.layout) for item in sample]
        batches = (
            np.resize(crops[first : first + shape[0]], shape) for first in range(0, len(crops), shape[0])
        )
        found = list(threaded(network, batches))
        embeddings, logits = (
            np.concatenate([outputs[name] for outputs in found])[: len(crops)]
            for name in ("embedding", "logits")
        )
        qualities = list(map(measure_quality, crops))
        objections = map(self.gate.objection, qualities, embeddings)
        kinds = Counter(objection.partition(":")[0] for objection in objections if objection)
        if 2 * kinds.total() > len(sample):
            raise RefusedError(
                f"{kinds.most_common(1)[0][0]}: {kinds.total()} of {len(sample)} objects checked"
            )
        return np.median(list(map(self.gate.cues, qualities, embeddings)), axis=0), logits

    def _call(self, slide: Slide, search: Search, probabilities: np.ndarray) -> Row:
        kind, count = self.layout.kind, len(search.objects)
        least = self.recipe.adequacy.least(kind, slide.whole)
        if count < least:  # Its objects are still written: one may be plainly abnormal.
            return {
                "status": "refused",
                "reason": f"inadequate: {count} {kind} found, and {least} are needed.",
            }
        if kind == "images":
            return self.per_object.judge(probabilities[0])
        if not self.rule:
            return {}
        if slide.whole != self.rule.whole:
            fitted = "whole slides" if self.rule.whole else "single fields"
            return {"reason": f"No call: the model's rule was fitted on {fitted}."}
        return self.decision.judge(
            self.decision.probabilities(slide_logits(probabilities, self.decision.is_positive))
        )

    def _counts(self, search: Search, judged: Sequence[Row]) -> Row:
        counts: Row = {"objects_found": len(judged), "tiles": search.tiles, "tiles_dropped": search.dropped}
        if not self.classifier:
            return counts
        calls = Counter(row["call"] for row in judged)
        counts["objects_positive"] = sum(calls[name] for name in self.per_object.positive)
        counts["worst_object"] = max(row["score"] for row in judged)
        return counts | {f"n_{name}": calls[name] for name in self.per_object.classes}

    def _write(self, slide: Slide, objects: evidence.Judged, folder: Path, name: str) -> Row:
        files = {
            "objects": f"objects/{name}.geojson",
            "gallery": f"pictures/{name}-gallery.jpg",
            "overview": f"pictures/{name}-overview.jpg",
        }
        positive = self.per_object.positive
        evidence.write_geojson(folder / files["objects"], objects, positive, slide.mpp)
        write_jpeg(folder / files["gallery"], evidence.gallery(slide, objects, positive))
        write_jpeg(folder / files["overview"], evidence.overview(slide, objects, positive))
        return files
