"""Measure automatic alignment on the real colposcopy photographs.

The fit matches the green channel. Real pairs are checked on the detail of log(red / blue), which it never
matches: the correlation must reach 0.2, and beat that of the identity and of the matrix shifted by 3% in
eight directions. WORK gets a sheet of chequerboards of randomly chosen pairs, to look at.
"""

import time
from itertools import pairwise

import cv2
import numpy as np
from common import arguments

from gynlens.alignment.automatic import align_photographs
from gynlens.alignment.geometry import misses, move, square
from gynlens.alignment.pictures import chequerboard, warp
from gynlens.cohort.table import read_table
from gynlens.errors import RefusedError
from gynlens.images.cervix import find_cervix, find_glare
from gynlens.images.photograph import read_photograph
from gynlens.phantoms.drawing import blend, texture
from gynlens.phantoms.whitening import make_pair


def attempt(before, after):
    try:
        return align_photographs(before, after).matrix
    except RefusedError:
        return None


def colour_detail(rgb):
    ratio = np.log((rgb[..., 0] + np.float32(20)) / (rgb[..., 2] + np.float32(20)))
    detail = cv2.GaussianBlur(ratio, (0, 0), 2) - cv2.GaussianBlur(ratio, (0, 0), 8)
    detail /= np.sqrt(cv2.GaussianBlur(detail**2, (0, 0), 12)) + 1e-3
    return detail, find_cervix(rgb) & ~find_glare(rgb)


def correlation(first, second, matrix):
    size = second[0].shape[::-1]
    both = second[1] & (warp(first[1].view(np.uint8), matrix, size)[0] > 0)
    return np.corrcoef(warp(first[0], matrix, size)[0][both], second[0][both])[0, 1]


def passes(first, second, matrix):
    """The correlation, and whether it is high enough and a peak."""
    step = 0.03 * second[0].shape[1] * np.exp(2j * np.pi * np.arange(8) / 8)
    shifted = [correlation(first, second, square([(1, 0, s.real), (0, 1, s.imag)]) @ matrix) for s in step]
    value = correlation(first, second, matrix)
    return value, value >= 0.2 and value > max(shifted)


def real(women, rng, options):
    rows, boards = [], []
    pairs = [pair for own in women for pair in pairwise(own)]
    for before, after in pairs:
        if (matrix := attempt(before, after)) is not None:
            details = colour_detail(before), colour_detail(after)
            rows.append((*passes(*details, matrix), *passes(*details, np.eye(3))))
            warped, valid = warp(before, matrix, after.shape[1::-1])
            boards.append(chequerboard(warped, after, valid))
    value, passed, still, still_passed = np.array(rows).T
    better = (passed > 0) & (value > still)
    print(
        f"Real pairs: {len(rows)} of {len(pairs)} accepted, {better.sum()} verified, and the "
        f"identity fails in {(better & (still_passed == 0)).sum()} of those."
    )
    print(f"  Median correlation {np.median(value):.2f}; the identity's {np.median(still):.2f}.")
    sheet = np.vstack([np.hstack(row) for row in rng.choice(boards, (4, 5), replace=False)])
    cv2.imwrite(str(options.work / "sample.png"), sheet[..., ::-1])


def strangers(women, rng, options):
    accepted = passed = 0
    for _ in range(4 * options.count):
        before, after = (rng.choice(women[at]) for at in rng.choice(len(women), 2, replace=False))
        accepted += attempt(before, after) is not None
        passed += passes(colour_detail(before), colour_detail(after), np.eye(3))[1]
    print(f"Different women: {accepted} of {4 * options.count} accepted; {passed} pass the check unaligned.")


def camera_shape(photograph, rng):
    return make_pair(cv2.resize(photograph, [(768, 512), (640, 480)][rng.integers(2)]), rng)


def far(photograph, rng):
    """Any turn, and a further zoom of up to 1.5 times either way."""
    before, after, mask, matrix = camera_shape(photograph, rng)
    size = after.shape[1::-1]
    more = square(cv2.getRotationMatrix2D(np.divide(size, 2), rng.uniform(0, 360), 1.5 ** rng.uniform(-1, 1)))
    return warp(before, more, size)[0], after, mask, matrix @ np.linalg.inv(more)


def bleeding(photograph, rng):
    before, after, mask, matrix = camera_shape(photograph, rng)
    after = after.astype(np.float32)
    blend(after, (140, 15, 25), (texture(rng, mask.shape, 70) - 0.8) * 6)
    return before, after.astype(np.uint8), mask, matrix


def still_surround(photograph, rng):
    """Only an ellipse of 60% of each side moves. The rest, tissue included, is the same in both."""
    before, after, mask, matrix = camera_shape(photograph, rng)
    before[~middle(mask.shape)] = after[~middle(mask.shape)]
    return before, after, mask, matrix


def middle(shape):
    y, x = np.ogrid[: shape[0], : shape[1]]
    return np.hypot(x / shape[1] - 0.5, y / shape[0] - 0.5) < 0.3


def known(women, rng, options):
    for make in (make_pair, camera_shape, far, bleeding, still_surround):
        errors = []
        for at in range(options.count):
            before, after, _, truth = make(rng.choice(women[at % len(women)]), rng)
            region = middle(after.shape) if make is still_surround else find_cervix(after)
            target = np.argwhere(region)[::97, ::-1]
            if (matrix := attempt(before, after)) is not None:
                errors.append(
                    misses(matrix, move(target, np.linalg.inv(truth)), target).mean() / after.shape[1]
                )
        good = np.sum(np.array(errors) < 0.01)
        print(
            f"{make.__name__}: {good} of {options.count} within 1% of the width, "
            f"{len(errors) - good} beyond it, {options.count - len(errors)} refused; worst {max(errors):.2%}."
        )


def speed(women, rng, options):
    for name, other in (("one woman", 0), ("two women", 1)):
        seconds = []
        for at in range(20):
            pair = [cv2.resize(image, (4000, 3000)) for image in (women[at][0], women[at + other][-1])]
            start = time.perf_counter()
            attempt(*pair)
            seconds.append(time.perf_counter() - start)
        print(
            f"4000 x 3000, {name}, one thread: median {np.median(seconds):.3f} s, most {max(seconds):.3f} s."
        )


if __name__ == "__main__":
    options = arguments(__doc__, parts="real,strangers,known,speed", count=100, seed=2)
    cv2.setNumThreads(1)
    folder = options.data / "colposcopy"
    images = read_table(folder / "grade.csv").groupby("patient")["image"]
    women = [[read_photograph(folder / name) for name in names] for _, names in images]
    for part in (real, strangers, known, speed):
        if part.__name__ in options.parts.split(","):
            part(women, np.random.default_rng(options.seed), options)
