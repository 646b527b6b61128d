"""Simulate how often the 95% intervals hold the true value, and how often the tests reject a true null.

Usage: python benchmarks/coverage.py [STUDIES]
"""

import sys
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.special import expit, ndtri

from gynlens.stats.agreement import measure_grades
from gynlens.stats.comparison import delong, mcnemar
from gynlens.stats.prevalence import predictive_values
from gynlens.stats.rater import measure


class Design(NamedTuple):
    patients: int
    photographs: tuple[int, int] = (1, 1)
    correlation: float = 0.0
    auc: float = 0.85
    prevalence: float = 0.4


DESIGNS = (
    Design(30),
    Design(100),
    Design(100, auc=0.95, prevalence=0.2),
    Design(500),
    Design(30, (5, 5), 0.7),
    Design(100, (5, 5), 0.7),
    Design(100, (5, 5), 0.3),
    Design(100, (5, 5), 0.7, auc=0.95, prevalence=0.2),
    Design(100, (1, 9), 0.7),
    Design(200, (5, 5), 0.7, auc=0.98, prevalence=0.1),
)


def draw(design, rng):
    """Two equally good scores, correlated with each other and among one patient's photographs."""
    sizes = rng.integers(*design.photographs, design.patients, endpoint=True)
    patients = np.repeat(np.arange(design.patients), sizes)
    truth = (rng.random(design.patients) < design.prevalence)[patients]
    noise = np.sqrt(design.correlation) * rng.normal(size=(3, design.patients))[:, patients]
    noise += np.sqrt(1 - design.correlation) * rng.normal(size=(3, len(patients)))
    gap = np.sqrt(2) * ndtri(design.auc)
    scores = expit(gap * (gap * (truth - 0.5) + (noise[0] + noise[1:]) / np.sqrt(2)))
    return truth, scores, patients


def estimates(truth, scores, patients):
    found = measure(truth, scores[0] >= 0.5, scores[0], patients)
    del found["f1_published"]
    grades = np.digitize(scores, (0.25, 0.5, 0.75))
    found["weighted_kappa"] = measure_grades(*grades, 4, patients)["weighted_kappa"]
    return found | predictive_values(found["sensitivity"], found["specificity"], 0.05)


def simulate(design, studies, rng):
    true = estimates(*draw(design._replace(patients=400_000), rng))
    hits, tries = Counter(), Counter()
    for _ in range(studies):
        truth, scores, patients = draw(design, rng)
        for name, (value, low, high) in estimates(truth, scores, patients).items():
            tries[name] += not np.isnan(value)
            hits[name] += low <= true[name].value <= high
        tests = {
            "delong": delong(truth, *scores, patients)[1],
            "mcnemar": mcnemar(truth, *scores >= 0.5, patients),
        }
        for name, p in tests.items():
            tries[name] += not np.isnan(p)
            hits[name] += p < 0.05
    return {name: 100 * hits[name] / tries[name] for name in tries}


if __name__ == "__main__":
    studies = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    for seed, design in enumerate(DESIGNS):
        rates = simulate(design, studies, np.random.default_rng(seed))
        print(design, "\n ", "  ".join(f"{name} {rate:.1f}" for name, rate in rates.items()), flush=True)
