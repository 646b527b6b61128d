from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

import gynlens
from gynlens.catalog import load_recipe
from gynlens.cohort.cases import Case, Cohort
from gynlens.cohort.labels import Classes
from gynlens.errors import InputError, RefusedError
from gynlens.phantoms import cervix
from gynlens.recipe import Recipe
from gynlens.training.covariates import check_covariates
from gynlens.training.design import design_study
from gynlens.training.study import Study
from gynlens.training.validation import judge_folds

CLASSES = Classes(("low", "high"), ("high",))


def simulate(count, signal=1.0, seed=0):
    """Cases, image logits, and each case's true probability."""
    random = np.random.default_rng(seed)
    image, age, hpv = random.normal(size=count), random.uniform(20, 70, count), random.random(count) < 0.5
    risk = expit(signal * (image + (age - 45) / 15 + 2 * hpv - 1))
    cases = []
    for row, ill in enumerate(random.random(count) < risk):
        spelt = random.choice(["pos", "Yes", "HPV +", "1"] if hpv[row] else ["NEG", "no", "HPV-", "0"])
        cells = {"age": f"{age[row]:.1f}".replace(".", ","), "hpv": str(spelt)}
        cases.append(Case(row + 2, f"p{row}", "", "", Path(), CLASSES.names[int(ill)], cells))
    return cases, np.c_[np.zeros(count), image], risk


def judge(cases, logits, folds=5, covariates="age,hpv", design=None):
    design = design or design_study(Cohort(Path(), cases, CLASSES), [], folds, 0)
    recipe = Recipe(job="grade", covariates=covariates)
    return judge_folds(Study(recipe, cases, CLASSES, design.groups, design.folds, 0, Path()), logits)


def changed(case, **cells):
    return replace(case, columns=case.columns | cells)


@pytest.fixture(scope="module")
def fitted():
    cases, logits, risk = simulate(400)
    return cases, logits, risk, judge(cases, logits)


def test_the_joined_score_recovers_the_true_risk_and_beats_each_part(fitted):
    cases, logits, risk, judged = fitted
    assert np.abs([row["score"] for row in judged.rows] - risk).mean() < 0.05
    auc = {arm: m["auc"].value for arm, m in judged.metrics["covariates"]["validation"]["image"].items()}
    truth = [case.label == "high" for case in cases]
    assert auc["image"] == pytest.approx(roc_auc_score(truth, logits[:, 1]), abs=0.02)
    assert auc["both"] > max(auc["image"], auc["covariates"]) + 0.02


def test_a_patients_own_label_does_not_move_her_result():
    cases, logits, _ = simulate(40)
    design = design_study(Cohort(Path(), cases, CLASSES), [], 4, 0)
    other = [replace(cases[0], label="low" if cases[0].label == "high" else "high"), *cases[1:]]
    first, second = (judge(each, logits, design=design).rows[0] for each in (cases, other))
    assert (first["score"], first["threshold"]) == (second["score"], second["threshold"])


def test_what_is_missing_is_said_and_a_loose_file_gets_the_image_alone(fitted):
    cases, logits, _, judged = fitted
    decision, case = judged.decision, cases[0]
    for gap in ("", "NA", "n/a", "Unknown", "not done", "-"):
        assert decision.judge_case(logits[0], changed(case, hpv=gap))["covariates_note"] == "hpv missing"
    row = decision.judge_case(logits[0], replace(case, columns={"age": "40"}))
    assert (row["covariates_used"], row["covariates_note"]) == ("age", "no column named hpv")
    loose = decision.judge_case(logits[0], replace(case, row=None, columns={}))
    plain = judge(cases, logits, covariates="").decision.judge_case(logits[0], case)
    assert plain.items() <= loose.items()
    assert "image alone: no table (1)" in decision.cautions([loose])[0]


@pytest.mark.parametrize("cells", [{"age": "450"}, {"age": "-1"}, {"age": "forty"}, {"hpv": "postive"}])
def test_an_absurd_number_or_unseen_category_is_refused(fitted, cells):
    cases, logits, _, judged = fitted
    with pytest.raises(RefusedError, match=next(iter(cells.values()))):
        judged.decision.judge_case(logits[0], changed(cases[0], **cells))


def test_unusable_columns_are_errors_and_a_rare_value_is_never_stored():
    cases, logits, _ = simulate(30)
    cases = [changed(case, note=f"Mrs {case.patient}", bmi=str(18 + case.row / 2)) for case in cases]
    cases[0] = changed(cases[0], hpv="ask Mrs Jones", bmi="999")
    cohort = Cohort(Path("c.csv"), cases, CLASSES)
    for name, cause in {"note": "free text", "bmi": "Row 2: bmi is '999'", "label": "choices"}.items():
        with pytest.raises(InputError, match=cause):
            check_covariates(cohort, [name])
    assert "row 2" in check_covariates(cohort, ["hpv"])[0].message
    assert "jones" not in judge(cases, logits).decision.model_dump_json().lower()


def test_cytology_refuses_covariates_and_a_recipe_without_them_is_stored_without():
    with pytest.raises(InputError, match="grade and lesion"):
        load_recipe("cytology", covariates="age")
    assert "covariates" not in load_recipe("grade").model_dump()


def test_leaving_one_out_keeps_a_useless_score_near_chance():
    aucs = []
    for seed in range(12):
        cases, logits, _ = simulate(24, signal=0, seed=seed)
        found = judge(cases, logits, "loo").metrics["covariates"]["validation"]["image"]
        raw = roc_auc_score([case.label == "high" for case in cases], logits[:, 1])
        aucs.append([raw, *(found[arm]["auc"].value for arm in ("image", "covariates", "both"))])
    raw, image, *joined = np.mean(aucs, axis=0)
    assert image == pytest.approx(raw, abs=0.06)
    assert joined == pytest.approx([0.5, 0.5], abs=0.12)


@pytest.mark.parametrize(("folds", "count"), [("loo", 9), (3, 3), (1, 1)])
def test_a_cohort_without_classes_has_folds_that_keep_linked_patients_together(folds, count):
    cases = [replace(case, label="") for case in simulate(10)[0]]
    design = design_study(Cohort(Path(), cases, Classes((), ())), [("p0", "p7")], folds, 0)
    assert set(design.folds) - {-1} == set(range(count))
    assert design.folds[0] == design.folds[7]


def test_a_model_trains_and_screens_with_covariates(tmp_path, tiny):
    path = cervix.write_cohort(tmp_path / "c.csv", range(12), shots=1)
    table = pd.read_csv(path)
    table.assign(Age=["NA", *range(30, 41)], HPV=np.where(table.label == "normal", "neg", "pos")).to_csv(
        path, index=False
    )
    options = {"folds": 2, "covariates": "Age, hpv", "settings": tiny | {"epochs": 1, "precision": "fp32"}}
    run = gynlens.train("grade", path, tmp_path / "run", **options)
    assert "Covariates alone" in run.report.read_text()
    assert run.metrics["covariates"]["missing"] == {"age": 1, "hpv": 0}
    rows = pd.read_csv(gynlens.screen(run.model, path, tmp_path / "table").table)
    assert set(rows.covariates_used.dropna()) == {"hpv", "age, hpv"}
    assert (
        "image alone: no table" in gynlens.screen(run.model, tmp_path / "images", tmp_path / "loose").summary
    )
