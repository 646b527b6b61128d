"""Each grading recipe on the AnnoCerv photographs, with every fifth woman left out and then screened."""

import time

import numpy as np
import pandas as pd
import torch
from common import arguments
from plain_grade import load_network
from scipy.special import softmax

import gynlens
from gynlens.runtime.model import open_model
from gynlens.tasks.grade.pixels import prepare
from gynlens.training.classifying import to_input

args = arguments(__doc__, recipes="grade,grade-small-cnn,grade-resnet50", folds=3)
table = pd.read_csv(args.data / "colposcopy/grade.csv")
table["image"] = [str(args.data / "colposcopy" / image) for image in table.image]
table["part"] = np.where(table.patient.isin(table.patient.unique()[::5]), "new", "old")
table.to_csv(args.work / "all.csv", index=False)
table[table.part == "new"].to_csv(args.work / "new.csv", index=False)

for recipe in args.recipes.split(","):
    start = time.perf_counter()
    options = {"classes": "minor,major", "holdout": "part=new", "folds": args.folds}
    run = gynlens.train(recipe, args.work / "all.csv", args.work / recipe, **options)
    minutes = (time.perf_counter() - start) / 60
    results = gynlens.screen(run, args.work / "new.csv", args.work / f"{recipe}-fp32", precision="fp32")

    manifest, network = open_model(run).manifest, load_network(run.model)
    judged = pd.read_csv(results.table).query("status == 'ok'")
    shape = manifest.fitted["size"], manifest.recipe["image"]["fit"]
    images = torch.tensor(np.array([prepare(args.work / image, *shape)[0] for image in judged.image]))
    logits = network(to_input(images)).logits.detach().numpy()
    expected = softmax(logits * manifest.decision.scale + manifest.decision.bias, axis=1)
    gap = np.abs(expected - judged[["p_minor", "p_major"]].to_numpy()).max()
    print(f"{recipe}: {run.metrics['headline']}\n  {results.counts}; {minutes:.1f} minutes;")
    print(
        f"  runs at {run.metrics['precision']}; largest gap to PyTorch's probabilities {gap:.1e}", flush=True
    )
