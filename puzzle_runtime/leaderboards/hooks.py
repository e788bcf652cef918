from itertools import islice

from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.scores import keep_best
from tilelight.accounts.models import User
from tilelight.site import hooks

_SCORES_A_STATEMENT = 90


@hooks.merge_guest.add
def bring_scores(guest: User, account: User) -> None:
    scores = iter(Score.objects.filter(player=guest))
    while batch := list(islice(scores, _SCORES_A_STATEMENT)):
        for score in batch:
            score.player = account
        keep_best(batch)
