import numpy as np
import pandas as pd
import pytest
from PIL import Image
from scipy.stats import norm

import gynlens
from gynlens.phantoms import cervix
from gynlens.runtime.drift import CUES, drift_warnings

USUAL = norm.ppf([[0.1] * 7, [0.9] * 7])


def batch(cues):
    return [{"patient": str(number), "reason": "", CUES: own} for number, own in enumerate(cues)]


def test_batches_like_the_training_set_are_seldom_warned_of():
    batches = np.random.default_rng(0).normal(size=(300, 10, 7))
    assert np.mean([bool(drift_warnings(batch(cues), USUAL)) for cues in batches]) < 0.02


def test_one_odd_patient_is_no_drift_however_many_images_she_has():
    usual, odd = batch(np.zeros((12, 7))), batch(np.full((50, 7), 3))
    assert not drift_warnings(usual + [row | {"patient": "odd"} for row in odd], USUAL)


@pytest.mark.parametrize(("gain", "expected"), [(1, ""), (0.8, "darker")])
def test_a_new_cameras_exposure_is_warned_of_though_its_images_pass(gain, expected, grade_run, tmp_path):
    table = cervix.write_cohort(tmp_path / "new.csv", range(200, 230), shots=1)
    for path in (tmp_path / "images").iterdir():
        Image.fromarray((np.array(Image.open(path)) * gain).clip(0, 255).astype(np.uint8)).save(
            path, quality=95
        )
    results = gynlens.screen(grade_run, table, tmp_path / "out")
    drift = " ".join(text for text in results.warnings if text.startswith("Drift"))
    assert results.counts["ok"] >= 15
    assert expected in drift if expected else not drift
    assert CUES not in pd.read_csv(results.table)
