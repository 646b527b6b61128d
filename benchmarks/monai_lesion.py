"""A lesion model's `screen` beside MONAI's transforms and inferer on the same network."""

import shutil
import time

import numpy as np
import pandas as pd
import torch
from common import GYNLENS, arguments, timed
from monai import transforms
from monai.data import DataLoader, Dataset
from monai.inferers import SimpleInferer
from photographs import camera_jpegs
from PIL import Image
from safetensors.torch import load_file

from gynlens.runtime.model import open_model
from gynlens.tasks.lesion.train import rebuild

args = arguments(__doc__, model="", count=96)
images, model = camera_jpegs(args), open_model(args.model)
files, fitted = sorted(images.iterdir()), model.manifest.decision
shutil.rmtree(out := args.work / "out", ignore_errors=True)
seconds, memory = timed(*GYNLENS, "screen", args.model, images, "-o", out)
rows = pd.read_csv(out / "results.csv")
print(f"gynlens, with its start-up: {len(files) / seconds:.1f} a second, {memory:.0f} MB")

network = rebuild(model.manifest, "outliner").eval()
network.load_state_dict(load_file(model.folder / "outliner.safetensors"))
prepare = transforms.Compose(
    [
        transforms.LoadImage(image_only=True, ensure_channel_first=True, reverse_indexing=False),
        transforms.Resize((224, 224)),
        transforms.ScaleIntensityRange(0, 255, 0, 1),
    ]
)
enlarge, cut = transforms.Resize((2000, 3000), mode="bilinear"), transforms.AsDiscrete(threshold=0)
for workers in (0, 2):
    start, scores = time.perf_counter(), []
    with torch.inference_mode():
        for batch in DataLoader(Dataset(files, prepare), batch_size=8, num_workers=workers):
            found = SimpleInferer()(batch.as_tensor(), network)
            for log_odds, logits in zip(found.maps, found.logits.numpy(), strict=True):
                scores.append(fitted.probabilities(np.array([0, logits[0]]))[1])
                mask = np.zeros((2000, 3000), np.uint8)
                if scores[-1] >= fitted.threshold:
                    mask = (cut(enlarge(log_odds))[0] * 255).byte().numpy()
                Image.fromarray(mask).save(args.work / "mask.png", compress_level=1)
    rate = len(files) / (time.perf_counter() - start)
    same = ((np.array(scores) >= fitted.threshold) == (rows.call == "lesion"))[rows.status == "ok"]
    print(f"MONAI, {workers} workers: {rate:.1f} a second; {same.sum()} of {len(same)} calls agree")
