"""Cell AUC of the default's fold networks on unseen CRIC blocks, under three changes of stain.

WORK is the run folder of scripts/bundle_cervical_cells.py.
"""

import numpy as np
from common import arguments
from cytology_run import open_study
from sklearn.metrics import roc_auc_score

from gynlens.tasks.cytology.stages import Stages
from gynlens.training.classifying import predict


def luminance(images):
    return images @ np.float32([0.299, 0.587, 0.114])


def haematoxylin_eosin(images):
    """Every hue is lost: light parts turn pink and dark ones purple, along a bent curve."""
    stops = [(35, 15, 75), (105, 50, 140), (215, 115, 175), (240, 185, 215), (248, 244, 248)]
    grey = luminance(images)
    return np.stack(
        [np.interp(grey, [0, 90, 160, 205, 255], channel) for channel in zip(*stops, strict=True)], -1
    )


STAINS = {
    "as scanned": lambda images: images,
    "simulated H&E": haematoxylin_eosin,
    "faded": lambda images: 0.5 * images + 0.5 * np.float32([250, 244, 228]),
    "grey": lambda images: luminance(images)[..., None].repeat(3, -1),
}

args = arguments(__doc__)
stages = Stages(open_study(args.data / "cytology/cells.csv", args.work, mpp=0.25))
scores = {name: np.zeros(len(stages.crops)) for name in STAINS}
for split in stages.labelled.splits():
    network, crops = stages.classifier(split), stages.crops[split.test]
    for name, stain in STAINS.items():
        logits = predict(network, stain(crops).round().astype(np.uint8), np.arange(len(crops)))
        scores[name][split.test] = logits[:, 1] - logits[:, 0]
for name, score in scores.items():
    print(f"{name}: AUC {roc_auc_score(stages.labelled.labels, score):.3f}")
