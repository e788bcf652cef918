import io

import pytest
from django.core.management import CommandError, call_command

from support.works import painting, picture_file
from works.models import Level, Work

CREDITS = """File;Title;Creator;Source;License;Caption;Alt;Tags
1.JPG;Dawn;Mei;https://museum.example/1;CC BY 4.0;Oil, 1902;A bay;sea, oil
hall\\2;;Noor;;CC0;;;Sea
"""


@pytest.fixture
def folder(tmp_path, make_player):
    make_player("ada")
    root = tmp_path / "photos"
    (root / "hall").mkdir(parents=True)
    for number in (1, 2, 3):
        (root / f"hall/{number}.jpg").write_bytes(picture_file(painting(number)).getvalue())
    (root / "credits.csv").write_text(CREDITS, encoding="utf-8-sig")
    return root


def run(folder, *options):
    out = io.StringIO()
    call_command("import_pictures", folder, "--owner", "ada", *options, stdout=out, verbosity=0)
    return out.getvalue().splitlines()[-1]


def test_credits_are_read_unasked_and_a_large_folder_becomes_several_works(folder, settings):
    settings.MAX_LEVELS = 2
    assert run(folder, "--dry-run", "--publish") == "3 to add, 0 already there, 0 refused."
    assert not Work.objects.exists()
    assert run(folder, "--publish") == "3 added, 0 already there, 0 refused."
    assert list(Work.objects.order_by("title").values_list("title", "level_count", "tags")) == [
        ("hall", 2, ["sea", "oil"]),
        ("hall (2)", 1, []),
    ]
    fields = ("creator", "source_url", "licence", "caption", "alt_text")
    assert Level.objects.values_list(*fields).get(title="Dawn") == (
        *("Mei", "https://museum.example/1", "CC BY 4.0", "Oil, 1902", "A bay"),
    )
    (folder / "hall/0.jpg").write_bytes(picture_file(painting(9)).getvalue())
    assert run(folder) == "1 added, 3 already there, 0 refused."
    assert Level.objects.get(title="0").work.title == "hall (2)"


def test_a_bad_row_is_named_and_nothing_is_published_until_it_is_corrected(folder):
    details = folder / "list.csv"
    details.write_text("file,source,creator\n3.jpg,javascript:alert(1),Bo\n4.jpg,,Cy\n")
    with pytest.raises(CommandError, match=r"(?s)Row 2: A source link.*Row 3: There is no file"):
        run(folder, "--details", details, "--publish")
    assert Work.objects.get().status == "draft"
    details.write_text("file,creator\n3.jpg,Bo\n")
    assert run(folder, "--details", details, "--publish") == "0 added, 3 already there, 0 refused."
    assert Work.objects.get().status == "published"
    assert [level.creator for level in Level.objects.all()] == ["Mei", "Noor", "Bo"]


def test_an_unreadable_sheet_imports_nothing(folder):
    (folder / "credits.csv").write_text("picture,title\n1.jpg,Dawn\n")
    with pytest.raises(CommandError, match="needs these columns: file"):
        run(folder)
    assert not Work.objects.exists()
