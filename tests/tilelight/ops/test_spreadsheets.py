import io
import zipfile

import openpyxl
import pytest

from tilelight.errors import Refusal
from tilelight.ops import spreadsheets


def read(data):
    return spreadsheets.read_sheet(io.BytesIO(data), required=["name"], optional=["note", "size"])


def workbook(*pages):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in pages:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        'name,note,size\nZoë,"a, b",5\n'.encode(),
        "Our list, 2026\r\n\r\n SIZE ; Name ;note\r\n;;\r\n5; Zoë ;a, b\r\n".encode("utf-8-sig"),
        'name\tnote\tsize\t\rZoe\u0308\t"a,\nb"\t5\t\r'.encode("utf-16"),
        workbook(
            [["Read me"]],
            [["List"], [], [None, "Name", "Note", "Size"], [None, "Zoë", "a, b", 5.0]],
        ),
    ],
    ids=["clean", "semicolons", "unicode text", "workbook"],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    sheet = read(data)
    assert [row.cells for row in sheet.rows] == [{"name": "Zoë", "note": "a, b", "size": "5"}]
    assert not sheet.problems


def test_a_row_with_too_many_cells_is_named_by_its_number():
    sheet = read(b"List\nname,note,colour\n\nAda,one, two,red\nBo\n")
    assert sheet.problem_lines()[0].startswith("Row 4: It has more cells")
    assert sheet.rows == [(5, {"name": "Bo", "note": "", "size": ""})]
    assert sheet.ignored_columns == ["colour"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "needs these columns: name"),
        (lambda: b"name,Name\nAda,Bo", "appears twice"),
        (lambda: "name\nZoë".encode("cp1252"), "CSV UTF-8"),
        (lambda: b'name\nAda\n"Bo\nCy\n', "Row 3: A quote is opened"),
        (lambda: b"PK\x03\x04 cut short", "cannot be read"),
        (lambda: b"name\n" + b"a\n" * (spreadsheets.MAX_ROWS + 1), "at most 10000 rows"),
        (lambda: b"name" + b"\n" * spreadsheets.MAX_BYTES, "10 MB"),
        (lambda: packed(spreadsheets.MAX_UNPACKED_BYTES + 1), "10 MB"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())
