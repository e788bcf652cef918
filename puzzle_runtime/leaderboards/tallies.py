"""How many scores each leaderboard has in each second, so that a rank need not count them all.

Triggers keep the tallies, so every way of writing a score is covered, cascades included. The table
has no model: a backup leaves it out, and a restore refills it by inserting the scores.
"""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import IntegerField
from django.db.models.expressions import RawSQL

_SCORES = "puzzle_runtime_score"
_TALLIES = "puzzle_runtime_tally"
_BOARD = "picture_id, grid_size, week, unaided_only"

_SAME_BOARD = f"({_BOARD}) = (own.picture_id, own.grid_size, own.week, own.unaided_only)"
_RANK = f"""
    1 + (
        SELECT COALESCE(SUM(scores), 0) FROM {_TALLIES}
        WHERE {_SAME_BOARD} AND second < own.elapsed_ms / 1000
    ) + (
        SELECT COUNT(*) FROM {_SCORES} AS other
        WHERE {_SAME_BOARD}
            AND elapsed_ms BETWEEN own.elapsed_ms / 1000 * 1000 AND own.elapsed_ms
            AND (elapsed_ms < own.elapsed_ms
                OR (move_count, cleared_at_ms, id) < (own.move_count, own.cleared_at_ms, own.id))
    )
""".replace("own.", f"{_SCORES}.")

_RECOUNT = [
    f"DROP TABLE IF EXISTS {_TALLIES}",
    f"""CREATE TABLE {_TALLIES} AS
        SELECT {_BOARD},
            CAST(elapsed_ms / 1000 AS integer) AS second, CAST(COUNT(*) AS integer) AS scores
        FROM {_SCORES} GROUP BY 1, 2, 3, 4, 5""",
    f"CREATE INDEX tally_by_second ON {_TALLIES} ({_BOARD}, second)",
]

# For each trigger: its event, and what it adds to the tally of the row before and after.
_TRIGGERS = {
    "tally_new_score": ("INSERT", {"NEW": 1}),
    "tally_changed_score": ("UPDATE", {"OLD": -1, "NEW": 1}),
    "tally_deleted_score": ("DELETE", {"OLD": -1}),
}


def rank() -> RawSQL:
    """A score's place on its leaderboard, as an annotation on a query of scores."""
    return RawSQL(_RANK, [], output_field=IntegerField())


def drop_unused(*, this_week: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {_TALLIES} WHERE scores = 0 OR (week > 0 AND week < %s)", [this_week]
        )


def install(using: str = DEFAULT_DB_ALIAS, **signal: Any) -> None:
    """Create the triggers and count afresh, unless they are all there.

    This follows each `migrate`, because SQLite drops a table's triggers when it alters the table.
    """
    database = connections[using]
    is_sqlite = database.vendor == "sqlite"
    if _SCORES not in database.introspection.table_names():
        return
    with transaction.atomic(using), database.cursor() as cursor:
        cursor.execute(
            "SELECT name FROM sqlite_master WHERE type = 'trigger'"
            if is_sqlite
            else f"SELECT tgname FROM pg_trigger WHERE tgrelid = '{_SCORES}'::regclass"
        )
        if {name for (name,) in cursor.fetchall()} >= set(_TRIGGERS):
            return
        remove(using)
        # Triggers first: creating one keeps writers out of the scores until the count is done.
        for statement in [*(_for_sqlite() if is_sqlite else _for_postgresql()), *_RECOUNT]:
            cursor.execute(statement)


def remove(using: str = DEFAULT_DB_ALIAS) -> None:
    """Stop counting, as before a bulk load. `install` catches up."""
    database = connections[using]
    with database.cursor() as cursor:
        for name in _TRIGGERS:
            if database.vendor == "sqlite":
                cursor.execute(f"DROP TRIGGER IF EXISTS {name}")
            else:
                cursor.execute(f"DROP FUNCTION IF EXISTS {name} CASCADE")


def _key(row: str) -> str:
    columns = [*_BOARD.split(", "), "elapsed_ms / 1000"]
    return ", ".join(f"{row}.{column}" for column in columns)


def _for_sqlite() -> list[str]:
    def add(row: str, amount: int) -> str:
        return f"""
            UPDATE {_TALLIES} SET scores = scores + {amount}
            WHERE ({_BOARD}, second) = ({_key(row)});
            INSERT INTO {_TALLIES} SELECT {_key(row)}, {amount} WHERE changes() = 0;
        """

    return [
        f"CREATE TRIGGER {name} AFTER {event} ON {_SCORES}"
        f" BEGIN {''.join(add(*change) for change in changes.items())} END"
        for name, (event, changes) in _TRIGGERS.items()
    ]


def _for_postgresql() -> list[str]:
    def add(row: str, amount: int) -> str:
        # A writer that finds the tally locked starts another for the same second; they are summed.
        # So no clear waits for another's commit, and no two can deadlock here.
        return f"""
            UPDATE {_TALLIES} SET scores = scores + {amount} WHERE ctid = (
                SELECT ctid FROM {_TALLIES} WHERE ({_BOARD}, second) = ({_key(row)})
                LIMIT 1 FOR UPDATE SKIP LOCKED
            );
            IF NOT FOUND THEN INSERT INTO {_TALLIES} VALUES ({_key(row)}, {amount}); END IF;
        """

    def trigger(name: str, event: str, each: str, body: str) -> str:
        return f"""
            CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN {body} RETURN NULL; END $$;
            CREATE OR REPLACE TRIGGER {name} AFTER {event} ON {_SCORES}
                FOR EACH {each} EXECUTE FUNCTION {name}()
        """

    return [
        trigger("tally_no_scores", "TRUNCATE", "STATEMENT", f"DELETE FROM {_TALLIES};"),
        *(
            trigger(name, event, "ROW", "".join(add(*change) for change in changes.items()))
            for name, (event, changes) in _TRIGGERS.items()
        ),
    ]
