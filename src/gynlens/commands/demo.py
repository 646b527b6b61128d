"""Train and screen on phantoms, with no data and no download."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gynlens import terminal
from gynlens.commands.screen import screen
from gynlens.commands.train import train
from gynlens.extras import require_train_extra
from gynlens.output import claim
from gynlens.phantoms import cervix, clumps, tomograms


class _Job(NamedTuple):
    doing: str
    write: Callable[[Path, range], Path]
    patients: int
    settings: dict[str, Any]  # For a small network that starts at random.


_QUICK = {"synthetic": True, "precision": "fp32"}  # Trying int8 would take longer than the screening.
_FINDER = {
    "depth": 2,
    "training.max_examples": 3000,
    "window": 64,
    "tile": 256,
    "halo": 32,
    "pretrained": False,
}
_CLASSIFIER = {"depth": 3, "training.max_examples": 3000, "size": 64, "turned": False, "pretrained": False}
_JOBS = {
    "grade": _Job(
        "Grading synthetic colposcopy photographs",
        cervix.write_cohort,
        60,
        {"folds": 3, "depth": 3, "size": 64, "epochs": 20, "batch_size": 16, "pretrained": False},
    ),
    "lesion": _Job(
        "Outlining lesions on synthetic colposcopy photographs",
        partial(cervix.write_cohort, masks=True),
        45,
        {
            "folds": 2,
            "encoder": "resnet18",
            "depth": 2,
            "size": 96,
            "learning_rate": 3e-3,
            "max_examples": 1600,
            "pretrained": False,
        },
    ),
    "oct": _Job(
        "Classifying synthetic OCT volumes from their biopsies' labels alone",
        partial(tomograms.write_cohort, scale=0.25),
        30,
        {
            "folds": 2,
            "depth": 4,
            "size": 48,
            "max_examples": 4000,
            "learning_rate": 2e-3,
            "pretrained": False,
        },
    ),
    "cytology": _Job(
        "Finding and classifying clumps in synthetic cytology fields",
        clumps.write_cohort,
        20,
        {"folds": 2}
        | {f"finder.{key}": value for key, value in _FINDER.items()}
        | {f"classifier.{key}": value for key, value in _CLASSIFIER.items()},
    ),
}


def demo(output: str | Path = "gynlens-demo") -> dict[str, Path]:
    """Run each job on a synthetic cohort. Returns the reports' paths by their titles."""
    require_train_extra()
    reports: dict[str, Path] = {}
    with claim(Path(output), "demo", {}) as folder:
        for name, job in _JOBS.items():
            terminal.say(job.doing)
            cohort, new = (folder.path / name / "data" / table for table in ("cohort.csv", "new.csv"))
            if not new.exists():
                job.write(cohort, range(job.patients))
                job.write(new, range(100, 106))
            run = train(name, cohort, folder.path / name / "run", settings=job.settings | _QUICK)
            results = screen(run.folder, new, folder.path / name / "results")
            reports |= {f"{name}, training": run.report, f"{name}, screening": results.report}
        folder.finish()
    return reports
