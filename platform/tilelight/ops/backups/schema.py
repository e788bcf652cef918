"""The tables as they were after a given set of migrations, whatever today's models say."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from tilelight.ops.backups.archive import BackupError


def applied_migrations() -> list[str]:
    return sorted(
        f"{app}.{name}" for app, name in MigrationRecorder(connection).applied_migrations()
    )


def models_after(migrations: Iterable[str]) -> dict[str, type[Model]]:
    """A model for each table."""
    loader = MigrationLoader(None)
    state = loader.project_state(_nodes(loader, migrations))
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def rebuild(migrations: Iterable[str]) -> None:
    """Replace the site's tables with those that exactly these migrations make.

    `migrate`'s signals are not sent, so no trigger or default permission conflicts with the rows.
    """
    # The database may hold other programs' tables too. Ours without a model are made afresh later.
    ours = {*models_after(applied_migrations()), MigrationRecorder.Migration._meta.db_table}
    tables = ours.intersection(connection.introspection.table_names())
    with connection.schema_editor() as editor:
        for table in tables:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    executor = MigrationExecutor(connection)
    wanted = _nodes(executor.loader, migrations)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    plan = [step for step in everything if (step[0].app_label, step[0].name) in wanted]
    executor.migrate(wanted, plan=plan)


def _nodes(loader: MigrationLoader, migrations: Iterable[str]) -> list[tuple[str, str]]:
    keys = {(name.partition(".")[0], name.partition(".")[2]) for name in migrations}
    for squashed, migration in loader.replacements.items():
        if keys.issuperset(migration.replaces):
            keys = keys.difference(migration.replaces) | {squashed}
    if unknown := sorted(keys.difference(loader.graph.nodes)):
        raise BackupError(
            f"this release does not know the migration {'.'.join(unknown[0])}. "
            "Use the release that wrote the data, or a later one, with the same modes."
        )
    return sorted(keys)
