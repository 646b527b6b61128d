"""What each job refuses, of good images of unseen patients, of spoilt copies, and of other kinds of image.

`--everyday` is a folder of ordinary photographs, such as Debian's opencv-doc and mate-backgrounds hold.
"""

import itertools
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from common import arguments

import gynlens
from gynlens.images.photograph import read_photograph
from gynlens.images.slide import open_slide
from gynlens.report.pictures import thumbnail, write_jpeg

KINDS = {"grade": "colposcopy", "lesion": "colposcopy", "oct": "oct", "cytology": "cytology"}
TABLES = {
    "grade": "colposcopy/grade.csv",
    "lesion": "colposcopy/lesion.csv",
    "cytology": "cytology/cells.csv",
}


BRIEF = {  # To save time.
    "lesion": {"max_examples": 480, "precision": "fp32"},
    "cytology": {"finder.training.max_examples": 5000, "classifier.training.max_examples": 4000},
}


def cohort(data, job):
    """Every fifth patient is `new`."""
    if job == "oct":
        rows = [
            (p.name.split("-")[1], str(p), "normal" if "NORMAL" in p.name else "abnormal")
            for p in sorted((data / "oct").iterdir())
        ]
        table = pd.DataFrame(rows, columns=["patient", "image", "label"])
    else:
        table = pd.read_csv(data / TABLES[job])
        for column in {"image", "mask"} & set(table):
            table[column] = [str(data / KINDS[job] / name) for name in table[column]]
    return table.assign(part=np.where(table.patient.isin(table.patient.unique()[::5]), "new", "old"))


def spoilt(image, random):
    """Copies that nobody could read, by the fault's name."""
    height, width = image.shape[:2]
    side = min(height, width)
    streak = np.zeros((side // 8 | 1,) * 2, np.float32)
    cv2.line(streak, (0, at := int(random.integers(len(streak)))), (len(streak) - 1, len(streak) - 1 - at), 1)
    covered = image.copy()
    covered[:, : int(0.8 * width)] = random.integers(0, 40)
    return {
        "dark": image * 0.12,
        "burnt out": image * 3.0 + 110,
        "out of focus": cv2.GaussianBlur(image, (0, 0), side / 50),
        "shaken": cv2.filter2D(image, -1, streak / streak.sum()),
        "fogged": image * 0.12 + 170,
        "noisy": image + random.normal(0, 90, image.shape),
        "covered": covered,
        "blocky": cv2.resize(thumbnail(image, 24), (width, height), interpolation=cv2.INTER_NEAREST),
    }


def histology(data):
    """Fields of tissue at 0.25 um a pixel."""
    for name in ("CMU-1-Small-Region.svs", "no-mpp.svs"):
        with open_slide(data / "formats/slides" / name, 0.5) as slide:
            corners = itertools.product(
                range(0, slide.size[0] - 640, 400), range(0, slide.size[1] - 480, 400)
            )
            fields = (slide.read(x, y, 1280, 960, 0.5) for x, y in corners)
            yield from itertools.islice((field for field in fields if (field.min(2) < 200).mean() > 0.3), 30)


def other_kinds(data, everyday, random):
    def photographs(folder, step=1):
        return (read_photograph(path, at_least=960) for path in sorted(Path(folder).glob("*.*"))[::step])

    return {
        "colposcopy": photographs(data / "colposcopy/images", 2),
        "cytology": photographs(data / "cytology/images", 2),
        "oct": photographs(data / "oct"),
        "histology": histology(data),
        "everyday": (thumbnail(image, 1024) for image in photographs(everyday)),
        "blank": (
            np.full((600, 800, 3), colour) for colour in [0, 128, 255, *random.integers(0, 256, (7, 3))]
        ),
        "noise": (
            cv2.resize(random.normal(140, 60, (600 // grain, 800 // grain, 3)), (800, 600))
            for grain in (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)
        ),
    }


def write(folder, images):
    if not folder.exists():
        for number, image in enumerate(images):
            write_jpeg(folder / f"{number:03}-{'ab'[number % 2]}.jpg", image.clip(0, 255).astype(np.uint8))
    return folder


if __name__ == "__main__":
    args = arguments(__doc__, everyday="", jobs=",".join(KINDS), out="results")
    random = np.random.default_rng(0)
    others = {
        k: write(args.work / "other" / k, v) for k, v in other_kinds(args.data, args.everyday, random).items()
    }
    for job in args.jobs.split(","):
        (table := cohort(args.data, job)).to_csv(args.work / f"{job}.csv", index=False)
        mpp = 0.25 if job == "cytology" else None
        options = {"folds": 1, "holdout": "part=new", "settings": BRIEF.get(job, {}), "keep_work": True}
        run = gynlens.train(job, args.work / f"{job}.csv", args.work / job, mpp=mpp, **options)
        good = list(table[table.part == "new"].image.unique())
        copies = [spoilt(read_photograph(Path(path)), random) for path in good[:: -(-len(good) // 12)]]
        groups = {
            "good": good,
            "spoilt": [write(args.work / f"{job}-spoilt" / f, (c[f] for c in copies)) for f in copies[0]],
            "other kinds": [folder for kind, folder in others.items() if kind != KINDS[job]],
        }
        for name, inputs in groups.items():
            rows = pd.read_csv(gynlens.screen(run, inputs, args.work / args.out / job / name, mpp=mpp).table)
            passed = rows.image[rows.status != "refused"].map(lambda path: Path(path).parent.name)
            print(f"{job}, {name}: {len(rows) - len(passed)} of {len(rows)} refused")
            print(f"  passed: {passed.value_counts().to_dict()}")
        print(f"  each patient against the others: {run.metrics['gate_refused']:.1%} refused", flush=True)
