"""What higher layers may want to know about players. Receivers run in the sender's transaction."""

from django.dispatch import Signal

# player: a new guest or account. A guest who signs up is not new.
player_created = Signal()
