"""Time `screen` beside a plain loop, as whole processes, on camera-sized JPEGs."""

import shutil
import statistics
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from common import GYNLENS, arguments, timed
from photographs import camera_jpegs

args = arguments(__doc__, model="colposcopy/grade", count=870)
images = camera_jpegs(args)
files = sorted(images.iterdir())
print(f"{len(files)} JPEGs of {np.mean([len(file.read_bytes()) for file in files]) / 1e6:.2f} MB")

out = args.work / "out"
shutil.rmtree(out, ignore_errors=True)
out.mkdir()
ours, memory = timed(*GYNLENS, "screen", args.model, images, "-o", out / "gynlens")
plain, _ = timed(
    sys.executable, Path(__file__).with_name("plain_grade.py"), args.model, images, out / "plain"
)
cold = [timed(*GYNLENS, "screen", args.model, files[n], "-o", out / f"one-{n}")[0] for n in range(5)]
calls = [pd.read_csv(out / name / "results.csv").call.fillna("refused") for name in ("gynlens", "plain")]
print(f"screen {ours:.1f} s in {memory:.0f} MB; plain loop {plain:.1f} s; {plain / ours:.1f}x")
print(f"{(calls[0] == calls[1]).mean():.1%} of calls agree; {(calls[0] == 'refused').sum()} refused")
print(f"one photograph, new process: median {statistics.median(cold):.2f} s, slowest {max(cold):.2f} s")
