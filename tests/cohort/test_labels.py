import pytest

from gynlens import InputError
from gynlens.cohort.labels import default_positive, known_order, label_key, make_classes

CIN = ["CIN1", "CIN2", "CIN3"]


@pytest.mark.parametrize(
    "spellings",
    [
        ["hsil", "HSIL ", "\N{NO-BREAK SPACE}Hsil"],
        ["CIN2", "CIN 2", "CIN II", "cin-ii", "CIN\N{ROMAN NUMERAL TWO}"],
        ["CIN2+", "CIN II +"],
        ["CIN 2/3", "CIN II/III"],
        ["ASC-US", "ascus"],
        ["high risk", "High_Risk"],
        ["1", "1.0"],
    ],
)
def test_spellings_of_one_class_share_a_key(spellings):
    assert len(set(map(label_key, spellings))) == 1


def test_different_classes_keep_different_keys():
    labels = ["CIN I", "CIN II", "CIN III", "CIN2+", "HPV+", "HPV-", "HPV", "1", "-1", "1.5", "15", "1 5"]
    assert len(set(map(label_key, labels))) == len(labels)


@pytest.mark.parametrize(
    ("negative", "positive"),
    [
        (["normal", "CIN I"], ["CIN II", "CIN3", "cancer"]),
        (["NILM", "ASC-US", "LSIL", "ASC-H"], ["HSIL", "SCC"]),
        (["inflammation", "cyst", "ectropion"], ["HSIL", "cancer"]),
        (["MI", "CY", "EP"], ["HSIL", "CC"]),
        (["minor"], ["major"]),
        (["normal"], ["abnormal"]),
        (["benign"], ["malignant"]),
        (["normal"], ["CIN1"]),
        (["CIN2"], ["CIN3"]),
        (["0"], ["1"]),
    ],
)
def test_known_scales_give_order_and_treatment_line(negative, positive):
    assert known_order(sorted(negative + positive) * 2) == negative + positive
    assert default_positive(negative + positive) == positive


@pytest.mark.parametrize("labels", [["a", "b"], ["CIN3", "HSIL"], ["normal", "NILM", "HSIL"], ["1", "2"]])
def test_order_is_never_guessed(labels):
    assert known_order(labels) is None


@pytest.mark.parametrize("positive", [["CIN2+"], ["cin iii", "CIN 2"], "CIN2,CIN3", None])
def test_ways_to_name_the_positive_classes(positive):
    classes = make_classes(CIN, positive)
    assert classes.positive == ("CIN2", "CIN3")
    assert (classes.index("cin iii"), classes.index("CIN4")) == (2, None)


@pytest.mark.parametrize(
    ("names", "positive", "cause"),
    [
        (CIN, ["CIN2"], r"count CIN3 as negative.*CIN2\+"),
        (CIN, ["CIN1+"], "mildest"),
        (CIN, ["HSIL"], "not one of the classes: CIN1, CIN2, CIN3"),
        (["HSIL", "LSIL"], None, "mildest to worst: LSIL,HSIL"),
        (["a", "b", "c"], None, "--positive"),
        (["CIN2", "CIN II"], None, "twice"),
        (["a"], None, "Two or more"),
    ],
)
def test_contradictory_classes_are_errors(names, positive, cause):
    with pytest.raises(InputError, match=cause):
        make_classes(names, positive)
