"""What a case's decisions come to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gynlens.viewer.store import Decided, Store

UNFIT = "(cannot judge)"
REJECTED = "(rejected)"


class Standing(NamedTuple):
    calls: dict[str, str]  # Each reviewer's latest. Agreeing with a model that made no call gives "".
    objects: dict[int, str]  # The latest class of each object, or REJECTED.
    notes: list[Decided]
    points: list[list[float]]  # The latest that mend the alignment.

    @property
    def disputed(self) -> bool:
        return len(set(self.calls.values())) > 1

    @property
    def call(self) -> str | None:
        """None unless it is decided, and all agree."""
        return None if self.disputed else next(iter(self.calls.values()), None)


def standing(decisions: Sequence[Decided]) -> Standing:
    """Blinded reads are a study's data, and count for nothing here."""
    objects = {d.object: d.value for d in decisions if d.object is not None}
    return Standing(
        {d.reader: d.value for d in decisions if d.kind in ("agree", "call")},
        {number: verdict for number, verdict in objects.items() if verdict},
        [d for d in decisions if d.kind == "note"],
        next((d.value for d in reversed(decisions) if d.kind == "points"), []),
    )


def standings(store: Store) -> dict[int, Standing]:
    """By row, for the cases that have any decision."""
    rows = defaultdict(list)
    for decided in store.decisions():
        rows[decided.row].append(decided)
    return {row: standing(own) for row, own in rows.items()}
