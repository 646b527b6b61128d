"""Time `screen` beside a plain loop, as whole processes, on camera-sized JPEGs."""

import shutil
import statistics
import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from common import GYNLENS, arguments, timed

args = arguments(__doc__, model="colposcopy/grade", count=870)
images = args.work / "images"
if not images.exists():
    # The real photographs are small. Enlarged, they get sensor noise, so that they are as slow to decode.
    images.mkdir()
    sources = sorted((args.data / "colposcopy/images").glob("*.jpg"))
    noise = np.random.default_rng(0).normal(0, 3, (2000 + args.count, 3000, 3)).astype(np.int8)
    for number in range(args.count):
        large = cv2.resize(cv2.imread(str(sources[number % len(sources)])), (3000, 2000), None, 0, 0, 2)
        noisy = cv2.add(large, noise[number : number + 2000], dtype=cv2.CV_8U)
        cv2.imwrite(str(images / f"{number:04}.jpg"), noisy, [cv2.IMWRITE_JPEG_QUALITY, 90])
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
