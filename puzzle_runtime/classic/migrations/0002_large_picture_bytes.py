from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classic", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="largepicture",
            name="byte_count",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
