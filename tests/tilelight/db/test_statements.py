import pytest
from django.db import connection, transaction

from tilelight.accounts.models import User
from tilelight.db.statements import execute, sent_together, update


@pytest.fixture
def rename(make_player):
    players = [make_player("ada"), make_player("bo")]

    def rename_both():
        for player in players:
            player.name = f"{player.username} 100%s"
            update(player, ["name"])

    return rename_both


def names():
    return sorted(User.objects.values_list("name", flat=True))


@pytest.mark.parametrize("reads", [0, 1])
def test_writes_that_are_sent_together_are_one_statement_on_postgresql(
    rename, django_assert_num_queries, reads
):
    statements = 1 if connection.vendor == "postgresql" else 2 + reads
    with django_assert_num_queries(statements), sent_together():
        with sent_together():
            rename()
        rows = [execute("SELECT %s || '%%'", ["a"]) for _ in range(reads)]
    assert rows == [[("a%",)]] * reads
    assert names() == ["ada 100%s", "bo 100%s"]


def test_held_writes_do_not_outlive_an_error(rename):
    @transaction.atomic
    @sent_together()
    def fail():
        rename()
        raise KeyError

    with pytest.raises(KeyError):
        fail()
    execute("SELECT 1", [])
    assert names() == ["ada", "bo"]
