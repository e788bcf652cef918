import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("works", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=40)),
                ("week", models.PositiveIntegerField(default=0)),
                ("unaided_only", models.BooleanField(default=False)),
                ("game_id", models.CharField(max_length=20)),
                ("elapsed_ms", models.BigIntegerField()),
                ("move_count", models.PositiveIntegerField()),
                ("cleared_at_ms", models.BigIntegerField()),
                ("assisted", models.BooleanField()),
                (
                    "picture",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="works.picture",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        fields=[
                            "picture",
                            "variant",
                            "week",
                            "unaided_only",
                            "elapsed_ms",
                            "move_count",
                            "cleared_at_ms",
                            "id",
                        ],
                        name="scores_in_rank_order",
                    ),
                    models.Index(
                        condition=models.Q(("week__gt", 0)), fields=["week"], name="scores_by_week"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "picture", "variant", "week", "unaided_only"),
                        name="one_score_a_player",
                    )
                ],
            },
        ),
    ]
