"""The paper's recipe, reduced, beside the default: on the first of five CRIC folds, and on phantom clumps.

WORK is the run folder of scripts/bundle_cervical_cells.py, whose first fold is reused.
"""

import shutil

import pandas as pd
from common import arguments
from cytology_run import open_study
from sklearn.metrics import roc_auc_score

from gynlens.phantoms import clumps
from gynlens.runtime.decision import Decision
from gynlens.tasks.cytology.detection import Attempt, measure_detection
from gynlens.tasks.cytology.finding import find
from gynlens.tasks.cytology.judging import classify, object_probabilities
from gynlens.tasks.cytology.pixels import open_case
from gynlens.tasks.cytology.stages import Stages, as_engine
from gynlens.training.classifying import predict
from gynlens.training.study import count_parameters

RAW = Decision(
    classes=["normal", "abnormal"],
    positive=["abnormal"],
    scale=1,
    bias=[0, 0],
    threshold=0.5,
    patient_threshold=0.5,
    combine="max",
    uncertain_odds=1,
)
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
    """Scores are left uncalibrated: the fold's three blocks are too few to calibrate one another."""
    stages = Stages(study)
    recipe, layout, own = stages.recipe, stages.layout, stages.labelled.splits()[0]
    finder, classifier = stages.finder(study.splits()[0]), stages.classifier(own)
    unseen, attempts = {study.cases[row].patient for row in study.splits()[0].test}, []
    for marks in (marks for marks in stages.images if marks[0].patient in unseen):
        with open_case(marks[0], None) as slide:
            objects = find(slide, as_engine(finder), recipe.finder, layout).objects
            rows = [{} for _ in objects]
            if classifier and objects:
                logits = classify(slide, objects, as_engine(classifier), recipe.classifier, layout)
                rows = list(map(RAW.judge, object_probabilities(objects, logits, RAW)))
        attempts.append(Attempt(marks, [item.shape for item in objects], rows))
    found = measure_detection(attempts, recipe, layout, study.classes).metrics
    print(f"{name}: {found['finding']}; {count_parameters(finder, classifier) / 1e6:.1f}M", flush=True)
    if classifier:
        scores = RAW.scores(RAW.probabilities(predict(classifier, stages.crops, own.test)))
        auc = roc_auc_score(stages.labelled.labels[own.test], scores)
        print(f"  AUC {auc:.3f} on {len(scores)} cells; {found['detection']['sensitivity_at']}", flush=True)


args = arguments(__doc__)
cells = args.data / "cytology/cells.csv"
report("default", open_study(cells, args.work, mpp=0.25))
for name, weight in (("ecrnet", 0.5), ("vgg", 0)):
    settings = FINDER | CLASSIFIER | {"contrastive_weight": weight}
    study = open_study(cells, args.work / name, PAPER, settings, mpp=0.25, folds=5)
    if not weight:  # The two share one finder.
        study.work.mkdir(parents=True, exist_ok=True)
        shutil.copy(args.work / "ecrnet/work/finder-1.pt", study.work)
    report(f"CM-UNet and {name}", study)

table = clumps.write_cohort(args.work / "phantoms/cohort.csv", range(40))
for outlines in table.parent.rglob("*.geojson"):  # Without classes, only the finder is trained.
    outlines.write_text(outlines.read_text().replace('"classification"', '"unused"'))
pd.read_csv(table).drop(columns="label").to_csv(table, index=False)
report("phantoms, default", open_study(table, args.work / "phantoms/default"))
small = FINDER | {"finder.training.max_examples": 1200}
report("phantoms, CM-UNet", open_study(table, args.work / "phantoms/paper", PAPER, small, folds=5))
