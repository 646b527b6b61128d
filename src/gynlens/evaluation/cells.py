"""Turn a table's columns of text into arrays."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from gynlens.cohort.cases import Problem, describe
from gynlens.cohort.labels import Classes, label_key
from gynlens.cohort.table import parse_numbers
from gynlens.errors import InputError
from gynlens.evaluation.options import column_key

MOST_PROBLEMS = 40


def column(frame: pd.DataFrame, name: str) -> pd.Series:
    """A column, or empty cells where the table has none of that name."""
    return frame.get(column_key(name), pd.Series("", frame.index, dtype=str))


@dataclass
class Cells:
    """Gathers what is wrong with the columns as they are read, so that one error can list it all."""

    frame: pd.DataFrame
    classes: Classes
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    advice: str = ""

    def grades(self, name: str) -> np.ndarray:
        """The place of each label among the classes, or -1 for an empty cell."""
        cells = column(self.frame, name)
        places = {label_key(label): at for at, label in enumerate(self.classes.names)}
        grades = cells.map({label: places.get(label_key(label), -1) for label in cells.unique()}).to_numpy()
        if self._complain(
            name, cells[(grades < 0) & (cells != "")], f"one of {', '.join(self.classes.names)}"
        ):
            self.advice = "If a label is right, list all classes from mildest to worst with --classes a,b,c."
        return grades

    def numbers(self, name: str) -> np.ndarray:
        cells = column(self.frame, name)
        numbers = parse_numbers(cells).to_numpy()
        self._complain(name, cells[~np.isfinite(numbers) & (cells != "")], "a number")
        return numbers

    def patients(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """Number each row's patient, and her visit. Without any ids, each row is a patient of its own."""
        ids = column(self.frame, name)
        patient, named = pd.factorize(ids)
        if (ids == "").all():
            patient = np.arange(len(ids))
            self.warnings.append(
                f"{len(ids):,} cases have no patient id, so each is taken as a different woman. "
                "If one has several rows, the intervals are too narrow: name the ids with --patient COL."
            )
        else:
            self.problems += [Problem(row, "The patient id is empty.") for row in ids.index[ids == ""]]
        if len(alike := named[named.str.casefold().duplicated()]):
            self.warnings.append(
                f"Ids such as {alike[0]!r} differ from another only in case, and count as different "
                "patients. If they are one woman, spell them alike."
            )
        visit = pd.factorize(column(self.frame, "visit"))[0]
        return patient, pd.factorize(patient * len(ids) + visit)[0]

    def reject(self, path: Path) -> None:
        rest = len(self.problems) - MOST_PROBLEMS
        last = [f"And {rest:,} more cells." if rest > 0 else "", self.advice]
        if self.problems:
            lines = describe(self.problems[:MOST_PROBLEMS])
            raise InputError("\n  ".join([f"{path} cannot be used:", *lines, *filter(None, last)]))

    def _complain(self, name: str, cells: pd.Series, allowed: str) -> bool:
        self.problems += [
            Problem(row, f"{name} is {cell!r}, not {allowed} or empty.") for row, cell in cells.items()
        ]
        return not cells.empty
