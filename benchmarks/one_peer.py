"""One peer on one slide, in that peer's own environment: python one_peer.py NAME WORK SLIDE WORKERS

It writes each tile's corner and log odds, and the seconds taken after imports, to WORK/NAME.npz.
"""

import shutil
import sys
import time
from pathlib import Path

import numpy as np
import torch

name, work, slide, workers = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4])
script, scratch = work / "network.pt", work / "scratch"
shutil.rmtree(scratch, ignore_errors=True)
BATCH = 16


def optimised():
    return torch.jit.optimize_for_inference(torch.jit.load(script))


def wsinfer():
    import pandas as pd
    from wsinfer.modellib.models import LocalModelTorchScript
    from wsinfer.modellib.run_inference import run_inference
    from wsinfer.patchlib import segment_and_patch_directory_of_slides
    from wsinfer_zoo.client import ModelConfiguration

    yield
    (slides := scratch / "slides").mkdir(parents=True)
    (slides / slide.name).symlink_to(slide)
    config = {"spec_version": "1.0", "architecture": "resnet18", "num_classes": 2, "class_names": ["a", "b"]}
    config |= {"patch_size_pixels": 224, "spacing_um_px": 0.25, "transform": [{"name": "ToTensor"}]}
    model = LocalModelTorchScript(ModelConfiguration.from_dict(config), str(script))
    segment_and_patch_directory_of_slides(slides, scratch, 224, 0.25)
    run_inference(slides, scratch, model, BATCH, workers, speedup=True)
    table = pd.read_csv(next(scratch.glob("model-outputs-csv/*.csv")))
    yield table[["minx", "miny"]].to_numpy(), np.log(table.prob_b / table.prob_a)


def tiatoolbox():
    from tiatoolbox.models.architecture.vanilla import CNNModel
    from tiatoolbox.models.engine.patch_predictor import PatchPredictor
    from zarr import open as open_zarr

    class Network(CNNModel):
        def __init__(self):
            super().__init__("resnet18", 2)
            self.network = optimised()

        def forward(self, images):
            return self.network(images / 255)

    yield
    found = PatchPredictor(Network(), BATCH, workers, verbose=False).run(
        [slide],
        patch_mode=False,
        patch_input_shape=(224, 224),
        stride_shape=(224, 224),
        input_resolutions=[{"units": "mpp", "resolution": 0.25}],
        save_dir=scratch,
        output_type="zarr",
        return_probabilities=True,
    )
    stored = open_zarr(next(iter(found.values())), mode="r")
    yield stored["coordinates"][:, :2], np.diff(stored["probabilities"][:])[:, 0]


def lazyslide():
    import lazyslide as zs
    from torchvision.transforms import ToTensor
    from wsidata import open_wsi

    yield
    wsi, network = open_wsi(slide, store=None), optimised()
    # Its defaults are for histology, and pass over most of a smear.
    zs.pp.find_tissues(
        wsi, to_hsv=True, threshold=7, filter_artifacts=False, detect_holes=False, min_tissue_area=1e-5
    )
    zs.pp.tile_tissues(wsi, 224, mpp=0.25, background_fraction=0.9)
    options = {"batch_size": BATCH, "num_workers": workers, "return_features": True, "pbar": False}
    options["key_added"] = "logits"
    logits = zs.tl.feature_extraction(wsi, lambda images: network(images), transform=ToTensor(), **options)
    yield wsi.shapes["tiles"].bounds.to_numpy()[:, :2], np.diff(logits)[:, 0]


if __name__ == "__main__":
    steps = {"wsinfer": wsinfer, "tiatoolbox": tiatoolbox, "lazyslide": lazyslide}[name]()
    next(steps)
    start = time.perf_counter()
    corners, log_odds = next(steps)
    np.savez(work / f"{name}.npz", corners=corners, log_odds=log_odds, seconds=time.perf_counter() - start)
