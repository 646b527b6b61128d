"""Which patients and files a run was trained on. This stays in the run folder, outside its model."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import BaseModel, ValidationError

from gynlens.cohort.cases import Case
from gynlens.errors import InputError
from gynlens.files import digest, write_json

_FILE = "trained-on.json"


class Seen(BaseModel):
    patients: set[str] = set()
    digests: set[str] = set()
    sizes: set[int] = set()  # Spares hashing a file, perhaps a whole slide, that cannot match.

    @classmethod
    def beside(cls, model_folder: Path) -> "Seen | None":
        """None for a model that has left its run folder: nothing is then known."""
        path = model_folder.resolve().with_name(_FILE)
        try:
            return cls.model_validate_json(path.read_bytes()) if path.is_file() else None
        except ValidationError:
            raise InputError(
                f"{path} is damaged. Copy it again, or delete it and do without `seen_in_training`."
            ) from None

    @property
    def listed(self) -> dict[str, list[object]]:
        return {name: sorted(values) for name, values in self}

    def __contains__(self, case: Case) -> bool:
        if case.patient in self.patients:
            return True
        try:
            return case.path.stat().st_size in self.sizes and digest(case.path) in self.digests
        except OSError:  # The case has failed, with the cause.
            return False

    def plus(self, cases: Iterable[Case], digests: Mapping[Path, str]) -> "Seen":
        cases = list(cases)
        return Seen(
            patients=self.patients | {case.patient for case in cases},
            digests=self.digests | {digests[case.path] for case in cases},
            sizes=self.sizes | {case.path.stat().st_size for case in cases},
        )

    def save(self, run: Path) -> None:
        write_json(run / _FILE, self.listed)
