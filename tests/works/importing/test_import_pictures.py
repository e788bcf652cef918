import io
import os

import pytest
from django.core.management import CommandError, call_command

from support.works import painting, picture_file
from tests.works.samples import raw_png
from works.models import Work


@pytest.fixture
def folder(tmp_path, make_player):
    make_player("Ada")
    root = tmp_path / "photos"
    contents = {
        "海边/day 10.jpg": picture_file(painting(1)).getvalue(),
        "海边/Day 9.v2.PNG": picture_file(painting(2), "PNG").getvalue(),
        "海边/day 9b notes.txt": b"Bring a hat",
        "海边/hollow.png": raw_png((1200, 1200), [bytes(1200)] * 1200, row_filter=9),
        "海边/.DS_Store": b"",
        "papers/tax.pdf": b"%PDF",
        os.fsdecode(b"caf\xe9.jpg"): picture_file(painting(3)).getvalue(),
    }
    for name, data in contents.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def run(folder, *options, owner="ada"):
    out, err = io.StringIO(), io.StringIO()
    call_command("import_pictures", folder, "--owner", owner, *options, stdout=out, stderr=err)
    return out.getvalue().splitlines()[-1], err.getvalue()


def catalogue():
    return {
        work.title: (work.status, [level.title for level in work.levels.all()])
        for work in Work.objects.all()
    }


def test_each_folder_becomes_a_work_once_and_bad_files_are_reported(folder):
    summary, problems = run(folder)
    assert summary == "3 added, 0 already there, 3 refused."
    assert "notes.txt: This file is not a picture" in problems
    assert "hollow.png: This file is truncated" in problems
    assert catalogue() == {
        "photos": ("draft", ["caf\ufffd"]),
        "海边": ("draft", ["Day 9.v2", "day 10"]),
    }

    moved = folder.rename(folder.parent / "moved")
    (moved / "海边/day 11.jpg").write_bytes(picture_file(painting(4)).getvalue())
    assert run(moved / "海边", "--publish")[0] == "1 added, 2 already there, 2 refused."
    assert catalogue()["海边"] == ("published", ["Day 9.v2", "day 10", "day 11"])
    assert Work.objects.count() == 2


def test_a_wrong_owner_or_folder_is_named(folder):
    with pytest.raises(CommandError, match="'nobody'"):
        run(folder, owner="nobody")
    with pytest.raises(CommandError, match="missing"):
        run(folder / "missing")


def test_a_systems_bins_and_thumbnails_are_skipped_at_any_depth(tmp_path, make_player):
    make_player("Ada")
    skipped = ["#recycle", "@eaDir", "$RECYCLE.BIN", "@Recycle", "#snapshot", "lost+found"]
    for name in [*skipped, *(f"#1 trip/{name}" for name in skipped), "#1 trip", "@home"]:
        path = tmp_path / "photos" / name / f"{name[-4:]}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture_file(painting(len(name))).getvalue())
    run(tmp_path / "photos", "--publish")
    assert catalogue() == {"#1 trip": ("published", ["trip"]), "@home": ("published", ["home"])}
