import pytest
from django.forms import model_to_dict

from tests.support.works import make_work
from tilelight.accounts.models import ApiToken, User
from tilelight.accounts.tokens import issue_token
from tilelight.db.prepared import prepared
from tilelight.db.statements import save_columns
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


def test_saving_columns_writes_those_columns_of_that_row_alone(make_player):
    author = make_player()
    work, other = make_work(author, title="One"), make_work(author, title="Two")
    work.tags, work.title = ["湖"], "Unsaved"
    save_columns(work, ["tags"])
    stored = {row.id: (row.title, row.tags) for row in Work.objects.all()}
    assert stored == {work.id: ("One", ["湖"]), other.id: ("Two", [])}
