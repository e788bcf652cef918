import django
import pytest
from django.db.models import F, Q, Value
from django.forms import model_to_dict

from support.works import make_work
from tilelight.accounts.models import ApiToken, User
from tilelight.accounts.tokens import issue_token
from tilelight.db.prepared import CHECKED_DJANGO_VERSIONS, prepared
from works.models import Level, Work


def test_a_prepared_query_is_built_once_and_read_afresh(make_player):
    built = []

    @prepared
    def named(name, *, is_staff):
        built.append(name)
        return User.objects.filter(name=name, is_staff=is_staff).values("id", "is_guest")

    assert named("o'%s", is_staff=False) == []
    player = make_player(name="o'%s")
    assert named("o'%s", is_staff=False) == [{"id": player.id, "is_guest": False}]
    assert named(is_staff=True, name="o'%s") == []
    assert len(built) == 1


def test_it_gives_what_the_orm_gives_with_no_further_query(make_player, django_assert_num_queries):
    def levels(work_id):
        return Level.objects.select_related("work__author", "next_picture").filter(work_id=work_id)

    def described(rows):
        return [
            (model_to_dict(row), row.work.tags, row.work.author.date_joined, row.next_picture)
            for row in rows
        ]

    work = make_work(make_player(), tags=["sea"])
    expected = described(levels(work.id))
    with django_assert_num_queries(1):
        assert described(prepared(levels)(work.id)) == expected


def test_a_list_may_have_any_length(make_player):
    @prepared
    def titles(author_ids):
        return Work.objects.filter(author__in=author_ids).order_by("title").values("title")

    ids = [make_work(make_player(), title=title).author_id for title in "abc"]
    for chosen, expected in [([], ""), (ids[:1], "a"), (ids[2:], "c"), (ids * 2, "abc")]:
        assert "".join(row["title"] for row in titles(chosen)) == expected


def test_rows_of_a_shape_that_it_cannot_build_are_refused(make_player):
    issue_token(player=make_player(), now_ms=0)
    with pytest.raises(TypeError, match="can be prepared"):
        prepared(lambda: ApiToken.objects.values_list("id", flat=True))()


def test_this_version_of_django_has_been_checked():
    """For a new one, compare `_shape_of_rows` with Django's ModelIterable, then add it."""
    assert django.VERSION[:2] in CHECKED_DJANGO_VERSIONS


def test_on_another_version_the_queryset_runs_in_the_ordinary_way(make_player, monkeypatch):
    monkeypatch.setattr("tilelight.db.prepared.CHECKED_DJANGO_VERSIONS", set())
    player = make_player()
    ids = prepared(lambda pk: User.objects.filter(pk=pk).values_list("id", flat=True))
    assert ids(player.id) == [player.id]


MISUSES = {
    "truth": lambda value: "a" if value else "b",
    "equality": lambda value: "a" if value == "a" else "b",
    "inequality": lambda value: "a" if value != "a" else "b",
    "order": lambda value: max(value, 1),
    "membership": lambda value: "a" if value in {"a"} else "b",
    "addition": lambda value: value + 1,
    "subtraction": lambda value: 1 - value,
    "number": int,
    "text": str,
    "format": lambda value: f"{value}!",
    "join": lambda value: "".join([value]),
    "slice": lambda value: value[:3],
    "method": lambda value: value.lower(),
    "wrapped": Value,
}


@pytest.mark.parametrize("misuse", MISUSES.values(), ids=MISUSES)
def test_using_the_value_of_an_argument_or_of_a_list_item_is_an_error(db, misuse):
    with pytest.raises((TypeError, AttributeError)):
        prepared(lambda title: Work.objects.filter(title=misuse(title)))("a")
    with pytest.raises((TypeError, AttributeError)):
        prepared(lambda titles: Work.objects.filter(title__in=[*map(misuse, titles)]))(["a"])


def test_a_lookup_that_computes_on_a_list_item_is_an_error(db):
    with pytest.raises(TypeError, match="uses a value"):
        prepared(lambda titles: Work.objects.filter(title__contains=titles[0]))(["a"])


@pytest.mark.parametrize(
    "build",
    [
        lambda guest: User.objects.filter(is_guest=guest is True),
        lambda name: User.objects.all() if name is None else User.objects.none(),
        lambda name: User.objects.filter(is_guest=isinstance(name, str)),
    ],
)
def test_a_test_of_identity_or_type_is_an_error(build):
    with pytest.raises(TypeError, match="uses a value"):
        prepared(build)


def test_an_argument_may_have_a_default(make_player):
    player = make_player("ada")
    assert prepared(lambda name="ada": User.objects.filter(username=name))() == [player]


def test_none_is_refused(db):
    with pytest.raises(TypeError, match="None"):
        prepared(lambda title: Work.objects.filter(title=title))(None)


def test_the_database_may_compute_on_an_argument(make_player):
    @prepared
    def positions(step, title):
        wanted = Q(position=F("position") * 0 + step) | Q(title=title)
        return Level.objects.filter(wanted).order_by("position").values("position")

    make_work(make_player(), levels=3)
    assert positions(1, "Picture 3") == [{"position": 1}, {"position": 3}]


@pytest.mark.parametrize("name", ["plain", "", "o'clock", "100%", "%s", "$1", ":p0", "灯"])
def test_a_constant_keeps_its_value(make_player, name):
    player = make_player()
    User.objects.update(name=name)
    assert prepared(lambda pk: User.objects.filter(name=name, pk=pk))(player.id) == [player]
