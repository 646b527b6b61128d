"""The paper's Table 3 on phantom patches, at a reduced size."""

from common import arguments

import gynlens
from gynlens.phantoms.tomograms import write_cohort

VARIANTS = [
    "pyramid=false,texture=false,deep_supervision=false",
    "pyramid=false,deep_supervision=false",
    "texture=false,deep_supervision=false",
    "deep_supervision=false",
    "texture=false",
]

args = arguments(__doc__, weights="")
cohort = write_cohort(args.work / "data/cohort.csv", range(45), patches=8)
reduced = {"encoder": "resnet18.a1_in1k", "weights": args.weights, "epochs": 10, "synthetic": True}
options = {"variants": VARIANTS, "folds": 3, "repeats": 1, "curve": [], "settings": reduced}
found = gynlens.compare("oct-texture-pyramid", cohort, args.work / "table", **options)
for name, arm in found.metrics["recipes"].items():
    print(
        name,
        {key: round(arm["levels"]["patch"][key]["mean"], 3) for key in ("accuracy", "auc")},
        arm["figures"],
    )
