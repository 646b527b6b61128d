"""Turn the sheets of an Excel workbook into rows of text."""

import re
import warnings
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook

from gynlens.cohort.extent import require_within_limits
from gynlens.errors import InputError

MAX_UNPACKED_BYTES = 300_000_000
_ZERO_PADDED = re.compile("0{2,}")


def read_sheets(path: Path) -> list[list[list[str]]]:
    """Every visible sheet, with formulas as their last values."""
    try:
        with ZipFile(path) as archive:
            unpacked = sum(item.file_size for item in archive.infolist() if "/media/" not in item.filename)
        if unpacked > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{path} unpacks to {unpacked // 10**6} MB; the limit is {MAX_UNPACKED_BYTES // 10**6} MB. "
                'Save the one sheet as "CSV UTF-8".'
            )
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            book = load_workbook(file, read_only=True, data_only=True)
            return [_grid(path, sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except (BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(
            f"{path} is not a readable workbook ({error}). Save it again as .xlsx, without a password."
        ) from None


def _grid(path: Path, sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut rows off.
    rows: list[list[str]] = []
    width = 0
    for cells in sheet.iter_rows():
        row = list(map(_text, cells))
        while row and not row[-1]:  # A cell that is only formatted can lie in the last column.
            row.pop()
        rows.append(row)
        width = max(width, len(row))
        require_within_limits(path, len(rows), width if row else 0)
    return [row + [""] * (width - len(row)) if row else row for row in rows]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if type(value) in (int, float) and value == int(value):
        digits = len(cell.number_format) if _ZERO_PADDED.fullmatch(cell.number_format) else 0
        return str(int(value)).zfill(digits)
    return str(value)
