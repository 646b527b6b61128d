"""From the logits of a scan's patches to their risks, and to its call."""

from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from gynlens.errors import RefusedError
from gynlens.runtime.decision import Decision, Row, for_and_against
from gynlens.tasks.oct.pixels import LEAST_JUDGED, Geometry
from gynlens.tasks.oct.voting import Cross, best_cross


class Verdict(NamedTuple):
    row: Row
    risks: np.ndarray  # Frames x windows; NaN where not judged.
    cross: Cross


class Rules(BaseModel):
    """`risk` calibrates the odds of the positive classes, which moves no cross."""

    classes: list[str]
    positive: list[str]
    risk: Decision
    vote_calibrated: bool
    vote_threshold: float

    @property
    def decision(self) -> Decision:
        return self.risk.model_copy(update={"classes": self.classes, "positive": self.positive})

    def chances(self, logits: np.ndarray, calibrated: bool = True) -> np.ndarray:
        is_positive = self.decision.is_positive
        odds = for_and_against(log_odds(logits, is_positive))
        sides = self.risk.probabilities(odds) if calibrated else _softmax(odds)
        return np.concatenate(
            [_softmax(logits[..., is_positive == at]) * sides[..., [at]] for at in (0, 1)], -1
        )

    def judge(self, logits: np.ndarray, judged: np.ndarray) -> Verdict:
        decision, is_patch = self.decision, judged.size == 1
        chances = self.chances(logits, is_patch or self.vote_calibrated)
        risks = np.where(judged, decision.scores(chances), np.nan)
        if is_patch:
            return Verdict(decision.judge(chances[0, 0]), risks, Cross(risks.item(), (0, 0), [(0, 0)]))
        cross = best_cross(risks)
        if cross.level < 0 or (cross.level < self.vote_threshold and judged.mean() < LEAST_JUDGED):
            raise RefusedError(f"only {judged.sum()} of {judged.size} patches could be judged")
        levels = np.array(
            [best_cross(np.where(judged, own, np.nan)).level for own in chances.transpose(2, 0, 1)]
        )
        low = _worst_first(levels[~decision.is_positive]) * (1 - cross.level)
        high = _worst_first(levels[decision.is_positive] / max(cross.level, 1e-12)) * cross.level
        return Verdict(decision.judge(np.r_[low, high], self.vote_threshold), risks, cross)


class Fitted(BaseModel):
    """What an OCT model holds besides its network."""

    geometry: Geometry
    rules: Rules


def log_odds(logits: np.ndarray, is_positive: np.ndarray) -> np.ndarray:
    above, below = (
        np.logaddexp.reduce(logits[..., side].astype(float), -1) for side in (is_positive, ~is_positive)
    )
    return above - below


def _softmax(logits: np.ndarray) -> np.ndarray:
    return np.exp(logits - np.logaddexp.reduce(logits.astype(float), -1, keepdims=True))


def _worst_first(levels: np.ndarray) -> np.ndarray:
    """Shares for one side's classes. A volume is named for the worst that makes a cross of its own."""
    left = np.cumprod(1 - levels[:0:-1].clip(0, 1))[::-1]
    return np.diff(np.r_[0, left, 1])
