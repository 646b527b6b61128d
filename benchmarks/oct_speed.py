"""Time one full-sized volume, and the encoding layer, beside plain PyTorch at fp32."""

import time
import timeit

import numpy as np
import tifffile
import torch
from common import arguments

import gynlens
from gynlens.catalog import load_recipe
from gynlens.networks.texture_pyramid import Encoding
from gynlens.phantoms.tomograms import draw_volume, write_cohort
from gynlens.runtime.model import open_model
from gynlens.tasks.oct import evidence
from gynlens.tasks.oct.screen import JobScreener
from gynlens.tasks.oct.teaching import build_network


def seconds(work, repeats=5):
    return np.median(timeit.repeat(work, number=1, repeat=repeats + 1)[1:])


def naive(layer, descriptors):
    residuals = descriptors[:, :, None] - layer.textons
    return (torch.softmax(-layer.smoothing * residuals.square().sum(3), 2)[..., None] * residuals).sum(1)


def plain_volume(network, path):
    """It is spared the surface, the gate and the maps."""
    frames = torch.from_numpy(tifffile.imread(path))[:, None, 60:660] / 255
    for frame in frames:
        patches = torch.stack([frame[..., left : left + 600] for left in range(0, 700, 100)])
        features = network.encoder(torch.nn.functional.interpolate(patches, 224, mode="area"))[-4:]
        for level, reduce, encoding, head in zip(
            features, network.reduce, network.encodings, network.head, strict=True
        ):
            head(torch.nn.functional.normalize(encoding(reduce(level).flatten(2).mT).flatten(1)))


args = arguments(__doc__, model="oct")
volume = args.work / "volume.tif"
tifffile.imwrite(volume, draw_volume("HSIL", 2003).frames)
cohort = write_cohort(args.work / "data/cohort.csv", range(25), patches=4)
brief = {"pretrained": False, "max_examples": 160}
paper = gynlens.train("oct-texture-pyramid", cohort, args.work / "paper", folds=1, settings=brief)
with torch.inference_mode():
    layer, descriptors = Encoding(), torch.rand(4, 56 * 56, 128)
    print(
        f"encoding: {seconds(lambda: naive(layer, descriptors)) / seconds(lambda: layer(descriptors)):.0f}x"
    )
    network = build_network(load_recipe("oct-texture-pyramid"), 5, blank=True).eval()
    plain = seconds(lambda: plain_volume(network, volume), 2)
print(f"plain PyTorch: {plain:.2f} s")
for name, folder in {"oct-texture-pyramid": paper, "oct": args.model}.items():
    start = time.perf_counter()
    screener = JobScreener(model := open_model(folder), None)
    found = screener.examine(volume)
    first, taken = time.perf_counter() - start, seconds(lambda s=screener: s.examine(volume))
    pictures = seconds(lambda f=found: evidence.write(args.work / "out", "1", *f[:3], 3))
    print(f"{name} at {model.running}: {taken:.3f} s, {plain / taken:.1f}x")
    print(f"  start-up {first - taken:.1f} s; pictures {pictures:.3f} s")
