import pytest

from plaza import likes
from support.works import make_work
from tests.support.players import error_of
from tests.support.races import race
from tilelight.accounts.services import delete_player, merge_guest
from works.search.models import Listing


@pytest.fixture
def work(make_player, clock):
    return make_work(make_player())


def counts(work):
    work.refresh_from_db()
    return work.like_count, Listing.objects.get(work=work).popularity


def test_a_like_counts_once_and_only_its_player_can_take_it_back(work, api, make_player):
    fan, other, url = api(make_player(guest=True)), api(make_player()), f"/api/works/{work.id}/like"
    assert fan.put(url).json() == fan.put(url).json() == {"liked": True, "likeCount": 1}
    assert other.delete(url).json() == other.get(url).json() == {"liked": False, "likeCount": 1}
    assert counts(work) == (1, 3)
    assert fan.delete(url).json() == fan.delete(url).json() == {"liked": False, "likeCount": 0}
    assert counts(work) == (0, 0)


def test_a_visitor_cannot_like_and_nobody_can_like_a_draft(work, api, make_player):
    draft = make_work(work.author, published=False)
    assert error_of(api().put(f"/api/works/{work.id}/like"))[0] == 401
    outsider, url = api(make_player()), f"/api/works/{draft.id}/like"
    for call in [api(work.author).put, outsider.put, outsider.get, outsider.delete]:
        assert error_of(call(url)) == (404, "work_not_found")


def test_only_a_first_like_makes_a_work_trend(work, make_player, clock):
    fan, trends = make_player(), [Listing.objects.get().trend]
    for _ in range(2):
        likes.like(player=fan, work=work, now_ms=clock.now)
        likes.unlike(player=fan, work=work)
        trends.append(Listing.objects.get().trend)
    assert trends[0] < trends[1] == trends[2]


def test_likes_follow_a_guest_and_leave_with_an_account(work, make_player, clock):
    guest, account, other = make_player(guest=True), make_player(), make_work(work.author)
    for player, liked in [(guest, work), (account, work), (guest, other)]:
        likes.like(player=player, work=liked, now_ms=clock.now)
    merge_guest(guest=guest, account=account)
    assert {like.work for like in likes.likes_of(account)} == {work, other}
    assert counts(work) == counts(other) == (1, 3)
    delete_player(player=account)
    assert counts(work) == counts(other) == (0, 0)


@pytest.mark.race
def test_simultaneous_likes_count_once_for_each_player(work, api, make_player):
    fans = [make_player() for _ in range(3)]
    clients = [api(fan) for fan in fans * 2]
    race([lambda client=client: client.put(f"/api/works/{work.id}/like") for client in clients])
    assert counts(work) == (3, 9)
