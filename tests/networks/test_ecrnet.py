import copy

import numpy as np
import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

from gynlens.networks.ecrnet import EcrNet
from gynlens.recipe import Augment, Encoder, Training
from gynlens.training import contrasting, loop
from gynlens.training.classifying import Classifying
from gynlens.training.contrasting import Contrasting, WithMemory, label_contrastive_loss
from gynlens.training.device import mixed_precision, place

TRAINING = Training(epochs=2, batch_size=4, learning_rate=1e-3)


def build():
    torch.manual_seed(0)
    return EcrNet(Encoder(encoder="test_resnet", depth=3), 16, 2, blank=True)


def lesson(kind=Contrasting, **options):
    images = np.random.default_rng(0).integers(256, size=(8, 16, 16, 3), dtype=np.uint8)
    return kind(images, np.arange(8) % 2, np.arange(8), TRAINING, Augment(flip=True), **options)


@pytest.mark.parametrize("size", [64, 512])
def test_vgg16_has_its_published_size_and_takes_any_input(size):
    with torch.device("meta"):
        network = EcrNet(Encoder(encoder="vgg16"), size, 1000, blank=True)
        logits, representation = network.represent(torch.zeros(2, 3, size, size))
    assert sum(weight.numel() for weight in network.parameters()) == 138_357_544
    assert (logits.shape, representation.shape) == ((2, 1000), (2, 4096))


def test_training_and_screening_see_the_same_logits():
    network, images = build().eval(), torch.rand(2, 3, 16, 16)
    assert torch.equal(network(images).logits, network.represent(images)[0])


def test_contrastive_loss_is_equation_7_and_skips_a_query_without_keys():
    torch.manual_seed(0)
    queries, keys = torch.randn(4, 5, requires_grad=True), torch.randn(6, 5)
    labels, key_labels = torch.tensor([0, 1, 2, 0]), torch.tensor([0, 0, 1, 0, 1, 3])
    expected = 0
    for n in (0, 1, 3):
        terms = [(torch.cosine_similarity(queries[n], key, dim=0) / 0.07).exp() for key in keys]
        own = sum(term for term, label in zip(terms, key_labels, strict=True) if label == labels[n])
        expected = expected - (own / sum(terms)).log() / 4
    found = label_contrastive_loss(queries, labels, keys, key_labels, 0.07)
    assert_close(found, expected)
    assert_close(torch.autograd.grad(found, queries), torch.autograd.grad(expected, queries))
    assert label_contrastive_loss(queries, labels, keys[:0], key_labels[:0], 0.07) == 0


def test_the_copy_follows_equation_8_and_the_bank_keeps_the_newest_keys(monkeypatch):
    monkeypatch.setattr(contrasting, "mixed_precision", torch.no_grad)
    memory, images = WithMemory(build(), 5).eval(), torch.rand(3, 3, 16, 16)
    before = memory.follower.head.weight.clone()
    torch.nn.init.ones_(memory.network.head.weight)
    memory.remember(images, torch.tensor([0, 1, 2]), 0.9)
    assert_close(memory.follower.head.weight, 0.9 * before + 0.1)
    assert memory.bank()[1].tolist() == [0, 1, 2]
    memory.remember(images, torch.tensor([3, 4, 5]), 0.9)
    assert memory.bank()[1].tolist() == [1, 2, 3, 4, 5]
    assert_close(memory.bank()[0], memory.follower.represent(images)[1][[1, 2, 0, 1, 2]])


def test_the_total_is_equation_10():
    teacher = lesson()
    memory = place(teacher.learner(build())).eval()
    list(teacher.losses(memory, 1, 4))
    torch.manual_seed(1)
    found = next(teacher.losses(memory, 1, 4))
    torch.manual_seed(1)
    images, labels = next(teacher.batches(1, 4))
    images = teacher.view(images)
    with mixed_precision():
        logits, queries = memory.network.represent(images)
    contrast = label_contrastive_loss(queries, labels, *memory.bank(), 0.07)
    assert contrast > 0
    assert_close(found, functional.cross_entropy(logits, labels) + 0.5 * contrast)


def test_a_stopped_fit_resumes_to_the_same_network_copy_and_bank(tmp_path, monkeypatch):
    teacher, save = lesson(bank_size=10), loop._save
    whole, stopped, resumed = (teacher.learner(build()) for _ in range(3))
    loop.fit(whole, teacher, TRAINING, tmp_path / "whole.pt", 0, "")

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "_save", save_and_stop)
        loop.fit(stopped, teacher, TRAINING, tmp_path / "parts.pt", 0, "")
    loop.fit(resumed, teacher, TRAINING, tmp_path / "parts.pt", 0, "")
    assert (len(stopped.bank()[0]), len(resumed.bank()[0])) == (8, 10)
    assert_close(resumed.state_dict(), whole.state_dict(), atol=0, rtol=0)
    assert resumed.network.state_dict().keys() == build().state_dict().keys()


def test_weight_zero_is_plain_classifying_with_no_copy(tmp_path):
    plain, teacher = build(), lesson(weight=0)
    memory = teacher.learner(copy.deepcopy(plain))
    loop.fit(plain, lesson(Classifying), TRAINING, tmp_path / "plain.pt", 0, "")
    loop.fit(memory, teacher, TRAINING, tmp_path / "zero.pt", 0, "")
    assert memory.follower is None
    assert_close(memory.network.state_dict(), plain.state_dict(), atol=0, rtol=0)
