"""Take the manual's screenshots of `review`, on the phantoms of a finished demo.

python scripts/screenshots.py gynlens-demo docs/pictures
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import gynlens

demo, pictures = map(Path, sys.argv[1:])
with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for job in ("lesion", "oct", "cytology"):
        results = shutil.copytree(demo / job / "results", Path(scratch, job))
        with gynlens.review(results, reader="Dr Example") as server:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(server.url)
            page.wait_for_selector("body[data-case]")
            page.wait_for_timeout(1000)
            page.screenshot(path=pictures / f"review-{job}.jpg", quality=80)
