import pytest
import torch

from gynlens import InputError
from gynlens.catalog import load_recipe
from gynlens.tasks.grade.train import build_network


def build(recipe, size, **settings):
    torch.manual_seed(0)
    return build_network(
        load_recipe(recipe, {"pretrained": False, "turn_small": False} | settings), size, 3
    ).eval()


@pytest.mark.parametrize(
    ("recipe", "size"), [("grade", 64), ("grade-small-cnn", 70), ("grade-resnet50", 111)]
)
def test_maps_are_grad_cam_as_autograd_computes_it(recipe, size):
    network, kept = build(recipe, size), []
    torch.nn.init.normal_(network.head.weight)
    last = network.second if recipe == "grade-small-cnn" else network.encoder
    last.register_forward_hook(lambda _, __, out: kept.append(out[-1] if isinstance(out, list) else out))
    output = network(torch.rand(2, 3, size, size))
    for label in range(3):
        (gradient,) = torch.autograd.grad(output.logits[:, label].sum(), kept[0], retain_graph=True)
        expected = (gradient.sum((2, 3), keepdim=True) * kept[0]).sum(1)
        torch.testing.assert_close(output.maps[:, label], expected, atol=1e-3, rtol=1e-3)


def test_the_small_network_has_the_papers_layers():
    convolutions = (3 * 9 + 1) * 64 + (64 * 9 + 1) * 64
    linear = (64 * 16 * 16 + 1) * 512 + (512 + 1) * 3
    assert sum(p.numel() for p in build("grade-small-cnn", 70).parameters()) == convolutions + linear


def test_the_resnet_has_the_papers_first_convolution():
    first = build("grade-resnet50", 111).encoder.body.conv1
    assert (first.kernel_size, first.stride, first.padding) == ((4, 4), (2, 2), (2, 2))


@pytest.mark.parametrize("encoder", ["efficientnet_b0", "convnext_atto", "vgg11", "vit_tiny_patch16_224"])
def test_other_encoders_work_by_name(encoder):
    assert build("grade", 64, encoder=encoder)(torch.rand(2, 3, 64, 64)).logits.shape == (2, 3)


def test_weights_that_cannot_be_had_are_an_error_and_not_a_random_start(tmp_path):
    (tmp_path / "broken.safetensors").write_text("x")
    with pytest.raises(InputError, match="--set weights=FILE"):
        build("grade", 64, weights=str(tmp_path / "broken.safetensors"))


def test_local_weights_are_loaded(tmp_path):
    import timm
    from safetensors.torch import save_file

    weights = timm.create_model("resnet18").state_dict()
    save_file(weights, tmp_path / "w.safetensors")
    network = build("grade", 64, weights=str(tmp_path / "w.safetensors"))
    assert torch.equal(network.encoder.body.conv1.weight, weights["conv1.weight"])


def test_a_turned_classifier_gives_a_turned_image_the_same_logits_and_turned_maps():
    network, images = build("grade", 64, turn_small=True), torch.rand(2, 3, 64, 64)
    torch.nn.init.normal_(network.head.weight)
    upright, turned = network(images), network(images.rot90(1, (2, 3)))
    torch.testing.assert_close(turned.logits, upright.logits)
    torch.testing.assert_close(turned.maps, upright.maps.rot90(1, (2, 3)))
