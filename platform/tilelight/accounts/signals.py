"""What higher layers may want to know about players. Receivers run in the sender's transaction."""

from django.dispatch import Signal

# player: a new guest or account. A guest who signs up is not new.
player_created = Signal()

# guest, account: move over what is worth keeping. The guest is then deleted like any player.
guest_merging = Signal()

# player, archive: add what you hold about the player. Sent outside any transaction.
account_exporting = Signal()

# player: remove or anonymise what a cascade would get wrong.
account_deleting = Signal()
