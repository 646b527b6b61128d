import itertools

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

from gynlens import recipe
from gynlens.networks.cm_unet import ChannelAttention, CmUnet
from gynlens.networks.encoder import Encoder
from gynlens.training.segmentation_loss import cm_unet_loss, hybrid_loss, side_loss


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def build(**options):
    return CmUnet(Encoder(recipe.Encoder(encoder="test_resnet"), 64, blank=True), **options).eval()


def assert_same_with_gradients(found, expected, inputs):
    assert_close(found, expected)
    assert_close(*(torch.autograd.grad(value.square().sum(), inputs) for value in (found, expected)))


def test_attention_starts_as_the_identity_and_follows_equations_2_and_3():
    attention, x = ChannelAttention(), (torch.randn(2, 4, 2, 3) / 2).requires_grad_()
    assert torch.equal(attention(x), x)
    torch.nn.init.constant_(attention.beta, 0.7)
    expected = torch.zeros_like(x)
    for n, b in itertools.product(range(2), range(4)):
        m = [(x[n, a] * x[n, b]).sum().exp() for a in range(4)]
        expected[n, b] = attention.beta * sum(m[a] / sum(m) * x[n, a] for a in range(4)) + x[n, b]
    assert_same_with_gradients(attention(x), expected, [x, attention.beta])
    with torch.autocast("cpu", torch.bfloat16):
        assert_close(attention(x), expected)


def test_outputs_are_the_top_row_of_equation_1_with_the_final_one_first():
    network, images = build(), torch.rand(1, 3, 32, 64)
    torch.nn.init.ones_(network.attention.beta)
    levels = network.encoder(images)

    def up(maps):
        return functional.interpolate(maps, scale_factor=2, mode="bilinear")

    def x(i, j):
        if j == 0:
            return network.attention(levels[4]) if i == 4 else levels[i]
        return network.nodes[f"{i}_{j}"](torch.cat([*(x(i, k) for k in range(j)), up(x(i + 1, j - 1))], 1))

    expected = [up(head(x(0, j))) for head, j in zip(network.head, (4, 3, 2, 1), strict=True)]
    assert_close(network.supervised(images), expected)
    assert_close(network(images).logits, expected[0])


def test_the_ablation_has_one_output_and_no_attention():
    network = build(classes=3, attention=False, side_outputs=False)
    assert [logits.shape for logits in network.supervised(torch.rand(1, 3, 32, 32))] == [(1, 3, 32, 32)]
    assert "attention.beta" not in network.state_dict()


def masks(classes):
    known = torch.rand(3, 3, 4) > 0.3
    known[1] = False
    return torch.randint(classes, known.shape).masked_fill(~known, 255), known


def naive_hybrid(logits, target, known):
    total = 0
    for n, row, column in known.nonzero():
        for c, p in enumerate(logits[n, :, row, column].softmax(0)):
            t = float(target[n, row, column] == c)
            total = total + t * p.log() + 2 * t * p / (t**2 + p**2)
    return -total / known.sum()


def naive_side(logits, target, known):
    predicted = torch.stack([logits[n].softmax(0)[1][known[n]].mean() for n in (0, 2)])
    shares = torch.stack([target[n][known[n]].float().mean() for n in (0, 2)])
    return functional.binary_cross_entropy(predicted, shares)


@pytest.mark.parametrize(
    ("loss", "naive", "classes"), [(hybrid_loss, naive_hybrid, 3), (side_loss, naive_side, 2)]
)
def test_losses_follow_their_equations_over_known_pixels(loss, naive, classes):
    logits, truth = torch.randn(3, classes, 3, 4, requires_grad=True), masks(classes)
    assert_same_with_gradients(loss(logits, *truth), naive(logits, *truth), logits)


@pytest.mark.parametrize("side", [False, True])
def test_each_output_takes_the_hybrid_loss_once_and_a_weighted_side_loss(side):
    outputs, truth = list(torch.randn(4, 3, 2, 3, 4)), masks(2)
    expected = sum(
        naive_hybrid(logits, *truth) + side * weight * naive_side(logits, *truth)
        for logits, weight in zip(outputs, (0.9, 0.6, 0.3, 0.1), strict=True)
    )
    assert_close(cm_unet_loss(outputs, *truth, side), expected)


@pytest.mark.parametrize("known", [False, True])
def test_extreme_logits_stay_finite_and_unknown_pixels_teach_nothing(known):
    logits = torch.tensor([200.0, -200.0]).view(1, 2, 1, 1).requires_grad_()
    loss = cm_unet_loss([logits], torch.ones(1, 1, 1).long(), torch.full((1, 1, 1), known), side=True)
    loss.backward()
    assert loss.isfinite() and logits.grad.isfinite().all()
    assert bool(loss) == bool(logits.grad.any()) == known
