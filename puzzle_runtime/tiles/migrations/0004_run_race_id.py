from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzle_runtime", "0003_delete_score"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="race_id",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
    ]
