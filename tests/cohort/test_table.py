import math
from datetime import datetime

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gynlens import InputError
from gynlens.cohort.extent import MAX_ROWS
from gynlens.cohort.table import parse_numbers, read_rows, read_table
from gynlens.files import write_csv

ROWS = [["007", "0,5"], ["7", ""], ["NA", "1,25"]]


@pytest.mark.parametrize("expected", [(), ("patient", "score")])
@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ('patient,score\n007,"0,5"\n7,\nNA,"1,25"\n', [2, 3, 4]),
        ("\ufeffPatient ;SCORE\r\n007;0,5\r\n7;\r\n NA ;1,25\r\n", [2, 3, 4]),
        ("patient\tscore\n007\t0,5\n7\nNA\t1,25", [2, 3, 4]),
        ("Study 4, export;;\n;;\npatient;score;\n007;0,5;\n;;\n7;;\n\nNA;1,25;\n;;\n", [4, 6, 8]),
        ("sep=;\npatient;score\n007;0,5\n7;\npatient;score\nNA;1,25", [3, 4, 6]),
    ],
)
def test_ways_of_saving_give_one_table(tmp_path, text, numbers, expected):
    (tmp_path / "t.csv").write_bytes(text.encode())
    table = read_table(tmp_path / "t.csv", expected)
    assert list(table.columns) == ["patient", "score"]
    assert table.to_numpy().tolist() == ROWS
    assert list(table.index) == numbers


def test_workbook_reads_as_it_looks(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me", "first"])
    sheet = book.create_sheet()
    for row in [["Title"], [], ["Patient", "Visit"], [7, datetime(2024, 2, 1)], [7.0, 0.5], ["NA"]]:
        sheet.append(row)
    sheet["A4"].number_format = "000"
    book.save(tmp_path / "t.xlsx")
    assert read_rows(tmp_path / "t.xlsx", ["patient"]) == (
        ["patient", "visit"],
        {4: ["007", "2024-02-01"], 5: ["7", "0.5"], 6: ["NA", ""]},
    )


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.text("=+-@'\",;\t\n<>|é宫 1", min_size=1).map(str.strip), min_size=1, max_size=5))
def test_written_text_reads_back_unchanged(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write_csv(path, ["id", "text"], [{"id": "p", "text": text} for text in texts])
    assert list(read_table(path, ["id", "text"])["text"]) == texts


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", b"\n\n", "is empty"),
        ("t.csv", "patient\nZoë".encode("cp1252"), "CSV UTF-8"),
        ("t.csv", b"a,b,A\n1,2,3", "more than one column named 'a'"),
        ("t.csv", b"a,b\n1,2\n1,0,5\n3,4", "row 3: 3 cells under 2 columns"),
        ("t.csv", b'a,b\n1,2\n1,"2\n3,4', "row 3: a stray quotation mark"),
        ("t.csv", b"a\n" * (MAX_ROWS + 1), "more than 1,048,576 rows"),
        ("t.csv", b"a" * 200_000, "row 1"),
        ("t.xlsx", b"a,b", "not a readable workbook"),
        ("t.xls", b"", "as .xlsx"),
    ],
    ids=range(9),
)
def test_unusable_table_gives_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / name)


def test_numbers_take_either_decimal_mark():
    numbers = parse_numbers(pd.Series(["0,5", "-1.5", "1,5E-3", ",5", "", "n/a", "inf", "1,234.5", "1_0"]))
    assert list(numbers) == pytest.approx([0.5, -1.5, 0.0015, 0.5, *[math.nan] * 5], nan_ok=True)
