import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("similar", "0001_initial")]

    operations = [
        migrations.RemoveIndex("place", "place_on_shelf"),
        migrations.RemoveConstraint("place", "place_once"),
        migrations.RenameModel("Portrait", "WorkFeatures"),
        migrations.RenameModel("Place", "IndexEntry"),
        migrations.RenameField("indexentry", "shelf", "ordering"),
        migrations.RenameField("indexentry", "portrait", "features"),
        migrations.AlterField(
            "indexentry",
            "features",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="similar.workfeatures",
            ),
        ),
        migrations.AddIndex(
            "indexentry",
            models.Index(fields=["ordering", "position", "features"], name="entry_by_position"),
        ),
        migrations.AddConstraint(
            "indexentry",
            models.UniqueConstraint(fields=("features", "ordering"), name="one_entry_an_ordering"),
        ),
    ]
