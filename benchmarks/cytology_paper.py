"""The paper's recipe, reduced, beside the default: on the first of five CRIC folds, and on phantom clumps.

WORK is the run folder of scripts/bundle_cervical_cells.py, whose first fold is reused.
"""

import shutil
import time
from dataclasses import replace

import numpy as np
import pandas as pd
from common import arguments
from cytology_run import open_study
from sklearn.metrics import roc_auc_score

from gynlens.phantoms import clumps
from gynlens.tasks.cytology.train import validate

PAPER = "cytology-cmunet-ecrnet"
FINDER = {
    "finder.encoder": "resnet50.a1_in1k",
    "finder.mpp": 1,
    "finder.tile": 256,
    "finder.window": 128,
    "finder.training.batch_size": 8,
    "finder.training.max_examples": 2400,
}
CLASSIFIER = {
    "classifier.size": 64,
    "classifier.training.epochs": 1,
    "classifier.training.learning_rate": 3e-5,
}


def report(name, study):
    start = time.perf_counter()
    found = validate(replace(study, folds=np.where(study.folds == 0, 0, -1)))
    rows, detection = pd.DataFrame(found.levels["object"]), found.metrics["detection"]
    print(f"{name}: {found.metrics['finding']}")
    print(f"  {found.parameters / 1e6:.1f}M parameters; {time.perf_counter() - start:.0f} s", flush=True)
    if len(rows):
        auc, at_two = roc_auc_score(rows.truth == "abnormal", rows.score), detection["sensitivity_at"]["2"]
        print(f"  AUC {auc:.3f} on {len(rows)} cells; {at_two:.1%} at 2 false alarms a field", flush=True)


args = arguments(__doc__)
cells = args.data / "cytology/cells.csv"
report("default", open_study(cells, args.work, mpp=0.25))
for name, weight in (("CM-UNet and ECRNet", 0.5), ("CM-UNet and plain VGG-16", 0)):
    settings = FINDER | CLASSIFIER | {"contrastive_weight": weight}
    study = open_study(cells, args.work / "paper", PAPER, settings, mpp=0.25, folds=5)
    report(name, study)
    study.checkpoint(study.splits()[0], "classifier").unlink()  # The next keeps only the finder.
    shutil.rmtree(study.work / "screened")

table = clumps.write_cohort(args.work / "phantoms/cohort.csv", range(40))
for outlines in table.parent.rglob("*.geojson"):  # Without classes, only the finder is trained.
    outlines.write_text(outlines.read_text().replace('"classification"', '"unused"'))
pd.read_csv(table).drop(columns="label").to_csv(table, index=False)
report("phantoms, default", open_study(table, args.work / "phantoms/default"))
small = FINDER | {"finder.training.max_examples": 1200}
report("phantoms, CM-UNet", open_study(table, args.work / "phantoms/paper", PAPER, small, folds=5))
