"""How many scores each leaderboard has in each second, so that a rank need not count them all.

Triggers keep the tallies, so every way of writing a score is covered, cascades included. The table
has no model: a backup leaves it out, and a restore refills it by inserting the scores.
"""

import zlib
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Func, IntegerField

from tilelight.db.statements import execute

_SCORES = "leaderboards_score"
_TALLIES = "leaderboards_tally"
_KEY = "picture_id, variant, week, unaided_only"

_OWN = [*_KEY.split(", "), "elapsed_ms", "move_count", "cleared_at_ms", "id"]
_SAME_KEY = f"({_KEY}) = ({{picture_id}}, {{variant}}, {{week}}, {{unaided_only}})"
# A name in braces is a column of the score that is ranked.
_RANK = f"""(
    1 + (
        SELECT COALESCE(SUM(scores), 0) FROM {_TALLIES}
        WHERE {_SAME_KEY} AND second < {{elapsed_ms}} / 1000
    ) + (
        SELECT COUNT(*) FROM {_SCORES} AS other
        WHERE {_SAME_KEY}
            AND elapsed_ms BETWEEN {{elapsed_ms}} / 1000 * 1000 AND {{elapsed_ms}}
            AND (elapsed_ms < {{elapsed_ms}}
                OR (move_count, cleared_at_ms, id) < ({{move_count}}, {{cleared_at_ms}}, {{id}}))
    )
)"""

_RECOUNT = [
    f"DROP TABLE IF EXISTS {_TALLIES}",
    f"""CREATE TABLE {_TALLIES} AS
        SELECT {_KEY},
            CAST(elapsed_ms / 1000 AS integer) AS second, CAST(COUNT(*) AS integer) AS scores
        FROM {_SCORES} GROUP BY 1, 2, 3, 4, 5""",
    f"CREATE INDEX tallies_by_second ON {_TALLIES} ({_KEY}, second)",
]

# For each trigger: its event, and what it adds to the tally of the row before and after.
_TRIGGERS = {
    "tally_new_score": ("INSERT", {"NEW": 1}),
    "tally_changed_score": ("UPDATE", {"OLD": -1, "NEW": 1}),
    "tally_deleted_score": ("DELETE", {"OLD": -1}),
}


class Rank(Func):
    """A score's place on its leaderboard, as an annotation on a query of scores."""

    def __init__(self) -> None:
        super().__init__(*_OWN, output_field=IntegerField())

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **kwargs: Any) -> Any:
        columns = (compiler.compile(column)[0] for column in self.get_source_expressions())
        return _RANK.format(**dict(zip(_OWN, columns, strict=True))), []


def drop_unused(*, this_week: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {_TALLIES} WHERE scores = 0 OR (week > 0 AND week < %s)", [this_week]
        )


def variants_with_times(picture_id: str) -> dict[str, int]:
    """How many players are on each of the picture's all-time leaderboards."""
    return dict(
        execute(
            f"SELECT variant, SUM(scores) FROM {_TALLIES}"
            " WHERE picture_id = %s AND week = 0 AND NOT unaided_only"
            " GROUP BY variant HAVING SUM(scores) > 0",
            [picture_id],
        )
    )


def install(using: str = DEFAULT_DB_ALIAS, **signal: Any) -> None:
    """Create the triggers and count again, unless today's triggers are all there.

    This follows each `migrate`, because SQLite drops a table's triggers when it alters the table.
    A trigger's name ends in a checksum of this module's SQL, so a changed one counts as missing.
    """
    database = connections[using]
    if _SCORES not in database.introspection.table_names():
        return
    triggers = _for_sqlite() if database.vendor == "sqlite" else _for_postgresql()
    version = f"{zlib.crc32(repr([triggers, _RECOUNT]).encode()):08x}"
    wanted = {f"{name}_{version}": sql for name, sql in triggers.items()}
    with transaction.atomic(using), database.cursor() as cursor:
        if _installed(using) == set(wanted):
            return
        remove(using)
        # Triggers first: creating one keeps writers out of the scores until the count is done.
        for name, sql in wanted.items():
            cursor.execute(sql.format(name=name))
        for statement in _RECOUNT:
            cursor.execute(statement)


def remove(using: str = DEFAULT_DB_ALIAS) -> None:
    """Stop counting, as before a bulk load. `install` counts again."""
    database = connections[using]
    drop = "DROP TRIGGER {}" if database.vendor == "sqlite" else "DROP FUNCTION {} CASCADE"
    with database.cursor() as cursor:
        for name in _installed(using):
            cursor.execute(drop.format(name))


def _installed(using: str) -> set[str]:
    database = connections[using]
    with database.cursor() as cursor:
        cursor.execute(
            f"SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = '{_SCORES}'"
            if database.vendor == "sqlite"
            else f"SELECT tgname FROM pg_trigger WHERE tgrelid = '{_SCORES}'::regclass"
        )
        return {name for (name,) in cursor.fetchall() if name.startswith("tally_")}


def _key(row: str) -> str:
    columns = [*_KEY.split(", "), "elapsed_ms / 1000"]
    return ", ".join(f"{row}.{column}" for column in columns)


def _for_sqlite() -> dict[str, str]:
    def add(row: str, amount: int) -> str:
        return f"""
            UPDATE {_TALLIES} SET scores = scores + {amount}
            WHERE ({_KEY}, second) = ({_key(row)});
            INSERT INTO {_TALLIES} SELECT {_key(row)}, {amount} WHERE changes() = 0;
        """

    return {
        name: f"CREATE TRIGGER {{name}} AFTER {event} ON {_SCORES}"
        f" BEGIN {''.join(add(*change) for change in changes.items())} END"
        for name, (event, changes) in _TRIGGERS.items()
    }


def _for_postgresql() -> dict[str, str]:
    def add(row: str, amount: int) -> str:
        # A writer that finds the tally locked starts another for the same second; they are summed.
        # So no clear waits for another's commit, and no two can deadlock here.
        return f"""
            UPDATE {_TALLIES} SET scores = scores + {amount} WHERE ctid = (
                SELECT ctid FROM {_TALLIES} WHERE ({_KEY}, second) = ({_key(row)})
                LIMIT 1 FOR UPDATE SKIP LOCKED
            );
            IF NOT FOUND THEN INSERT INTO {_TALLIES} VALUES ({_key(row)}, {amount}); END IF;
        """

    def trigger(event: str, each: str, body: str) -> str:
        return f"""
            CREATE OR REPLACE FUNCTION {{name}}() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN {body} RETURN NULL; END $$;
            CREATE TRIGGER {{name}} AFTER {event} ON {_SCORES}
                FOR EACH {each} EXECUTE FUNCTION {{name}}()
        """

    return {
        "tally_no_scores": trigger("TRUNCATE", "STATEMENT", f"DELETE FROM {_TALLIES};"),
        **{
            name: trigger(event, "ROW", "".join(add(*change) for change in changes.items()))
            for name, (event, changes) in _TRIGGERS.items()
        },
    }
