"""One-stage screening of a slide beside WSInfer, TIAToolbox and LazySlide, with the same ResNet-18.

`--peers` is a folder with a virtual environment for each, named wsinfer, tiatoolbox and lazyslide.
"""

import json
import shutil
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from big_slide import build
from common import GYNLENS, arguments, timed
from safetensors.torch import load_file

import gynlens
from gynlens.images.slide import open_slide
from gynlens.parallel import threaded
from gynlens.runtime.model import open_model
from gynlens.tasks.cytology.train import rebuild

TILE = 224
ONE_STAGE = {"finder.network": "none", "finder.mpp": "native", "tile": TILE, "halo": 0, "window": 64}
ONE_STAGE |= {"classifier.depth": 0, "size": TILE, "turned": False, "classifier.training.max_examples": 1600}


class Logits(torch.nn.Module):
    def __init__(self, network):
        super().__init__()
        self.encoder, self.head = network.encoder, network.head

    def forward(self, images):
        return self.head(self.encoder(images)[-1]).mean((2, 3))


args = arguments(
    __doc__,
    peers="",
    tools="auto,fp32,wsinfer,tiatoolbox,lazyslide",
    workers="0,2",
    width=14_336,
    height=10_752,
)
cells, slide = pd.read_csv(args.data / "cytology/cells.csv"), args.work / "slide.tif"
cells = cells[cells.image.isin(cells.image.unique()[::3])]
cells.assign(image=f"{args.data}/cytology/" + cells.image).to_csv(args.work / "cells.csv", index=False)
run = gynlens.train(
    "cytology",
    args.work / "cells.csv",
    args.work / "run",
    folds=1,
    mpp=0.25,
    settings=ONE_STAGE,
    keep_work=True,
)
model = open_model(run)
network = rebuild(model.manifest, "classifier").eval()
network.load_state_dict(load_file(run.model / "classifier.safetensors"))
torch.jit.trace(Logits(network).eval(), torch.rand(2, 3, TILE, TILE)).save(args.work / "network.pt")
if not slide.exists():
    build(slide, sorted((args.data / "cytology/images").glob("*.jpg")), args.width, args.height, 0.45)
if not args.peers:
    raise SystemExit
fields, decision = pd.read_csv(slide.with_suffix(".fields.csv")), model.manifest.decision
marks = pd.read_csv(args.data / "cytology/cells.csv").assign(
    field=lambda t: t.image.str.removeprefix("images/")
)
placed = fields.merge(marks, on="field")
nuclei = np.c_[placed.x_x + placed.x_y, placed.y_x + placed.y_y]
exact = open_model(run, "fp32").engine("classifier", (1, TILE, TILE, 3))


def show(name, corners, calls, seconds, whole, memory):
    """Grids differ, so each tool's calls are compared with fp32's on that tool's own tiles."""
    sample = np.random.default_rng(0).permutation(len(corners))[:400]
    with open_slide(slide) as opened:
        tiles = (opened.read(*corners[at], TILE, TILE, 1)[None] for at in sample)
        logits = np.array([outputs["logits"][0] for outputs in threaded(exact, tiles)])
    agreement = np.mean(decision.calls(decision.probabilities(logits), decision.threshold) == calls[sample])
    covered = np.mean([((corners <= at) & (at < corners + TILE)).all(axis=1).any() for at in nuclei])
    print(f"{name}: {len(corners)} tiles, {covered:.1%} of nuclei; {len(corners) / seconds:.1f} a second")
    print(f"  whole process {whole:.1f} s, {memory:.0f} MB; {agreement:.1%} of calls agree", flush=True)


tools = args.tools.split(",")
for precision in (tool for tool in tools if tool in ("auto", "fp32")):
    engine = open_model(run, precision).engine("classifier", (1, TILE, TILE, 3))
    start = time.perf_counter()
    count = sum(1 for _ in threaded(engine, np.zeros((400, 1, TILE, TILE, 3), np.uint8)))
    print(f"the network alone at {engine.precision}: {count / (time.perf_counter() - start):.1f} a second")
    shutil.rmtree(out := args.work / "out", ignore_errors=True)
    whole, memory = timed(*GYNLENS, "screen", run.folder, slide, "-o", out, "--precision", precision)
    features = json.loads((out / "objects/000001.geojson").read_bytes())["features"]
    corners = np.array([np.min(feature["geometry"]["coordinates"][0], axis=0) for feature in features])
    calls = np.array([decision.classes.index(f["properties"]["classification"]["name"]) for f in features])
    show(f"gynlens at {engine.precision}, with its start-up", corners, calls, whole, whole, memory)

for name in (tool for tool in tools if tool not in ("auto", "fp32")):
    for workers in args.workers.split(","):
        python, script = Path(args.peers, name, "bin/python"), Path(__file__).with_name("one_peer.py")
        whole, memory = timed(python, "-P", script, name, args.work, slide, workers)
        found = np.load(args.work / f"{name}.npz")
        logits = np.c_[np.zeros(len(found["log_odds"])), found["log_odds"]]
        calls = decision.calls(decision.probabilities(logits), decision.threshold)
        show(f"{name}, {workers} workers", found["corners"], calls, found["seconds"], whole, memory)
