import threading
from functools import partial

from django.core.cache import cache

from puzzle_runtime.tiles.runs import start_work
from support.works import make_work
from tests.support.races import race
from tilelight.timesource import now_ms
from works.models import Work
from works.search import generation
from works.search.generation import cached


def test_threads_that_miss_together_compute_once(monkeypatch):
    computed, all_missed = [], threading.Barrier(8, timeout=60)
    take_turn = generation._lock_for

    def wait_for_all_to_miss(key):
        all_missed.wait()
        return take_turn(key)

    def compute():
        computed.append(1)
        return "page"

    cached("other", str, seconds=60)
    monkeypatch.setattr(generation, "PATIENCE_S", 60)
    monkeypatch.setattr(generation, "_lock_for", wait_for_all_to_miss)
    assert race([partial(cached, "key", compute, seconds=60)] * 8) == ["page"] * 8
    assert computed == [1]


def test_threads_do_not_queue_behind_a_computation_that_hangs(monkeypatch):
    monkeypatch.setattr(generation, "PATIENCE_S", 0.01)
    all_computing = threading.Barrier(3, timeout=20)

    def compute():
        all_computing.wait()
        return "page"

    assert race([partial(cached, "key", compute, seconds=60)] * 3) == ["page"] * 3


def test_a_remembered_card_follows_its_work_and_the_language(client, make_player):
    make_work(make_player(), levels=2)
    client.force_login(make_player())
    assert "2 levels" in client.get("/").text
    assert "2 levels" not in client.get("/", headers={"Accept-Language": "zh-hans"}).text
    Work.objects.update(play_count=77)
    cache.clear()  # As five seconds would.
    assert "77 plays" in client.get("/").text


def test_players_share_the_front_pages_works_but_not_their_marks(client, make_player, clock):
    work, begun = make_work(make_player()), make_player()
    start_work(player=begun, work_id=work.id, now_ms=now_ms())
    client.force_login(begun)
    assert "In progress" in client.get("/").text
    client.force_login(make_player())
    assert "In progress" not in client.get("/").text
    make_work(make_player(), title="Just published")
    assert "Just published" in client.get("/").text
