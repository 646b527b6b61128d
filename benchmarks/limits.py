"""How fast, and in how little memory, a file past a limit is refused; or how `screen` grows with a cohort.

    python benchmarks/limits.py WORK
    python benchmarks/limits.py WORK --model RUN --image FILE [--cases 1000] [--mpp 0.25]

The first form runs each command as a whole process, start-up included, under a 2 GB cap on its data
(Linux). It exits 1 if one is not refused with its limit, or takes over 2 s.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

from common import GYNLENS, timed

CAP, SECONDS = 2 * 10**9, 2


def refusal(arguments, work):
    """The wall time, the peak memory in MB, and all that was said."""
    shutil.rmtree(work / "out", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(
        [*GYNLENS, *map(str, arguments)],
        cwd=work,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
    )
    said = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - start
    said += "".join(path.read_text("utf-8") for path in work.glob("out/results.csv"))
    return seconds, usage.ru_maxrss / 1024, " ".join(said.split())


def refusals(work):
    # In a process of its own, since a child's peak memory starts from its parent's.
    script = Path(__file__).parents[1] / "tests/oversized.py"
    listed = subprocess.run([sys.executable, script, work], stdout=subprocess.PIPE, text=True, check=True)
    print("| input | command | time | peak memory | refused |\n|---|---|---|---|---|")
    passed = True
    for line in listed.stdout.splitlines():
        name, cause, *arguments = line.split("\t")
        seconds, memory, said = refusal(arguments, work)
        print(
            f"| {name} | {arguments[0]} | {seconds:.2f} s | {memory:.0f} MB | {cause in said} |", flush=True
        )
        passed &= cause in said and seconds <= SECONDS
    return passed


def growth(work, model, image, cases, mpp):
    print("| cases | time | a case | peak memory | report.html |\n|---|---|---|---|---|")
    for count in (cases, 10 * cases):
        table, output = work / f"{count}.csv", work / f"results-{count}"
        rows = (f'p{number},"{image.resolve()}"' for number in range(count))
        table.write_text("\n".join(["patient,image", *rows]), "utf-8")
        shutil.rmtree(output, ignore_errors=True)
        seconds, memory = timed(*GYNLENS, "screen", model, table, "-o", output, *["--mpp", mpp] * bool(mpp))
        size = (output / "report.html").stat().st_size / 1e6
        each = 1000 * seconds / count
        print(f"| {count:,} | {seconds:.1f} s | {each:.1f} ms | {memory:.0f} MB | {size:.1f} MB |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--image", type=Path)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--mpp", type=float)
    args = parser.parse_args()
    if bool(args.model) != bool(args.image):
        parser.error("give --model and --image together")
    args.work.mkdir(parents=True, exist_ok=True)
    if args.model:
        growth(args.work, args.model, args.image, args.cases, args.mpp)
    else:
        sys.exit(not refusals(args.work.resolve()))
