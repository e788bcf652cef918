"""Making, applying and undoing plans through the API, and what becomes of set-aside levels."""

import json
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from PIL import Image, ImageFilter

from support.works import make_work, picture_file, scene
from tests.support.players import error_of
from tilelight.accounts.export import export_account
from works.models import Level, Measurement, Original, Picture, SetAsideLevel
from works.services import cleanup
from works.services.setting_aside import move_aside
from works.services.storing import storage_used

pytestmark = pytest.mark.usefixtures("small_sheets")

HOUR_MS = 3_600_000


@pytest.fixture
def heap(creator):
    """Ids by name. The draft has no title yet."""
    sky = Image.new("RGB", (480, 360), "skyblue")
    sky.paste(scene(2, (480, 200)), (0, 160))
    files = {
        "sky": picture_file(sky),
        "copy": picture_file(scene(1), quality=50),
        "best": picture_file(scene(1), quality=95),
        "soft": picture_file(scene(3).filter(ImageFilter.GaussianBlur(5))),
    }
    creator.client.patch(creator.path, {"title": "Untitled work"})
    return {
        name: creator.add(file, title=f"IMG 204{n}", folder="Skye", creator="Ada")["levelId"]
        for n, (name, file) in enumerate(files.items())
    }


def plan_for(creator, **body):
    return creator.client.post(f"{creator.path}/plan", body).json()


def act(creator, plan, verb, **body):
    reply = creator.client.post(f"{creator.path}/plan/{plan['planId']}/{verb}", body)
    creator.finish_jobs()
    return reply


def ids(levels):
    return [level["levelId"] for level in levels]


def test_a_plan_changes_nothing_until_it_is_applied_and_one_step_undoes_it(
    creator, heap, monkeypatch, clock
):
    before = creator.work()
    with monkeypatch.context() as patch:
        patch.setattr(default_storage, "open", None)  # A plan reads no file.
        plan = plan_for(creator)
    assert creator.work() == before
    assert ids(plan["levels"]) == [heap["best"], heap["sky"]]
    assert plan["setAside"] == [
        {"levelId": heap["copy"], "reason": "duplicate"},
        {"levelId": heap["soft"], "reason": "blurred"},
    ]
    assert (plan["title"], plan["tags"][0]) == ("Skye", "Skye")

    with_no_body = creator.client.generic("POST", f"{creator.path}/plan/{plan['planId']}/apply")
    assert with_no_body.status_code == 200
    creator.finish_jobs()
    work = creator.work()
    assert (work["title"], work["coverLevelId"]) == ("Skye", plan["coverLevelId"])
    assert set(ids(work["setAside"])) == {heap["copy"], heap["soft"]}
    for level, planned in zip(work["levels"], plan["levels"], strict=True):
        assert (level["title"], level["aspect"]) == ("", planned["aspect"])
        assert level["source"]["crop"] == planned["crop"]
    assert creator.client.get(f"{creator.path}/plan").json() == {"planId": plan["planId"]}
    assert error_of(act(creator, plan, "apply")) == (409, "plan_applied")

    assert act(creator, plan, "undo").json() == before
    assert error_of(act(creator, plan, "undo")) == (409, "plan_not_applied")

    # A day later the replaced crops have been cleaned up, and are cut again.
    act(creator, plan, "apply")
    cleanup.delete_unused_pictures(now_ms=clock.now + 24 * HOUR_MS)
    act(creator, plan, "undo")
    for level, earlier in zip(creator.levels(), before["levels"], strict=True):
        for name in ("levelId", "title", "creator", "aspect", "status"):
            assert level[name] == earlier[name]
        assert level["source"]["crop"] == earlier["source"]["crop"]


def test_a_part_of_a_plan_can_be_accepted_and_an_edit_ends_a_plan(creator, heap, api, make_player):
    stale, plan = plan_for(creator), plan_for(creator)
    outsider = api(make_player())
    for path in ("plan", f"plan/{plan['planId']}/apply", f"plan/{plan['planId']}/undo"):
        assert error_of(outsider.post(f"{creator.path}/{path}")) == (404, "work_not_found")
    assert error_of(act(creator, plan, "apply", parts=["publish"])) == (400, "invalid")

    accepted = {"parts": ["setAside", "crops"], "keep": [heap["soft"]], "keepCrops": [heap["sky"]]}
    work = act(creator, plan, "apply", **accepted).json()
    assert ids(work["levels"]) == [heap["sky"], heap["best"], heap["soft"]]
    assert (work["title"], work["levels"][0]["aspect"]) == ("Untitled work", "1:1")
    assert error_of(act(creator, stale, "apply")) == (409, "work_edited")

    creator.client.patch(creator.path, {"summary": "Mine"})
    assert error_of(act(creator, plan, "undo")) == (409, "work_edited")
    assert creator.client.get(f"{creator.path}/plan").json() == {"planId": None}


def test_what_is_set_aside_stays_private_counted_and_exported_until_it_is_deleted(
    creator, heap, api, clock, media, settings
):
    used = storage_used(creator.player.id)
    act(creator, plan_for(creator), "apply", parts=["setAside"])
    creator.publish()
    aside = creator.work()["setAside"][0]
    assert storage_used(creator.player.id) == used
    assert cleanup.delete_unused_pictures(now_ms=clock.now + 24 * HOUR_MS) == 0
    assert "setAside" not in api().get(creator.path).json()
    assert api().get(aside["coverUrl"]).status_code == 404
    assert creator.client.get(aside["coverUrl"]).status_code == 200
    with ZipFile(export_account(creator.player)) as archive:
        assert len(json.loads(archive.read("works.json"))[0]["setAside"]) == 2
        assert sum("/set-aside/" in name for name in archive.namelist()) == 2
    assert error_of(creator.client.post(f"{creator.path}/plan")) == (409, "work_not_draft")

    back = f"{creator.path}/set-aside/{aside['levelId']}/bring-back"
    settings.MAX_LEVELS = 2
    assert error_of(creator.client.post(back)) == (422, "too_many_levels")
    settings.MAX_LEVELS = 3
    last = creator.client.post(back).json()["levels"][-1]
    assert (last["levelId"], last["creator"]) == (aside["levelId"], "Ada")
    assert api().get(aside["coverUrl"]).status_code == 200
    assert error_of(creator.client.post(back)) == (404, "level_not_found")

    assert creator.client.delete(f"{creator.path}/set-aside").json()["setAside"] == []
    assert Original.objects.count() == Measurement.objects.count() == 3
    creator.client.post(f"{creator.path}/unpublish")
    act(creator, plan_for(creator), "apply", parts=["setAside"])
    assert SetAsideLevel.objects.count() == 1
    creator.client.delete(creator.path)
    creator.finish_jobs()
    cleanup.delete_unused_pictures(now_ms=clock.now + 24 * HOUR_MS)
    assert (Picture.objects.count(), media()) == (0, [])


def test_a_draft_may_hold_more_than_a_work_and_a_plan_brings_it_within_the_limit(creator, settings):
    settings.MAX_LEVELS, settings.MAX_DRAFT_PICTURES = 2, 3
    assert error_of(creator.client.post(f"{creator.path}/plan")) == (409, "no_levels")
    for seed in range(3):
        creator.upload(picture_file(scene(seed)))
    assert error_of(creator.upload()) == (422, "too_many_levels")
    assert error_of(creator.client.post(f"{creator.path}/plan")) == (409, "levels_not_ready")
    creator.finish_jobs()
    assert error_of(creator.publish()) == (422, "too_many_levels")

    with_measurements = plan_for(creator)
    Measurement.objects.all().delete()  # As after an upgrade.
    plan = plan_for(creator)
    assert ids(plan["levels"]) == ids(with_measurements["levels"])
    assert [each["reason"] for each in plan["setAside"]] == ["surplus"]
    assert len(plan_for(creator, maxLevels=1)["levels"]) == 1
    act(creator, plan, "apply", parts=["setAside"])
    assert error_of(creator.upload()) == (422, "too_many_levels")
    assert creator.publish().status_code == 200


def test_a_level_whose_original_is_gone_stays_as_it_is(make_player, api):
    work = make_work(make_player(), levels=2, published=False)
    client = api(work.author)
    plan = client.post(f"/api/works/{work.id}/plan").json()
    assert [level["crop"] for level in plan["levels"]] == [None, None]
    assert client.post(f"/api/works/{work.id}/plan/{plan['planId']}/apply").status_code == 200
    assert Level.objects.count() == 2


def test_a_level_that_cannot_be_judged_still_loses_a_cameras_title(make_player, api):
    author = make_player()
    work = make_work(author, levels=1, published=False)
    Picture.objects.update(original=None)
    Level.objects.update(title="IMG_2041")
    plan = api(author).post(f"/api/works/{work.id}/plan").json()
    assert [level["title"] for level in plan["levels"]] == [""]


def test_levels_are_renumbered_across_wide_gaps(make_player):
    work = make_work(make_player(), levels=8, published=False)
    leaving = work.levels.exclude(position__in=[1, 6, 7, 8]).values_list("id", flat=True)
    move_aside(work, dict.fromkeys(leaving, "surplus"), now_ms=0)
    move_aside(work, {work.levels.get(position=2).id: "surplus"}, now_ms=0)
    kept = [(1, "Picture 1"), (2, "Picture 7"), (3, "Picture 8")]
    assert list(work.levels.values_list("position", "title")) == kept
