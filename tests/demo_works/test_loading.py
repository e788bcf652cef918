import io
from dataclasses import dataclass, replace
from functools import partial

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from PIL import Image

from demo_works import loading
from demo_works.catalogue import CATALOGUE, DemoLevel, DemoWork
from demo_works.loading import AUTHOR_USERNAME, load_demo
from demo_works.status import is_loading
from tilelight.accounts.models import User
from tilelight.errors import Unavailable
from works import access, files
from works.models import Level, Work, WorkStatus
from works.services import processing
from works.services.editing import delete_work
from works.services.levels import delete_level
from works.services.publishing import take_down, unpublish

pytestmark = pytest.mark.django_db


class Killed(BaseException):
    pass


def kill(*args, **kwargs):
    raise Killed


@dataclass(frozen=True)
class PlainLevel(DemoLevel):
    """Calls its painter, but gives a flat picture, which is quick to cut."""

    @property
    def key(self):
        return self.title

    def paint(self, size):
        self.painter()
        return Image.new("RGB", size, "teal")


def work_of(key, *titles, **painters):
    levels = tuple(PlainLevel(painters.get(t, lambda: None), t, f"About {t}") for t in titles)
    return DemoWork(key, key, "A summary", ("sea",), "1:1", levels)


def playable():
    return {
        work.title: [level.title for level in access.ready_levels(work.id)]
        for work in access.listed_works()
    }


def test_a_real_work_is_painted_cut_and_published_by_the_command(monkeypatch):
    garden = next(work for work in CATALOGUE if work.key == "garden")
    short = DemoWork(**{**vars(garden), "levels": garden.levels[:1]})
    monkeypatch.setattr(load_demo, "__defaults__", ([short],))
    out = io.StringIO()
    call_command("load_demo", stdout=out)

    assert "Levels added: 1." in out.getvalue()
    work = access.listed_works().get()
    level = work.levels.get()
    assert (work.title, work.tags, work.author.name) == (short.title, [*short.tags], "Tilelight")
    assert (level.alt_text, level.picture.aspect) == (short.levels[0].alt_text, "3:4")
    assert level.picture.look_alikes_at(7) == []


def test_a_large_picture_is_painted_last_and_kept_at_its_full_size():
    painted = []
    painters = {title: partial(painted.append, title) for title in "abc"}
    large = replace(work_of("town", "a", **painters), aspect="3:2", size=(2400, 1600))
    load_demo([large, work_of("reef", "b", "c", **painters)])
    assert painted == ["b", "c", "a"]
    assert Level.objects.get(title="a").picture.original.size == (2400, 1600)


def test_loading_twice_paints_and_adds_nothing_more():
    assert load_demo([work_of("reef", "a", "b")]) == 2
    assert load_demo([work_of("reef", "a", "b", a=kill, b=kill)]) == 0
    assert playable() == {"reef": ["a", "b"]}
    assert User.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_every_work_is_playable_while_later_levels_are_painted_outside_a_transaction():
    seen = []

    def look():
        seen.append((playable(), is_loading(), connection.in_atomic_block))

    load_demo([work_of("reef", "a", "b", b=look), work_of("town", "c", c=look)])
    assert seen == [({"reef": ["a"]}, True, False), ({"reef": ["a"], "town": ["c"]}, True, False)]
    assert not is_loading()
    assert Work.objects.latest("published_at_ms").title == "reef"


@pytest.mark.parametrize(
    ("module", "step"), [(loading, "add_level"), (processing, "cut"), (loading, "publish")]
)
def test_the_next_load_finishes_one_that_was_killed(monkeypatch, module, step):
    catalogue = [work_of("reef", "a", "b")]
    with monkeypatch.context() as patch:
        patch.setattr(module, step, kill)
        with pytest.raises(Killed):
            load_demo(catalogue)
    assert (playable(), is_loading()) == ({}, False)

    load_demo(catalogue)
    assert playable() == {"reef": ["a", "b"]}


def test_a_picture_that_could_not_be_stored_is_reported_and_tried_again(monkeypatch):
    def disk_full(*args):
        raise files.StorageFailed

    with monkeypatch.context() as patch:
        patch.setattr(processing, "_write_parts", disk_full)
        with pytest.raises(Unavailable, match="disk may be full"):
            load_demo([work_of("reef", "a")])
    load_demo([work_of("reef", "a")])
    assert playable() == {"reef": ["a"]}


def test_what_an_admin_removed_stays_removed(clock):
    catalogue = [work_of("trimmed", "a", "b")]
    catalogue += [work_of(key, "a") for key in ("deleted", "taken down", "withdrawn")]
    load_demo(catalogue)
    works = {work.title: work for work in Work.objects.all()}
    delete_level(work=works["trimmed"], level_id=Level.objects.get(title="b").id, now_ms=clock.now)
    delete_work(work=works["deleted"], now_ms=clock.now)
    take_down(work=works["taken down"], reason="Unwanted", now_ms=clock.now)
    unpublish(work=works["withdrawn"], now_ms=clock.now)

    assert load_demo(catalogue) == 0
    assert playable() == {"trimmed": ["a"]}
    assert Work.objects.count() == 3


def test_a_work_taken_down_while_it_is_painted_does_not_stop_the_others(clock):
    def remove():
        take_down(work=Work.objects.get(title="reef"), reason="Unwanted", now_ms=clock.now)

    assert load_demo([work_of("reef", "a", a=remove), work_of("town", "b")]) == 1
    assert playable() == {"town": ["b"]}
    assert Work.objects.get(title="reef").status == WorkStatus.REMOVED


def test_a_deleted_author_is_not_made_again():
    load_demo([])
    User.objects.get(username=AUTHOR_USERNAME).delete()
    assert load_demo([work_of("reef", "a")]) == 0
    assert not User.objects.exists()


def test_the_demo_loads_whatever_the_quota_level_limit_and_review_settings(settings):
    settings.STORAGE_QUOTA_BYTES = settings.MAX_LEVELS = 1
    settings.REVIEW_BEFORE_PUBLISH = True
    load_demo([work_of("reef", "a", "b")])
    assert playable() == {"reef": ["a", "b"]}


def test_a_player_who_has_the_name_already_does_not_get_the_works():
    namesake = User.objects.create(username="Tilelight")
    load_demo([work_of("reef", "a")])
    assert Work.objects.get().author != namesake


@pytest.mark.parametrize("username", [AUTHOR_USERNAME, "Tilelight"])
def test_nobody_can_sign_up_as_the_author_or_sign_in_to_it(client, username):
    password = "a long enough passphrase"
    client.post(reverse("account_signup"), {"username": username, "password1": password})
    assert not User.objects.exists()

    load_demo([])
    author = User.objects.get()
    assert (author.has_usable_password(), author.email, author.is_staff) == (False, "", False)
    client.post(reverse("account_login"), {"login": username, "password": author.password})
    assert "_auth_user_id" not in client.session
