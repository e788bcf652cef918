from django import template

from tilelight.timesource import as_datetime
from tilelight.wallet import reasons
from tilelight.wallet.services import balance_of

register = template.Library()
register.filter("worded", reasons.word)
register.filter("as_datetime", as_datetime)


@register.simple_tag(takes_context=True)
def wallet_balance(context: template.Context) -> int | None:
    """The signed-in player's balance, or None for a visitor."""
    user = context.get("user")
    return balance_of(user.pk) if user is not None and user.is_authenticated else None


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")
