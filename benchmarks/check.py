"""Time `gynlens check` as the cohort grows, and count the copies that it finds, misses and invents.

    GYNLENS_DATA=... python benchmarks/check.py FOLDER [SIZE ...]

Each image is a different 192 px window on a real colposcopy photograph, turned at random and tinted, so that
many resemble each other. One in a hundred is a resized, recompressed copy under another patient's id.
The images stay in FOLDER for the next run. Labels are random, so any shortcut found is a false alarm.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np

from gynlens.files import write_csv

SIDE = 192
CHILD = """
import json, resource, sys, gynlens
result = gynlens.check(sys.argv[1])
shortcuts = sum(finding.kind == "shortcut" for finding in result.findings)
usage = resource.getrusage(resource.RUSAGE_SELF)
print(json.dumps([result.links, shortcuts, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024]))
"""


def draw(folder, count):
    sources = sorted((Path(os.environ["GYNLENS_DATA"]) / "colposcopy/images").glob("*.jpg"))
    photographs = [cv2.imread(str(path)) for path in sources]
    for at in range(count):
        path, random = folder / f"{at}.jpg", np.random.default_rng(at)
        if path.exists():
            continue
        if at % 100 == 99:
            side = int(SIDE * random.uniform(0.5, 1.5))
            image = cv2.resize(cv2.imread(str(folder / f"{at - 50}.jpg")), (side, side))
            cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(50, 90))])
            continue
        centre = random.uniform(136, 248, 2)
        turn = cv2.getRotationMatrix2D(tuple(centre), random.uniform(0, 360), random.uniform(1, 1.3))
        turn[:, 2] += SIDE / 2 - centre
        image = cv2.warpAffine(photographs[at % len(photographs)], turn, (SIDE, SIDE))
        cv2.imwrite(str(path), (image * random.uniform(0.8, 1, 3)).astype(np.uint8))


def patient(at):
    return f"p{at // 4:06}"


def measure(folder, count):
    labels = np.random.default_rng(0).choice(["LSIL", "HSIL"], count)
    rows = [{"patient": patient(at), "image": f"{at}.jpg", "label": labels[at // 4]} for at in range(count)]
    write_csv(folder / "cohort.csv", ["patient", "image", "label"], rows)
    start = time.perf_counter()
    output = subprocess.run(
        [sys.executable, "-c", CHILD, folder / "cohort.csv"], capture_output=True, check=True
    )
    seconds = time.perf_counter() - start
    links, shortcuts, cpu, megabytes = json.loads(output.stdout)
    found = set(map(tuple, links))
    planted = {(patient(at - 50), patient(at)) for at in range(99, count, 100)}
    print(
        f"{count:>7,} images: {seconds:5.1f} s ({cpu:.1f} s CPU), {megabytes} MB; {len(found & planted)} of "
        f"{len(planted)} copies found, {len(found - planted)} false matches, {shortcuts} shortcuts"
    )


if __name__ == "__main__":
    folder, sizes = Path(sys.argv[1]), [int(size) for size in sys.argv[2:]] or [2_000, 5_000, 20_000]
    folder.mkdir(parents=True, exist_ok=True)
    draw(folder, max(sizes))
    for size in sizes:
        measure(folder, size)
