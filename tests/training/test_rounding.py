import numpy as np
import pytest
import torch
from torch import nn

from gynlens.networks.classifier import Classified
from gynlens.runtime.engine import CORE, Engine, network_file, probe_image
from gynlens.training.export import export_onnx
from gynlens.training.quantising import quantise
from gynlens.training.rounding import round_together


def test_unrelated_inputs_leave_each_weight_at_its_nearest():
    steps = np.random.default_rng(0).uniform(-80, 80, (5, 30)).astype(np.float32)
    found = round_together(steps, torch.diag(torch.arange(1.0, 31)), 63)
    assert np.array_equal(found, steps.round().clip(-63, 63))


@pytest.mark.parametrize("seed", range(3))
def test_equal_inputs_keep_the_sum_of_their_weights_within_one_step(seed):
    steps = np.random.default_rng(seed).uniform(-50, 50, (20, 147))
    assert np.abs((round_together(steps, torch.ones(147, 147), 127) - steps).sum(1)).max() < 1
    assert np.abs((steps.round() - steps).sum(1)).max() > 5


class Shallow(nn.Module):
    def __init__(self):
        super().__init__()
        first, second = nn.Conv2d(3, 32, 7, 2, 3), nn.Conv2d(32, 32, (3, 1), padding=(2, 0), dilation=2)
        self.layers = nn.Sequential(first, nn.ReLU(), second, nn.ReLU())

    def forward(self, images):
        maps = self.layers(images)
        return Classified(maps.mean((2, 3)), maps, maps.amax((2, 3)))


@pytest.mark.parametrize("spared", [0, 1])
def test_int8_is_much_nearer_to_fp32_than_with_each_weight_at_its_nearest(spared, tmp_path, monkeypatch):
    torch.manual_seed(0)
    picture, stem = probe_image(96, 32 * 12), tmp_path / "network"
    examples, unseen = np.array(np.hsplit(picture[:32], 12)), np.array(np.hsplit(picture[64:], 12))
    export_onnx(Shallow(), stem, (32, 32, 3))

    def error():
        assert quantise(stem, examples, spared) == spared
        exact, rounded = (Engine(stem, name, unseen.shape)(unseen)["logits"] for name in ("fp32", "int8"))
        return np.linalg.norm(rounded - exact)

    together = error()
    kinds = [
        node.get_element_type().get_type_name()
        for node in CORE.read_model(network_file(stem, "int8")).get_ops()
    ]
    assert kinds.count("i8") == 2 - spared
    monkeypatch.setattr("gynlens.training.quantising.round_again", lambda *_: None)
    assert together < error() / 1.5


class Unusual(Shallow):
    """Channel attention by a 1D convolution, and weights that are standardised as they are used."""

    def __init__(self):
        super().__init__()
        self.attention, self.weights = nn.Conv1d(1, 1, 3, padding=1), nn.Parameter(torch.randn(64, 32, 3, 3))

    def forward(self, images):
        maps = self.layers(images)
        maps = maps * self.attention(maps.mean((2, 3))[:, None]).sigmoid().mT[..., None]
        maps = nn.functional.conv2d(maps, self.weights / self.weights.std((1, 2, 3), keepdim=True)).relu()
        return Classified(maps.mean((2, 3)), maps, maps.amax((2, 3)))


def test_other_kinds_of_convolution_are_quantised_too(tmp_path):
    torch.manual_seed(0)
    examples, stem = np.array(np.hsplit(probe_image(32, 32 * 4), 4)), tmp_path / "network"
    export_onnx(Unusual(), stem, (32, 32, 3))
    quantise(stem, examples, 0)
    exact, rounded = (Engine(stem, name, examples.shape)(examples)["logits"] for name in ("fp32", "int8"))
    assert 0 < np.linalg.norm(rounded - exact) < 0.2 * np.linalg.norm(exact)
