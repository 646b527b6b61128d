from itertools import combinations

import numpy as np
import pytest

from gynlens.stats import repeats


def test_intraclass_correlation_of_shrout_and_fleiss_example():
    ratings = np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]])
    assert round(repeats.intraclass(ratings.ravel().astype(float), np.arange(24) // 4), 2) == 0.17


def test_repeatability_counts_pairs_within_each_visit():
    visit = np.array([0, 0, 0, 1, 1])
    found = repeats.repeatability(np.array([1, 1, 0, 0, 0], bool), visit, visit)
    assert (found["pair_agreement"].value, found["unanimous"].value) == pytest.approx(((1 / 3 + 1) / 2, 0.5))


def test_accuracy_by_photographs_is_the_mean_over_every_choice_of_them():
    rng = np.random.default_rng(0)
    sizes, diseased = np.array([4, 4, 5, 4, 6, 2, 1]), np.array([1, 0, 1, 0, 0, 1, 1], bool)
    visit = np.repeat(np.arange(7), sizes)
    call = rng.random(len(visit)) < 0.4
    rules = {"any": any, "majority": lambda calls: 2 * sum(calls) >= len(calls)}
    rows = repeats.by_photographs(diseased[visit], call, visit, visit)
    assert [row["photographs"] for row in rows] == [1, 2, 3, 4] * 2
    for row in rows:
        right = [
            np.mean(
                [
                    rules[row["rule"]](c) == diseased[n]
                    for c in combinations(call[visit == n], row["photographs"])
                ]
            )
            for n in range(5)
        ]
        assert row["accuracy"].value == pytest.approx(np.mean(right))


def test_the_needle_test_is_the_mean_over_every_round():
    score, truth = np.array([9, 5, 3, 1, 2, 3, 4, 5, 6, 0]), np.arange(10) < 3
    rounds = np.array([(needle, *hay) for needle in score[truth] for hay in combinations(score[~truth], 3)])
    ranks, flagged = (rounds >= rounds[:, :1]).sum(1), rounds >= 5
    assert repeats.needle_by_score(truth, score, 3) == pytest.approx(
        {"ranked_first": (ranks == 1).mean(), "mean_rank": ranks.mean()}
    )
    assert repeats.needle_by_call(truth, score >= 5, 3) == pytest.approx(
        {
            "found": flagged[:, 0].mean(),
            "false_alarms": flagged[:, 1:].sum(1).mean(),
            "found_alone": (flagged == [1, 0, 0, 0]).all(1).mean(),
        }
    )
