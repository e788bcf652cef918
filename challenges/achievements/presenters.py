"""Puts a player's progress into words, in the reader's language."""

from typing import TypedDict

from challenges.achievements.catalogue import ACHIEVEMENTS, GROUPS
from challenges.models import Progress

_GROUP_OF = {achievement.key: name for name, group in GROUPS.items() for achievement in group}


class AchievementJson(TypedDict):
    key: str
    group: str
    name: str
    description: str
    icon: str
    reward: int
    target: int
    progress: int
    unlockedAtMs: int | None


def present(progress: Progress) -> AchievementJson:
    achievement = ACHIEVEMENTS[progress.achievement]
    is_locked = progress.unlocked_at_ms is None
    return {
        "key": achievement.key,
        "group": _GROUP_OF[achievement.key],
        "name": str(achievement.name),
        "description": str(achievement.description),
        "icon": achievement.icon,
        "reward": achievement.reward,
        "target": achievement.target,
        "progress": min(progress.amount, achievement.target) if is_locked else achievement.target,
        "unlockedAtMs": progress.unlocked_at_ms,
    }


def present_all(player_id: str) -> list[AchievementJson]:
    begun = {row.achievement: row for row in Progress.objects.filter(player_id=player_id)}
    return [present(begun.get(key) or Progress(achievement=key)) for key in ACHIEVEMENTS]
