import re

import pytest
from typer.testing import CliRunner

import gynlens
from gynlens.cli import app

CLEAN = [f"p{at},{at}.png,{'HSIL' if at % 2 else 'LSIL'}" for at in range(20)]


def kinds(path, **options):
    return [(finding.kind, finding.problem) for finding in gynlens.check(path, **options).findings]


def run(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)])


def test_a_clean_cohort_passes_and_is_counted_by_site(write_cohort):
    lines = [f"{line},{'A' if at < 5 else 'B'}" for at, line in enumerate([*CLEAN, "p19,20.png,HSIL"])]
    path = write_cohort(*lines, header="patient,image,label,site")
    result = gynlens.check(path)
    assert result.findings == []
    assert (result.rows, result.patients) == ({"LSIL": 10, "HSIL": 11}, {"LSIL": 10, "HSIL": 10})
    assert result.sites == {"A": {"LSIL": 3, "HSIL": 2}, "B": {"LSIL": 7, "HSIL": 8}}
    printed = run(path)
    assert printed.exit_code == 0
    assert re.search(r"Positive: HSIL.*patients at B +7 +8", printed.stdout, re.DOTALL)


def test_a_copy_under_another_id_and_label_is_linked(write_cohort, tmp_path, texture):
    texture(0).resize((72, 48)).save(tmp_path / "copy.jpg")
    path = write_cohort(*CLEAN, "q,copy.jpg,HSIL")
    assert gynlens.check(path).links == [("p0", "q")]
    assert kinds(path) == [("duplicate", True), ("conflict", True)]


def test_notes_do_not_fail_the_check(write_cohort):
    path = write_cohort(*CLEAN, CLEAN[0], "p1,21.png,LSIL", "P2,22.png,LSIL")
    assert kinds(path) == [("repeat", False), ("mixed", False), ("ids", False)]
    assert run(path).exit_code == 0


def test_points_may_share_a_field_but_not_disagree(write_cohort):
    lines = [f"p{at},{at}.png,{label},{x},5" for at in range(6) for x, label in enumerate(["LSIL", "HSIL"])]
    header = "patient,image,label,x,y"
    assert kinds(write_cohort(*lines, header=header)) == []
    assert ("conflict", True) in kinds(write_cohort(*lines, "p0,0.png,HSIL,0,5", header=header))


def test_faulty_rows_are_listed_and_the_rest_audited(write_cohort, tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "slide.svs").write_bytes(b"slide")
    faulty = [",21.png,HSIL", "a,gone.jpg,HSIL", "b,empty.jpg,HSIL", "c,0.png,HSLI", "d,slide.svs,HSIL"]
    printed = run(write_cohort(*CLEAN, *faulty))
    assert printed.exit_code == 3
    assert re.findall(r"- Row (\d+)", printed.stdout) == ["22", "23", "25", "24"]
    assert "Patients c and p0 share a photograph (rows 2, 25)" in printed.stdout


def test_outlines_need_no_labels_but_need_their_files(write_cohort):
    lines = [f"p{at},{at}.png,{at + 10}.png" for at in range(5)]
    assert kinds(write_cohort(*lines, "q,9.png,gone.png", header="patient,image,mask")) == [("row", True)]


@pytest.mark.parametrize(
    ("rows", "folds", "passes"), [(8, 5, False), (8, 4, True), (8, 8, True), (3, 1, False)]
)
def test_too_few_patients_for_the_folds(write_cohort, rows, folds, passes):
    assert set(kinds(write_cohort(*CLEAN[:rows]), folds=folds)) == (set() if passes else {("folds", True)})


@pytest.mark.parametrize("names", [("LSIL", "HSIL"), ("red", "white")])
def test_a_second_camera_for_one_class_is_a_shortcut(write_cohort, tmp_path, texture, names):
    for at in range(1, 24, 2):
        texture(at, (120, 90), (200, 147, 147)).save(tmp_path / f"{at}.png")
    lines = [f"p{at},{at}.png,{names[at % 2]},{'AB'[at % 2]}" for at in range(24)]
    result = gynlens.check(write_cohort(*lines, header="patient,image,label,site"))
    assert [found.message.split(" alone")[0] for found in result.problems] == [
        "Brightness",
        "Image size",
        "Site",
    ]


def test_a_wrong_option_is_not_a_finding(write_cohort):
    with pytest.raises(gynlens.InputError, match="--positive CIN2 is not one of"):
        gynlens.check(write_cohort(*CLEAN), positive=["CIN2"])


def test_the_published_cohort_has_five_pairs_that_share_photographs(data):
    printed = run(data / "colposcopy/as-published.csv")
    pairs = {(int(a), int(b)) for a, b in re.findall(r"case(\d+) and case(\d+)", printed.stdout)}
    assert pairs == {(1, 23), (16, 26), (21, 28), (55, 87), (98, 100)}
    assert len(set(re.findall(r"case\d+", printed.stdout))) == 10
    assert printed.stdout.count("is labelled") == 2
    assert printed.exit_code == 3
