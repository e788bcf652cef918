"""What happened in a run, for the apps above. Each is sent inside the writing transaction."""

from django.dispatch import Signal

# attempt: it was cleared (perhaps `is_held`) or has failed. Its run is locked. Sent once.
attempt_finished = Signal()

# attempt: an admin approved or rejected a held clear. Its run is locked.
score_reviewed = Signal()

# attempt: a race's attempt has new saved moves. Its run is locked.
race_moves_saved = Signal()
