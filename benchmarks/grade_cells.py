"""Accuracy and training time of `grade` on crops round the marked cells of CRIC Cervix."""

import time

import numpy as np
import pandas as pd
from common import arguments
from PIL import Image
from sklearn.metrics import roc_auc_score

import gynlens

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

start = time.perf_counter()
run = gynlens.train("grade", args.work / "cells.csv", args.work / "run", keep_work=True)
print(run.metrics["headline"], f"{(time.perf_counter() - start) / 60:.1f} minutes;", run.metrics["precision"])
for fold, rows in pd.read_csv(run.folder / "validation.csv").groupby("fold"):
    print(f"fold {fold}: AUC {roc_auc_score(rows.truth == 'abnormal', rows.score):.3f}")
