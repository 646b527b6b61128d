"""What the benchmark scripts share."""

import argparse
import os
import subprocess
import sys
import time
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


def timed(*command):
    """Run a whole process. Returns its wall time in seconds and its peak memory in MB (on Linux)."""
    start = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 3):
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024
