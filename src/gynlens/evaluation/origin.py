"""What a table written by `train` or `screen` says of the model behind it."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from gynlens.cohort.labels import Classes, label_key
from gynlens.cohort.table import parse_numbers
from gynlens.errors import InputError

_SUMMARIES = ("screening.json", "metrics.json")
_ROUNDING = 0.005  # A spreadsheet may have saved the numbers as it showed them.


def model_classes(path: Path, frame: pd.DataFrame) -> Classes | None:
    """The model's classes, empty if they cannot be told, or None if the table is not ours."""
    if not {"score", "threshold", "call"} <= set(frame):
        return None
    for summary in filter(Path.is_file, (path.with_name(name) for name in _SUMMARIES)):
        try:
            stored = json.loads(summary.read_bytes())
            return Classes(tuple(stored["classes"]), tuple(stored["positive"]))
        except (ValueError, KeyError, TypeError):
            continue  # Another program's file of the same name.
    return _from_columns(frame)


def _from_columns(frame: pd.DataFrame) -> Classes:
    """For a table copied away from its folder: the positive classes are those that sum to the score."""
    spelling = {label_key(call): call for call in frame["call"].unique()}
    names = tuple(spelling.get(key, column[2:]) for key, column in _probability_columns(frame).items())
    for last in range(len(names), 1, -1):  # The user may have columns of her own, such as p_value.
        for first in range(1, last):
            if _sums_to_score(frame, names[first:last]):
                return Classes(names[:last], names[first:last])
    return Classes((), ())


def answers_question(frame: pd.DataFrame, model: Classes, asked: Classes) -> bool:
    """Whether the stored score and threshold are about the classes that now count as positive."""
    positive = set(map(label_key, asked.positive))
    if model and positive & set(map(label_key, model.names)) != set(map(label_key, model.positive)):
        return False
    margin = parse_numbers(frame["score"]) - parse_numbers(frame["threshold"])
    clear = (margin.abs() > _ROUNDING) & (frame["call"] != "")
    return bool((frame["call"][clear].map(label_key).isin(positive) == (margin[clear] > 0)).all())


def rebuilt_score(frame: pd.DataFrame, model: Classes, asked: Classes) -> np.ndarray:
    """The model's probability of other positive classes than its own."""
    wanted = [name for name in asked.positive if model.index(name) is not None]
    if not 0 < len(wanted) < len(model.names) or {*map(label_key, wanted)} - {*_probability_columns(frame)}:
        own = ", ".join(model.positive) or "other classes"
        raise InputError(
            f"This table's score is the probability of {own}, and no p_<class> columns give one "
            f"for {', '.join(asked.positive)}. Change --positive, or judge the calls with --reader call."
        )
    return _probability(frame, tuple(wanted))


def _probability_columns(frame: pd.DataFrame) -> dict[str, str]:
    return {label_key(column[2:]): column for column in frame if column.startswith("p_")}


def _probability(frame: pd.DataFrame, names: tuple[str, ...]) -> np.ndarray:
    columns = _probability_columns(frame)
    return np.minimum(np.sum([parse_numbers(frame[columns[label_key(name)]]) for name in names], axis=0), 1)


def _sums_to_score(frame: pd.DataFrame, names: tuple[str, ...]) -> bool:
    score = parse_numbers(frame["score"]).to_numpy()
    return np.allclose(_probability(frame, names), score, rtol=0, atol=_ROUNDING * len(names), equal_nan=True)
