"""Train and screen on phantoms, with no data and no download."""

from pathlib import Path

from gynlens import terminal
from gynlens.commands.screen import screen
from gynlens.commands.train import train
from gynlens.output import claim
from gynlens.phantoms import cervix
from gynlens.training.intake import require_train_extra

_SYNTHETIC = {"synthetic": True, "pretrained": False}


def demo(output: str | Path = "gynlens-demo") -> dict[str, Path]:
    """Run each job on a synthetic cohort. Returns the reports' paths by their titles."""
    require_train_extra()
    with claim(Path(output), "demo", {}) as folder:
        reports = _grade(folder.path / "grade")
        folder.finish()
    return reports


def _grade(folder: Path) -> dict[str, Path]:
    terminal.say("Grading synthetic colposcopy photographs")
    cohort, new = folder / "data" / "cohort.csv", folder / "data" / "new.csv"
    if not new.exists():
        cervix.write_cohort(cohort, range(60))
        cervix.write_cohort(new, range(100, 109))
    small = {"depth": 3, "size": 96, "epochs": 12, "batch_size": 16, "colour": 0.1}
    run = train("grade", cohort, folder / "run", folds=3, settings=_SYNTHETIC | small)
    results = screen(run.folder, new, folder / "results")
    return {"grade, training": run.report, "grade, screening": results.report}
