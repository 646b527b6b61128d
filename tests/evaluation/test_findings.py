import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, recall_score, roc_auc_score
from statsmodels.stats.multitest import multipletests

from gynlens import InputError

TREATED = ["CIN2", "CIN3"]
READERS = ["Ann", "Bo", "Cy"]


def sensitivity(table, reader):
    return recall_score(table.truth.isin(TREATED), table[reader].isin(TREATED))


def test_raters_keep_the_names_typed_and_the_usual_line_is_the_default(evaluate, reads):
    found = evaluate(reads, score="MODEL", reader="Ann", threshold=0.5)
    assert (list(found["raters"]), found["positive"]) == (["MODEL", "Ann"], TREATED)
    assert found["raters"]["MODEL"]["auc"]["value"] == pytest.approx(
        roc_auc_score(reads.truth.isin(TREATED), reads.Model)
    )
    expected = cohen_kappa_score(
        reads.truth, reads.Ann, labels=["normal", "CIN1", *TREATED], weights="quadratic"
    )
    assert found["raters"]["Ann"]["weighted_kappa"]["value"] == pytest.approx(expected)


def test_a_score_without_a_threshold_makes_no_calls(evaluate, reads):
    found = evaluate(reads, score=["Model", "old"], threshold={"old": 0.4})
    assert set(found["raters"]["Model"]) == {"auc", "brier"} and "sensitivity" in found["raters"]["old"]
    assert "optimistic_threshold" in found["roc"]["Model"]
    assert [row["test"] for row in found["comparisons"]] == ["delong"]


def test_each_kind_of_test_is_corrected_as_one_family(evaluate, reads):
    comparisons = evaluate(reads, score="Model", threshold=0.5, reader=READERS)["comparisons"]
    family = [row for row in comparisons if row["test"] == "mcnemar"]
    assert len(family) == 6
    assert [row["p_holm"] for row in family] == pytest.approx(
        multipletests([r["p"] for r in family], method="holm")[1]
    )


def test_repeating_each_row_changes_no_paired_test(evaluate, reads, tmp_path):
    single = reads.iloc[::3]
    once = evaluate(single, reader=READERS)["comparisons"]
    (tmp_path / "out").rename(tmp_path / "once")
    copied = evaluate(
        single.loc[single.index.repeat(5)].rename(columns={"patient": "id"}), reader=READERS, patient="id"
    )
    assert [row["p"] for row in copied["comparisons"] if row["paired"]] == pytest.approx(
        [row["p"] for row in once if row["paired"]]
    )


def test_tiers_and_the_average_pool_their_readers(evaluate, reads):
    found = evaluate(
        reads, score="Model", threshold=0.5, reader="Cy", tier={"junior": ["Ann", "Bo"], "senior": ["Cy"]}
    )
    pooled = {name: group["measures"]["sensitivity"]["value"] for name, group in found["groups"].items()}
    ann, bo, cy = (sensitivity(reads, name) for name in READERS)
    assert pooled == pytest.approx(
        {"Readers' average": (ann + bo + cy) / 3, "junior": (ann + bo) / 2, "senior": cy}
    )
    gaps = {
        (r["a"], r["b"]): r["difference"] for r in found["group_comparisons"] if r["measure"] == "sensitivity"
    }
    assert len(gaps) == 4 and gaps["junior", "senior"] == pytest.approx((ann + bo) / 2 - cy)


def test_subgroups_lose_no_case(evaluate, reads):
    reads.loc[:5, "site"] = ["", "", "", "a", "a ", "A"]
    found = evaluate(reads, reader="Ann", by="site")["subgroups"]["site"]
    assert {value: group["cases"] for value, group in found.items()} == {"A": 69, "B": 48, "(empty)": 3}
    assert found["B"]["raters"]["Ann"]["sensitivity"]["value"] == pytest.approx(
        sensitivity(reads[72:], "Ann")
    )
    assert found["(empty)"]["raters"]["Ann"]["sensitivity"] == {"value": None, "low": None, "high": None}


def test_missing_truths_and_reads_are_counted(evaluate, reads):
    reads.loc[:2, "truth"], reads.loc[6:9, "Ann"], reads["Cy"] = "", "", ""
    found = evaluate(reads, reader=READERS)
    assert found["flow"]["excluded"]["no_truth"] == 3
    assert [counts["unread"] for counts in found["reads"].values()] == [{"missing": 4}, {}, {"missing": 117}]
    assert found["comparisons"][0]["cases"] == 113
    assert found["raters"]["Ann"]["sensitivity_with_unread"]["value"] == pytest.approx(
        sensitivity(reads[3:], "Ann")
    )


def test_photographs_of_different_visits_are_not_expected_to_agree(evaluate):
    table = {
        "patient": [1, 1, 1, 1],
        "visit": [1, 1, 2, 2],
        "truth": "HSIL",
        "a": ["LSIL", "LSIL", "HSIL", "HSIL"],
    }
    assert evaluate(table, reader="a")["repeatability"]["a"]["pair_agreement"]["value"] == 1


def test_doubtful_input_is_warned_of(evaluate, reads):
    reads["Model"] = 100 - 100 * reads.Model
    warnings = " ".join(evaluate(reads.drop(columns="patient"), score="Model", threshold=0.5)["warnings"])
    assert all(
        part in warnings for part in ("no patient id", "gives every case one call", "must rise with risk")
    )


def test_our_own_table_needs_no_option(evaluate, screened):
    screened.loc[:5, "seen_in_training"] = True
    screened.loc[6:8, ["status", "call"]] = ["refused", ""]
    screened.loc[6:8, ["score", "threshold", "p_CIN1", "p_CIN2", "p_CIN3"]] = np.nan
    found, judged = evaluate(screened), screened[9:]
    assert (found["positive"], found["flow"]["excluded"]["seen_in_training"]) == (["CIN3"], 6)
    assert found["reads"]["score"]["unread"] == {"refused": 3}
    right = (judged.score >= judged.threshold) == (judged.truth == "CIN3")
    assert found["raters"]["score"]["accuracy"]["value"] == pytest.approx(right.mean())
    assert found["raters"]["score"]["grade_accuracy"]["value"] == pytest.approx(
        (judged.call == judged.truth).mean()
    )


def test_a_grade_worse_than_any_that_the_model_knows_is_positive(evaluate, screened):
    screened.loc[0, "truth"] = "cancer"
    found = evaluate(screened)
    assert found["positive"] == ["CIN3", "cancer"] and found["thresholds"]["score"]["source"] == "stored"


def test_the_stored_score_and_threshold_never_answer_another_question(evaluate, screened):
    found = evaluate(screened, positive="CIN2+")
    expected = roc_auc_score(screened.truth != "CIN1", 1 - screened.p_CIN1)
    assert found["raters"]["score"]["auc"]["value"] == pytest.approx(expected)
    assert "sensitivity" not in found["raters"]["score"] and "neither is used" in found["warnings"][0]


def test_another_question_needs_the_class_probabilities(evaluate, screened):
    with pytest.raises(InputError, match="no p_<class> columns"):
        evaluate(screened.drop(columns=["p_CIN1", "p_CIN2", "p_CIN3"]), positive="CIN2+")


def test_a_table_of_training_cases_is_refused(evaluate, screened):
    with pytest.raises(InputError, match=r"60 were seen in training.*validation\.csv"):
        evaluate(screened.assign(seen_in_training=True))
