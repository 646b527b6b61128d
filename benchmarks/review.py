"""Time `review` in Chromium: 10,000 photographs, and the slide of big_slide.py with 50,000 objects."""

import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import shapely
from common import GYNLENS, arguments
from photographs import camera_jpegs
from playwright.sync_api import sync_playwright

from gynlens.files import write_csv, write_json
from gynlens.report.pictures import write_jpeg
from gynlens.tasks.cytology.evidence import write_geojson

args, random = arguments(__doc__, slide="big.tif", count=40), np.random.default_rng(0)


def results(job, rows):
    """A results folder with made-up scores: only its size matters here."""
    shutil.rmtree(folder := args.work / job, ignore_errors=True)
    rows = [{"visit": "", "status": "ok", "reason": ""} | row for row in rows]
    for name in ("results.csv", "patients.csv"):
        write_csv(folder / name, list(rows[0]), rows)
    summary = {"format_version": 1, "job": job, "classes": ["normal", "abnormal"], "positive": ["abnormal"]}
    write_json(
        folder / "screening.json", summary | {"counts": {"ok": len(rows)}, "warnings": [], "validation": ""}
    )
    return folder


def judged(score):
    return {"score": score, "call": "abnormal" if score > 0.7 else "normal", "uncertain": False}


@contextmanager
def served(browser, folder):
    page, start = browser.new_page(viewport={"width": 1366, "height": 768}), time.perf_counter()
    with subprocess.Popen(
        [*GYNLENS, "review", folder, "--reader", "A"], stdout=subprocess.PIPE, text=True
    ) as server:
        url, started = server.stdout.readline().split()[1], time.perf_counter()
        page.add_init_script("performance.setResourceTimingBufferSize(1e5)")
        page.goto(url)
        page.wait_for_selector("body[data-case]")
        print(f"{folder.name}: link {started - start:.2f} s, page {time.perf_counter() - started:.2f} s")
        try:
            yield page
        finally:
            page.close()
            server.kill()


NEXT = """(key) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - began)))
    .observe(document.body, { attributeFilter: ["data-case"] });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""
TILES = """performance.getEntriesByType("resource")
  .filter((entry) => entry.name.includes("/tiles/")).map((entry) => entry.duration)"""


def spread(times):
    return "median {:.0f} ms, 95th percentile {:.0f} ms".format(*np.percentile(times, [50, 95]))


photographs = sorted(camera_jpegs(args).iterdir())
rows = [
    {"patient": f"P{n // 3}", "image": str(photographs[n % args.count]), "heatmap": "heat.jpg"}
    | judged(random.random())
    for n in range(10_000)
]
grade = results("grade", rows)
write_jpeg(grade / "heat.jpg", random.integers(256, size=(213, 320, 3), dtype=np.uint8))
slide = Path(args.slide).resolve()
cytology = results("cytology", [{"patient": "P", "image": str(slide), "objects": "objects.geojson"}])
corners = np.loadtxt(slide.with_suffix(".fields.csv"), delimiter=",", skiprows=1, usecols=(1, 2))
cells = shapely.points(random.choice(corners, 50_000) + random.uniform(0, 900, (50_000, 2)))
scores = np.sort(random.random(50_000))[::-1].tolist()
write_geojson(
    cytology / "objects.geojson", list(zip(cells, map(judged, scores), strict=True)), ["abnormal"], 0.25
)

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    with served(browser, grade) as page:
        for pause in (500, 0):
            times = [(page.wait_for_timeout(pause), page.evaluate(NEXT, "a"))[1] for _ in range(30)]
            print(f"  a decision and the next case, after a pause of {pause} ms: {spread(times)}")
    with served(browser, cytology) as page:
        page.wait_for_selector(".gallery")
        print(f"  objects shown {page.evaluate('performance.now()') / 1000:.1f} s after opening")
        page.screenshot(path=args.work / "slide.png")
        for key in [*["+"] * 12, *["ArrowDown", "ArrowDown", "-", "-", "-", "-"] * 8]:
            page.keyboard.press(key)
            page.wait_for_timeout(550)
        times = page.evaluate(TILES)
        print(f"  {len(times)} tiles: {spread(times)}")
