"""Time `screen` with a lesion model beside a plain PyTorch loop that writes the same network's masks."""

import json
import shutil
import time

import numpy as np
import torch
from common import GYNLENS, arguments, timed
from photographs import camera_jpegs
from PIL import Image, ImageOps
from safetensors.torch import load_file

from gynlens.runtime.model import open_model
from gynlens.tasks.lesion.recipe import JobRecipe
from gynlens.tasks.lesion.teaching import build_network


def load_network(model):
    recipe = JobRecipe(**model.manifest.recipe)
    network = build_network(recipe, 0, paired=False, blank=True).eval()
    network.load_state_dict(load_file(model.folder / "outliner.safetensors"))
    return network, recipe.image.size


@torch.inference_mode()
def plain_loop(network, size, files, out):
    """It has no gate, cervix, biopsy points or overlay to make."""
    for path in files:
        photograph = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
        pixels = torch.from_numpy(np.array(photograph.resize((size, size), Image.Resampling.BILINEAR)))
        maps, logits, _ = network(pixels.permute(2, 0, 1)[None] / 255)
        large = torch.nn.functional.interpolate(maps, photograph.size[::-1], mode="bilinear")[0, 0]
        Image.fromarray(((large > 0) & (logits[0, 0] > 0)).numpy() * np.uint8(255)).save(
            out / f"{path.stem}.png"
        )


if __name__ == "__main__":
    args = arguments(__doc__, model="lesion", count=870, plain=100)
    images, out = camera_jpegs(args), args.work / "out"
    shutil.rmtree(out, ignore_errors=True)
    ours, memory = timed(*GYNLENS, "screen", args.model, images, "-o", out)
    print(json.loads((out / "screening.json").read_text())["counts"])
    network, size = load_network(open_model(args.model))
    start = time.perf_counter()
    plain_loop(network, size, sorted(images.iterdir())[: args.plain], out)
    plain = (time.perf_counter() - start) * args.count / args.plain
    print(f"screen {ours:.1f} s in {memory:.0f} MB; plain loop {plain:.1f} s; {plain / ours:.1f}x")
