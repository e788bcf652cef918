import time
from functools import partial

from tests.support.races import race
from tests.support.works import make_work
from works.models import Work
from works.search.generation import cached


def test_threads_that_miss_together_compute_once():
    computed = []

    def compute():
        computed.append(1)
        time.sleep(0.05)  # Lets the other threads miss.
        return "page"

    cached("other", str, seconds=60)
    assert race([partial(cached, "key", compute, seconds=60)] * 8) == ["page"] * 8
    assert computed == [1]


def test_a_remembered_card_follows_its_work_and_the_language(client, make_player):
    make_work(make_player(), levels=2)
    client.force_login(make_player())
    assert "2 levels" in client.get("/").text
    assert "2 levels" not in client.get("/", headers={"Accept-Language": "zh-hans"}).text
    Work.objects.update(play_count=77)
    assert "77 plays" in client.get("/").text
