import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gynlens import InputError, output
from gynlens.files import replacing, unguard, write_csv, write_text
from gynlens.output import claim


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(OSError, match="full"), replacing(tmp_path / "a") as partial:
        partial.write_text("ne")
        raise OSError("full")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("=+-@'1a,\"é", min_size=1, max_size=5))
def test_text_survives_a_table_and_is_never_a_formula(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "text.csv"
    write_csv(path, ["name"], [{"name": text}])
    (cell,) = list(csv.reader(path.read_text("utf-8-sig").splitlines()))[1]
    assert unguard(cell) == text
    assert cell[0] not in "=+-@" or cell[1:].replace(",", "", 1).isdigit()


def test_a_folder_is_refused_to_a_second_process_and_to_another_command(tmp_path):
    with claim(tmp_path, "screen", {"model": 1}) as folder:
        with (
            pytest.raises(InputError, match="Another gynlens process"),
            claim(tmp_path, "screen", {"model": 1}),
        ):
            pass
        folder.finish()
    with claim(tmp_path, "screen", {"model": 1}) as folder:
        assert folder.finished
    with pytest.raises(InputError, match="differs in: model"), claim(tmp_path, "screen", {"model": 2}):
        pass


def test_a_folder_of_the_users_files_is_left_alone(tmp_path):
    (tmp_path / "results.csv").write_text("mine")
    with pytest.raises(InputError, match="other files"), claim(tmp_path, "screen", {}):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["results.csv"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        ('{"format_version": 1}', "damaged"),
        ('{"format_version": 2}', "newer"),
    ],
)
def test_a_damaged_or_newer_record_is_an_error_and_is_kept(tmp_path, text, message):
    (tmp_path / "gynlens.json").write_text(text)
    with pytest.raises(InputError, match=message), claim(tmp_path, "screen", {}):
        pass
    assert (tmp_path / "gynlens.json").read_text() == text


def test_progress_is_kept_only_for_the_same_version_and_conditions(tmp_path, monkeypatch):
    def resumes(precision):
        with claim(tmp_path, "train", {}, progress="work", conditions={"network": precision}):
            found = (tmp_path / "work/epoch").exists()
            write_text(tmp_path / "work/epoch", "1")
        return found

    assert [resumes(precision) for precision in ("int8", "int8", "fp32", "fp32")] == [
        False,
        True,
        False,
        True,
    ]
    monkeypatch.setattr(output, "__version__", "99")
    assert [resumes("fp32"), resumes("fp32")] == [False, True]


def test_what_a_kill_left_half_written_is_cleared(tmp_path):
    with claim(tmp_path, "train", {}):
        write_text(tmp_path / ".model.1.partial/.a.1.partial", "")
        write_text(tmp_path / "work/.b.1.partial", "")
    with claim(tmp_path, "train", {}):
        assert not list(tmp_path.rglob("*.partial"))
