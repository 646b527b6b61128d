"""Turn a screening's decisions into tables: every decision, the blinded reads, and a cohort."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gynlens.files import write_csv
from gynlens.viewer.cases import Screening
from gynlens.viewer.relabelling import write_cohort
from gynlens.viewer.standing import UNFIT
from gynlens.viewer.store import Decided


class Exported(NamedTuple):
    """A table that there is nothing to fill is None."""

    decisions: Path
    reads: Path | None
    readers: list[str]  # Their columns in `reads`.
    cohort: Path | None
    notes: list[str]


def export_screening(screening: Screening) -> Exported:
    decisions, log = screening.store.decisions(), screening.folder / "decisions.csv"
    write_csv(log, ["patient", *Decided._fields], (_logged(screening, decided) for decided in decisions))
    notes = [f"Decisions ({len(decisions)}): {log}"]
    cohort, more = write_cohort(screening)
    reads, readers = _write_reads(screening, [decided for decided in decisions if decided.kind == "read"])
    if reads:
        more += [f"Blinded reads, in the columns {', '.join(readers)}: {reads}", *_unblinded(decisions)]
    return Exported(log, reads, readers, cohort, notes + more)


def _logged(screening: Screening, decided: Decided) -> dict[str, Any]:
    value = decided.value if isinstance(decided.value, str) else json.dumps(decided.value)
    return decided._asdict() | {"patient": screening.rows[decided.row]["patient"], "value": value}


def _write_reads(screening: Screening, reads: Sequence[Decided]) -> tuple[Path | None, list[str]]:
    """results.csv with each reader's last read, and all the time that she gave the case."""
    if not reads:
        return None, []
    added: dict[int, dict[str, Any]] = defaultdict(dict)
    for read in reads:
        row, time = added[read.row], f"seconds_{read.reader}"
        row[f"reader_{read.reader}"] = "" if read.value == UNFIT else read.value
        row[time] = round(row.get(time, 0) + (read.seconds or 0), 2)
    names = sorted({read.reader for read in reads})
    readers, path = [f"reader_{name}" for name in names], screening.folder / "reads.csv"
    ours = [*readers, *(f"seconds_{name}" for name in names)]
    taken = {name.lower() for name in ours}  # The screened table may hold an earlier study's reads.
    kept = {name: f"input_{name}" if name.lower() in taken else name for name in screening.rows[0]}
    rows = ({kept[name]: cell for name, cell in row.items()} for row in screening.rows)
    write_csv(path, [*kept.values(), *ours], (row | added[number] for number, row in enumerate(rows)))
    return path, readers


def _unblinded(decisions: Sequence[Decided]) -> Iterator[str]:
    reviewed, spoilt = set(), defaultdict(set)
    for decided in decisions:
        if decided.kind != "read":
            reviewed.add((decided.reader, decided.row))
        elif (decided.reader, decided.row) in reviewed:
            spoilt[decided.reader].add(decided.row)
    for reader, rows in spoilt.items():
        yield f"Warning: {reader} was not blind to {len(rows)} cases, having reviewed them before."
