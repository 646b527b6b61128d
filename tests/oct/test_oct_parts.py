from itertools import product

import numpy as np
import pydicom
import pytest
import tifffile
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image
from sklearn.metrics import roc_auc_score

from gynlens.catalog import load_recipe
from gynlens.cohort.cases import Case
from gynlens.errors import UnreadableError
from gynlens.images.surface import find_surface, without_borders
from gynlens.images.volume import read_volume
from gynlens.networks.texture_pyramid import Encoding
from gynlens.phantoms.tomograms import CLASSES, draw_volume
from gynlens.runtime.engine import Engine
from gynlens.tasks.oct.clock import position
from gynlens.tasks.oct.pixels import Geometry
from gynlens.tasks.oct.teaching import build_network
from gynlens.tasks.oct.voting import best_cross
from gynlens.training.classifying import as_engine
from gynlens.training.export import export_onnx


def test_encoding_matches_equations_1_and_2_in_value_and_gradient():
    torch.manual_seed(0)
    layer, descriptors = Encoding(8, 5).double(), torch.rand(2, 30, 8, dtype=torch.double, requires_grad=True)
    residuals = descriptors[:, :, None] - layer.textons
    naive = (torch.softmax(-layer.smoothing * residuals.square().sum(3), 2)[..., None] * residuals).sum(1)
    fast, slopes, inputs = layer(descriptors), torch.randn_like(naive), [descriptors, *layer.parameters()]
    torch.testing.assert_close(fast, naive)
    torch.testing.assert_close(*(torch.autograd.grad(found, inputs, slopes) for found in (fast, naive)))


@pytest.mark.parametrize("texture", [True, False])
def test_each_scales_map_is_the_grad_cam_that_autograd_gives(texture):
    torch.manual_seed(0)
    small = {"encoder": "resnet18", "pretrained": False, "size": 64, "texture": texture}
    network, levels = build_network(load_recipe("oct-texture-pyramid", small), 3).eval(), []
    for parameter in network.head.parameters():
        torch.nn.init.normal_(parameter)
    for reduce in network.reduce:
        reduce.register_forward_hook(lambda _, __, level: levels.append(level))
    found = network(torch.rand(1, 1, 64, 64))
    for scale, level in enumerate(levels):
        (slope,) = torch.autograd.grad(found.branches[0, scale, 2], level, retain_graph=True)
        cam = (slope.sum((2, 3), keepdim=True) * level).sum(1, keepdim=True)
        expected = torch.nn.functional.interpolate(cam, 16, mode="bilinear")[0, 0]
        torch.testing.assert_close(found.maps[0, scale, 2], expected, atol=2e-3, rtol=2e-3)


def test_the_exported_network_gives_a_frame_of_any_width_the_maps_that_pytorch_gives(tmp_path):
    torch.manual_seed(0)
    network = build_network(
        load_recipe("oct", {"encoder": "test_resnet", "pretrained": False, "size": 64}), 3
    ).eval()
    for parameter in network.head.parameters():
        torch.nn.init.normal_(parameter)
    export_onnx(network, tmp_path / "network", (64, 64, 1))
    for width in (64, 131, 400):
        frame = np.random.default_rng(width).integers(0, 255, (1, 64, width, 1), np.uint8)
        found = Engine(tmp_path / "network", "fp32", frame.shape)(frame)
        for name, expected in as_engine(network)(frame).items():
            np.testing.assert_allclose(found[name], expected, atol=2e-3, rtol=2e-3)


def has_cross(hot):
    def run(line, at):
        return any(line[first : first + 3].sum() == 3 for first in range(max(0, at - 2), at + 1))

    return any(run(hot[f], w) and run(hot[:, w], f) for f, w in product(*map(range, hot.shape)))


@settings(derandomize=True, deadline=None)
@given(
    arrays(
        float,
        array_shapes(min_dims=2, max_dims=2, max_side=7),
        elements=st.sampled_from([0, 0.3, 0.8, 0.9, 1, np.nan]),
    )
)
def test_the_level_is_the_highest_threshold_at_which_brute_force_finds_a_cross(risks):
    cross = best_cross(risks)
    assert cross.level == max(
        [level for level in risks.ravel() if has_cross(risks >= level)], default=-np.inf
    )
    if cross.level >= 0:
        assert min(risks[patch] for patch in cross.patches) == cross.level


@pytest.mark.parametrize(
    ("hot", "positive"),
    [
        ([np.s_[4, 3]], False),
        ([np.s_[4, :]], False),
        ([np.s_[:, 3]], False),
        ([np.s_[0, :3], np.s_[:3, 0]], True),
        ([np.s_[4, [0, 1, 6]], np.s_[:, 0]], False),
    ],
    ids=["lone patch", "one frame", "one window", "corner", "wrapping round"],
)
def test_only_a_cross_is_positive(hot, positive):
    risks = np.zeros((10, 7))
    for patches in hot:
        risks[patches] = 0.99
    assert (best_cross(risks).level > 0.8) == positive


def test_the_papers_frame_has_seven_windows():
    assert Geometry(width=600, height=600, size=224).lefts(1200).tolist() == list(range(0, 700, 100))


@pytest.mark.parametrize("count", [3, 11])
def test_a_scan_reads_alike_at_any_depth_and_in_any_container(count, tmp_path):
    frames = draw_volume("cyst", 1, scale=0.1, frames=count).frames
    grey = {"photometric": "minisblack"}
    tifffile.imwrite(tmp_path / "8.tif", frames, **grey)
    tifffile.imwrite(tmp_path / "12.tif", np.round(frames * (4095 / 255)).astype(np.uint16), **grey)
    tifffile.imwrite(tmp_path / "16.tif", frames * np.uint16(257), compression="lzw", **grey)
    tifffile.imwrite(tmp_path / "imagej.tif", frames, imagej=True)
    tifffile.imwrite(tmp_path / "rgb.tif", frames[..., None].repeat(3, -1), photometric="rgb")
    first, *others = map(Image.fromarray, frames)
    first.save(tmp_path / "pillow.tif", save_all=True, append_images=others)
    dataset = pydicom.Dataset()
    dataset.SOPClassUID = pydicom.uid.MultiFrameGrayscaleByteSecondaryCaptureImageStorage
    dataset.set_pixel_data(frames, "MONOCHROME2", 8)
    for syntax in (pydicom.uid.ExplicitVRLittleEndian, pydicom.uid.DeflatedExplicitVRLittleEndian):
        dataset.file_meta.TransferSyntaxUID = syntax
        dataset.save_as(tmp_path / f"{syntax.keyword}.dcm", enforce_file_format=True)
    (tmp_path / "folder").mkdir()
    for number, frame in enumerate(frames, 1):
        Image.fromarray(frame).save(tmp_path / f"folder/frame{number}.png")
    (tmp_path / "folder/Thumbs.db").write_bytes(b"x")
    for path in tmp_path.iterdir():
        assert np.array_equal(read_volume(path).frames, frames), path.name


@pytest.mark.parametrize("writer", ["tifffile", "pillow"])
def test_a_truncated_volume_fails_rather_than_losing_frames(writer, tmp_path):
    frames, path = draw_volume("cyst", 1, scale=0.1).frames, tmp_path / "cut.tif"
    tifffile.imwrite(path, frames)
    if writer == "pillow":
        Image.fromarray(frames[0]).save(
            path, save_all=True, append_images=[*map(Image.fromarray, frames[1:])]
        )
    path.write_bytes(path.read_bytes()[:50_000])
    with pytest.raises(UnreadableError, match="truncated"):
        read_volume(path)


def test_the_three_dicom_encodings_read_alike(data):
    first, *others = (read_volume(path).frames for path in (data / "formats/dicom").glob("*.dcm"))
    assert first.shape == (10, 64, 64)
    assert [np.array_equal(first, other) for other in others] == [True, True]


@pytest.mark.parametrize(("patient", "gain"), list(product(range(3), [0.3, 1])))
def test_the_surface_is_found_under_the_film_and_a_white_wedge_at_any_gain(patient, gain):
    phantom = draw_volume("HSIL", patient, frames=1)
    frame = (phantom.frames[0] * gain).astype(np.uint8)
    frame[np.arange(761)[:, None] < np.arange(1200) / 40] = 255
    surface = find_surface(without_borders(frame))
    assert np.abs(surface.rows - phantom.surface[0]).mean() < 6
    assert surface.contact.all()


def test_mean_brightness_does_not_separate_the_phantoms():
    labels = [CLASSES[patient % 5] for patient in range(100)]
    means = [
        draw_volume(label, patient, scale=0.05, frames=5).frames.mean()
        for patient, label in enumerate(labels)
    ]
    assert 0.3 < roc_auc_score(np.isin(labels, CLASSES[3:]), means) < 0.7


@pytest.mark.parametrize(
    ("name", "hour"),
    [
        ("a/p7-3-oclock.tif", "3"),
        ("P0158_circle_3.0x3.0_C12_S4.tiff", "12"),
        ("pos_09.tif", "9"),
        ("p7_3.tif", ""),
    ],
)
def test_a_files_name_gives_the_hour_only_where_it_says_so(name, hour):
    assert position(Case(None, "", "", name, name, "", {})) == hour
