"""The manual's commands, run on phantoms."""

import re
import shlex
import shutil
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from typer.testing import CliRunner

import gynlens
from gynlens import catalog
from gynlens.cli import app
from gynlens.commands import review
from gynlens.phantoms import cervix, clumps, tomograms

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
STORED = ROOT / "tests/stored"


class FittingBegan(BaseException):
    """All that the command was given has been read and found usable."""


def blocks(page, language=""):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [text for kind, text in found if kind == language]


def commands(page):
    lines = "\n".join(blocks(page)).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("gynlens ")]


def lay_out(page, folder):
    """The files that a page takes for granted."""
    job = page.stem if page.stem in ("lesion", "oct", "cytology") else "grade"
    shutil.copytree(STORED / job, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("results"))
    if job != "grade":
        (folder / "model").rename(folder / "run")
    table = folder / "cohort.csv"
    if job == "oct":
        tomograms.write_cohort(table, range(10), 0.2, patches=2)
    elif job == "cytology":
        clumps.write_cohort(table, range(10))
        (folder / "slides").mkdir()
        Image.open(min((folder / "fields").iterdir())).save(
            folder / "slides/a.tif", resolution=1e4, resolution_unit=3
        )
    else:
        rows = pd.read_csv(cervix.write_cohort(table, range(12), masks=job == "lesion"))
        clinical = {"age": 25 + rows.index // 2, "hpv": ["pos", "pos", "neg", "neg"] * 6}
        rows = rows.assign(**clinical, cytology=["NILM"] * 12 + ["LSIL"] * 12, before=rows.image)
        rows.to_csv(table, index=False)
        shutil.copy(folder / "new.csv", folder / "their-cohort.csv")
        shutil.copytree(folder / "images", folder / "new-photographs")
        reads = dict.fromkeys(
            ("ann", "bo", "cy", "histology"), np.resize(["CIN1", "CIN1", "CIN2", "CIN2"], 24)
        )
        rows.assign(**reads, model=np.linspace(0, 1, 24)).to_excel(folder / "reads.xlsx", index=False)
    for name in ("before.jpg", "after.jpg", "field.jpg"):
        shutil.copy(next((STORED / "grade/images").iterdir()), folder / name)
    if page.stem in ("review", "statistics"):
        gynlens.screen("run", "new.csv", "results")
    if page.stem == "grade":
        validation = pd.read_csv("run/validation.csv")
        validation.assign(oncologist=validation.truth).to_csv("run/validation.csv", index=False)


@pytest.fixture
def run(tmp_path, monkeypatch, ask):
    """Run a command in this process. A blinded reader calls every case the worst class, and then all stop."""

    def read(server):
        session = ask(server.url + "api/session")[1]
        for case in (
            ask(f"{server.url}api/reading?reader={quote(session['reader'])}")[1] if session["blind"] else ()
        ):
            ask(
                f"{server.url}api/cases/{case['key']}/decisions",
                {"reader": session["reader"], "value": "HSIL"},
            )
        monkeypatch.setattr(review.Review, "wait", wait)
        server.stop()

    def invoke(arguments):
        monkeypatch.setattr(review.Review, "wait", read)
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert done.exit_code in (0, 3), (arguments, done.output)

    wait = review.Review.wait
    monkeypatch.chdir(tmp_path)
    return invoke


def test_the_first_study_runs_from_start_to_finish(run, phantoms, tiny, tmp_path, monkeypatch):
    shutil.copytree(phantoms.parent, tmp_path, dirs_exist_ok=True)
    cervix.write_cohort(tmp_path / "new.csv", range(100, 112))
    small = tiny | {"encoder": "test_resnet", "precision": "fp32", "folds": 2}
    monkeypatch.setattr(
        "gynlens.commands.train.load_recipe",
        lambda name, _, **options: catalog.load_recipe(name, small, **options),
    )
    for arguments in commands(ROOT / "docs/first-study.md"):
        run(arguments)
    assert "reader_Bo" in (tmp_path / "doctors/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if commands(p) and p.stem != "first-study"], ids=lambda p: p.stem
)
def test_each_pages_commands_run(page, run, tmp_path, monkeypatch):
    def began(*_):
        raise FittingBegan

    for name in ("training.conduct.conduct", "comparison.trials.run_trials", "commands.demo.claim"):
        monkeypatch.setattr(f"gynlens.{name}", began)
    for name in ("train", "screen"):  # tests/test_cluster.py has a real cluster.
        monkeypatch.setattr(
            f"gynlens.commands.{name}.connect", lambda address, _: began() if address else nullcontext()
        )
    lay_out(page, tmp_path)
    for number, arguments in enumerate(commands(page)):
        if "faint+" in arguments:
            pd.read_csv("cohort.csv").replace({"normal": "clear", "LSIL": "faint", "HSIL": "dense"}).to_csv(
                "cohort.csv", index=False
            )
        if arguments[0] in ("train", "compare", "demo") or "--ray" in arguments:
            with pytest.raises(FittingBegan):
                run([*arguments, "-o", f"begun-{number}"])
        else:
            run(arguments)


@pytest.mark.parametrize("name", ["python", "cohorts"])
def test_the_python_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lay_out(page := ROOT / f"docs/{name}.md", tmp_path)
    (example,) = blocks(page, "python")
    exec(example, found := {})
    assert {"results", "result"} & set(found)


def test_the_slide_example_runs(data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(data / "formats/slides/CMU-1-Small-Region.svs", "smear.svs")
    shutil.copy(min((data / "formats/annotations").glob("*.xml")), "smear.xml")
    (example,) = blocks(ROOT / "docs/slides.md", "python")
    exec(example, found := {})
    assert found["pixels"].shape == (512, 512, 3)
    assert found["clumps"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
