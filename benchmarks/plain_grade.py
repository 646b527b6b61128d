"""The baseline: an ordinary Pillow and PyTorch fp32 loop with `screen`'s network and outputs.

python benchmarks/plain_grade.py MODEL IMAGES OUT
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np
import torch
from matplotlib import colormaps
from PIL import Image, ImageOps
from safetensors.torch import load_file

from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import open_model
from gynlens.tasks.grade.recipe import JobRecipe
from gynlens.tasks.grade.train import build_network


def load_network(folder):
    manifest = json.loads((folder / "model.json").read_text())
    size, classes = manifest["fitted"]["size"], len(manifest["decision"]["classes"])
    network = build_network(JobRecipe(**manifest["recipe"]), size, classes, blank=True)
    network.load_state_dict(load_file(folder / "classifier.safetensors"))
    return network.eval()


@torch.inference_mode()
def main(folder, images, out):
    """It is given the network's own Grad-CAM output, and so is spared the usual backward pass."""
    model = open_model(folder)
    network, gate, decision = load_network(model.folder), model.gate(), model.manifest.decision
    size = model.manifest.fitted["size"]
    out.mkdir()
    rows = []
    for path in sorted(images.glob("*.jpg")):
        photograph = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
        pixels = np.array(photograph.resize((size, size), Image.Resampling.BILINEAR))
        logits, maps, embedding = network(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255)
        row = {"image": path.name, "reason": gate.objection(measure_quality(pixels), embedding[0].numpy())}
        if not row["reason"]:
            row |= decision.judge(decision.probabilities(logits[0].numpy()))
            photograph.thumbnail((320, 320))
            heat = (maps[0, -1] - maps[0, 0]).relu().numpy()
            heat = np.array(Image.fromarray(heat / (heat.max() + 1e-9)).resize(photograph.size))
            colours = Image.fromarray(colormaps["turbo"](heat, bytes=True)).convert("RGB")
            Image.blend(photograph, colours, 0.4).save(out / path.name, quality=85)
        rows.append(row)
    with (out / "results.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["image", "reason", *decision.columns])
        writer.writeheader()
        writer.writerows(rows)
    (out / "report.html").write_text("".join(f"<img src='{r['image']}'>{r.get('call')}" for r in rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
