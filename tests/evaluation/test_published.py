"""The papers' figures, from tables rebuilt from their counts."""

import pytest

OCT = {
    "oct-renmin.csv": {
        "sensitivity": [82.35, 69.13, 91.60],
        "specificity": [81.48, 68.57, 90.75],
        "ppv": [80.77, 67.47, 90.37],
        "npv": [83.02, 70.20, 91.93],
        "f1_published": [81.55, 72.70, 88.51],
    },
    "oct-huaxi.csv": {
        "sensitivity": [87.50, 73.20, 95.81],
        "specificity": [90.59, 82.29, 95.85],
        "ppv": [81.40, 66.60, 91.61],
        "npv": [93.90, 86.34, 97.99],
        "f1_published": [84.34, 74.71, 91.39],
    },
}


@pytest.mark.parametrize("name", OCT)
def test_the_oct_papers_intervals(evaluate, data, name):
    found = evaluate(data / "published" / name, positive="high", reader="call")["raters"]["call"]
    assert {key: [round(100 * end, 2) for end in found[key].values()] for key in OCT[name]} == OCT[name]
    assert (
        found["f1"]["low"]
        < found["f1_published"]["low"]
        < found["f1_published"]["high"]
        < found["f1"]["high"]
    )


def test_the_hsil_papers_kappas(evaluate, data):
    found = evaluate(data / "published/colposcopy.csv", reader=["oncologist", "network"])
    kappas = [row["kappa"]["value"] for row in (*found["raters"].values(), *found["agreement"])]
    assert [round(kappa, 3) for kappa in kappas] == [0.698, 0.562, 0.437]
    assert found["raters"]["network"]["specificity"]["value"] == pytest.approx(14 / 17)
