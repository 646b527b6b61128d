import numpy as np
import pytest
import torch

from gynlens.networks.small_cnn import SmallCnn
from gynlens.recipe import Augment, Training
from gynlens.training.augment import augment
from gynlens.training.classifying import Classifying, draw
from gynlens.training.loop import fit, plan

SETTINGS = Training(epochs=4, batch_size=4, learning_rate=1e-3)


class Stopping(Classifying):
    epochs_left = 99

    def losses(self, network, steps, batch_size):
        self.epochs_left -= 1
        for loss in super().losses(network, steps, batch_size):
            yield loss
            if self.epochs_left < 0:
                raise KeyboardInterrupt


def train(checkpoint, epochs_left):
    images = np.random.default_rng(0).integers(256, size=(12, 16, 16, 3), dtype=np.uint8)
    lesson = Stopping(images, np.arange(12) % 2, np.arange(12), SETTINGS, Augment(rotate=90, colour=0.2))
    lesson.epochs_left = epochs_left
    torch.manual_seed(0)
    network = SmallCnn(16, 2)
    fit(network, lesson, SETTINGS, checkpoint, 7, "")
    return network.state_dict()


def test_a_stopped_fit_resumes_to_the_same_weights(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "stopped", epochs_left=2)
    resumed = train(tmp_path / "stopped", epochs_left=2)  # Starting over would need four.
    torch.testing.assert_close(resumed, train(tmp_path / "whole", 99), rtol=0, atol=0)


def test_balancing_draws_classes_equally_and_every_example():
    labels = np.array([0] * 90 + [1] * 10)
    drawn = draw(labels, 180, balance=True)
    assert np.bincount(drawn).tolist() == [1] * 90 + [9] * 10
    assert sorted(draw(labels, 100, balance=False)) == list(range(100))


def test_a_large_cohort_is_held_to_max_examples():
    epochs, steps, batch_size = plan(50_000, Training(epochs=20, max_examples=32_000, learning_rate=1))
    assert epochs * steps * batch_size == 32_000


def test_quarter_turns_and_flips_only_rearrange_pixels():
    images = torch.rand(16, 3, 8, 8)
    torch.testing.assert_close(augment(images, Augment()), images)
    moved = augment(images, Augment(quarter_turns=True, flip=True))
    torch.testing.assert_close(moved.flatten(2).sort().values, images.flatten(2).sort().values)
    assert not torch.allclose(moved, images)
