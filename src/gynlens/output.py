"""An output folder belongs to one command: that command resumes in it, and no other overwrites it."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gynlens import __version__, terminal
from gynlens.errors import InputError
from gynlens.files import discard, plain, write_json

FORMAT_VERSION = 1
_RECORD = "gynlens.json"
_LOCK = ".lock"
_ADVICE = "Choose another -o, or delete that folder."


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
        _sweep(self.path)  # A worker of a cluster may have died.
        self.record["finished"] = True
        write_json(self.path / _RECORD, self.record)

    def require(self, *names: str) -> None:
        """Check that a finished folder still has its main files."""
        if lost := [name for name in names if not (self.path / name).is_file()]:
            raise InputError(f"{self.path} was finished, but has lost {', '.join(lost)}. {_ADVICE}")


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
def claim(
    path: Path,
    command: str,
    identity: Mapping[str, Any],
    *,
    former: Mapping[str, Any] | None = None,
    progress: str = "",
    conditions: Mapping[str, str] | None = None,
) -> Iterator[Output]:
    """Lock `path` for `command`. `identity` names everything that its results depend on.

    `former` is that identity as the first release put it. `progress` names the file or folder from which the
    command resumes: it is discarded if another version of gynlens made it, or other `conditions` held.
    """
    started_with = {"gynlens": __version__, **(conditions or {})}
    fresh = {
        "format_version": FORMAT_VERSION,
        "command": command,
        "identity": _fingerprints(identity),
        "started_with": started_with,
        "finished": False,
    }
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
            write_json(path / _RECORD, fresh)
        record = _read_record(path)
        if record["command"] != command:
            raise InputError(f"{path} holds the output of `gynlens {record['command']}`. {_ADVICE}")
        changed = _differences(record["identity"], identity)
        if changed and former and "started_with" not in record:
            changed = _differences(record["identity"], former)
        if changed:
            raise InputError(f"{path} holds a run that differs in: {', '.join(changed)}. {_ADVICE}")
        if not record["finished"]:
            _sweep(path)
            if progress and record.get("started_with") != started_with:
                terminal.say(f"{path} was begun by another version or at another precision. Starting over.")
                discard(path / progress)
                write_json(path / _RECORD, record := fresh)
        yield Output(path, record)


def _sweep(path: Path) -> None:
    for leftover in list(path.rglob(".*.partial")):
        discard(leftover)


def _read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads((path / _RECORD).read_bytes())
    except ValueError:
        record = None
    match record:
        case {"format_version": int(version)} if version > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer gynlens. Upgrade gynlens, or choose another -o.")
        case {"format_version": int(), "command": str(), "identity": dict(), "finished": bool()}:
            return record
    raise InputError(f"{path / _RECORD} is damaged, so what {path} holds is not known. {_ADVICE}")


def _differences(recorded: Mapping[str, str], identity: Mapping[str, Any]) -> list[str]:
    wanted = _fingerprints(identity)
    return [name for name in {**wanted, **recorded} if recorded.get(name) != wanted.get(name)]


def _fingerprints(identity: Mapping[str, Any]) -> dict[str, str]:
    return {name: _fingerprint(value) for name, value in identity.items()}


def _fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(plain(value), sort_keys=True, default=str).encode()).hexdigest()[:20]


def _require_ours_or_empty(path: Path) -> None:
    if path.is_file():
        raise InputError(f"{path} is a file. -o needs a folder.")
    if path.is_dir() and not (path / _RECORD).exists() and any(path.glob("[!.]*")):
        raise InputError(f"{path} already holds other files. Give -o a new or empty folder.")
