"""Work cards, marked with how far the viewer has come."""

from collections.abc import Sequence

from puzzle_runtime.leaderboards.progress import Mark, work_marks
from tilelight.accounts.models import User
from works.models import Work
from works.presenters import WorkCard, present_card
from works.similar.ranking import SimilarCard, similar_cards


class MarkedCard(WorkCard):
    mark: Mark | None


class MarkedSimilarCard(SimilarCard):
    mark: Mark | None


def marked_cards(works: Sequence[Work], viewer: User | None) -> list[MarkedCard]:
    return with_marks([present_card(work) for work in works], viewer)


def with_marks(cards: Sequence[WorkCard], viewer: User | None) -> list[MarkedCard]:
    marks = _marks(viewer, [card["workId"] for card in cards])
    return [{**card, "mark": marks.get(card["workId"])} for card in cards]


def similar_for(viewer: User | None, work: Work, *, limit: int) -> list[MarkedSimilarCard]:
    marks: dict[str, Mark] = {}

    def cleared_among(work_ids: list[str]) -> set[str]:
        marks.update(_marks(viewer, work_ids))
        return {work_id for work_id, mark in marks.items() if mark == "cleared"}

    cards = similar_cards(work_id=work.id, limit=limit, cleared_among=cleared_among)
    return [{**card, "mark": marks.get(card["workId"])} for card in cards]


def _marks(viewer: User | None, work_ids: list[str]) -> dict[str, Mark]:
    return work_marks(viewer.id, work_ids) if viewer and work_ids else {}
