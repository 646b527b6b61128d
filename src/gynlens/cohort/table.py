"""Read a CSV, TSV or Excel table as text, the way that it looks in a spreadsheet."""

from __future__ import annotations

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from statistics import median_high
from typing import TYPE_CHECKING, NamedTuple

from gynlens.cohort.extent import require_within_limits
from gynlens.errors import InputError
from gynlens.files import unguard

if TYPE_CHECKING:
    import pandas as pd

SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"})
MAX_BYTES = 100_000_000

_TOP = 50  # The header is among this many first rows.
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_PLAIN_DIGITS = {ord("\N{MINUS SIGN}"): "-"} | {0xFEE0 + ord(sign): sign for sign in "+-.,0123456789"}
_SAVE_AS = 'Save it as "CSV UTF-8" or as .xlsx.'

Grid = list[list[str]]


class Table(NamedTuple):
    """`rows` maps the row number that a spreadsheet shows to that row's cells, one for each column."""

    columns: list[str]
    rows: dict[int, list[str]]


def read_table(path: Path, expected: Iterable[str] = ()) -> pd.DataFrame:
    """`read_rows` as a frame of text, indexed by row number."""
    import pandas as pd

    columns, rows = read_rows(path, expected)
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=columns, dtype=str)


def read_rows(path: Path, expected: Iterable[str] = ()) -> Table:
    """Stripped cells under lower-case column names. `expected` names help to find the header row."""
    path = Path(path)
    wanted = {name.strip().lower() for name in expected}
    if not path.is_file():
        raise InputError(f"{path} {'is a folder' if path.is_dir() else 'does not exist'}. Give a table.")
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: {path.suffix} tables cannot be read. {_SAVE_AS}")
    if (size := path.stat().st_size) > MAX_BYTES:
        raise InputError(f"{path} is {size // 10**6} MB; the limit for a table is {MAX_BYTES // 10**6} MB.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from gynlens.cohort.workbook import read_sheets

        grid = max(read_sheets(path), key=lambda sheet: _fit(sheet[:_TOP], wanted)[:2], default=[])
    else:
        grid = _read_text(path, wanted)
    return _under_header(path, grid, wanted)


def parse_number(text: str) -> float:
    """A number with a decimal point or comma, or else NaN."""
    text = text.strip().translate(_PLAIN_DIGITS)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan


def parse_numbers(series: pd.Series) -> pd.Series:
    return series.map({text: parse_number(str(text)) for text in series.unique()}).astype(float)


def _read_text(path: Path, wanted: set[str]) -> Grid:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not a table in UTF-8 text. {_SAVE_AS}") from None
    top = text[:100_000].split("\n")
    readings = {mark: list(islice(csv.reader(top, delimiter=mark), _TOP)) for mark in ",;\t|"}
    delimiter = max(readings, key=lambda mark: _fit(readings[mark], wanted))
    require_within_limits(path, text.count("\n"), max(map(len, readings[delimiter])))
    grid: Grid = []
    try:
        grid.extend(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise InputError(f"{path}, row {len(grid) + 1}: a stray quotation mark ({error}).") from None
    return grid


def _names(row: list[str]) -> list[str]:
    return [unguard(cell.strip()).lower() for cell in row]


def _extent(row: list[str]) -> int:
    return max((at + 1 for at, cell in enumerate(row) if cell.strip()), default=0)


def _header(top: Grid, wanted: set[str]) -> int | None:
    """The first row with the most expected names, and among those the first as wide as the table."""
    filled = [at for at, row in enumerate(top) if _extent(row)]
    if not filled:
        return None
    width = median_high(_extent(top[at]) for at in filled)
    return max(filled, key=lambda at: (len(wanted.intersection(_names(top[at]))), _extent(top[at]) >= width))


def _fit(top: Grid, wanted: set[str]) -> tuple[int, ...]:
    """How much these rows look like the wanted table, to choose among delimiters or sheets."""
    at = _header(top, wanted)
    if at is None:
        return (-1,)
    header = top[at]
    alike = sum(len(row) == len(header) for row in top[at:])
    return len(wanted.intersection(_names(header))), len(header) > 1, alike, len(header)


def _under_header(path: Path, grid: Grid, wanted: set[str]) -> Table:
    at = _header(grid[:_TOP], wanted)
    if at is None:
        raise InputError(f"{path} is empty.")
    names = _names(grid[at])
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(f"{path} has more than one column named {twice[0]!r}. Rename or remove one.")
    named = [column for column, name in enumerate(names) if name]
    header = [grid[at][column].strip() for column in named]
    rows = {}
    for number, row in enumerate(grid[at + 1 :], start=at + 2):
        if len(row) != len(names):
            if _extent(row) > len(names):
                raise InputError(
                    f"{path}, row {number}: {_extent(row)} cells under {len(names)} columns. "
                    "Put quotation marks round a cell that holds the separator."
                )
            row += [""] * (len(names) - len(row))
        cells = [row[column].strip() for column in named]
        if any(cells) and cells != header:
            rows[number] = list(map(unguard, cells)) if "'" in "".join(cells) else cells
    return Table([names[column] for column in named], rows)
