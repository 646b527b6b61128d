"""What the user asked of a table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gynlens.errors import InputError


@dataclass(frozen=True)
class Options:
    """Columns are named as the user typed them. See `gynlens.evaluate` for each field."""

    truth: str
    positive: Sequence[str]
    classes: Sequence[str]
    scores: Sequence[str]
    readers: Sequence[str]
    tiers: Mapping[str, Sequence[str]]
    by: Sequence[str]
    patient: str | None
    threshold: float | Mapping[str, float] | None
    prevalence: float | None

    def __post_init__(self) -> None:
        if self.prevalence is not None and not 0 < self.prevalence < 1:
            raise InputError(
                f"--prevalence is {self.prevalence:g}. Give a share between 0 and 1, such as 0.05."
            )
        given = self.threshold.values() if isinstance(self.threshold, Mapping) else [self.threshold or 0]
        if odd := [value for value in given if not math.isfinite(value)]:
            raise InputError(f"--threshold is {odd[0]}. Give a number.")
        if empty := [name for name, members in self.tiers.items() if not members]:
            raise InputError(f"--tier {empty[0]} has no reader. Give --tier {empty[0]}=COL,COL.")
        roles = [column_key(name) for name in (self.truth, *self.scores, *self.readers)]
        if twice := [name for name in roles if roles.count(name) > 1]:
            raise InputError(f"The column {twice[0]} can be only one of --truth, --score and --reader.")

    @property
    def columns(self) -> list[str]:
        return [self.truth, *self.scores, *self.readers, *self.by, *filter(None, [self.patient])]

    def threshold_of(self, score: str) -> float | None:
        if not isinstance(self.threshold, Mapping):
            return self.threshold
        return {column_key(name): value for name, value in self.threshold.items()}.get(column_key(score))


def column_key(name: str) -> str:
    """A column's name as `read_table` gives it."""
    return name.strip().lower()


def column_names(given: str | Sequence[str]) -> list[str]:
    """One name or several, each kept once."""
    names: dict[str, str] = {}
    for name in [given] if isinstance(given, str) else given:
        names.setdefault(column_key(name), name)
    return list(names.values())
