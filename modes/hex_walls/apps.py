from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class HexWallsConfig(AppConfig):
    name = "modes.hex_walls"
    mode_id = "03-hex-walls"
    title = _("Hex Walls")
    summary = _("Thread one line through the hive, around walls that can turn.")
