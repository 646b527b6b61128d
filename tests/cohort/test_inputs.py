import pytest

from gynlens import InputError
from gynlens.cohort.inputs import find_cases
from gynlens.images.photograph import SUFFIXES


def test_folders_are_read_as_a_person_would(tmp_path):
    wanted = ["2.JPG", "10.jpg", "a/IMG_0001.jpg", "b/IMG_0001.jpg"]
    litter = ["._2.JPG", "Thumbs.db", "notes.csv", ".hidden/1.jpg", "results/gynlens.json", "results/m/1.png"]
    for name in wanted + litter:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a/loop").symlink_to(tmp_path)
    cases = find_cases([tmp_path, tmp_path / "a/../10.jpg", tmp_path / "._2.JPG"], SUFFIXES)
    assert [case.path for case in cases] == [tmp_path / name for name in wanted]
    assert len({case.image for case in cases}) == 4
    assert {(case.row, case.patient) for case in cases} == {(None, "")}


def test_a_table_needs_only_images_and_keeps_missing_ones(write_cohort):
    cases = find_cases([write_cohort("1.png,odd", "gone.jpg,", header="image,label")], SUFFIXES)
    assert [(case.image, case.label) for case in cases] == [("1.png", "odd"), ("gone.jpg", "")]


def test_an_empty_id_is_an_error(write_cohort):
    with pytest.raises(InputError, match="Row 3: The patient id is empty"):
        find_cases([write_cohort("a,1.png,", ",2.png,")], SUFFIXES)


@pytest.mark.parametrize(("name", "cause"), [("", "No images in"), ("gone", "does not exist")])
def test_finding_nothing_is_an_error(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        find_cases([tmp_path / name], SUFFIXES)
