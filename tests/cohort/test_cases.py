import unicodedata

import pytest

from gynlens import InputError
from gynlens.cohort.cases import read_cohort
from gynlens.errors import UnreadableError


def test_ids_stay_as_typed_and_labels_take_the_class_spelling(write_cohort):
    path = write_cohort(
        "007,1.png,cin 1,a,B",
        "7,2.png,CIN II,b,=1+1",
        "NA,3.png,cin2 ,,",
        header="Patient,Image,Label,Visit,Site",
    )
    cohort = read_cohort(path, classes=["CIN1", "CIN2"])
    assert [(case.row, case.patient, case.visit, case.label, case.columns) for case in cohort.cases] == [
        (2, "007", "a", "CIN1", {"site": "B"}),
        (3, "7", "b", "CIN2", {"site": "=1+1"}),
        (4, "NA", "", "CIN2", {"site": ""}),
    ]
    assert cohort.classes.positive == ("CIN2",)


def test_every_problem_is_reported_at_once_by_row(write_cohort, tmp_path):
    (tmp_path / "empty.jpg").touch()
    lines = ["a,1.png,LSIL", ",2.png,HSIL", "c,gone.jpg,HSIL", "d,3.png,HSLI", "e,4.png,", "f,empty.jpg,LSIL"]
    with pytest.raises(InputError) as error:
        read_cohort(write_cohort(*lines, "g,,LSIL", "f,empty.jpg,LSIL"))
    starts = [
        "Row 3: The patient id is empty",
        "Row 4: gone.jpg: The file does not exist",
        "Row 5: The label 'HSLI' is not one of LSIL, HSIL. Did you mean HSIL?",
        "Row 6: The label is empty",
        "Rows 7, 9: empty.jpg: The file is empty",
        "Row 8: The image is empty",
    ]
    for line, start in zip(str(error.value).splitlines()[1:], starts, strict=True):
        assert line.strip().startswith(start)


@pytest.mark.parametrize(
    ("labels", "options", "cause"),
    [
        (["red", "white"], {}, "--classes"),
        (["HSIL", "HSLI"], {}, "--classes"),
        (["HSIL", "hsil"], {}, "Two or more classes"),
        (["a", "b"], {"classes": "a,b,c", "positive": ["b+"]}, "No row has the class c"),
        (["a", "b", "c"], {"classes": "a,b,c"}, "--positive"),
        (["a", "b", "c"], {"positive": ["c"]}, "--classes"),
        (["LSIL", "HSIL"], {"positive": ["LSIL"]}, "mildest"),
    ],
)
def test_unsettled_classes_are_errors(write_cohort, labels, options, cause):
    with pytest.raises(InputError, match=cause):
        read_cohort(write_cohort(*(f"p{at},{at}.png,{label}" for at, label in enumerate(labels))), **options)


def test_positive_orders_two_unknown_labels(write_cohort):
    path = write_cohort("a,1.png,red", "b,2.png,white")
    assert read_cohort(path, positive=["Red"]).classes.names == ("white", "red")


def test_labels_are_needed_only_when_asked_for(write_cohort):
    path = write_cohort("a,1.png,2.png", header="patient,image,mask")
    cohort = read_cohort(path, labelled=False)
    assert not cohort.classes
    assert cohort.cases[0].file("mask").is_file()
    with pytest.raises(InputError, match=r"no column named label. Its columns are: patient, image, mask"):
        read_cohort(path)


def test_paths_typed_on_another_system_are_found(write_cohort, tmp_path, texture):
    (tmp_path / "宫颈 1").mkdir()
    file = tmp_path / "宫颈 1" / unicodedata.normalize("NFD", "Zoë.JPG")
    texture(0).save(file)
    cohort = read_cohort(write_cohort("a,宫颈 1\\zoë.jpg,LSIL", f"b,{file},HSIL"))
    assert [case.path.samefile(file) for case in cohort.cases] == [True, True]


def test_a_job_inspects_its_own_rows(write_cohort):
    def inspect(case):
        if case.patient == "a":
            raise UnreadableError("No tissue.")
        return ["No mask."]

    with pytest.raises(InputError, match=r"Row 2: 1.png: No tissue.\n  Row 3: No mask."):
        read_cohort(write_cohort("a,1.png,LSIL", "b,2.png,HSIL"), inspect=inspect)
