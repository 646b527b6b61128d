"""With the women's labels shuffled, a validation that leaks nothing averages an AUC of 0.5."""

import numpy as np
import pandas as pd
from common import arguments

import gynlens

# Small, yet quick to learn a woman by heart: it would score well if her photographs crossed folds.
SMALL = {"depth": 3, "size": 48, "min_size": 0, "epochs": 8, "rotate": 0, "colour": 0, "precision": "fp32"}

args = arguments(__doc__, shuffles=10)
table = pd.read_csv(args.data / "colposcopy/grade.csv")
table["image"] = [str(args.data / "colposcopy" / image) for image in table.image]
labels = table.groupby("patient").label.first()
aucs = []
for seed in range(args.shuffles):
    shuffled = pd.Series(np.random.default_rng(seed).permutation(labels), labels.index)
    cohort = args.work / f"{seed}.csv"
    table.assign(label=table.patient.map(shuffled)).to_csv(cohort, index=False)
    run = gynlens.train(
        "grade", cohort, args.work / str(seed), classes="minor,major", seed=seed, settings=SMALL
    )
    aucs.append(
        [run.metrics["validation"][level]["measures"]["auc"]["value"] for level in ("image", "patient")]
    )
print("AUC per image and per patient\n", np.round(aucs, 3), "\nmean", np.mean(aucs, axis=0).round(3))
