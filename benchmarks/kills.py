"""Kill `train` and `screen` at random moments, give the command again, and compare with an undisturbed run.

    python benchmarks/kills.py WORK [--kills 50] [--seed 0]

Each process is forked from one that has imported the libraries, so the kills fall on gynlens's own work.
"""

import argparse
import csv
import json
import multiprocessing
import os
import random
import shutil
import signal
import sys
import time
import zipfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import onnx
from PIL import Image
from safetensors.numpy import load_file

from gynlens import cli
from gynlens.files import digest
from gynlens.phantoms import cervix, clumps, tomograms
from gynlens.runtime.engine import CORE

NETWORK = {"pretrained": False, "encoder": "test_resnet", "depth": 2}
STAGES = {
    "finder": {"training.max_examples": 500, "window": 64, "tile": 256, "halo": 32, "augment.stain": 0},
    "classifier": {"training.epochs": 6, "size": 48, "augment.stain": 0},
}
CYTOLOGY = {
    f"{stage}.{key}": value for stage, own in STAGES.items() for key, value in (NETWORK | own).items()
}
JOBS = {
    "grade": (
        lambda table: cervix.write_cohort(table, range(36)),
        NETWORK | {"size": 48, "epochs": 12, "learning_rate": 4e-3},
        ["--folds=2", "--holdout=site=B"],
    ),
    "lesion": (
        lambda table: cervix.write_cohort(table, range(18), masks=True),
        NETWORK | {"size": 64, "frozen": 0, "epochs": 4, "precision": "fp32"},
        ["--folds=2"],
    ),
    "oct": (
        lambda table: tomograms.write_cohort(table, range(25), 0.2, volumes=1),
        NETWORK | {"depth": 3, "size": 48, "max_examples": 400, "precision": "fp32"},
        ["--folds=1"],
    ),
    "cytology": (
        lambda table: clumps.write_cohort(table, range(16), fields=1),
        CYTOLOGY | {"precision": "fp32"},
        ["--folds=1"],
    ),
}
PRELOADED = [
    *(f"gynlens.tasks.{job}.train" for job in JOBS),
    *(f"gynlens.commands.{command}" for command in ("train", "screen")),
    *("gynlens.training.conduct", "nncf", "onnx", "onnxscript", "torch.onnx._internal.exporter._core"),
]
PROCESSES = multiprocessing.get_context("forkserver")


def give(arguments, log, ready):
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    os.dup2(1, 2)
    sys.argv = ["gynlens", *map(str, arguments)]
    cli.app.callback()(lambda: ready.send(None))
    cli.main()


def attempt(command, folder, after=None, how=None):
    """Returns the exit status, and the seconds from the start or, if one was sent, from the signal."""
    started, ready = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=give, args=([*command, "-o", folder], f"{folder}.log", ready))
    process.start()
    ready.close()
    started.recv()
    start = time.perf_counter()
    process.join(after)
    if process.is_alive():
        os.kill(process.pid, how)
        start = time.perf_counter()
        process.join()
    return process.exitcode, time.perf_counter() - start


def visible(folder):
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return [name for name in names if not any(part.startswith(".") for part in name.parts)]


def is_whole(path):
    data = path.read_bytes()
    match path.suffix:
        case ".json" | ".geojson":
            return json.loads(data) is not None
        case ".csv":
            return data.endswith(b"\n") and len({*map(len, csv.reader(data.decode().splitlines()))}) == 1
        case ".html":
            return data.rstrip().endswith(b"</html>")
        case ".md":
            return data.rstrip().endswith(b".")
        case ".png" | ".jpg":
            return Image.open(path).load() is not None
        case ".pt" | ".npz":
            return zipfile.ZipFile(path).testzip() is None
        case ".npy":
            return np.load(path).size > 0
        case ".safetensors":
            return bool(load_file(path))
        case ".onnx":
            return bool(onnx.load(path).graph.output)
        case ".xml":
            return ElementTree.fromstring(data) is not None
        case ".bin":
            xml = path.with_suffix(".xml")
            return not xml.exists() or bool(CORE.read_model(xml.read_bytes(), data))
    return False


def checksums(folder):
    return {name: digest(folder / name) for name in visible(folder)}


def disturb(command, whole, kills, rng, tally):
    """Kill chains of attempts until `kills` have landed. Each chain must end as the undisturbed run did."""
    status, seconds = attempt(command, whole)
    assert status in (0, 3), Path(f"{whole}.log").read_text()
    folder, slowest = whole.with_name(f"{whole.name}-killed"), 0
    while kills:
        shutil.rmtree(folder, ignore_errors=True)
        left = seconds  # Roughly, of the work.
        while True:
            how = signal.SIGINT if rng.random() < 0.3 else signal.SIGKILL
            after = rng.uniform(0, left) if kills else None
            ended, waited = attempt(command, folder, after, how)
            if ended not in (-how, 130):
                break
            kills, left = kills - 1, max(left - after / 2, seconds / 3)
            tally[how.name] += 1
            if how == signal.SIGINT:
                slowest = max(slowest, waited)
                assert ended == 130
                assert "Traceback" not in Path(f"{folder}.log").read_text()
            for name in visible(folder):
                assert is_whole(folder / name), folder / name
                tally["files parsed"] += 1
        assert ended == status, Path(f"{folder}.log").read_text()
        differing = {name for name, _ in checksums(folder).items() ^ checksums(whole).items()}
        assert not differing, differing
        assert not list(folder.rglob("*.partial"))
        tally["identical chains"] += 1
    print(f"{whole.name}: {seconds:.1f} s, slowest Ctrl-C {slowest:.2f} s; so far {dict(tally)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", type=Path, help="A new folder")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    work, rng, tally = options.work.resolve(), random.Random(options.seed), Counter()
    work.mkdir(parents=True)
    PROCESSES.set_forkserver_preload(PRELOADED)
    shares = iter(map(len, np.array_split(range(options.kills), 2 * len(JOBS))))
    for job, (write, settings, flags) in JOBS.items():
        table, run = write(work / job / "cohort.csv"), work / f"{job}-train"
        changes = [f"--set={key}={value}" for key, value in settings.items()]
        disturb(["train", job, table, *flags, *changes], run, next(shares), rng, tally)
        disturb(["screen", run, table], work / f"{job}-screen", next(shares), rng, tally)


if __name__ == "__main__":
    main()
