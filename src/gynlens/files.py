"""Write files so that a crash never leaves half of one under its real name."""

import csv
import errno
import hashlib
import io
import json
import math
import os
import re
import shutil
import uuid
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?([eE][+-]?\d+)?")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_BLOCK, _BLOCKS = 2**19, 64


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` once the block has succeeded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = _partial(path)
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")


def discard(path: Path) -> None:
    """Delete a file or folder, if it is there. A folder loses its name first, so half of it never shows."""
    if path.is_dir():
        shutil.rmtree(path.rename(_partial(path)))
    else:
        path.unlink(missing_ok=True)


def full_disk(error: BaseException | None) -> OSError | None:
    """The lack of room that lies behind `error`, if one does. Libraries wrap it in errors of their own."""
    if error is None or (isinstance(error, OSError) and error.errno in _NO_ROOM):
        return error
    return full_disk(error.__cause__ or error.__context__)


def write_bytes(path: Path, data: bytes | memoryview) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_json(path: Path, value: Any) -> None:
    """Write strict JSON, in which an undefined number is null."""
    write_text(path, json.dumps(plain(value), indent=2, ensure_ascii=False, allow_nan=False) + "\n")


def plain(value: Any) -> Any:
    """Turn NumPy values and named tuples into JSON's own types, and NaN or infinity into None."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    """Write a table that Excel opens with its accents intact and without running any of it."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    write_bytes(path, text.getvalue().encode("utf-8-sig"))


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) and not _NUMBER.fullmatch(value) else value
    return plain(value)


def unguard(cell: str) -> str:
    """Undo the apostrophe that `write_csv` puts before text that looks like a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def digest(path: Path) -> str:
    """The SHA-256 of a file or, for a folder such as a DICOM slide's, of its files' own."""
    if path.is_dir():
        return hashlib.sha256(
            "".join(sorted(map(digest, filter(is_content, path.glob("[!.]*"))))).encode()
        ).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_content(path: Path) -> bool:
    """Not what a file browser leaves behind, and rewrites when a folder is merely looked at."""
    return not path.name.startswith("._") and path.name.lower() not in (
        "thumbs.db",
        "desktop.ini",
        ".ds_store",
    )


def sampled_blocks(path: Path) -> Iterator[bytes]:
    """All of a file of up to 32 MB, or that much spread over a larger one, such as a slide."""
    with path.open("rb") as file:
        last = max(0, file.seek(0, os.SEEK_END) - _BLOCK)
        for start in (*range(0, last, max(_BLOCK, last // _BLOCKS)), last):
            file.seek(start)
            yield file.read(_BLOCK)


def quick_digest(path: Path) -> int:
    """The CRC of a file's `sampled_blocks`."""
    crc = 0
    for block in sampled_blocks(path):
        crc = zlib.crc32(block, crc)
    return crc


def natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", path.name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], path.name
