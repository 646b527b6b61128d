import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from gynlens.cohort.shortcuts import Cue, find_shortcuts, image_cues

GROUPS = np.repeat(np.arange(40), 8)
TRUTH = GROUPS < 16


def cues(random, colour=(0, 0, 0)):
    """Each patient has her own colour, camera and site, so that her eight images are far from independent."""
    colours = random.normal(120, 10, (40, 3))[GROUPS] + np.outer(TRUTH, colour)
    sizes = np.array([(640, 480), (1280, 960), (3000, 2000)])[random.integers(3, size=40)][GROUPS]
    return [*image_cues(colours, sizes), Cue("site", random.choice(list("ABCDE"), 40)[GROUPS])]


def test_clean_cohorts_rarely_raise_an_alarm():
    random = np.random.default_rng(0)
    assert sum(bool(find_shortcuts(cues(random), [TRUTH], GROUPS)) for _ in range(100)) <= 3


@pytest.mark.parametrize(("colour", "cue"), [((-25, -25, -25), "brightness"), ((30, -15, 0), "colour")])
def test_a_planted_shortcut_is_named(colour, cue):
    found = find_shortcuts(cues(np.random.default_rng(0), colour), [TRUTH], GROUPS)
    assert [shortcut.cue for shortcut in found] == [cue]


def test_strength_is_the_auc_over_rows():
    values = np.random.default_rng(0).normal(size=len(TRUTH)) - 1.5 * TRUTH
    (found,) = find_shortcuts([Cue("brightness", values)], [TRUTH], GROUPS)
    assert found.auc == pytest.approx(roc_auc_score(TRUTH, -values))


def test_many_pure_sites_are_a_shortcut_but_a_site_for_each_patient_is_not():
    assert find_shortcuts([Cue("site", (GROUPS // 4).astype(str))], [TRUTH], GROUPS)[0].auc == 1
    assert find_shortcuts([Cue("site", GROUPS.astype(str))], [TRUTH], GROUPS) == []
