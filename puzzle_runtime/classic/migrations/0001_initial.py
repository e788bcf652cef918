import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import tilelight.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("works", "0003_upgrade_stored_works"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=tilelight.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("work_id", models.CharField(max_length=20)),
                ("level_id", models.CharField(db_index=True, max_length=20)),
                ("level_position", models.PositiveIntegerField()),
                ("caption", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("cleared", "Cleared"),
                            ("failed", "Failed"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("finished_at_ms", models.BigIntegerField(blank=True, null=True)),
                ("elapsed_ms", models.BigIntegerField(blank=True, null=True)),
                (
                    "review",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("held", "Waiting"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                        ],
                        max_length=10,
                        verbose_name="review",
                    ),
                ),
                ("wanted_pieces", models.PositiveIntegerField()),
                ("cols", models.PositiveSmallIntegerField()),
                ("rows", models.PositiveSmallIntegerField()),
                ("cell_height", models.PositiveSmallIntegerField()),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("rotation", models.BooleanField()),
                (
                    "cut_style",
                    models.CharField(
                        choices=[("classic", "Classic"), ("wavy", "Wavy"), ("square", "Square")],
                        max_length=10,
                    ),
                ),
                ("seed", models.PositiveBigIntegerField()),
                ("ranked", models.BooleanField()),
                ("race_id", models.CharField(blank=True, max_length=20)),
                ("is_shared", models.BooleanField(default=False)),
                ("only_host_tidies", models.BooleanField(default=False)),
                ("trays", models.JSONField(blank=True, default=list)),
                ("seq", models.PositiveIntegerField(default=0)),
                ("stamp", models.PositiveBigIntegerField(default=0)),
                ("checkpoint_seq", models.PositiveIntegerField(default=0)),
                ("group_count", models.PositiveIntegerField()),
                ("played_ms", models.BigIntegerField(default=0)),
                ("created_at_ms", models.BigIntegerField()),
                ("changed_at_ms", models.BigIntegerField()),
                (
                    "picture",
                    models.ForeignKey(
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
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="LargePicture",
            fields=[
                (
                    "picture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="large",
                        serialize=False,
                        to="works.picture",
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("ready", "Ready"), ("failed", "Failed")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("queued_at_ms", models.BigIntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="classic.table",
                    ),
                ),
                ("dealt", models.BinaryField()),
                ("pieces", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="HeldSpeedRun",
            fields=[],
            options={
                "verbose_name": "held speed run",
                "verbose_name_plural": "held speed runs",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("classic.table",),
        ),
        migrations.CreateModel(
            name="LoggedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("client_id", models.CharField(max_length=64)),
                ("n", models.PositiveIntegerField()),
                ("piece", models.PositiveSmallIntegerField()),
                ("x", models.PositiveIntegerField()),
                ("y", models.PositiveIntegerField()),
                ("turn", models.PositiveSmallIntegerField()),
                ("snap", models.BooleanField()),
                ("size", models.PositiveIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="classic.table",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("joins", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="classic.table",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["player", "work_id"], name="table_by_host"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("review", ""), _negated=True),
                fields=["finished_at_ms"],
                name="table_held",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("elapsed_ms", None), ("group_count__gt", 1), ("status", "playing")),
                    models.Q(
                        ("elapsed_ms__isnull", False), ("group_count", 1), ("status", "cleared")
                    ),
                    _connector="OR",
                ),
                name="table_solved_at_one_group",
            ),
        ),
        migrations.AddConstraint(
            model_name="loggedmove",
            constraint=models.UniqueConstraint(fields=("table", "seq"), name="one_move_a_seq"),
        ),
        migrations.AddConstraint(
            model_name="loggedmove",
            constraint=models.UniqueConstraint(
                fields=("table", "client_id", "n"), name="move_logged_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("player", "table"), name="one_seat_a_player"
            ),
        ),
    ]
