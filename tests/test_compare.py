import pandas as pd
import pytest
from scipy.stats import ttest_ind
from sklearn.metrics import roc_auc_score

import gynlens
from gynlens.tasks.grade import train

UNTRAINED = "grade, epochs=1,learning_rate=1e-9"


@pytest.fixture(scope="module")
def stopped_and_resumed(phantoms, tiny, tmp_path_factory):
    folder, validate, calls = tmp_path_factory.mktemp("compare"), train.validate, []
    options = {"variants": [UNTRAINED[7:]], "repeats": 2, "curve": [0.5], "folds": 2, "settings": tiny}

    def counted(study):
        calls.append(study)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return validate(study)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(train, "validate", counted)
        with pytest.raises(KeyboardInterrupt):
            gynlens.compare("grade", phantoms, folder, **options)
        return gynlens.compare("grade", phantoms, folder, **options), calls


def test_a_stopped_comparison_repeats_only_the_trial_that_was_cut(stopped_and_resumed):
    assert len(stopped_and_resumed[1]) == 2 * 3 + 1


def test_the_table_follows_from_predictions_made_on_the_same_folds(stopped_and_resumed):
    comparison, _ = stopped_and_resumed
    rows = pd.read_csv(comparison.folder / "predictions.csv")
    assert (rows.groupby("patient").fold.nunique() == 1).all()
    aucs = rows.groupby(["recipe", "repeat"]).apply(lambda r: roc_auc_score(r.truth == "HSIL", r.score))
    table = pd.read_csv(comparison.folder / "ablation.csv").query("level == 'image'").set_index("recipe")
    for recipe in table.index:
        assert table.auc_mean[recipe] == pytest.approx(aucs[recipe].mean())
        assert table.pooled_auc[recipe] == pytest.approx(aucs[recipe].mean(), abs=0.01)
        assert table.auc_sd[recipe] == pytest.approx(aucs[recipe].std())
    tests = {row["test"]: row for row in comparison.metrics["comparisons"] if row["level"] == "image"}
    assert tests["welch"]["p"] == pytest.approx(
        ttest_ind(aucs["grade"], aucs[UNTRAINED], equal_var=False).pvalue
    )
    assert [name for name, row in tests.items() if row["paired"]] == ["delong", "mcnemar"]
    assert tests["delong"]["p_holm"] < 0.05
    assert f"is better than {UNTRAINED}" in comparison.metrics["headline"]


def test_the_learning_curve_trains_on_fewer_patients(stopped_and_resumed):
    curve = pd.read_csv(stopped_and_resumed[0].folder / "learning-curve.csv")
    assert curve[curve.recipe == "grade"].patients.tolist() == [9, 18]


def test_a_mistake_in_any_variant_stops_before_training(phantoms, tmp_path):
    with pytest.raises(gynlens.InputError, match=r"augment\.flip"):
        gynlens.compare("grade", phantoms, tmp_path / "out", variants=["flp=false"])
    assert not (tmp_path / "out").exists()
