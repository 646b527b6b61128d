"""Validate an OCT study, by patch, by volume and by patient."""

import numpy as np

from gynlens.cohort.labels import Classes
from gynlens.errors import RefusedError
from gynlens.runtime.decision import Row, for_and_against
from gynlens.runtime.results import case_row
from gynlens.tasks.oct.judging import Fitted, Rules, log_odds
from gynlens.tasks.oct.looking import look
from gynlens.tasks.oct.teaching import Examples
from gynlens.tasks.oct.voting import best_cross
from gynlens.training.calibration import Judged
from gynlens.training.classifying import as_engine, predict
from gynlens.training.study import Levels, Study, Validation, count_parameters
from gynlens.training.validation import judge_folds, judge_visits

_RISK = Classes(("low risk", "high risk"), ("high risk",))
_Grids = dict[int, tuple[np.ndarray, np.ndarray]]  # By row: each patch's logits, and whether it has tissue.


def validate(study: Study) -> Validation:
    examples, recipe = Examples(study), study.recipe
    grids: _Grids = {}
    for split in study.splits():
        network = examples.network(split)
        if len(patches := split.test[examples.is_patch[split.test]]):
            for row, logits in zip(patches, predict(network, examples.patches, patches), strict=True):
                grids[row] = logits[None, None], np.ones((1, 1), bool)
        for row in split.test[~examples.is_patch[split.test]]:
            scan = examples.scan(row)
            grids[row] = look(scan, as_engine(network), recipe.network.shared).logits, scan.contact
    judged, on_patches = _calibrate(examples, grids)

    def rules(patient: str) -> Rules:
        risk = judged.without(patient)
        return Rules(
            classes=list(study.classes.names),
            positive=list(study.classes.positive),
            risk=risk,
            vote_calibrated=recipe.vote.calibrate,
            vote_threshold=risk.threshold
            if recipe.vote.calibrate and not on_patches
            else recipe.vote.threshold,
        )

    def result(row: int) -> Row:
        case, own = study.cases[row], rules(study.cases[row].patient)
        try:
            found = {"status": "ok", "reason": ""} | own.judge(*grids[row]).row
        except RefusedError as error:
            found = {"status": "refused", "reason": str(error)}
        kind = "patch" if examples.is_patch[row] else "volume"
        return (
            case_row(case, own.decision)
            | found
            | {"seen_in_training": False, "fold": study.folds[row] + 1, "kind": kind}
        )

    rows, final = [result(row) for row in sorted(grids)], rules("")
    thresholds = {"patch": final.risk.threshold, "volume": final.vote_threshold}
    return Validation(
        final.decision,
        by_level(rows, judge_visits(rows, lambda patient: rules(patient).decision)),
        count_parameters(network),
        {"thresholds": thresholds},
        Fitted(geometry=examples.geometry, rules=final).model_dump(),
    )


def by_level(rows: list[Row], patients: list[Row]) -> Levels:
    levels = {
        kind: [row for row in rows if row.get("kind", "volume") == kind] for kind in ("patch", "volume")
    }
    return {kind: own for kind, own in levels.items() if own} | {"patient": patients}


def _calibrate(examples: Examples, grids: _Grids) -> tuple[Judged, bool]:
    """On patches where three patients on each side have some, and else on the volumes' crosses too."""
    study = examples.study
    is_positive = np.isin(study.classes.names, study.classes.positive)
    odds = np.zeros(len(study.cases))
    for row, (logits, contact) in grids.items():
        grid = np.where(contact, log_odds(logits, is_positive), np.nan)
        odds[row] = grid.item() if examples.is_patch[row] else best_cross(grid).level
    truth, validated = is_positive[study.labels], np.isin(np.arange(len(odds)), list(grids))
    sides = (study.groups[examples.is_patch & validated & (truth == side)] for side in (False, True))
    on_patches = examples.is_patch.all() or min(len(set(groups)) for groups in sides) >= 3
    used = np.isfinite(odds) & (examples.is_patch | (not on_patches))
    asked = study.asking(_RISK, (int(high) if use else None for high, use in zip(truth, used, strict=True)))
    return judge_folds(asked, for_and_against(odds[used])), bool(on_patches)
