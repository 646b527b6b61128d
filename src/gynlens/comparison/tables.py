"""The ablation table, the tests between recipes and the learning curve, from finished trials."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from scipy.stats import rankdata

from gynlens.cohort.labels import Classes
from gynlens.comparison.trials import Trial
from gynlens.runtime.decision import Row
from gynlens.stats import comparison
from gynlens.stats.estimate import UNDEFINED, Estimate
from gynlens.stats.rater import measure
from gynlens.training.validation import Scored, score_levels

MEASURES = ("auc", "accuracy", "sensitivity", "specificity", "ppv", "npv", "f1")
_PAIRED = ("delong", "mcnemar")


@dataclass(frozen=True)
class Arm:
    """One recipe's repeats, scored at each level."""

    trials: list[Trial]
    levels: dict[str, list[Scored]]

    @classmethod
    def of(cls, trials: Sequence[Trial], classes: Classes, group_of: dict[str, int]) -> "Arm":
        scored = [score_levels(trial.levels, classes, group_of) for trial in trials]
        levels = [level for level in scored[0] if all(level in repeat for repeat in scored)]
        return cls(list(trials), {level: [repeat[level] for repeat in scored] for level in levels})

    @property
    def unit(self) -> str:
        """The finest level, which is the headline's."""
        return next(iter(self.levels))

    def pooled(self, level: str) -> list[np.ndarray]:
        """Truth, call, score and patient of all repeats, end to end rather than as an ensemble.

        Scores become ranks within their repeat. Else two repeats' calibrations would be compared with
        each other, and the pooled AUC would fall below that of each.
        """
        parts = []
        for scored in self.levels[level]:
            truth, call, score = scored.question(scored.classes.positive)
            parts.append((truth, call, rankdata(score), scored.groups))
        return [np.concatenate(column) for column in zip(*parts, strict=True)]

    def repeats(self, level: str) -> dict[str, list[float]]:
        found = [measure(*scored.question(scored.classes.positive)) for scored in self.levels[level]]
        return {name: [measures[name].value for measures in found] for name in MEASURES}

    def auc(self, level: str = "") -> Estimate:
        truth, _, score, patients = self.pooled(level or self.unit)
        return measure(truth, score=score, patients=patients)["auc"]


def summarise(arm: Arm) -> dict[str, Any]:
    figures = [trial.metrics.get("headline_figures", {}) for trial in arm.trials]
    for found, scored in zip(figures, arm.levels[arm.unit] if arm.levels else (), strict=False):
        if len(scored.classes.names) > 2:
            found["Exact class"] = np.mean(scored.truth == scored.call)
    return {
        "parameters": arm.trials[0].parameters,
        "seconds": np.median([trial.seconds for trial in arm.trials if trial.seconds] or math.nan),
        "figures": {name: _spread([found[name] for found in figures]) for name in figures[0]},
        "levels": {
            level: {name: _spread(values) for name, values in arm.repeats(level).items()}
            | {"pooled_auc": arm.auc(level)}
            for level in arm.levels
        },
    }


def compare_arms(arms: dict[str, Arm]) -> list[Row]:
    """Every pair, by every test. Holm's correction runs over the pairs, within one test and level."""
    rows: list[Row] = [
        {"a": a, "b": b, "level": level, "test": test, "paired": test in _PAIRED, "difference": gap, "p": p}
        for a, b in combinations(arms, 2)
        for level in arms[a].levels
        if level in arms[b].levels
        for test, (gap, p) in _tests(arms[a], arms[b], level).items()
    ]
    rows += [
        {"a": a, "b": b, "level": name, "test": "wilcoxon", "paired": True}
        | _by_patient(arms[a], arms[b], name)
        for a, b in combinations(arms, 2)
        for name in arms[a].trials[0].by_patient
        if name in arms[b].trials[0].by_patient
    ]
    rows += [
        {"a": a, "b": b, "level": name, "test": "welch", "paired": False}
        | _over_repeats(arms[a], arms[b], name)
        for a, b in combinations(arms, 2)
        for name in arms[a].trials[0].by_patient
        if name in arms[b].trials[0].by_patient
    ]
    for family in {(row["level"], row["test"]) for row in rows}:
        members = [row for row in rows if (row["level"], row["test"]) == family]
        for row, corrected in zip(members, comparison.holm([row["p"] for row in members]), strict=True):
            row["p_holm"] = corrected
    return rows


def _tests(a: Arm, b: Arm, level: str) -> dict[str, tuple[Estimate, float]]:
    truth, call_a, score_a, patients = a.pooled(level)
    _, call_b, score_b, others = b.pooled(level)
    if not np.array_equal(patients, others):  # As when one recipe refuses a slide that the other calls.
        return dict.fromkeys(_PAIRED, (UNDEFINED, math.nan))
    right_a, right_b = call_a == truth, call_b == truth
    aucs = [arm.repeats(level)["auc"] for arm in (a, b)]
    auc_gap, accuracy_gap = (
        Estimate(float(np.mean(aucs[0]) - np.mean(aucs[1]))),
        Estimate(right_a.mean() - right_b.mean()),
    )
    once = len(a.levels[level][0].truth)  # Counting each case once for every repeat would inflate the z-test.
    return {
        "delong": comparison.delong(truth, score_a, score_b, patients),
        "mcnemar": (accuracy_gap, comparison.mcnemar(truth, call_a, call_b, patients)),
        "welch": (auc_gap, comparison.welch(*aucs)),
        "mann_whitney": (auc_gap, comparison.mann_whitney(*aucs)),
        "z": (
            Estimate(right_a[:once].mean() - right_b[:once].mean()),
            comparison.two_proportions(right_a[:once], right_b[:once]),
        ),
    }


def _by_patient(a: Arm, b: Arm, name: str) -> Row:
    """A figure such as Dice, averaged over the repeats for each patient, and then paired."""
    found = [[trial.by_patient[name] for trial in arm.trials] for arm in (a, b)]
    patients = sorted(set.intersection(*(set(own) for arm in found for own in arm)))
    first, second = (np.mean([[own[who] for who in patients] for own in arm], axis=0) for arm in found)
    return {"difference": Estimate(float((first - second).mean())), "p": comparison.wilcoxon(first, second)}


def _over_repeats(a: Arm, b: Arm, name: str) -> Row:
    first, second = ([trial.metrics["headline_figures"][name] for trial in arm.trials] for arm in (a, b))
    return {
        "difference": Estimate(float(np.mean(first) - np.mean(second))),
        "p": comparison.welch(first, second),
    }


def _spread(values: Sequence[float]) -> dict[str, Any]:
    numbers = np.array(values, dtype=float)
    return {
        "mean": numbers.mean(),
        "sd": numbers.std(ddof=1) if len(numbers) > 1 else math.nan,
        "repeats": numbers,
    }
