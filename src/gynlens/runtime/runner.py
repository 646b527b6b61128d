"""Screen a batch of cases, keeping a journal so that a stopped batch carries on where it was."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from gynlens import terminal
from gynlens.cohort.cases import Case
from gynlens.errors import RefusedError, UnreadableError
from gynlens.files import full_disk, plain
from gynlens.parallel import CORES, threaded
from gynlens.runtime.decision import Decision, Row
from gynlens.runtime.seen import Seen

JOURNAL = ".journal.jsonl"
_FAULT = "A fault in gynlens; please report it"


class Screener(ABC):
    """What a job does in screening. It is made from a model and the `--mpp`, which only slides need."""

    suffixes: Collection[str]  # Of the files to take from a folder.
    template: str  # The report's page.
    decision: Decision  # The one that calls images and patients.
    mpp: float | None = None
    threads = CORES + 1  # Cases screened at once: one decodes while another waits for the network.

    def select(self, cases: Sequence[Case]) -> Sequence[Case]:
        """The cases to screen, where several rows or files can be one case."""
        return cases

    @abstractmethod
    def __call__(self, case: Case, folder: Path, name: str) -> Row:
        """Judge one case, or raise RefusedError or UnreadableError. Its files in `folder` take `name`."""

    def describe_visit(self, rows: Sequence[Row], folder: Path, name: str) -> Row:
        """Further columns for the patient's visit whose results these are."""
        return {}


Numbered = Sequence[tuple[int, Case]]  # By row, from 0.
Screening = Callable[[Numbered], Iterator[Row]]  # Gives the cases' findings, in order.


def screen_here(screener: Screener, folder: Path, seen: Seen | None, cases: Numbered) -> Iterator[Row]:
    def screen(numbered: tuple[int, Case]) -> Row:
        index, case = numbered
        try:
            found = {"status": "ok", "reason": ""} | screener(case, folder, f"{index + 1:06}")
        except RefusedError as error:
            found = {"status": "refused", "reason": str(error)}
        except (OSError, MemoryError):  # No fault of this case's: stop, and resume later.
            raise
        except Exception as error:  # Else every resumption would stop at the same case.
            if cause := full_disk(error):
                raise cause from None
            reason = str(error) if isinstance(error, UnreadableError) else f"{_FAULT}: {error!r}"
            found = {"status": "failed", "reason": reason}
        return plain(found | {"seen_in_training": None if seen is None else case in seen})

    return threaded(screen, cases, screener.threads)


def run(screening: Screening, cases: Sequence[Case], folder: Path) -> list[Row]:
    """The findings for each case, in order."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / JOURNAL).open("a+b") as journal:
        findings = _recover(journal)
        with terminal.progress("Screening", len(cases), len(findings)) as advance:
            for found in screening(list(enumerate(cases))[len(findings) :]):
                journal.write(json.dumps(found).encode() + b"\n")
                journal.flush()
                findings.append(found)
                advance(1)
    return findings


def _recover(journal: BinaryIO) -> list[Row]:
    """The findings up to the first line that is cut or damaged. The journal is cut back to them."""
    findings, length = [], journal.seek(0)
    with suppress(ValueError):
        for line in takewhile(lambda line: line.endswith(b"\n"), journal):
            findings.append(json.loads(line))
            length += len(line)
    journal.seek(length)
    journal.truncate()
    return findings
