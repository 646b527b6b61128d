"""Cell AUC of the default's fold networks on unseen CRIC blocks, under three changes of stain.

WORK is the run folder of scripts/bundle_cervical_cells.py.
"""

from dataclasses import replace

import numpy as np
from common import arguments
from cytology_run import open_study
from PIL import Image
from sklearn.metrics import roc_auc_score

from gynlens.tasks.cytology.reading import by_image
from gynlens.tasks.cytology.stages import Stages, object_crops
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


def restained_crops(stages, stain, scratch):
    """Whole fields are restained and saved, so that they take the same path as any other."""
    for marks in by_image(stages.labelled.cases):
        Image.fromarray(stain(np.array(Image.open(marks[0].path))).round().astype(np.uint8)).save(scratch)
        moved = [replace(mark, path=scratch) for mark in marks]
        yield from object_crops(moved, stages.recipe, stages.recipe.classifier, stages.layout)


def measure(stages, scratch):
    networks = [(split, stages.classifier(split)) for split in stages.labelled.splits()]
    for name, stain in STAINS.items():
        crops = np.array(list(restained_crops(stages, stain, scratch)))
        score = np.zeros(len(crops))
        for split, network in networks:
            score[split.test] = predict(network, crops, split.test) @ [-1, 1]
        print(f"{name}: AUC {roc_auc_score(stages.labelled.labels, score):.3f}")


if __name__ == "__main__":
    args = arguments(__doc__)
    measure(
        Stages(open_study(args.data / "cytology/cells.csv", args.work, mpp=0.25)), args.work / "field.bmp"
    )
