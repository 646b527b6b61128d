import numpy as np
import pytest
import torch

import gynlens
from gynlens.catalog import find_model
from gynlens.runtime.engine import probe_image
from gynlens.runtime.model import open_model
from gynlens.training.gpu_engine import GpuModel

SHAPES = {"grade": (48, 48, 3), "lesion": (64, 64, 3), "oct": (48, 96, 1), "cytology": (128, 128, 3)}
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@pytest.mark.parametrize("job", SHAPES)
def test_pytorch_computes_what_openvino_does(job, model_of):
    model = open_model(find_model(model_of(job)), "fp32")
    for name in model.manifest.networks:
        height, width, channels = (512, 512, 3) if name == "finder" else SHAPES[job]
        images = probe_image(height, width)[None, ..., :channels]
        found = GpuModel(**vars(model), device=DEVICE).engine(name, images.shape)(images)
        for output, expected in model.engine(name, images.shape)(images).items():
            assert np.abs(found[output] - expected).max() < 0.005 * np.abs(expected).max() + 1e-4


@pytest.mark.skipif(DEVICE == "cuda", reason="There is a GPU")
def test_a_missing_gpu_is_an_error_and_no_silent_fall_back(grade_run, phantoms, tmp_path):
    with pytest.raises(gynlens.InputError, match="no GPU"):
        gynlens.screen(grade_run, phantoms, tmp_path, device="cuda")
