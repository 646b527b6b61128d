import json
import subprocess
import sys
from xml.etree import ElementTree

import pandas as pd
import pytest
from PIL import Image
from typer.testing import CliRunner

import gynlens
from gynlens.cli import app

NAME = "=_Dr $\\nu$ <b>"


def test_the_command_writes_everything_once_and_keeps_names_as_text(reads, tmp_path):
    reads.rename(columns={"Ann": NAME}).to_csv(tmp_path / "reads.csv", index=False)
    out = tmp_path / "out"
    command = ["evaluate", str(tmp_path / "reads.csv"), "-o", str(out), "--positive", "CIN2", "CIN3"]
    command += ["--score", "Model", "--threshold", "0.5", "--reader", NAME, "--tier", "junior=Bo,Cy"]
    command += ["--by", "site", "--prevalence", "0.05"]
    first = CliRunner().invoke(app, command, catch_exceptions=False)
    assert "Positive: CIN2, CIN3. Negative: normal, CIN1." in first.stdout

    for name in ("flow", "roc", "calibration", "decision", "confusion", "subgroups-1", "photographs"):
        with Image.open(out / f"figures/{name}.png") as image:
            assert image.width >= 1200
        text = "".join(ElementTree.parse(out / f"figures/{name}.svg").getroot().itertext())
        assert ("Model" if name == "calibration" else NAME) in text
    page = (out / "report.html").read_text()
    assert page.count('src="data:') == page.count("src=") == 7 and "<b>" not in page
    measures = pd.read_csv(out / "tables/measures.csv", index_col=["rater", "measure"])
    stored = json.loads((out / "metrics.json").read_text())["raters"][NAME]["ppv_at_prevalence"]
    assert measures.loc[f"'{NAME}", "ppv_at_prevalence"].to_dict() == pytest.approx(stored)

    written = (out / "report.html").stat().st_mtime_ns
    assert CliRunner().invoke(app, command).stdout == first.stdout
    assert (out / "report.html").stat().st_mtime_ns == written
    with pytest.raises(gynlens.InputError, match="differs in: positive"):
        gynlens.evaluate(tmp_path / "reads.csv", out, positive="CIN3", score="Model")


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
@pytest.mark.parametrize("rows", ["HSIL,0.5,,,x", "HSIL,7,LSIL,,x\nLSIL,7,,,y"])
def test_the_least_of_tables_still_gets_a_report(tmp_path, rows):
    (tmp_path / "t.csv").write_text(f"truth,s,a,b,site\n{rows}\n")
    options = {"positive": "HSIL", "score": "s", "reader": ["a", "b"], "by": "site", "prevalence": 0.1}
    assert "undefined" in gynlens.evaluate(tmp_path / "t.csv", tmp_path / "out", **options).report.read_text()


def test_a_bad_table_exits_with_status_2(tmp_path):
    (tmp_path / "t.csv").write_text("truth,s\nHSIL,0.9\nLSIL,low\n")
    command = [sys.executable, "-m", "gynlens", "evaluate", "t.csv", "-o", "out", "--score", "s"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "Row 3: s is 'low'" in done.stderr
