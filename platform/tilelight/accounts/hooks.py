from tilelight.accounts.admin_log import forget_player
from tilelight.accounts.models import ApiToken
from tilelight.site import hooks

hooks.routes.add("tilelight.accounts.urls")
hooks.guest_rows.add(hooks.GuestRows(ApiToken, keep=None))
hooks.delete_account.add(forget_player)
