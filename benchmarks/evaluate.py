"""Time `gynlens evaluate`, start-up included, on a synthetic table with a model and five readers.

Usage: python benchmarks/evaluate.py [ROWS] [FOLDER]
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

GRADES = np.array(["normal", "CIN1", "CIN2", "CIN3"])
READERS = [f"reader{number}" for number in range(1, 6)]


def synthetic_table(rows):
    rng = np.random.default_rng(0)
    patient = np.arange(rows) // 5
    grade = rng.choice(4, rows, p=[0.45, 0.25, 0.18, 0.12])[patient]
    look = grade + rng.normal(0, 0.6, rows)[patient]
    table = {
        "patient": [f"p{number}" for number in patient],
        "site": rng.choice(["A", "B", "C"], rows)[patient],
        "truth": GRADES[grade],
        "model": expit(2 * (look + rng.normal(0, 0.5, rows) - 1.7)),
    }
    for number, name in enumerate(READERS):
        calls = GRADES[np.clip(np.rint(look + rng.normal(0, 0.4 + 0.2 * number, rows)), 0, 3).astype(int)]
        table[name] = np.where(rng.random(rows) < 0.01, "", calls)
    return pd.DataFrame(table)


def main(rows, folder):
    synthetic_table(rows).to_csv(folder / "reads.csv", index=False)
    options = [
        "--score",
        "model",
        "--threshold",
        "0.5",
        "--by",
        "site",
        *(f"--reader={name}" for name in READERS),
    ]
    started = time.perf_counter()
    command = [sys.executable, "-m", "gynlens", "evaluate", folder / "reads.csv", "-o", folder / "out"]
    subprocess.run([*command, *options], check=True)
    seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{rows:,} rows: {seconds:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(
            int(sys.argv[1]) if len(sys.argv) > 1 else 100_000,
            Path(sys.argv[2] if len(sys.argv) > 2 else scratch),
        )
