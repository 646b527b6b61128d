"""Train and screen on phantoms, with no data and no download."""

from pathlib import Path

from gynlens import terminal
from gynlens.commands.screen import screen
from gynlens.commands.train import train
from gynlens.output import claim
from gynlens.phantoms import cervix, clumps
from gynlens.training.intake import require_train_extra


def demo(output: str | Path = "gynlens-demo") -> dict[str, Path]:
    """Run each job on a synthetic cohort. Returns the reports' paths by their titles."""
    require_train_extra()
    with claim(Path(output), "demo", {}) as folder:
        reports = _grade(folder.path / "grade") | _cytology(folder.path / "cytology")
        folder.finish()
    return reports


def _grade(folder: Path) -> dict[str, Path]:
    terminal.say("Grading synthetic colposcopy photographs")
    cohort, new = folder / "data" / "cohort.csv", folder / "data" / "new.csv"
    if not new.exists():
        cervix.write_cohort(cohort, range(60))
        cervix.write_cohort(new, range(100, 109))
    small = {"depth": 3, "size": 64, "epochs": 20, "batch_size": 16, "colour": 0.05}
    run = train(
        "grade", cohort, folder / "run", folds=3, settings=small | {"synthetic": True, "pretrained": False}
    )
    results = screen(run.folder, new, folder / "results")
    return {"grade, training": run.report, "grade, screening": results.report}


def _cytology(folder: Path) -> dict[str, Path]:
    terminal.say("Finding and classifying clumps in synthetic cytology fields")
    cohort, new = folder / "data" / "cohort.csv", folder / "data" / "new.csv"
    if not new.exists():
        clumps.write_cohort(cohort, range(20))
        clumps.write_cohort(new, range(100, 104))
    finder = {
        "pretrained": False,
        "depth": 2,
        "training.max_examples": 4000,
        "window": 64,
        "tile": 256,
        "halo": 32,
    }
    classifier = {"pretrained": False, "depth": 3, "training.max_examples": 3000, "size": 64, "turned": False}
    settings: dict[str, object] = {f"finder.{key}": value for key, value in finder.items()}
    settings |= {f"classifier.{key}": value for key, value in classifier.items()} | {"synthetic": True}
    run = train("cytology", cohort, folder / "run", folds=2, settings=settings)
    results = screen(run.folder, new, folder / "results")
    return {"cytology, training": run.report, "cytology, screening": results.report}
