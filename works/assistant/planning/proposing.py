"""Work out a plan for a draft, from what was measured when its pictures were cut."""

from dataclasses import astuple, fields
from typing import Any, Literal, TypedDict

from django.utils.translation import gettext

from tilelight.errors import WrongState
from works.assistant.planning import naming
from works.assistant.planning.cropping import choose_framing
from works.assistant.planning.ordering import cover_appeal, difficulty
from works.assistant.planning.photos import Photo
from works.assistant.planning.selecting import reasons_to_set_aside
from works.models import Level, Measurement, PictureStatus, Work
from works.pictures.embedded import Embedded
from works.pictures.measuring import Measures
from works.services.measurements import measure_from_overview


class PlannedLevel(TypedDict):
    levelId: str
    aspect: str
    # Left, top and width, as fractions. Null for a picture that cannot be cropped again.
    crop: list[float] | None
    title: str


class PlannedSetAside(TypedDict):
    levelId: str
    reason: Literal["duplicate", "blurred", "blank", "surplus"]


class Proposal(TypedDict):
    levels: list[PlannedLevel]
    setAside: list[PlannedSetAside]
    coverLevelId: str | None
    title: str
    tags: list[str]


def propose(work: Work, levels: list[Level], *, most_levels: int) -> Proposal:
    """A level that failed, or whose files are gone, cannot be judged: it goes last, as cut."""
    _check_all_cut(levels)
    photos = _photos_of(levels)
    judged = {photo.level_id for photo in photos}
    others = [level for level in levels if level.id not in judged]
    reasons = reasons_to_set_aside(photos, room=most_levels - len(others))
    framings = {photo: choose_framing(photo) for photo in photos if photo not in reasons}
    kept = sorted(framings, key=lambda photo: difficulty(framings[photo]))

    cover_id = work.cover_level_id
    if kept and (cover_id is None or cover_id in {photo.level_id for photo in reasons}):
        cover_id = max(kept, key=lambda photo: cover_appeal(framings[photo])).level_id
    planned: list[PlannedLevel] = [
        {
            "levelId": photo.level_id,
            "aspect": framings[photo].aspect,
            "crop": list(astuple(framings[photo].crop)),
            "title": naming.level_title(photo),
        }
        for photo in kept
    ]
    planned += [
        {
            "levelId": level.id,
            "aspect": level.picture.aspect,
            "crop": None,
            "title": naming.own_title(level.title),
        }
        for level in others
    ]
    return {
        "levels": planned,
        "setAside": [
            {"levelId": photo.level_id, "reason": reasons[photo].value}  # type: ignore[typeddict-item]
            for photo in photos
            if photo in reasons
        ],
        "coverLevelId": cover_id,
        "title": naming.work_title(work.title, list(framings)),
        "tags": naming.work_tags(work.tags, list(framings)),
    }


def _check_all_cut(levels: list[Level]) -> None:
    if not levels:
        raise WrongState("no_levels", gettext("Add some pictures first."))
    # A new crop of a cut picture is no obstacle: its original has been measured.
    if any(
        level.picture.status == PictureStatus.PROCESSING
        or level.newest_picture.original_id != level.picture.original_id
        for level in levels
    ):
        raise WrongState(
            "levels_not_ready", gettext("Some pictures are still being cut. Try again in a moment.")
        )


def _photos_of(levels: list[Level]) -> list[Photo]:
    rows = Measurement.objects.in_bulk([level.picture.original_id for level in levels])
    photos = []
    for level in levels:
        picture, original = level.picture, level.picture.original
        if original is None or not picture.is_ready:
            continue
        row = rows.get(original.id) or measure_from_overview(picture)
        if row is not None:
            photo = Photo(
                level_id=level.id,
                title=level.title,
                folder=original.folder,
                size=original.size,
                byte_count=original.byte_count,
                aspect=level.newest_picture.aspect,
                crop=level.newest_picture.crop,
                appearance=bytes(picture.source_appearance or picture.appearance),
                measures=Measures(**_values(row, Measures)),
                embedded=Embedded(**_values(row, Embedded)),
            )
            photos.append(photo)
    return photos


def _values(row: Measurement, kind: type[Measures | Embedded]) -> dict[str, Any]:
    values = {field.name: getattr(row, field.name) for field in fields(kind)}
    return {name: bytes(v) if isinstance(v, memoryview) else v for name, v in values.items()}
