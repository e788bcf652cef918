"""The ledger's rules that need triggers, written once for SQLite and PostgreSQL.

They are installed after each `migrate` and not by a migration, because SQLite rebuilds a table
to alter it and silently drops its triggers. They stop mistakes, not the database's owner, who can
drop them or `TRUNCATE` the table.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import DEFAULT_DB_ALIAS, connections


@dataclass(frozen=True)
class Trigger:
    """Refuses a row with `message` if `refuse_if` holds; otherwise runs the statement `run`."""

    name: str
    event: str
    table: str
    refuse_if: str = ""
    message: str = ""
    run: str = ""


def _last_balance(wallet_id: str) -> str:
    return (
        "COALESCE((SELECT balance_after FROM wallet_entry"
        f" WHERE wallet_id = {wallet_id} ORDER BY id DESC LIMIT 1), 0)"
    )


def _fixed_columns(row: str) -> str:
    return (
        f"({row}.id, {row}.wallet_id, {row}.kind, {row}.asset_kind, {row}.amount,"
        f" {row}.balance_after, {row}.key_digest, {row}.created_at_ms,"
        f" COALESCE({row}.reverses_id, 0), COALESCE({row}.admin_id, ''))"
    )


GUARDS = (
    Trigger(
        "wallet_entry_follows_on",
        "BEFORE INSERT",
        "wallet_entry",
        refuse_if=f"NEW.balance_after <> {_last_balance('NEW.wallet_id')} + NEW.amount",
        message="A ledger entry must follow on from the one before it",
    ),
    # The one change allowed: erasing the reason once the wallet has no player.
    Trigger(
        "wallet_entry_is_never_changed",
        "BEFORE UPDATE",
        "wallet_entry",
        refuse_if=(
            f"{_fixed_columns('NEW')} <> {_fixed_columns('OLD')} OR NEW.reason <> '{{}}' OR EXISTS"
            " (SELECT 1 FROM wallet_wallet WHERE id = OLD.wallet_id AND player_id IS NOT NULL)"
        ),
        message="The ledger is append-only",
    ),
    Trigger(
        "wallet_entry_is_never_deleted",
        "BEFORE DELETE",
        "wallet_entry",
        refuse_if="TRUE",
        message="The ledger is append-only",
    ),
    Trigger(
        "wallet_balance_is_never_edited",
        "BEFORE UPDATE OF balance",
        "wallet_wallet",
        refuse_if=f"NEW.balance <> {_last_balance('NEW.id')}",
        message="A balance changes only by a ledger entry",
    ),
)
TRIGGERS = (
    *GUARDS,
    Trigger(
        "wallet_entry_moves_the_balance",
        "AFTER INSERT",
        "wallet_entry",
        run="UPDATE wallet_wallet SET balance = NEW.balance_after WHERE id = NEW.wallet_id",
    ),
)


def missing(using: str = DEFAULT_DB_ALIAS) -> list[Trigger]:
    connection = connections[using]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
        else:
            cursor.execute(
                "SELECT tgname FROM pg_trigger WHERE tgenabled <> 'D'"
                " AND pg_table_is_visible(tgrelid)"
            )
        present = {name for (name,) in cursor.fetchall()}
    return [trigger for trigger in TRIGGERS if trigger.name not in present]


def install(using: str = DEFAULT_DB_ALIAS) -> None:
    """Create the triggers that are missing, and take no table lock if none is."""
    connection = connections[using]
    statements = _for_sqlite if connection.vendor == "sqlite" else _for_postgresql
    absent = missing(using)
    remove(using, absent)  # PostgreSQL may hold one that is disabled.
    with connection.cursor() as cursor:
        for trigger in absent:
            for statement in statements(trigger):
                cursor.execute(statement)


def remove(using: str = DEFAULT_DB_ALIAS, triggers: Sequence[Trigger] = TRIGGERS) -> None:
    connection = connections[using]
    with connection.cursor() as cursor:
        for trigger in triggers:
            if connection.vendor == "sqlite":
                cursor.execute(f"DROP TRIGGER IF EXISTS {trigger.name}")
            else:
                cursor.execute(f"DROP FUNCTION IF EXISTS {trigger.name} CASCADE")


def has_ledger(using: str = DEFAULT_DB_ALIAS) -> bool:
    return "wallet_entry" in connections[using].introspection.table_names()


@contextmanager
def guards_lifted(using: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    remove(using, GUARDS)
    try:
        yield
    finally:
        if has_ledger(using):
            install(using)


def _for_sqlite(trigger: Trigger) -> list[str]:
    body = trigger.run or f"SELECT RAISE(ABORT, '{trigger.message}') WHERE {trigger.refuse_if}"
    return [f"CREATE TRIGGER {trigger.name} {trigger.event} ON {trigger.table} BEGIN {body}; END"]


def _for_postgresql(trigger: Trigger) -> list[str]:
    body = trigger.run or (
        f"IF {trigger.refuse_if} THEN"
        f" RAISE integrity_constraint_violation USING MESSAGE = '{trigger.message}'; END IF"
    )
    return [
        f"CREATE FUNCTION {trigger.name}() RETURNS trigger LANGUAGE plpgsql"
        f" AS $$ BEGIN {body}; RETURN NEW; END $$",
        f"CREATE TRIGGER {trigger.name} {trigger.event} ON {trigger.table}"
        f" FOR EACH ROW EXECUTE FUNCTION {trigger.name}()",
    ]
