"""From a lesion network's logits to whether there is a lesion, and its grade."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes, is_healthy
from gynlens.runtime.decision import NO_CLASSES, Decision, Row, for_and_against

PRESENCE = Classes(("no lesion", "lesion"), ("lesion",))


class Rules(BaseModel):
    """A model has `grade`, or else a decision on the area of each grade or worse, or gives no grade."""

    presence: Decision | None = None
    grade: Decision | None = None
    areas: list[Decision] = []
    classes: list[str] = []  # Of `areas`.
    positive: list[str] = []

    @property
    def decision(self) -> Decision:
        """The one whose classes and thresholds the results show."""
        if not self.areas:
            return self.grade or self.presence or NO_CLASSES
        line = self.areas[self.classes.index(self.positive[0]) - 1]
        return line.model_copy(update={"classes": self.classes, "positive": self.positive})

    def judge(self, logits: np.ndarray, case: Case, strict: bool = True) -> tuple[Row, bool | None]:
        """The judgement, and whether to outline a lesion: None where the map alone must say."""
        present = self.presence.judge_case(for_and_against(logits[0]), case, strict) if self.presence else {}
        flagged = present["call"] == "lesion" if present else None
        if self.areas:
            row = self._by_areas(
                [
                    d.judge_case(for_and_against(z), case, strict)
                    for d, z in zip(self.areas, logits[1:], strict=True)
                ]
            )
        elif self.grade:
            row = self.grade.judge_case(logits[1:], case, strict)
        else:
            return present, flagged
        if present:
            row["lesion_score"] = present["score"]
        # Whoever is told to treat is shown where, and a cervix called normal shows no lesion.
        if row["call"] in self.decision.positive or (self.areas and row["call"] != self.classes[0]):
            return row, True
        return row, False if self.areas and is_healthy(row["call"]) else flagged

    def _by_areas(self, answers: Sequence[Row]) -> Row:
        """The worst grade whose area is reached. It implies the milder ones, so none contradicts another."""
        reached = [answer["score"] >= answer["threshold"] for answer in answers]
        grade = max((step for step, yes in enumerate(reached, 1) if yes), default=0)
        at_least = np.r_[1, np.maximum.accumulate([answer["score"] for answer in answers[::-1]])[::-1], 0]
        line = self.classes.index(self.positive[0])
        row = {key: value for key, value in answers[line - 1].items() if not key.startswith("p_")}
        row |= {"call": self.classes[grade], "score": float(at_least[line])}
        row |= {f"p_{name}": float(p) for name, p in zip(self.classes, -np.diff(at_least), strict=True)}
        return row | {f"{name}+": grade >= step for step, name in enumerate(self.classes) if step}


class Fitted(BaseModel):
    """What a lesion model holds besides its network."""

    paired: bool
    rules: Rules
    alone: Rules | None = None  # For a model of pairs, where there is only the later photograph.
    blob: tuple[float, float, float]  # The baseline's centre and radius, as shares of the sides.

    def rules_for(self, has_before: bool) -> Rules:
        return self.rules if has_before or not self.alone else self.alone
