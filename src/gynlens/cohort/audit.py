"""Audit a cohort for what would make its validation figures mislead."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gynlens.cohort.cases import Case, Cohort
from gynlens.cohort.duplicates import Sketch, match_sketches, sketch
from gynlens.cohort.folds import components
from gynlens.cohort.threads import in_threads


@dataclass(frozen=True)
class Finding:
    """A `problem` needs mending or explaining. Any other finding is a note."""

    kind: str
    message: str
    problem: bool


@dataclass(frozen=True)
class Audit:
    """Counts are by class. A patient counts in each class that she has a row of."""

    findings: list[Finding]
    links: list[tuple[str, str]]
    rows: dict[str, int]
    patients: dict[str, int]
    sites: dict[str, dict[str, int]]

    @property
    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.problem]


def audit(cohort: Cohort, folds: int) -> Audit:
    cases, names = cohort.cases, cohort.classes.names
    sketches = list(in_threads(sketch, sorted({case.path for case in cases})))
    copies = _copies(cases, sketches)
    links = sorted({pair for same in copies for pair in pairwise(sorted({case.patient for case in same}))})
    findings = [Finding("duplicate", f"{a} and {b} share a photograph.", True) for a, b in links]
    rows = Counter(case.label for case in cases)
    return Audit(findings, links, {name: rows[name] for name in names}, {}, {})


def _copies(cases: Sequence[Case], sketches: Sequence[Sketch]) -> list[list[Case]]:
    """The cases of each photograph that more than one row shows."""
    numbers = components(len(sketches), match_sketches(sketches))
    photograph = {item.path: number for item, number in zip(sketches, numbers, strict=True)}
    shown = defaultdict(list)
    for case in cases:
        shown[photograph[case.path]].append(case)
    return [same for same in shown.values() if len(same) > 1]
