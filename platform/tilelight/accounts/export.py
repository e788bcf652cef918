"""Everything the site holds about a player, as one zip file."""

import json
import shutil
import tempfile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.core.serializers.json import DjangoJSONEncoder

from tilelight.accounts.models import User
from tilelight.site import hooks


class Archive:
    """What `hooks.export_account` writes to. Names are ours, never a user's text."""

    def __init__(self, zip_file: ZipFile) -> None:
        self._zip = zip_file

    def add_json(self, name: str, data: Any) -> None:
        text = json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
        self._zip.writestr(f"{name.removesuffix('.json')}.json", text, ZIP_DEFLATED)

    def add_file(self, name: str, file: IO[bytes]) -> None:
        with self._zip.open(name, "w") as member:
            shutil.copyfileobj(file, member)


def export_account(player: User) -> IO[bytes]:
    """A temporary file, which is gone once the caller closes it."""
    file = tempfile.TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w") as zip_file:
        archive = Archive(zip_file)
        archive.add_json(
            "account",
            {
                "userId": player.id,
                "username": player.username,
                "name": player.name,
                "email": player.email,
                "joinedAtMs": int(player.date_joined.timestamp() * 1000),
            },
        )
        archive.add_json("sign-in", _ways_in(player))
        for export in hooks.export_account:
            export(player, archive)
    file.seek(0)
    return file


def _ways_in(player: User) -> dict[str, Any]:
    """Without the secrets, which would let whoever finds the file sign in."""
    return {
        "twoStep": [each.type for each in Authenticator.objects.filter(user=player)],
        "singleSignOn": [each.extra_data for each in SocialAccount.objects.filter(user=player)],
    }
