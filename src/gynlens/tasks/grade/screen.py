"""Grade one photograph, and draw its heat map."""

from pathlib import Path

from gynlens.cohort.cases import Case
from gynlens.errors import RefusedError
from gynlens.images.photograph import SUFFIXES
from gynlens.report.pictures import overlay, thumbnail, write_jpeg
from gynlens.runtime.decision import Row
from gynlens.runtime.drift import CUES
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Model
from gynlens.runtime.runner import Screener
from gynlens.tasks.grade.pixels import prepare

_HEAT_MAP_SIDE = 320


class JobScreener(Screener):
    suffixes = SUFFIXES
    template = "screening-grade.html"

    def __init__(self, model: Model, mpp: float | None) -> None:
        self.size, self.fit = model.manifest.fitted["size"], model.manifest.recipe["image"]["fit"]
        self.decision = model.manifest.decision
        self.gate = model.gate()
        self.engine = model.engine("classifier", (1, self.size, self.size, 3))

    def __call__(self, case: Case, folder: Path, name: str) -> Row:
        pixels, view = prepare(case.path, self.size, self.fit)
        if 4 * min(view.shape[:2]) < self.size:
            raise RefusedError(f"too small: {view.shape[1]} x {view.shape[0]}, for a model of {self.size} px")
        outputs = self.engine(pixels[None])
        cues = self.gate.admit(measure_quality(pixels), outputs["embedding"][0])
        row = self.decision.judge_case(outputs["logits"][0], case) | {CUES: cues}
        maps, positive = outputs["maps"][0], self.decision.is_positive
        heat = maps[positive].mean(axis=0) - maps[~positive].mean(axis=0)
        row["heatmap"] = f"heatmaps/{name}.jpg"
        picture = overlay(
            thumbnail(view, _HEAT_MAP_SIDE),
            heat,
            strength=0.4 + 0.6 * row["image_score" if self.decision.clinical else "score"],
        )
        write_jpeg(folder / row["heatmap"], picture)
        return row
