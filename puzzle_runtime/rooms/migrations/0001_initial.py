import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import puzzle_runtime.rooms.codes
import tilelight.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classic", "0001_initial"),
        ("works", "0003_upgrade_stored_works"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Room",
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
                (
                    "code",
                    models.CharField(
                        default=puzzle_runtime.rooms.codes.new_code, max_length=8, unique=True
                    ),
                ),
                ("is_locked", models.BooleanField(default=False)),
                ("created_at_ms", models.BigIntegerField()),
                ("is_listed", models.BooleanField(default=False)),
                ("ranks_hidden", models.BooleanField(default=False)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="room",
                        to="classic.table",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                ("plays", models.BooleanField(default=True)),
                ("is_removed", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("work_id", models.CharField(max_length=20)),
                ("level_id", models.CharField(db_index=True, max_length=20)),
                ("level_position", models.PositiveIntegerField()),
                ("caption", models.JSONField(default=dict)),
                ("number", models.PositiveIntegerField()),
                ("variant_name", models.CharField(max_length=40)),
                ("seed", models.PositiveBigIntegerField()),
                ("time_limit_ms", models.BigIntegerField(null=True)),
                ("closes_at_ms", models.BigIntegerField(null=True)),
                ("starts_at_ms", models.BigIntegerField(null=True)),
                ("ended_at_ms", models.BigIntegerField(null=True)),
                (
                    "picture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="works.picture",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.CharField(max_length=20, unique=True)),
                ("started_at_ms", models.BigIntegerField()),
                ("progress", models.FloatField(default=0)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("elapsed_ms", models.BigIntegerField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="rooms.member",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="rooms.round",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("is_listed", True)),
                fields=["created_at_ms"],
                name="room_listed",
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                fields=("room", "player"), name="one_member_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_removed", False)),
                fields=("room", "name"),
                name="nickname_distinct",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("room", "number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("round", "member"), name="one_entry_a_round"
            ),
        ),
    ]
