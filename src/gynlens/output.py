"""An output folder belongs to one command: that command resumes in it, and no other overwrites it."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gynlens.errors import InputError
from gynlens.files import plain, write_json

FORMAT_VERSION = 1
_RECORD = "gynlens.json"
_LOCK = ".lock"


@dataclass
class Output:
    """A folder that this process has to itself."""

    path: Path
    record: dict[str, Any]

    @property
    def finished(self) -> bool:
        return bool(self.record["finished"])

    def finish(self) -> None:
        """Mark the work complete. Call this after the last file is written."""
        self.record["finished"] = True
        write_json(self.path / _RECORD, self.record)


@dataclass(frozen=True)
class Finished:
    """The folder of a finished command. It can be passed wherever a path can."""

    folder: Path

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    def __fspath__(self) -> str:
        return str(self.folder)


class Measured(Finished):
    @property
    def metrics(self) -> dict[str, Any]:
        return json.loads((self.folder / "metrics.json").read_bytes())


@contextmanager
def claim(path: Path, command: str, identity: Mapping[str, Any]) -> Iterator[Output]:
    """Lock `path` for `command`. `identity` names everything that its results depend on."""
    wanted = {name: _fingerprint(value) for name, value in identity.items()}
    _require_ours_or_empty(path)
    path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path / _LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"Another gynlens process is writing to {path}. Wait, or choose another -o."
        ) from None
    with lock:
        if not (path / _RECORD).exists():
            record = {"format_version": FORMAT_VERSION, "command": command, "identity": wanted}
            write_json(path / _RECORD, record | {"finished": False})
        record = json.loads((path / _RECORD).read_bytes())
        _require_same(path, record, command, wanted)
        for leftover in path.rglob(".*.partial"):
            leftover.unlink()
        yield Output(path, record)


def _fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(plain(value), sort_keys=True, default=str).encode()).hexdigest()[:20]


def _require_ours_or_empty(path: Path) -> None:
    if path.is_file():
        raise InputError(f"{path} is a file. -o needs a folder.")
    if path.is_dir() and not (path / _RECORD).exists() and any(path.glob("[!.]*")):
        raise InputError(f"{path} already holds other files. Give -o a new or empty folder.")


def _require_same(path: Path, record: dict[str, Any], command: str, wanted: dict[str, str]) -> None:
    advice = "Choose another -o, or delete that folder."
    if record["command"] != command:
        raise InputError(f"{path} holds the output of `gynlens {record['command']}`. {advice}")
    changed = [name for name, value in wanted.items() if record["identity"].get(name) != value]
    if changed:
        raise InputError(f"{path} holds a run that differs in: {', '.join(changed)}. {advice}")
