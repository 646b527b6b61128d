"""Time the commands as whole processes and in a warm Python, on one case and on ten times a usual cohort.

`--runs` is the work folder of refusals.py, which holds a model of each job.
"""

import shutil
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from common import GYNLENS, arguments, timed

import gynlens

args = arguments(__doc__, runs="", count=2000)
photographs, out = sorted((args.data / "colposcopy/images").iterdir()), args.work / "out"
random, table = np.random.default_rng(0), args.work / "table.csv"
truth = random.random(args.count) < 0.3
pd.DataFrame(
    {"patient": np.arange(args.count) // 3, "image": np.resize(photographs, args.count)}
    | {"label": np.where(truth, "HSIL", "LSIL"), "risk": truth + random.normal(size=args.count)}
).to_csv(table, index=False)
one = {
    "grade": photographs[0],
    "lesion": photographs[0],
    "oct": min((args.data / "oct").iterdir()),
    "cytology": min((args.data / "cytology/images").iterdir()),
}


def both(title, arguments, function=None):
    shutil.rmtree(out, ignore_errors=True)
    seconds, memory = timed(*GYNLENS, *arguments)
    warm = ""
    for _ in range(2 if seconds < 10 else 1) if function else ():
        shutil.rmtree(out, ignore_errors=True)
        start = time.perf_counter()
        function()
        warm = f"; in Python {time.perf_counter() - start:.2f} s"
    print(f"{title}: {seconds:.2f} s, {memory:.0f} MB{warm}", flush=True)


both("--help", ["--help"])
both("recipes", ["recipes"], gynlens.recipes)
both("align", ["align", *photographs[:2], "-o", out], partial(gynlens.align, *photographs[:2], out))
both("check", ["check", table], partial(gynlens.check, table))
evaluate = partial(gynlens.evaluate, table, out, truth="label", score=["risk"])
both("evaluate", ["evaluate", table, "--truth", "label", "--score", "risk", "-o", out], evaluate)
for job, inputs in [*one.items(), ("grade", table)]:
    model = "cervical-cells" if job == "cytology" else Path(args.runs, job)
    screen = partial(gynlens.screen, model, inputs, out, mpp=0.25)
    both(f"screen {job}, {inputs.name}", ["screen", model, inputs, "--mpp", 0.25, "-o", out], screen)
results = out.rename(args.work / f"results-{time.time()}")
both("export", ["export", results], partial(gynlens.export, results))
