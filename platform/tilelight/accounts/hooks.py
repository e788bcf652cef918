from tilelight.accounts.models import ApiToken
from tilelight.site import hooks

hooks.routes.add("tilelight.accounts.urls")
hooks.guest_rows.add(hooks.GuestRows(ApiToken, keep=None))
