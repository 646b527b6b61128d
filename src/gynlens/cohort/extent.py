"""The limits on a table's rows and columns, whatever its format."""

from pathlib import Path

from gynlens.errors import InputError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 50_000_000


def require_within_limits(path: Path, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows, the limit for a table. Split it.")
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"{path} has {rows:,} or more rows of {columns:,} columns; the limits are {MAX_COLUMNS:,} "
            f"columns and {MAX_CELLS:,} cells. Delete the columns that are not needed."
        )
