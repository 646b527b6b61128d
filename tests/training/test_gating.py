import numpy as np
import pytest
from safetensors.numpy import load_file
from scipy.spatial.distance import mahalanobis
from sklearn.decomposition import PCA

from gynlens.runtime.gate import Gate, Quality
from gynlens.runtime.model import GATE
from gynlens.training.gating import fit_gate

GOOD = Quality(120, 0.01, 40, 4)


def patients(count, seed):
    """Five alike embeddings for each patient."""
    mixing, random = np.random.default_rng(0).normal(size=(8, 64)), np.random.default_rng(seed)
    own = random.normal(size=(count, 8)) @ mixing + random.normal(size=(count, 64))
    return own.repeat(5, axis=0) + 0.2 * random.normal(size=(5 * count, 64))


def fitted(embeddings, folder):
    fit_gate(embeddings, np.tile(GOOD, (300, 1)), np.arange(300) // 5, folder)
    return Gate(**load_file(folder / GATE))


def test_new_patients_pass_at_either_precision_and_strangers_do_not(tmp_path):
    rounding = 2 * np.random.default_rng(9).normal(size=64)
    gate, new = fitted([patients(60, 1), patients(60, 1) + rounding], tmp_path), patients(100, 2)
    refused = [
        np.mean([bool(gate.objection(GOOD, e)) for e in x]) for x in (new, new + rounding, new[:, ::-1])
    ]
    assert max(refused[:2]) <= 0.03
    assert refused[2] >= 0.9


def test_the_distance_is_mahalanobis_under_probabilistic_pca(tmp_path):
    train, (point, *_) = patients(60, 1), patients(1, 2)
    gate = fitted([train], tmp_path)
    precision = PCA(len(gate.axes)).fit((train - gate.mean) / gate.spread).get_precision()
    expected = mahalanobis((point - gate.mean) / gate.spread, np.zeros(64), precision) / 8
    assert gate.distance(point) == pytest.approx(expected, rel=0.01)
