import json

import numpy as np
import pandas as pd
import pytest

import gynlens


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """The metrics of a path or of columns. Figures are slow, and have tests of their own."""
    monkeypatch.setattr("gynlens.evaluation.plots.draw", lambda study, findings: ())

    def run(table, **options):
        if isinstance(table, dict | pd.DataFrame):
            pd.DataFrame(table).to_csv(tmp_path / "table.csv", index=False)
            table = tmp_path / "table.csv"
        return gynlens.evaluate(table, tmp_path / "out", **options).metrics

    return run


@pytest.fixture
def reads():
    """A reader study with three photographs of each of 40 women."""
    rng = np.random.default_rng(0)
    grades, patient = np.array(["normal", "CIN1", "CIN2", "CIN3"]), np.arange(120) // 3
    grade = patient % 4
    table = {"patient": patient, "site": np.where(patient < 24, "A", "B"), "truth": grades[grade]}
    table |= {name: 1 / (1 + np.exp(1.5 - grade + rng.normal(size=120))) for name in ("Model", "old")}
    table |= {name: grades[np.clip(grade + rng.integers(-1, 2, 120), 0, 3)] for name in ("Ann", "Bo", "Cy")}
    return pd.DataFrame(table)


@pytest.fixture(params=["in its folder", "copied away"])
def screened(request, tmp_path):
    """A table as `screen` writes it, by a model whose line is CIN3 rather than the usual CIN2."""
    classes = ["CIN1", "CIN2", "CIN3"]
    p = np.random.default_rng(1).dirichlet([1, 1, 1], 60)
    threshold = np.tile([0.3, 0.4], 30)
    table = pd.DataFrame(
        {
            "patient": range(60),
            "status": "ok",
            "call": np.array(classes)[np.where(p[:, 2] >= threshold, 2, p[:, :2].argmax(1))],
            "score": p[:, 2],
            "threshold": threshold,
            **{f"p_{name}": p[:, at] for at, name in enumerate(classes)},
            "truth": classes * 20,
            "seen_in_training": False,
        }
    )
    if request.param == "in its folder":
        (tmp_path / "screening.json").write_text(json.dumps({"classes": classes, "positive": ["CIN3"]}))
    return table
