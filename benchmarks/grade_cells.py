"""Accuracy and training time of `grade` on crops round the marked cells of CRIC Cervix."""

import json

import numpy as np
import pandas as pd
from common import GYNLENS, arguments, timed
from PIL import Image
from sklearn.metrics import roc_auc_score

# The recipe's settings were compared on these blocks, so the AUC on the others is given as well.
DEVELOPMENT = ["block03", "block07", "block10", "block11", "block14", "block18"]

args = arguments(__doc__, crop=128)
cells = pd.read_csv(args.data / "cytology/cells.csv")
if not (args.work / "cells.csv").exists():
    for name, field in cells.groupby("image"):
        half = args.crop // 2
        pixels = np.pad(Image.open(args.data / "cytology" / name), [(half, half)] * 2 + [(0, 0)], "reflect")
        for row, cell in field.iterrows():
            crop = pixels[cell.y : cell.y + args.crop, cell.x : cell.x + args.crop]
            Image.fromarray(crop).save(args.work / f"{row}.png")
    crops = cells[["patient", "label"]].assign(image=[f"{row}.png" for row in cells.index])
    crops.to_csv(args.work / "cells.csv", index=False)

seconds, memory = timed(*GYNLENS, "train", "grade", args.work / "cells.csv", "-o", args.work / "run")
metrics = json.loads((args.work / "run/metrics.json").read_text())
rows = pd.read_csv(args.work / "run/validation.csv")
others = rows[~rows.patient.isin(DEVELOPMENT)]
print(metrics["headline"])
print(f"AUC on the {len(others)} other cells: {roc_auc_score(others.truth == 'abnormal', others.score):.3f}")
print(f"{seconds / 60:.1f} minutes, {memory:.0f} MB; precision {metrics['precision']}")
