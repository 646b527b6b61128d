"""Validate a lesion study: its calls, its outlines, and the same without the earlier photograph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from gynlens.cohort.labels import Classes
from gynlens.parallel import threaded
from gynlens.runtime.decision import Row, for_and_against
from gynlens.runtime.results import case_row
from gynlens.tasks.lesion import measuring
from gynlens.tasks.lesion.evidence import write_mask
from gynlens.tasks.lesion.findings import onto_view, outlined
from gynlens.tasks.lesion.judging import PRESENCE, Fitted, Rules
from gynlens.tasks.lesion.pixels import USED, open_photograph
from gynlens.tasks.lesion.reading import teaches_presence, true_mask
from gynlens.tasks.lesion.teaching import Examples
from gynlens.training.calibration import Judged
from gynlens.training.classifying import batch, disk_array
from gynlens.training.design import NEVER_VALIDATED
from gynlens.training.study import Study, Validation, count_parameters
from gynlens.training.validation import judge_folds, judge_visits

_BLOB_GRID = (48, 48)


class _Ruled(NamedTuple):
    final: Rules
    without: dict[str, Rules]  # By patient: those that were fitted without her.
    metrics: dict[str, Any]


def validate(study: Study) -> Validation:
    examples = Examples(study)
    modes = 2 if examples.paired and study.recipe.image.before == "optional" else 1  # As given, and alone.
    maps, logits, network = _out_of_fold(examples, modes)
    ruled = [_fit_rules(examples, own) for own in logits]
    small = np.array(list(threaded(lambda c: measuring.shrink(true_mask(c), _BLOB_GRID), study.cases)))
    blobs = [measuring.fit_blob(small[split.train]) for split in study.splits()]

    def examine(at: int) -> tuple[Row, dict[str, measuring.Figures]]:
        case, fold = examples.cases[at], int(study.folds[at])
        row = case_row(case, ruled[0].final.decision) | {"seen_in_training": False, "fold": fold + 1}
        if not examples.usable[at]:
            return row | {"status": "refused", "reason": "its photographs could not be aligned"}, {}
        photograph = open_photograph(case, study.recipe.image, examples.paired)[0]
        truth, arms = measuring.shrink(true_mask(case), photograph.view.shape), {}
        for arm, mode in [("model", 0 if examples.has_before[at] else -1), ("alone", -1)][:modes]:
            judgement, flagged = ruled[mode].without[case.patient].judge(logits[mode, at], case, strict=False)
            log_odds = onto_view(maps[mode, at].astype(np.float32), photograph, study.recipe.image)
            shown = outlined(log_odds, flagged)
            arms[arm] = measuring.compare(bool(case.has_lesion), truth, shown > 0, log_odds)
            if arm == "model":
                row |= {"status": "ok", "reason": "", "used": USED[bool(examples.has_before[at])]} | judgement
                row |= write_mask(study.published, f"{at + 1:06}", shown, photograph.size)
        arms["blob"] = measuring.compare_blob(bool(case.has_lesion), truth, blobs[fold])
        return row, {} if case.has_lesion is None else arms

    examined = list(threaded(examine, np.flatnonzero(study.folds != NEVER_VALIDATED).tolist()))
    rows, measured = [row for row, _ in examined], [(row["patient"], arms) for row, arms in examined if arms]
    names = [name for name, _ in measured]
    arms = {arm: [own[arm] for _, own in measured] for arm in measured[0][1]}
    metrics = measuring.summarise(arms, names)
    if examples.paired:
        metrics["pairs"] = {
            "given": sum(bool(c.file("before")) for c in study.cases),
            "aligned": examples.has_before.sum(),
        }
    alone = ruled[1].final if modes > 1 else None
    fitted = Fitted(paired=examples.paired, rules=ruled[0].final, alone=alone, blob=measuring.fit_blob(small))
    return Validation(
        fitted.rules.decision,
        {"image": rows, "patient": judge_visits(rows, lambda patient: ruled[0].without[patient].decision)},
        count_parameters(network),
        metrics | ruled[0].metrics,
        fitted.model_dump(),
        list(_warnings(metrics["outlines"], fitted)),
        measuring.by_patient(arms["model"], names),
    )


@torch.no_grad()
def _predict(network: nn.Module, examples: Examples, at: int, alone: bool) -> tuple[np.ndarray, np.ndarray]:
    images = batch(examples.images, np.array([at]))
    images[:, 3:] *= not alone
    found = network(images)
    return found.maps[0, 0].cpu().numpy(), found.logits[0].cpu().numpy()


def _out_of_fold(examples: Examples, modes: int) -> tuple[np.ndarray, np.ndarray, nn.Module]:
    """The lesion's map and the logits, by mode and case. The maps are kept on disk."""
    study, maps, logits = examples.study, np.empty(0), np.empty(0)
    for split in study.splits():
        network = examples.network(split)
        for mode, at in ((mode, at) for mode in range(modes) for at in split.test):
            found, evidence = _predict(network, examples, at, alone=bool(mode))
            if not maps.size:
                shape = (modes, len(study.cases))
                maps = disk_array(study.work / ".maps", (*shape, *found.shape), np.float16)
                logits = np.zeros((*shape, len(evidence)))
            maps[mode, at], logits[mode, at] = found, evidence
    return maps, logits, network


def _fit_rules(examples: Examples, logits: np.ndarray) -> _Ruled:
    study, cases, names = examples.study, examples.cases, examples.study.classes.names
    asked: dict[str, Judged] = {}
    if not examples.grades and study.classes:
        asked["presence"] = _ask(
            examples, PRESENCE, [case.has_lesion for case in cases], for_and_against(logits[:, 0])
        )
    elif examples.grades and teaches_presence(
        [c for c, f in zip(cases, study.folds, strict=True) if f != NEVER_VALIDATED]
    ):
        answers = [case.has_lesion for case in cases]
        asked["presence"] = _ask(examples, PRESENCE, answers, for_and_against(logits[:, 0]), covariates=())
    if examples.grades and not study.recipe.by_area:
        asked["grade"] = _ask(examples, study.classes, study.labels.tolist(), logits[:, 1:])
    steps = range(1, examples.grades) if study.recipe.by_area else range(0)
    for step in steps:
        sides = Classes((f"under {names[step]}", f"{names[step]}+"), (f"{names[step]}+",))
        asked[str(step)] = _ask(
            examples, sides, (study.labels >= step).tolist(), for_and_against(logits[:, step])
        )

    def rules(patient: str) -> Rules:
        own = {name: judged.without(patient) for name, judged in asked.items()}
        areas = [own.pop(str(step)) for step in steps]
        return Rules(**own, areas=areas, classes=list(names), positive=list(study.classes.positive))

    line = str(len(names) - len(study.classes.positive))
    main = asked.get("grade") or asked.get(line) or asked.get("presence")
    return _Ruled(
        rules(""), {case.patient: rules(case.patient) for case in cases}, main.metrics if main else {}
    )


def _ask(
    examples: Examples, classes: Classes, answers: Sequence[int | None], logits: np.ndarray, **settings: Any
) -> Judged:
    """Fit one decision, on the usable cases whose answer is known."""
    study, known = examples.study, examples.usable & [answer is not None for answer in answers]
    asked = study.asking(
        classes, (answer if use else None for answer, use in zip(answers, known, strict=True))
    )
    deciding = study.recipe.presence if classes == PRESENCE else study.recipe.decision
    recipe = study.recipe.model_copy(update=settings | {"decision": deciding})
    return judge_folds(replace(asked, recipe=recipe), logits[known])


def _warnings(outlines: dict[str, Any], fitted: Fitted) -> Iterator[str]:
    if "dice" in outlines["model"] and outlines["model"]["dice"].low <= outlines["blob"]["dice"].value:
        yield "This model's outlines were not shown to be better than one fixed blob's. Do not rely on them."
    if not fitted.rules.presence:
        yield "This model saw too few clean cervices to tell one: it may outline a healthy cervix."
