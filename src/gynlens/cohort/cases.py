"""A cohort table as cases, with every problem in it reported at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from gynlens.cohort import labels
from gynlens.cohort.labels import Classes, label_key
from gynlens.cohort.paths import exists, locate
from gynlens.cohort.table import read_rows
from gynlens.errors import InputError, UnreadableError
from gynlens.images.photograph import read_photograph
from gynlens.parallel import threaded

_OWN_COLUMNS = ("patient", "image", "label", "visit")
_FILE_COLUMNS = ("mask", "annotation", "before", "points")
_LABELS_SHOWN = 20


@dataclass(frozen=True)
class Case:
    """One row of a table, or one loose file, which has no row and no patient."""

    row: int | None
    patient: str
    visit: str
    image: str
    path: Path
    label: str
    columns: Mapping[str, str]
    folder: Path = field(default=Path(), kw_only=True, compare=False)  # Its table's.

    def file(self, column: str) -> Path | None:
        """The file that another of its cells names, such as its `mask`."""
        return locate(self.folder, typed) if (typed := self.columns.get(column)) else None

    @property
    def other_files(self) -> list[Path]:
        return [path for column in _FILE_COLUMNS if (path := self.file(column))]

    @property
    def teaches(self) -> bool:
        """Whether a network learns from this case. Folds are stratified on those that do."""
        return True


@dataclass(frozen=True)
class Cohort:
    """A cohort without labels has empty `classes`, which are false."""

    path: Path
    cases: list[Case]
    classes: Classes


class Problem(NamedTuple):
    """`in_options` marks a fault of the command, rather than of the table."""

    row: int | None
    text: str
    in_options: bool = False


Inspect = Callable[[Case], Iterable[str]]


def read_cohort(
    path: Path,
    *,
    classes: Sequence[str] | None = None,
    positive: Sequence[str] | None = None,
    labelled: bool = True,
    inspect: Inspect | None = None,
) -> Cohort:
    """Read a cohort that is fit to train on.

    `inspect` is the job's own check of a row whose image exists. By default each photograph is decoded.
    """
    cohort, problems = survey_cohort(path, classes=classes, positive=positive, labelled=labelled)
    present = [case for case in cohort.cases if case.image and exists(case.path)]
    problems += _inspect(present, inspect) if inspect else _decode(present)
    if cohort.classes and not cohort.classes.positive:
        problems.append(Problem(None, order_advice(cohort.classes)))
    reject(path, problems)
    return cohort


def survey_cohort(
    path: Path, *, classes: Sequence[str] | None, positive: Sequence[str] | None, labelled: bool
) -> tuple[Cohort, list[Problem]]:
    """Every row, and the problems that show without opening an image.

    Where the order of the classes or the positive ones are not known, `classes.positive` is empty.
    """
    cases, problems = read_cases(path, ("patient", "image", "label") if labelled else ("patient", "image"))
    problems += [absent(case.row, case.image) for case in cases if case.image and not exists(case.path)]
    if labelled:
        problems += [Problem(case.row, "The label is empty.") for case in cases if not case.label]
    cohort, more = settle_classes(path, cases, classes, positive)
    return cohort, problems + more


def settle_classes(
    path: Path, cases: Sequence[Case], classes: Sequence[str] | None, positive: Sequence[str] | None
) -> tuple[Cohort, list[Problem]]:
    """Find the classes of `cases`, and give each label its class's spelling."""
    problems = []
    found = [case.label for case in cases if case.label]
    names = labels.split_names(classes) or _infer_names(found, labels.split_names(positive))
    settled = Classes(tuple(names), ())
    try:
        ordered = classes or labels.known_order(names) or (positive and len(names) == 2)
        if len(names) == 1 or (ordered and (positive or labels.default_positive(names))):
            settled = labels.make_classes(names, positive)
    except InputError as error:
        problems.append(Problem(None, str(error), in_options=bool(classes or positive)))
        settled = Classes(tuple(names), tuple(names[-1:]))
    spelt, misspelt = _spell(cases, settled)
    used = {case.label for case in spelt}
    problems += [
        Problem(None, f"No row has the class {name}.") for name in names if found and name not in used
    ]
    return Cohort(Path(path).absolute(), spelt, settled), problems + misspelt


def read_cases(path: Path, required: Sequence[str]) -> tuple[list[Case], list[Problem]]:
    """A table's rows with their labels as typed, and the rows that lack an id or an image."""
    columns, rows = read_rows(path, _OWN_COLUMNS)
    if missing := [name for name in required if name not in columns]:
        raise InputError(
            f"{path} has no column named {' or '.join(missing)}. Its columns are: {', '.join(columns)}."
        )
    if not rows:
        raise InputError(f"{path} has no rows under its header.")
    folder = Path(path).absolute().parent
    find = cache(partial(locate, folder))
    cases, problems = [], []
    for row, cells in rows.items():
        rest = dict(zip(columns, cells, strict=True))
        patient, image, label, visit = (rest.pop(name, "") for name in _OWN_COLUMNS)
        cases.append(Case(row, patient, visit, image, find(image), label, rest, folder=folder))
        if not patient and "patient" in columns:
            problems.append(Problem(row, "The patient id is empty."))
        if not image:
            problems.append(Problem(row, "The image is empty: give a file's path."))
    return cases, problems


def absent(row: int | None, typed: str) -> Problem:
    return Problem(row, f"{typed}: The file does not exist. Paths start from the table's folder.")


def order_advice(classes: Classes) -> str:
    listed = ", ".join(classes.names[:_LABELS_SHOWN]) + (
        ", ..." if len(classes.names) > _LABELS_SHOWN else ""
    )
    return (
        f"It is not known which of the labels {listed} count as positive. List them from mildest to worst "
        "with --classes a,b,c and, if there are more than two, say where to treat with --positive LABEL+."
    )


def describe(problems: Iterable[Problem]) -> list[str]:
    """A line for each problem in row order, with the rows that share one together."""
    rows: dict[str, list[int]] = {}
    for row, text, _ in sorted(problems, key=lambda problem: problem.row or 0):
        rows.setdefault(text, []).extend([row] if row else [])
    return [f"{name_rows(found).capitalize()}: {text}" if found else text for text, found in rows.items()]


def name_rows(rows: Iterable[int | None]) -> str:
    """Such as `rows 2, 5-9`."""
    numbers = sorted({row for row in rows if row})
    runs: list[list[int]] = []
    for row in numbers:
        if runs and runs[-1][-1] == row - 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    parts = (f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
    return f"{'rows' if len(numbers) > 1 else 'row'} {', '.join(parts)}"


def reject(path: Path, problems: Sequence[Problem]) -> None:
    """Raise one error that lists all of the problems, if there are any."""
    if problems:
        raise InputError("\n  ".join([f"{path} cannot be used:", *describe(problems)]))


def _infer_names(found: Sequence[str], positive: Sequence[str]) -> list[str]:
    """The classes of a table. Beside two of a known scale, a stranger is a mistake and not a class."""
    names = labels.distinct(found)
    if known := labels.known_order(labels.recognised(found) if len(names) > 2 else names):
        keys = set(map(label_key, known))
        if len(known) > 1 and 2 * sum(label_key(label) in keys for label in found) > len(found):
            return known
    worse = set(map(label_key, positive))
    return sorted(names, key=lambda name: label_key(name) in worse)


def _spell(cases: Sequence[Case], classes: Classes) -> tuple[list[Case], list[Problem]]:
    """Give each label its class's spelling. One that is no class is dropped, and is a problem."""
    names = {label_key(name): name for name in classes.names}

    @cache
    def complaint(label: str) -> str:
        nearest = get_close_matches(label_key(label), names, n=1)
        hint = f"Did you mean {names[nearest[0]]}?" if nearest else "If it is a class, list all in --classes."
        return f"The label {label!r} is not one of {', '.join(classes.names)}. {hint}"

    spelt = [replace(case, label=names.get(label_key(case.label), "")) for case in cases]
    wrong = [old for old, new in zip(cases, spelt, strict=True) if old.label and not new.label]
    return spelt, [Problem(case.row, complaint(case.label)) for case in wrong]


def _inspect(cases: Sequence[Case], inspect: Inspect) -> list[Problem]:
    def problems(case: Case) -> list[Problem]:
        try:
            return [Problem(case.row, text) for text in inspect(case)]
        except UnreadableError as error:
            return [Problem(case.row, f"{case.image}: {error}")]

    return [problem for found in threaded(problems, cases) for problem in found]


def _decode(cases: Sequence[Case]) -> list[Problem]:
    def decodes(case: Case) -> list[str]:
        read_photograph(case.path, at_least=1)
        return []

    files = {case.path: case for case in cases}
    failed = {row: text for row, text, _ in _inspect(list(files.values()), decodes)}
    return [Problem(case.row, text) for case in cases if (text := failed.get(files[case.path].row))]
