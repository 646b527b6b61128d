"""Learn what a cohort's clinical columns hold, and how they move the image score."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from gynlens.cohort.audit import Finding
from gynlens.cohort.cases import Case, Cohort, Problem, name_rows, reject
from gynlens.cohort.table import parse_number
from gynlens.errors import InputError
from gynlens.runtime.covariates import FLAGS, NO, YES, Clinical, Covariate, cell_key

LEAST_PATIENTS = 3  # A rarer value cannot be learnt from, and could name a patient.
_MOST_RARE = 0.25  # Of the patients. With more, a column holds ids or free text.
_AGES = (10.0, 110.0)
_CODED = ("hpv", "cytology")  # Here a few numbers, such as 16 and 18, are names.
_MOST_CODES = 15
_PRIOR = 1.0  # The deviation of a weight, in log odds for a level or for one deviation of a number.
_IMAGE_PRIOR = 0.5  # The image score is calibrated already, so its weight is near 1.


def check_covariates(cohort: Cohort, names: Sequence[str]) -> list[Finding]:
    """Refuse columns that cannot be used. Returns what the user should know of the others."""
    if names and not cohort.classes:
        raise InputError("--covariates needs patients of two or more classes, and this cohort has one.")
    columns = list(cohort.cases[0].columns)
    if absent := [name for name in names if name not in columns]:
        raise InputError(
            f"--covariates: {cohort.path.name} has no clinical column named {' or '.join(absent)}. "
            f"The choices are: {', '.join(columns) or 'none'}."
        )
    covariates = [describe(name, cohort.cases) for name in names]
    reject(cohort.path, [problem for each in covariates for problem in _problems(each, cohort.cases)])
    return [
        Finding(
            "covariate",
            f"Fewer than {LEAST_PATIENTS} patients share the {each.name} of "
            f"{name_rows(c.row for c in rare)}. It counts as missing here, and screening will refuse it. "
            f"Merge it with one of {each.allowed}.",
            True,
        )
        for each in covariates
        if (rare := _unusable(each, cohort.cases))
    ]


def describe(name: str, cases: Sequence[Case]) -> Covariate:
    """Whether a column is a number or a category, and what it may hold. No label is looked at."""
    cells = sorted({(case.patient, case.columns[name]) for case in cases})
    signs = any(cell == "+" for _, cell in cells)
    cells = [(patient, cell) for patient, cell in cells if cell_key(name, cell, signs)]
    keys = {(patient, cell_key(name, cell, signs)) for patient, cell in cells}
    if {key for _, key in keys} <= {YES, NO, *FLAGS}:
        keys = {(patient, FLAGS.get(key, key)) for patient, key in keys}
    numbers = [number for _, cell in cells if math.isfinite(number := parse_number(cell))]
    if len(numbers) > len(cells) / 2 and len(set(numbers)) > (_MOST_CODES if name in _CODED else 2):
        return Covariate(name=name, limits=_AGES if name == "age" else _limits(numbers))
    counts = Counter(key for _, key in keys)
    return Covariate(name=name, levels=sorted(k for k in counts if counts[k] >= LEAST_PATIENTS), signs=signs)


def fit_clinical(
    covariates: Sequence[Covariate],
    cases: Sequence[Case],
    scores: np.ndarray,
    truth: np.ndarray,
    prevalence: float | None,
) -> Clinical:
    """Penalised likelihood, in which a patient counts once however many images she has."""
    images = Counter(case.patient for case in cases)
    weights = np.array([1 / images[case.patient] for case in cases])
    clinical = Clinical(covariates=[_centred(each, cases, weights) for each in covariates], weights=[])
    terms = np.array([clinical.terms(score, case) for score, case in zip(scores, cases, strict=True)])
    if prevalence is not None and 0 < (own := np.average(truth, weights=weights)) < 1:
        weights = weights * np.where(truth, prevalence / own, (1 - prevalence) / (1 - own))
    others = terms.shape[1] - 2
    prior, stiffness = np.r_[0, 1, np.zeros(others)], np.r_[10, _IMAGE_PRIOR, [_PRIOR] * others] ** -2.0

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        odds, pull = terms @ values, stiffness * (values - prior)
        misfit = weights @ (np.logaddexp(0, odds) - truth * odds)
        return misfit + pull @ (values - prior) / 2, (weights * (expit(odds) - truth)) @ terms + pull

    bounds = [(None, None), (0, None), *[(None, None)] * others]
    clinical.weights = minimize(loss, prior, jac=True, bounds=bounds).x.tolist()
    return clinical


def _centred(covariate: Covariate, cases: Sequence[Case], weights: np.ndarray) -> Covariate:
    """Keeps only the values that these cases teach."""
    held = {covariate.key(case) for case in cases}
    covariate = covariate.model_copy(update={"levels": [key for key in covariate.levels if key in held]})
    known = {row: read for row, case in enumerate(cases) if (read := covariate.read(case))}
    if len({cases[row].patient for row in known}) < LEAST_PATIENTS:
        return Covariate(name=covariate.name)
    values, weights = np.array(list(known.values())), weights[list(known)]
    centre = np.average(values, axis=0, weights=weights)
    spread = math.sqrt(np.average((values - centre)[:, 0] ** 2, weights=weights))
    varies = covariate.limits and np.ptp(values) > 0
    return covariate.model_copy(update={"centre": centre.tolist(), "spread": spread if varies else 1.0})


def _limits(numbers: Sequence[float]) -> tuple[float, float]:
    """Far enough out for a skewed measure, and too near for a code such as 999 or -1."""
    low, high = np.percentile(numbers, 5, method="higher"), np.percentile(numbers, 95, method="lower")
    reach = 5 * (high - low if high > low else np.ptp(numbers))
    step = 10.0 ** math.floor(math.log10(reach) - 1)
    least = math.floor((low - reach) / step) * step
    return max(least, 0) if low >= 0 else least, math.ceil((high + reach) / step) * step


def _unusable(covariate: Covariate, cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if covariate.key(case) and not covariate.read(case)]


def _problems(covariate: Covariate, cases: Sequence[Case]) -> Iterator[Problem]:
    name, unusable = covariate.name, _unusable(covariate, cases)
    filled = {case.patient for case in cases if covariate.key(case)}
    if len(filled) < LEAST_PATIENTS:
        yield Problem(None, f"{len(filled)} patients have a value for {name}; it needs {LEAST_PATIENTS}.")
    elif covariate.limits:
        for case in unusable:
            found = f"{name} is {case.columns[name]!r}"
            yield Problem(case.row, f"{found}; it must be {covariate.allowed}, or empty.")
    elif len({case.patient for case in unusable}) > _MOST_RARE * len(filled):
        yield Problem(
            None,
            f"{name} looks like ids or free text: many of its values belong to fewer than {LEAST_PATIENTS} "
            "patients, and the model would store them. Recode it as a few categories, or leave it out.",
        )
    elif len(covariate.levels) < 2:
        yield Problem(None, f"{name} is {covariate.allowed} for nearly every patient. Leave it out.")
