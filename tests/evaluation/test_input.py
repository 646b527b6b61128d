import pytest

from gynlens import InputError


@pytest.mark.parametrize(
    ("column", "cell"), [("truth", "CIN22"), ("Ann", "nromal"), ("Model", "high"), ("Model", "1e999")]
)
def test_a_cell_that_makes_no_sense_is_an_error_by_row(evaluate, reads, tmp_path, column, cell):
    reads = reads.astype(str)
    reads.loc[7, column] = cell
    with pytest.raises(InputError, match=f"Row 9: {column} is '{cell}'"):
        evaluate(reads, score="Model", reader="Ann")
    assert not (tmp_path / "out").exists()


def test_a_misspelt_label_of_the_users_own_is_an_error_by_row(evaluate):
    table = {"truth": ["polyp", "smooth"] * 4 + ["polpy"], "a": "polyp"}
    with pytest.raises(InputError, match="Row 10: truth is 'polpy'"):
        evaluate(table, positive="polyp", reader="a")


def test_other_labels_of_unknown_order_are_named_as_negative(evaluate):
    found = evaluate(
        {"patient": [1, 2, 3], "truth": ["polyp", "smooth", "scar"], "a": "scar"},
        positive="polyp",
        reader="a",
    )
    assert "scar, smooth count as negative" in found["warnings"][0]
    assert "weighted_kappa" not in found["raters"]["a"]


def test_spellings_of_one_label_and_decimal_commas_are_understood(evaluate):
    table = {"truth": ["CIN II", "cin1", "CIN 2 ", "CIN-1"], "a": ["cin2", "CIN I", "CIN3", "normal"]}
    found = evaluate(table | {"s": ["0,9", "0,1", "0,8", "0,3"]}, positive="cin2+", reader="a", score="s")
    assert found["raters"]["a"]["accuracy"]["value"] == found["raters"]["s"]["auc"]["value"] == 1


@pytest.mark.parametrize(
    ("truth", "call", "positive", "sensitivity"),
    [
        ("0 1 1", "0 1 0", (), 0.5),
        ("0 1 2 3", "0 2 2 1", ("2", "3"), 0.5),
        ("LSIL HSIL HSIL", "LSIL LSIL HSIL", "LSIL", 1),
        ("HSIL HSIL", "HSIL HSIL", "HSIL", 1),
        ("LSIL LSIL", "LSIL LSIL", "HSIL", None),
        ("b b", "a b", "b", 0.5),
    ],
)
def test_small_and_one_sided_tables(evaluate, truth, call, positive, sensitivity):
    found = evaluate({"truth": truth.split(), "a": call.split()}, positive=positive, reader="a")
    assert found["raters"]["a"]["sensitivity"]["value"] == sensitivity


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Name a rater"),
        ({"reader": "Dee"}, "no column named Dee. Its columns are: patient, site"),
        ({"reader": "truth"}, "only one of"),
        ({"reader": "Ann", "positive": "CNI2"}, "not one of the classes"),
        ({"reader": "Ann", "positive": "CIN2"}, "would count CIN3 as negative"),
        ({"reader": "Ann", "truth": "Model"}, "Is --truth the right column"),
        ({"score": "Model", "truth": "site"}, "not known which"),
        ({"reader": "Ann", "by": "Model"}, "120 different values"),
        ({"reader": "Ann", "prevalence": 5}, "between 0 and 1"),
        ({"reader": "Ann", "threshold": 0.5}, "needs a --score"),
        ({"score": "Model", "threshold": float("nan")}, "Give a number"),
        ({"score": "Model", "threshold": {"old": 0.5}}, "the scores are: Model"),
        ({"tier": {"junior": []}}, "has no reader"),
    ],
)
def test_unusable_options_say_what_is_allowed(evaluate, reads, options, message):
    with pytest.raises(InputError, match=message):
        evaluate(reads, **options)
