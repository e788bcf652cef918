from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Lower


def exempt_stored_addresses(apps: Apps, schema_editor: object) -> None:
    """Addresses that got reset links before still do, except those that an admin replaced."""
    User = apps.get_model("accounts", "User")
    EmailAddress = apps.get_model("account", "EmailAddress")
    ExemptAddress = apps.get_model("accounts", "ExemptAddress")

    # allauth keeps the primary address equal to the player's, and the admin changed only the latter.
    EmailAddress.objects.filter(primary=True).exclude(email=Lower("user__email")).delete()
    listed = EmailAddress.objects.filter(
        user=models.OuterRef("pk"), email=Lower(models.OuterRef("email"))
    )
    unlisted = User.objects.exclude(email="").exclude(models.Exists(listed))
    EmailAddress.objects.bulk_create(
        EmailAddress(user_id=player_id, email=email.lower(), primary=True)
        for player_id, email in unlisted.values_list("id", "email")
    )
    unconfirmed = EmailAddress.objects.filter(verified=False).values_list("id", flat=True)
    ExemptAddress.objects.bulk_create(ExemptAddress(address_id=pk) for pk in unconfirmed)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_queued_mail_and_exempt_addresses")]

    operations = [migrations.RunPython(exempt_stored_addresses, migrations.RunPython.noop)]
