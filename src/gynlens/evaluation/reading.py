"""Read a table into a study. Whatever cannot be understood is an error by row."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from gynlens.cohort.cases import Problem, reject
from gynlens.cohort.labels import Classes, distinct, label_key
from gynlens.cohort.table import read_table
from gynlens.errors import InputError
from gynlens.evaluation import origin
from gynlens.evaluation.cells import MOST_PROBLEMS, Cells, column
from gynlens.evaluation.options import Options, column_key
from gynlens.evaluation.question import Question, settle
from gynlens.evaluation.study import Rater, Study, is_positive

AVERAGE = "Readers' average"
_NOT_JUDGED = ("refused", "failed", "incomplete")
_MOST_SUBGROUPS = 30


def read_study(path: Path, options: Options) -> Study:
    whole = _read_columns(path, options)
    model = origin.model_classes(path, whole)
    options = _with_raters(whole, options, ours=model is not None)
    frame, excluded = _eligible(path, whole, options.truth)
    status = column(frame, "status").str.lower()
    if model is not None:
        frame.loc[status.isin(_NOT_JUDGED), ["score", "call"]] = ""
    calls = [label for name in options.readers for label in column(frame, name).tolist() if label]
    question = settle(column(frame, options.truth).tolist(), calls, model, options)

    cells = Cells(frame, question.classes)
    grade = cells.grades(options.truth)
    raters = [_scorer(cells, name, options, model) for name in options.scores]
    raters += [_reader(cells, name) for name in options.readers]
    patient, visit = cells.patients(options.patient or "patient")
    cells.reject(path)
    if not any(rater.read.any() for rater in raters):
        raise InputError(f"{path}: no case with a truth has a read in {', '.join(r.name for r in raters)}.")
    return Study(
        question=question,
        grade=grade,
        patient=patient,
        visit=visit,
        status=status.where(status.isin(_NOT_JUDGED), "missing").to_numpy(),
        raters=raters,
        groups=_groups(raters, options, ours=model is not None),
        subgroups={name: _subgroups(name, column(frame, name)) for name in options.by},
        rows=len(whole),
        excluded=excluded,
        warnings=[*_question_warnings(question), *cells.warnings],
    )


def _read_columns(path: Path, options: Options) -> pd.DataFrame:
    frame = read_table(path, options.columns)
    if absent := [name for name in options.columns if column_key(name) not in frame]:
        raise InputError(
            f"{path} has no column named {' or '.join(absent)}. Its columns are: {', '.join(frame)}."
        )
    return frame


def _with_raters(frame: pd.DataFrame, options: Options, ours: bool) -> Options:
    """The model of one of our own tables is a rater without being named."""
    if ours and not options.scores and "call" not in map(column_key, options.readers):
        options = replace(options, scores=["score"])
    if not (options.scores or options.readers):
        raise InputError(
            f"Name a rater with --score COL or --reader COL. The columns are: {', '.join(frame)}."
        )
    if options.threshold is not None and not options.scores:
        raise InputError("--threshold needs a --score to apply to.")
    named = options.threshold if isinstance(options.threshold, Mapping) else ()
    if odd := [name for name in named if column_key(name) not in map(column_key, options.scores)]:
        raise InputError(f"--threshold names {odd[0]}, but the scores are: {', '.join(options.scores)}.")
    return options


def _eligible(path: Path, frame: pd.DataFrame, truth: str) -> tuple[pd.DataFrame, dict[str, int]]:
    marks = column(frame, "seen_in_training").str.lower()
    seen = marks.isin(("true", "1", "yes"))
    odd = marks[~seen & ~marks.isin(("false", "0", "no", ""))].head(MOST_PROBLEMS)
    reject(
        path,
        [Problem(row, f"seen_in_training is {m!r}, not True, False or empty.") for row, m in odd.items()],
    )
    unlabelled = ~seen & (column(frame, truth) == "")
    if (seen | unlabelled).all():
        advice = " A run's honest figures on its own cohort are in its validation.csv." if seen.any() else ""
        raise InputError(
            f"{path} has no case to evaluate: of {len(frame)} rows, {seen.sum()} were seen in training "
            f"and {unlabelled.sum()} have nothing under {truth}.{advice}"
        )
    excluded = {"seen_in_training": int(seen.sum()), "no_truth": int(unlabelled.sum())}
    return frame[~(seen | unlabelled)].copy(), excluded


def _reader(cells: Cells, name: str) -> Rater:
    grade = cells.grades(name)
    return Rater(name, grade >= 0, call=is_positive(grade, cells.classes), grade=grade)


def _scorer(cells: Cells, name: str, options: Options, model: Classes | None) -> Rater:
    score, given = cells.numbers(name), options.threshold_of(name)
    if model is not None and column_key(name) == "score":
        if not origin.answers_question(cells.frame, model, cells.classes):
            score = np.where(np.isnan(score), np.nan, origin.rebuilt_score(cells.frame, model, cells.classes))
            cells.warnings.append(
                f"The model's score and threshold are for {', '.join(model.positive)}, so neither is used. "
                f"Here {name} is its probability of {', '.join(cells.classes.positive)}."
            )
        elif given is None:
            return _at_stored_threshold(cells, name, score)
    read = np.isfinite(score)
    if given is None:
        return Rater(name, read, score=score)
    if read.any() and not score[read].min() < given <= score[read].max():
        span = f"{score[read].min():g} to {score[read].max():g}"
        cells.warnings.append(
            f"{name} runs from {span}, so the threshold {given:g} gives every case one call."
        )
    return Rater(name, read, score >= given, score, threshold=given, threshold_source="given")


def _at_stored_threshold(cells: Cells, name: str, score: np.ndarray) -> Rater:
    read, stored, grade = np.isfinite(score), cells.numbers("threshold"), cells.grades("call")
    lacking = cells.frame.index[read & (np.isnan(stored) | (grade < 0) & (cells.frame["call"] == ""))]
    cells.problems += [Problem(row, "The score lacks its threshold or its call.") for row in lacking]
    values = np.unique(stored[read])
    return Rater(name, read, score >= stored, score, grade, values[0] if len(values) == 1 else None, "stored")


def _groups(raters: Sequence[Rater], options: Options, ours: bool) -> dict[str, list[Rater]]:
    readers = {column_key(rater.name): rater for rater in raters if rater.score is None}
    people = [rater for key, rater in readers.items() if not (ours and key == "call")]
    tiers = {
        name: [readers[column_key(member)] for member in members] for name, members in options.tiers.items()
    }
    if clash := [name for name in tiers if name in (AVERAGE, *(rater.name for rater in raters))]:
        raise InputError(f"--tier {clash[0]} has the name of a rater. Give the tier another.")
    return ({AVERAGE: people} if len(people) > 1 else {}) | tiers


def _subgroups(name: str, cells: pd.Series) -> dict[str, np.ndarray]:
    values = distinct(cells.tolist())
    if len(values) > _MOST_SUBGROUPS:
        raise InputError(
            f"--by {name} has {len(values)} different values; at most {_MOST_SUBGROUPS} are allowed. "
            "Add a column that puts them in bands."
        )
    values.sort(key=lambda value: int(value) if value.isdecimal() else np.inf)
    keys = cells.map({cell: label_key(cell) for cell in cells.unique()})
    rows = {value or "(empty)": (keys == label_key(value)).to_numpy() for value in [*values, ""]}
    return {value: cases for value, cases in rows.items() if cases.any()}


def _question_warnings(question: Question) -> list[str]:
    negative = question.classes.names[: -len(question.classes.positive)]
    if question.ordered or len(negative) < 2:
        return []
    return [
        f"The labels' order is not known, and all of {', '.join(negative)} count as negative. "
        "Check that, and confirm it with --classes a,b,c from mildest to worst."
    ]
