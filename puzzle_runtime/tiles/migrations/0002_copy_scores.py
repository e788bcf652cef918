"""Copies the scores to the leaderboards, with a variant in place of the grid."""

from typing import Any

from django.core.management.color import no_style
from django.db import migrations

# The ids stay, because they break the last tie in a ranking.
SAME = (
    "id, picture_id, week, unaided_only, player_id, elapsed_ms, move_count, cleared_at_ms, assisted"
)


def copy_scores(apps: Any, schema_editor: Any) -> None:
    schema_editor.execute(
        f"INSERT INTO leaderboards_score ({SAME}, variant, game_id)"
        f" SELECT {SAME}, 'tiles:' || grid_size, attempt_id FROM puzzle_runtime_score"
    )
    score = apps.get_model("leaderboards", "Score")
    for statement in schema_editor.connection.ops.sequence_reset_sql(no_style(), [score]):
        schema_editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("puzzle_runtime", "0001_initial"), ("leaderboards", "0001_initial")]

    operations = [migrations.RunPython(copy_scores)]
