"""Read a cytology cohort: its points, outlines and masks become a case for each marked object."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import shapely

from gynlens import terminal
from gynlens.cohort.cases import Case, Cohort, Problem, order_advice, read_cases, reject, settle_classes
from gynlens.cohort.labels import label_key, split_names
from gynlens.cohort.paths import locate
from gynlens.cohort.table import parse_number
from gynlens.errors import RefusedError, UnreadableError
from gynlens.images.annotation import Annotation, read_annotations
from gynlens.images.mask import read_mask_objects
from gynlens.images.slide import Slide
from gynlens.parallel import threaded
from gynlens.tasks.cytology.pixels import open_case
from gynlens.tasks.cytology.recipe import JobRecipe

_REGIONS = {label_key(name) for name in ("Region*", "Region", "ROI")}
_IGNORED = {label_key(name) for name in ("Ignore*", "Ignore")}
_FIELD_MM2 = 0.3  # About a 20x field of view.


@dataclass(frozen=True)
class Source:
    """One image, and what is known of it apart from its objects."""

    mpp: float
    whole: bool
    complete: list[shapely.Polygon]  # Where every object is marked, so that the rest is background.
    ignored: list[shapely.Polygon]


@dataclass(frozen=True)
class Mark(Case):
    """A marked object or, without a `shape`, the label of its slide or field as a whole."""

    source: Source
    shape: shapely.Geometry | None

    @property
    def teaches(self) -> bool:
        return self.shape is not None


def read(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    cohort, problems = survey_marks(table, recipe, classes, positive)
    if cohort.classes and not cohort.classes.positive:
        problems.append(Problem(None, order_advice(cohort.classes)))
    reject(table, problems)
    if recipe.fields_complete and any(
        isinstance(mark, Mark) and mark.source.complete for mark in cohort.cases
    ):
        terminal.say("Single fields are taken as fully marked. If they are not, --set fields_complete=false.")
    return cohort


def survey_marks(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> tuple[Cohort, list[Problem]]:
    rows, problems = read_cases(table, ("patient", "image"))
    located = any(row.columns.get(name) for row in rows for name in ("x", "y", "annotation", "mask"))
    reader = _Reader(Path(table).absolute().parent, recipe, split_names(classes), located)
    marks: list[Mark] = []
    for found, faults in threaded(reader.read_image, by_image(row for row in rows if row.image)):
        marks += found
        problems += faults
    cohort, faults = settle_classes(table, marks, classes, positive)
    cohort = replace(cohort, cases=_inherit(cohort))
    return cohort, list(dict.fromkeys(problems + faults)) or _unusable(cohort, recipe)


def by_image(cases: Iterable[Case]) -> list[list]:
    images = defaultdict(list)
    for case in cases:
        images[case.patient, case.visit, case.path].append(case)
    return list(images.values())


@dataclass(frozen=True)
class _Reader:
    folder: Path
    recipe: JobRecipe
    classes: list[str]
    located: bool  # If no row of the cohort says where an object is, each image is one object.

    def read_image(self, rows: list[Case]) -> tuple[list[Mark], list[Problem]]:
        try:
            slide = open_case(next((row for row in rows if row.columns.get("mpp")), rows[0]), self.recipe.mpp)
        except (UnreadableError, RefusedError) as error:
            text = str(error) if isinstance(error, RefusedError) else f"{rows[0].image}: {error}"
            return [], [Problem(row.row, text) for row in rows]
        with slide:
            source, marks, problems = Source(slide.mpp, slide.whole, [], []), [], []
            for row in rows:
                try:
                    marks += self._read_row(
                        replace(row, columns={**row.columns, "mpp": str(slide.mpp)}), slide, source
                    )
                except UnreadableError as error:
                    problems.append(Problem(row.row, str(error)))
            return marks, problems

    def _read_row(self, row: Case, slide: Slide, source: Source) -> list[Mark]:
        frame = shapely.box(0, 0, *slide.size)
        is_point = bool(row.columns.get("x") or row.columns.get("y"))
        drawn = self._drawn(row, slide)
        if drawn is None and not self.located and slide.whole:
            raise UnreadableError("A slide's label alone cannot train. Give annotation, mask, or x and y.")
        objects = [Annotation(frame, row.label)] if not self.located else []
        for item in drawn or ():
            key = label_key(item.label)
            if not item.geometry.intersects(frame):
                x, y = item.geometry.centroid.coords[0]
                width, height = slide.size
                raise UnreadableError(
                    f"The mark at {x:.0f}, {y:.0f} is outside the image of {width} x {height}."
                )
            if key in _REGIONS | _IGNORED:
                (source.complete if key in _REGIONS else source.ignored).append(item.geometry.buffer(0))
            else:
                objects.append(item)
        small = self.recipe.fields_complete and frame.area * (slide.mpp / 1000) ** 2 <= _FIELD_MM2
        if drawn is not None and not source.complete and (small or row.columns.get("mask")):
            source.complete.append(frame)
        marks = [_mark(row, source, item, is_point or not self.located) for item in objects]
        return marks + [Mark(**vars(row), source=source, shape=None)] * (self.located and not is_point)

    def _drawn(self, row: Case, slide: Slide) -> list[Annotation] | None:
        x, y, annotation, mask = (row.columns.get(name, "") for name in ("x", "y", "annotation", "mask"))
        if x or y:
            if not math.isfinite(parse_number(x) + parse_number(y)):
                raise UnreadableError(f"x and y are {x!r} and {y!r}. Both must be numbers, in pixels.")
            return [Annotation(shapely.Point(parse_number(x), parse_number(y)), row.label)]
        if annotation:
            return read_annotations(locate(self.folder, annotation), slide.origin)
        if mask and self.recipe.mask_values == "classes":
            return read_mask_objects(locate(self.folder, mask), slide.size, self.classes, photograph=row.path)
        return read_mask_objects(locate(self.folder, mask), slide.size, photograph=row.path) if mask else None


def _mark(row: Case, source: Source, item: Annotation, as_typed: bool) -> Mark:
    x, y = item.geometry.centroid.coords[0]
    columns = row.columns if as_typed else {**row.columns, "x": f"{x:.1f}", "y": f"{y:.1f}"}
    return Mark(**vars(replace(row, label=item.label, columns=columns)), source=source, shape=item.geometry)


def _inherit(cohort: Cohort) -> list[Case]:
    """An unlabelled object takes its row's label where that must be its own.

    That is so on a negative slide, and for the only object of a field. A positive slide holds both kinds.
    """
    cases: list[Case] = []
    for marks in by_image(cohort.cases):
        label = next((mark.label for mark in marks if mark.shape is None), "")
        alone = sum(mark.shape is not None for mark in marks) == 1 and not marks[0].source.whole
        certain = alone or label == next(iter(cohort.classes.names), "")
        cases += [replace(mark, label=mark.label or label) if certain else mark for mark in marks]
    return cases


def _unusable(cohort: Cohort, recipe: JobRecipe) -> list[Problem]:
    objects = [case for case in cohort.cases if isinstance(case, Mark) and case.shape is not None]
    points = [mark for mark in objects if isinstance(mark.shape, shapely.Point)]
    taught = {mark.label for mark in objects}
    texts = []
    if not objects:
        texts.append("No object is marked. Give annotation, mask, or x and y.")
    elif missing := [name for name in cohort.classes.names if name not in taught]:
        texts.append(
            f"No marked object has the class {', '.join(missing)}: a slide's label does not say which of "
            "its objects are positive. Classify them, or drop the label column to train the finder alone."
        )
    elif not cohort.classes and (
        recipe.finder.network == "none" or not any(m.columns.get("x") for m in objects)
    ):
        texts.append("There is nothing to learn: no row has a label, and no finder is to be trained.")
    if 0 < len(points) < len(objects) and not recipe.finder.disc:
        texts.append(
            f"{len(points)} marks are points and {len(objects) - len(points)} are outlines. Keep one kind, "
            "or outline the points with --set disc=RADIUS, in micrometres."
        )
    return [Problem(None, text) for text in texts]
