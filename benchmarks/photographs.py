"""Camera-sized JPEGs for the speed benchmarks."""

import cv2
import numpy as np


def camera_jpegs(args):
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
    return images
