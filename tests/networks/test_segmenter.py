import pytest
import timm
import torch
from safetensors.torch import save_file

from gynlens import InputError
from gynlens.networks.segmenter import ARCHITECTURES, Baseline
from gynlens.recipe import Encoder

SMALL = Encoder(encoder="test_resnet")


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_baseline_scores_every_pixel_and_only_its_head_depends_on_the_classes(architecture):
    torch.manual_seed(0)
    two, three = (Baseline(architecture, SMALL, classes, blank=True) for classes in (2, 3))
    logits = three.train()(torch.rand(2, 3, 32, 64)).logits
    assert logits.shape == (2, 3, 32, 64)
    logits.square().mean().backward()
    assert all(weight.grad is not None for weight in three.parameters())
    other = two.state_dict()
    differing = {key for key, value in three.state_dict().items() if value.shape != other[key].shape}
    assert differing == {"head.weight", "head.bias"}


def test_local_weights_are_loaded_into_a_dilated_encoder(tmp_path):
    weights = timm.create_model("test_resnet").state_dict()
    save_file(weights, tmp_path / "w.safetensors")
    network = Baseline("deeplabv3", Encoder(encoder="test_resnet", weights=f"{tmp_path}/w.safetensors"), 2)
    assert torch.equal(network.encoder.body.conv1[0].weight, weights["conv1.0.weight"])
    assert network.encoder(torch.rand(1, 3, 64, 64))[-1].shape[2:] == (8, 8)


def test_a_wrong_size_says_what_to_pad_to():
    with pytest.raises(InputError, match="Pad it to 96 x 64"):
        Baseline("fcn", SMALL, 2, blank=True)(torch.rand(1, 3, 64, 70))


@pytest.mark.parametrize(
    ("architecture", "settings", "message"),
    [
        ("segnet", {"pretrained": False}, "Choose from fcn, unet"),
        ("unet", {"pretrained": False, "depth": 3}, "has 3 levels"),
        ("unet", {"weights": "absent.safetensors"}, "does not exist"),
    ],
)
def test_unusable_settings_are_explained(architecture, settings, message):
    with pytest.raises(InputError, match=message):
        Baseline(architecture, SMALL.model_copy(update=settings), 2)
