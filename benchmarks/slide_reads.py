"""Time 1024 x 1024 reads of the fields on the slide that big_slide.py left in WORK, on one thread."""

import time

import cv2
import numpy as np
import pandas as pd
from common import arguments
from openslide import OpenSlide

from gynlens.images.resize import resize
from gynlens.images.slide import open_slide

SIDE = 1024


def plain_read(slide, x, y, width, height, scale):
    level = slide.get_best_level_for_downsample(scale * 1.02)
    side = round(SIDE * scale / slide.level_downsamples[level])
    return resize(np.asarray(slide.read_region((x, y), level, (side, side)).convert("RGB")), width, height)


def milliseconds(read, slide, corners, scale):
    start = time.process_time()
    with slide:
        for x, y in corners:
            read(slide, x, y, SIDE, SIDE, scale)
    return (time.process_time() - start) / len(corners) * 1000


if __name__ == "__main__":
    path = arguments(__doc__).work / "big.tif"
    corners = pd.read_csv(path.with_suffix(".fields.csv"))[["x", "y"]].values.tolist()[::15]
    cv2.setNumThreads(1)
    for scale in (1, 2, 2.3, 4, 16):
        slide = open_slide(path)
        ours = milliseconds(type(slide).read, slide, corners, scale)
        theirs = milliseconds(plain_read, OpenSlide(path), corners, scale)
        print(f"scale {scale}: {ours:.1f} ms, OpenSlide {theirs:.1f} ms")
