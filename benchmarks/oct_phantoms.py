"""Train `oct` on phantom patches or on volumes' labels alone, and screen unseen phantom patients."""

import pandas as pd
from common import arguments

import gynlens
from gynlens.phantoms.tomograms import CLASSES, draw_volume, write_cohort

args = arguments(__doc__, labels="volumes", examples=12000)
cohort, unseen = (args.work / args.labels / name for name in ("cohort.csv", "unseen.csv"))
if not unseen.exists():
    write_cohort(cohort, range(60), patches=12 * (args.labels == "patches"))
    write_cohort(unseen, range(1000, 1075))
settings = {"synthetic": True, "max_examples": args.examples}
run = gynlens.train("oct", cohort, cohort.with_name("run"), folds=1, settings=settings)
rows = pd.read_csv(gynlens.screen(run, unseen, cohort.with_name("results")).table)
high, called = rows.truth.isin(CLASSES[3:]), rows.call.isin(CLASSES[3:])
print(f"{called[high].sum()} of {high.sum()} high-risk volumes called so")
low = rows.call[~high].isin(CLASSES[:3])
print(f"{low.sum()} of {len(low)} low-risk; {rows.call.isna().sum()} refused")
print(f"{(rows.call == rows.truth).sum()} of {len(rows)} named rightly, at {run.metrics['precision']}")
inside = []
for row in rows[high & called].itertuples():
    phantom = draw_volume(row.truth, int(row.patient[-4:]), row.position)
    at = int(row.peak_frame) - 1, int(row.peak_x)
    inside.append(phantom.lesion[at] and row.peak_y >= phantom.surface[at])
print(f"The peak lies in the lesion, under the surface, in {sum(inside)} of {len(inside)}")
