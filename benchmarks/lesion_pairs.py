"""Pair models against their single-photograph controls, on synthetic pairs made from the real photographs."""

from common import arguments

import gynlens
from gynlens.cohort.table import read_table
from gynlens.phantoms.whitening import write_cohort

REDUCED = {"lesion": [], "lesion-pair-unet": ["size=256", "epochs=20"]}


def synthetic_pairs(data, table):
    rows = read_table(data / "colposcopy/lesion.csv")
    women = {
        name: [data / "colposcopy" / image for image in own] for name, own in rows.groupby("patient")["image"]
    }
    return table if table.exists() else write_cohort(table, women)


if __name__ == "__main__":
    args = arguments(__doc__)
    cohort = synthetic_pairs(args.data, args.work / "pairs/cohort.csv")
    for recipe, settings in REDUCED.items():
        options = {"variants": ["before=never"], "repeats": 1, "curve": [], "folds": 5}
        found = gynlens.compare(
            recipe, cohort, args.work / recipe, settings=[*settings, "synthetic=true"], **options
        )
        print({name: arm["figures"]["Dice"]["mean"] for name, arm in found.metrics["recipes"].items()})
