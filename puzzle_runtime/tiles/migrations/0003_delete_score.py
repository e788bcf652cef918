from typing import Any

from django.db import migrations


def drop_tallies(apps: Any, schema_editor: Any) -> None:
    """The old scores' tallies and trigger functions were made outside any migration."""
    schema_editor.execute("DROP TABLE IF EXISTS puzzle_runtime_tally")
    if schema_editor.connection.vendor == "postgresql":
        for name in ("no_scores", "new_score", "changed_score", "deleted_score"):
            schema_editor.execute(f"DROP FUNCTION IF EXISTS tally_{name}")


class Migration(migrations.Migration):
    dependencies = [("puzzle_runtime", "0002_copy_scores")]

    operations = [migrations.DeleteModel(name="Score"), migrations.RunPython(drop_tallies)]
