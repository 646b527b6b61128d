from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gynlens import InputError
from gynlens.cohort.cases import Case
from gynlens.cohort.folds import assign_folds, patient_groups


def cases_of(patients):
    return [Case(None, str(patient), "", "", Path(), "", {}) for patient in patients]


def test_linked_patients_share_a_group_even_through_an_absent_one():
    groups = patient_groups(cases_of(["d", "a", "007", "7", "a"]), [("a", "gone"), ("gone", "d")])
    assert groups.tolist() == [2, 2, 0, 1, 2]


@settings(deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 15), st.integers(0, 2)), min_size=10, max_size=60),
    st.integers(3, 6),
    st.integers(0, 99),
)
def test_folds_keep_patients_whole_and_every_class_in_training(rows, folds, seed):
    patients, labels = np.array(rows).T
    assume(len(set(patients)) >= folds and all(len(set(patients[labels == k])) > 1 for k in set(labels)))
    fold = assign_folds(labels, patient_groups(cases_of(patients)), folds, seed)
    assert set(fold) == set(range(folds))
    assert all(len(set(fold[patients == patient])) == 1 for patient in patients)
    assert all(set(labels[fold != k]) == set(labels) for k in range(folds))
    backwards = assign_folds(labels[::-1], patient_groups(cases_of(patients[::-1])), folds, seed)
    assert np.array_equal(backwards[::-1], fold)


def test_folds_are_stratified_and_follow_the_seed():
    groups = np.repeat(np.arange(100), np.random.default_rng(0).integers(1, 7, 100))
    labels = (groups < 20).astype(int)
    first, second = (assign_folds(labels, groups, 5, seed) for seed in (0, 1))
    for label in (0, 1):
        assert np.ptp(np.bincount(first[labels == label])) <= 2
    assert len(set(zip(first, second, strict=True))) > 15


def test_as_many_folds_as_patients_leaves_one_out():
    assert sorted(assign_folds(np.arange(6) % 2, np.arange(6), 6, 0)) == list(range(6))


@pytest.mark.parametrize(
    ("labels", "folds", "cause"),
    [([0, 0, 0, 1], 2, "LSIL: 3, HSIL: 1.*Each class needs 2"), ([0, 0, 1, 1], 5, "--folds 4")],
)
def test_too_few_patients_says_what_to_do(labels, folds, cause):
    with pytest.raises(InputError, match=cause):
        assign_folds(np.array(labels), np.arange(4), folds, 0, ["LSIL", "HSIL"])
