"""Each limit refuses a file that holds little more than its header, and says what the limit is."""

import re
import runpy
from pathlib import Path

import pytest
from openpyxl import Workbook

import gynlens
from gynlens.cli import main
from gynlens.cohort.table import read_rows

oversized = runpy.run_path(str(Path(__file__).with_name("oversized.py")))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    oversized["write"](folder := tmp_path_factory.mktemp("oversized"))
    return folder


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("trial", oversized["TRIALS"], ids=lambda trial: trial[0])
def test_an_input_past_a_limit_is_refused_with_that_limit(trial, folder, tmp_path, monkeypatch, capsys):
    _, cause, arguments = trial
    monkeypatch.chdir(folder)
    monkeypatch.setattr("sys.argv", ["gynlens", *(str(tmp_path) if a == "out" else a for a in arguments)])
    with pytest.raises(SystemExit) as stop:
        main()
    said = [*capsys.readouterr(), *(path.read_text("utf-8") for path in tmp_path.glob("results.csv"))]
    assert stop.value.code in (2, 3)
    assert cause in " ".join(" ".join(said).split())


def test_a_formatted_cell_in_the_far_corner_does_not_widen_a_workbook(tmp_path):
    book = Workbook()
    for row in [("patient", "image"), *((number, "a.png") for number in range(4000))]:
        book.active.append(row)
    book.active["XFD2"].number_format = "0.0"
    book.save(tmp_path / "t.xlsx")
    assert len(read_rows(tmp_path / "t.xlsx").rows) == 4000


def test_a_long_report_opens_on_its_first_rows_and_folds_the_rest(tmp_path):
    (tmp_path / "t.csv").write_text("\n".join(["image", *(f"gone{number}.png" for number in range(450))]))
    page = gynlens.screen("cervical-cells", tmp_path / "t.csv", tmp_path / "out").report.read_text("utf-8")
    assert [part.count("<td>gone") for part in page.split("<details>")] == [200, 200, 50]
    assert re.findall("<summary>(.*)</summary>", page) == ["201 to 400 of 450", "401 to 450 of 450"]
