"""Screen a slide made by big_slide.py, and time the paper's recipe in plain PyTorch on parts of it."""

import shutil
import time

import numpy as np
import openslide
import pandas as pd
import torch
from common import GYNLENS, arguments, timed

args = arguments(__doc__, slide="big.tif", model="cervical-cells", tiles=300)
shutil.rmtree(args.work / "out", ignore_errors=True)
seconds, memory = timed(*GYNLENS, "screen", args.model, args.slide, "-o", args.work / "out")
row = pd.read_csv(args.work / "out/results.csv").iloc[0]
print(f"screen: {seconds:.1f} s, {memory:.0f} MB; {row.status}, {row.objects_found} objects", flush=True)
if args.tiles:
    from gynlens.catalog import load_recipe
    from gynlens.tasks.cytology.stages import build_classifier, build_finder

    def each(network, side, count):
        """Seconds an image, after one to warm up. Random weights take as long as trained ones."""
        with torch.inference_mode():
            times = []
            for _ in range(count + 1):
                start = time.perf_counter()
                network(torch.rand(1, 3, side, side))
                times.append(time.perf_counter() - start)
        return np.median(times[1:])

    slide, recipe = openslide.OpenSlide(args.slide), load_recipe("cytology-cmunet-ecrnet")
    corners = [
        (x, y) for y in range(0, slide.dimensions[1], 1024) for x in range(0, slide.dimensions[0], 1024)
    ]
    start, kept = time.perf_counter(), []
    for at in np.random.default_rng(0).permutation(len(corners))[: args.tiles]:
        tile = np.array(slide.read_region(corners[at], 0, (1024, 1024)).convert("RGB"))
        kept.append(50 <= tile.mean() <= 230 and tile.std() > 20)
    reading = (time.perf_counter() - start) / len(kept) * len(corners)
    finding = each(build_finder(recipe.finder, blank=True).eval(), 1024, 3) * np.mean(kept) * len(corners)
    naming = each(build_classifier(recipe.classifier, 2, blank=True).eval(), 512, 5) * row.objects_found
    print(f"paper: reading {reading:.0f} s; {np.mean(kept):.1%} of tiles kept")
    print(f"  CM-UNet {finding:.0f} s, VGG-16 {naming:.0f} s: {(reading + finding + naming) / seconds:.0f}x")
    print(f"  without its classifier: {(reading + finding) / seconds:.0f}x")
