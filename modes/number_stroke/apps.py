from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NumberStrokeConfig(AppConfig):
    name = "modes.number_stroke"
    mode_id = "01-number-stroke"
    title = _("Number Stroke")
    summary = _("Fill the grid with one line that passes the numbers in order.")
