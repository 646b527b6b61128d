"""Audit a cohort for what would make its validation figures mislead."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np

from gynlens.cohort.cases import Case, Cohort, Problem, describe, name_rows
from gynlens.cohort.duplicates import Sketch, match_sketches, sketch
from gynlens.cohort.folds import Folds, assign_folds, components, patient_groups
from gynlens.cohort.labels import Classes
from gynlens.cohort.paths import exists
from gynlens.cohort.shortcuts import STRONG_AUC, Cue, find_shortcuts, image_cues
from gynlens.errors import InputError
from gynlens.parallel import threaded
from gynlens.terminal import progress

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Finding:
    """A `problem` needs mending or explaining. Any other finding is a note."""

    kind: str
    message: str
    problem: bool


@dataclass(frozen=True)
class Audit:
    """Counts are by class, and `sites` counts patients. A patient counts in each class that she has."""

    findings: list[Finding]
    links: list[tuple[str, str]]
    rows: dict[str, int]
    patients: dict[str, int]
    sites: dict[str, dict[str, int]]

    @property
    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.problem]


def audit(cohort: Cohort, folds: Folds) -> Audit:
    """Audit the rows that have a patient. A file is decoded once, or twice if it has a look-alike."""
    classes = cohort.classes
    cases = [case for case in cohort.cases if case.patient]
    sketches = _sketch_all(sorted(filter(exists, {case.path for case in cases if case.image})))
    copies = _copies(cases, sketches)
    links = sorted({pair for same in copies for pair in pairwise(_patients(same))})
    labelled = [case for case in cases if case.label]
    findings = [
        *_unreadable(cases, sketches),
        *_shared(copies),
        *_repeated(copies),
        *_conflicts(copies),
        *_mixed_visits(labelled),
        *_similar_ids(cases),
        *_too_few(labelled or cases, links, classes, folds),
        *_shortcuts(labelled, sketches, links, classes),
    ]
    rows = Counter(case.label for case in labelled)
    sites = _by([case for case in labelled if "site" in case.columns], lambda case: case.columns["site"])
    return Audit(
        findings,
        links,
        rows={name: rows[name] for name in classes.names},
        patients=_patients_by_class(labelled, classes),
        sites={site: _patients_by_class(sites[site], classes) for site in sorted(sites)},
    )


def _sketch_all(paths: Sequence[Path]) -> dict[Path, Sketch]:
    sketches = {}
    with progress("Auditing images", len(paths)) as advance:
        for item in threaded(sketch, paths):
            sketches[item.path] = item
            advance(1)
    return sketches


def _by(cases: Iterable[Case], key: Callable[[Case], Key]) -> dict[Key, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        groups[key(case)].append(case)
    return groups


def _patients(cases: Iterable[Case]) -> tuple[str, ...]:
    return tuple(sorted({case.patient for case in cases}))


def _rows(cases: Iterable[Case]) -> str:
    return name_rows(case.row for case in cases)


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _patients_by_class(cases: Iterable[Case], classes: Classes) -> dict[str, int]:
    counts = Counter(label for label, _ in {(case.label, case.patient) for case in cases})
    return {name: counts[name] for name in classes.names}


def _copies(cases: Sequence[Case], sketches: Mapping[Path, Sketch]) -> list[list[Case]]:
    """The cases of each photograph that more than one row shows."""
    numbers = components(len(sketches), match_sketches(list(sketches.values())))
    photograph = dict(zip(sketches, numbers, strict=True))
    shown = _by((case for case in cases if case.path in sketches), lambda case: photograph[case.path])
    return [same for same in shown.values() if len(same) > 1]


def _subjects(copies: Iterable[list[Case]]) -> Iterator[list[Case]]:
    """The rows that label one thing: a photograph, or one marked point on it."""
    for same in copies:
        yield from _by(same, lambda case: (case.columns.get("x"), case.columns.get("y"))).values()


def _unreadable(cases: Sequence[Case], sketches: Mapping[Path, Sketch]) -> Iterator[Finding]:
    errors = {path: item.error for path, item in sketches.items() if item.error}
    problems = (
        Problem(case.row, f"{case.image}: {errors[case.path]}") for case in cases if case.path in errors
    )
    return (Finding("unreadable", line, True) for line in describe(problems))


def _shared(copies: Sequence[list[Case]]) -> Iterator[Finding]:
    shared = defaultdict(list)
    for same in copies:
        shared[_patients(same)].append(same)
    for patients, photographs in sorted(shared.items()):
        if len(patients) > 1:
            what = "a photograph" if len(photographs) == 1 else f"{len(photographs)} photographs"
            rows = _rows(case for same in photographs for case in same)
            advice = "Training keeps them in one fold; give them one id, or remove the copies."
            yield Finding("duplicate", f"Patients {_listed(patients)} share {what} ({rows}). {advice}", True)


def _repeated(copies: Sequence[list[Case]]) -> Iterator[Finding]:
    repeats = [
        case
        for same in _subjects(copies)
        for own in _by(same, lambda c: c.patient).values()
        for case in own[1:]
    ]
    if repeats:
        message = (
            f"The same patient's photograph or point is listed again, and so counts twice: {_rows(repeats)}."
        )
        yield Finding("repeat", message, False)


def _conflicts(copies: Sequence[list[Case]]) -> Iterator[Finding]:
    conflicts: dict[tuple[str, ...], list[Case]] = defaultdict(list)
    for same in _subjects(copies):
        if len({case.label for case in same if case.label}) > 1:
            conflicts[_patients(same)] += [case for case in same if case.label]
    for patients, cases in sorted(conflicts.items()):
        sides = [f"{label} ({_rows(own)})" for label, own in _by(cases, lambda case: case.label).items()]
        message = f"The same photograph is labelled {_listed(sides)}, under {' and '.join(patients)}."
        yield Finding("conflict", f"{message} Correct the wrong label.", True)


def _mixed_visits(cases: Sequence[Case]) -> Iterator[Finding]:
    whole = [case for case in cases if not case.columns.get("x") and not case.columns.get("position")]
    visits = _by(whole, lambda case: (case.patient, case.visit))
    if mixed := [own for own in visits.values() if len({case.label for case in own}) > 1]:
        message = (
            f"Labels differ within {len(mixed)} of {len(visits)} patient visits, as in "
            f"{_rows(mixed[0][:50])}. That is right if each image was graded by itself; "
            "if they are separate visits, add a visit column."
        )
        yield Finding("mixed", message, False)


def _similar_ids(cases: Sequence[Case]) -> Iterator[Finding]:
    for own in _by(cases, lambda case: "".join(case.patient.casefold().split())).values():
        if len(ids := _patients(own)) > 1:
            message = f"The ids {_listed([repr(name) for name in ids])} count as different patients."
            yield Finding("ids", f"{message} If they are one woman, spell them alike.", False)


def _too_few(
    cases: Sequence[Case], links: Sequence[tuple[str, str]], classes: Classes, folds: Folds
) -> Iterator[Finding]:
    if not cases:
        return
    groups = patient_groups(cases, links)
    number = {name: at for at, name in enumerate(classes.names)}
    labels = np.array([number.get(case.label, 0) for case in cases])
    try:
        assign_folds(labels, groups, 2 if folds == 1 else folds, 0, classes.names)
    except InputError as error:
        yield Finding("folds", str(error), True)
        return
    for name, at in number.items():
        if folds != "loo" and 0 < (count := len(set(groups[labels == at]))) < folds <= groups.max():
            message = f"Too few patients for {folds} folds: {name} has {count}, so some folds will have none."
            yield Finding("folds", f"{message} Add patients, or give --folds {count}.", True)


def _shortcuts(
    cases: Sequence[Case], sketches: Mapping[Path, Sketch], links: Sequence[tuple[str, str]], classes: Classes
) -> Iterator[Finding]:
    if not classes:
        return
    seen = [case for case in cases if case.path in sketches and sketches[case.path].colour]
    trials = []
    if seen:
        colours = np.array([sketches[case.path].colour for case in seen])
        trials.append((seen, image_cues(colours, np.array([sketches[case.path].size for case in seen]))))
    if cases and "site" in cases[0].columns:
        trials.append((list(cases), [Cue("site", np.array([case.columns["site"] for case in cases]))]))
    sides = [classes.positive] if classes.positive else [(name,) for name in classes.names[:10]]
    for rows, cues in trials:
        questions = [np.array([case.label in side for case in rows]) for side in sides]
        for cue, auc, _ in find_shortcuts(cues, questions, patient_groups(rows, links)):
            message = (
                f"{cue.capitalize()} alone predicts the label, with AUC {auc:.2f}. A model may learn that in "
                "place of the disease: see whether the classes came from different cameras, sites or exports."
            )
            yield Finding("shortcut", message, auc >= STRONG_AUC)
