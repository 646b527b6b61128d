"""Outline and grade one photograph, with the earlier one where that aligns."""

from pathlib import Path

import numpy as np

from gynlens.cohort.cases import Case
from gynlens.errors import RefusedError
from gynlens.images.photograph import SUFFIXES
from gynlens.report.pictures import write_jpeg, write_png
from gynlens.runtime.decision import Row
from gynlens.runtime.drift import CUES
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Model
from gynlens.runtime.runner import Screener
from gynlens.tasks.lesion.evidence import write_findings, write_mask
from gynlens.tasks.lesion.findings import onto_view, outlined
from gynlens.tasks.lesion.judging import Fitted
from gynlens.tasks.lesion.pixels import USED, prepare
from gynlens.tasks.lesion.recipe import JobRecipe


class JobScreener(Screener):
    suffixes = SUFFIXES
    template = "screening-lesion.html"

    def __init__(self, model: Model, mpp: float | None) -> None:
        self.settings = JobRecipe(**model.manifest.recipe).image
        self.fitted = Fitted(**model.manifest.fitted)
        self.decision = self.fitted.rules.decision
        self.gate = model.gate()
        self.engine = model.engine(
            "outliner", (1, *self.settings.shape[::-1], 6 if self.fitted.paired else 3)
        )

    def __call__(self, case: Case, folder: Path, name: str) -> Row:
        found = prepare(case, self.settings, self.fitted.paired)
        photograph, has_before = found.photograph, found.before is not None
        if 4 * min(photograph.size) < min(self.settings.shape):
            raise RefusedError(
                "too small: {} x {}, for a model of {} px".format(*photograph.size, self.settings.size)
            )
        if self.settings.before == "required" and not has_before:
            raise RefusedError(f"This model needs an aligned before photograph: {found.unpaired}")
        outputs = self.engine(found.pixels[None])
        cues = self.gate.admit(measure_quality(found.as_taken), outputs["embedding"][0])
        row, flagged = self.fitted.rules_for(has_before).judge(outputs["logits"][0], case)
        log_odds = onto_view(outputs["maps"][0, 0], photograph, self.settings)
        shown = outlined(log_odds, flagged)
        row |= {"used": USED[has_before], "unpaired": found.unpaired, CUES: cues}
        row |= write_mask(folder, name, shown, photograph.size) | write_findings(
            folder, name, shown, photograph
        )
        if found.before is not None:
            row["aligned"] = f"pictures/{name}-before.jpg"
            write_jpeg(folder / row["aligned"], found.before)
        if row["lesions"]:
            row["chance_map"] = f"pictures/{name}-chance.png"
            chance = 255 / (1 + np.exp(-log_odds[1::3, 1::3]))
            write_png(folder / row["chance_map"], chance.astype(np.uint8))
        return row
