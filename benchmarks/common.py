"""What the benchmark scripts share."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

GYNLENS = [sys.executable, "-m", "gynlens"]


def arguments(description, **options):
    """Parse WORK, a scratch folder, and options with the given defaults. GYNLENS_DATA gives `data`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("work", type=Path)
    for name, default in options.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    parsed = parser.parse_args()
    parsed.data = Path(os.environ["GYNLENS_DATA"]).resolve()
    parsed.work = parsed.work.resolve()
    parsed.work.mkdir(parents=True, exist_ok=True)
    return parsed


# A process's peak memory starts at its parent's, so a small one starts it.
_MEASURE = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024)
"""


def timed(*command):
    """Run a whole process. Returns its wall time in seconds and its peak memory in MB (on Linux)."""
    found = subprocess.check_output([sys.executable, "-c", _MEASURE, *map(str, command)])
    status, seconds, memory = map(float, found.split())
    if status not in (0, 3):
        sys.exit(f"{command} failed")
    return seconds, memory
