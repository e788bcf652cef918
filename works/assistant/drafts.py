"""A draft's state as one flat mapping, so that a change can be recorded, compared and undone.

| Key | Value |
|---|---|
| `title`, `summary`, `tags`, `cover` | The work's own. `cover` is a level's id |
| `order` | The ids of the levels |
| `<level id>.place` | `level`, or the reason for which it is set aside |
| `<level id>.picture` | The original's id, the aspect and the crop; last, the picture's id |
| `<level id>.title` and so on | A level's texts |

A level that does not exist has no keys. Every function here expects the work's lock to be held.
"""

import hashlib
import json
from collections import defaultdict
from typing import Any

from django.utils.translation import gettext

from tilelight.errors import WrongState
from works import access, credits
from works.models import Level, Picture, PictureStatus, SetAsideLevel, Work, WorkStatus
from works.pictures.geometry import Crop
from works.services.changes import lock_for_editing, save_change
from works.services.levels import delete_level, recrop_level, renumber
from works.services.setting_aside import move_aside, move_back
from works.services.storing import release_pictures

State = dict[str, Any]
# By key: the value before and the value after.
Changes = dict[str, list[Any]]

IN_WORK = "level"
_WORK_FIELDS = {"title": "title", "summary": "summary", "tags": "tags", "cover": "cover_level_id"}
_LEVEL_TEXTS = ("title", "alt_text", *credits.FIELDS.values())


def lock_draft(work: Work) -> None:
    lock_for_editing(work)
    check_draft(work)


def check_draft(work: Work) -> None:
    if work.status != WorkStatus.DRAFT:
        raise WrongState(
            "work_not_draft", gettext("The assistant works on drafts. Withdraw the work first.")
        )


def read_state(work: Work) -> State:
    state: State = {key: getattr(work, name) for key, name in _WORK_FIELDS.items()}
    levels = list(access.all_levels(work))
    state["order"] = [level.id for level in levels]
    for level in levels:
        state |= _level_state(level, level.newest_picture, IN_WORK)
    for aside in work.set_aside.select_related("picture"):
        state |= _level_state(aside, aside.picture, aside.reason)
    return state


def read_level_state(work: Work, level_id: str) -> State:
    """The keys of one level that is in the work."""
    level = access.level_of(work, level_id)
    return _level_state(level, level.newest_picture, IN_WORK)


def digest_of(state: State) -> str:
    compared = {key: _compared(key, value) for key, value in state.items()}
    return hashlib.sha256(json.dumps(compared, sort_keys=True).encode()).hexdigest()


def changes_between(before: State, after: State) -> Changes:
    pairs = {key: [before.get(key), after.get(key)] for key in before | after}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def followed_by(first: Changes, second: Changes) -> Changes:
    """The two as one change."""
    joined = first | {key: [first.get(key, pair)[0], pair[1]] for key, pair in second.items()}
    return {key: pair for key, pair in joined.items() if pair[0] != pair[1]}


def undo_changes(work: Work, changes: Changes, *, now_ms: int) -> None:
    """Put back what was changed, and keep other edits. Refuses if the same thing changed again."""
    state = read_state(work)
    wanted: State = {}
    for key, (before, after) in changes.items():
        if key not in state:  # Its level was deleted since.
            continue
        # A crop cannot be put back on another file.
        was_replaced = key.endswith(".picture") and before and before[0] != state[key][0]
        if was_replaced or not _is_unchanged(key, after, state):
            raise edited_since()
        wanted[key] = before
    write_state(work, wanted, now_ms=now_ms)


def edited_since() -> WrongState:
    return WrongState(
        "work_edited", gettext("The work was edited since, so this would undo newer changes.")
    )


def write_state(work: Work, wanted: State, *, now_ms: int) -> None:
    """Give these keys these values. A `place` of None deletes the level."""
    by_level: dict[str, State] = defaultdict(dict)
    for key, value in wanted.items():
        level_id, dot, name = key.partition(".")
        if dot:
            by_level[level_id][name] = value
    places = {level_id: each["place"] for level_id, each in by_level.items() if "place" in each}
    # Only a level in the work can be changed, so those that stay aside come back for a moment.
    for aside in work.set_aside.filter(id__in=by_level):
        places.setdefault(aside.id, aside.reason)
        move_back(work, aside)
    for level_id, values in by_level.items():
        if places.get(level_id, IN_WORK) is None:
            delete_level(work=work, level_id=level_id, now_ms=now_ms)
            continue
        if "picture" in values:
            _set_picture(work, level_id, values["picture"], now_ms)
        if texts := {name: values[name] for name in _LEVEL_TEXTS if name in values}:
            work.levels.filter(id=level_id).update(**texts)
    reasons = {level_id: why for level_id, why in places.items() if why not in (IN_WORK, None)}
    move_aside(work, reasons, now_ms=now_ms)

    present = list(work.levels.values_list("id", flat=True))
    if "order" in wanted:
        named = [level_id for level_id in wanted["order"] if level_id in present]
        renumber(work, list(dict.fromkeys([*named, *present])))
    for key, name in _WORK_FIELDS.items():
        if key in wanted:
            setattr(work, name, wanted[key])
    if work.cover_level_id not in present:
        work.cover_level = None
    save_change(work, now_ms=now_ms, adds_content=True)


def _level_state(level: Level | SetAsideLevel, picture: Picture, place: str) -> State:
    values = {name: getattr(level, name) for name in _LEVEL_TEXTS}
    values["place"] = place
    values["picture"] = [picture.original_id, picture.aspect, picture.crop_fractions, picture.id]
    return {f"{level.id}.{name}": value for name, value in values.items()}


def _compared(key: str, value: Any) -> Any:
    """A crop that was cut again has another picture id, and is still the same crop."""
    return value[:-1] if key.endswith(".picture") and value else value


def _is_unchanged(key: str, recorded: Any, state: State) -> bool:
    now = state[key]
    if key == "order":  # Levels may have been added or deleted since.
        return [each for each in recorded if each in now] == [e for e in now if e in recorded]
    if key == "cover" and recorded not in state["order"]:
        return now is None
    return bool(_compared(key, recorded) == _compared(key, now))


def _set_picture(work: Work, level_id: str, value: list[Any], now_ms: int) -> None:
    """The very same picture if it is still stored, so that its leaderboards come back too."""
    original_id, aspect, crop, picture_id = value
    stored = Picture.objects.filter(id=picture_id, work=work, status=PictureStatus.READY)
    if not stored.update(released_at_ms=None, original=original_id):
        crop = Crop(*crop) if crop else None
        recrop_level(work=work, level_id=level_id, aspect=aspect, crop=crop, now_ms=now_ms)
        return
    level = access.level_of(work, level_id)
    others = {level.picture_id, level.next_picture_id} - {picture_id}
    work.levels.filter(id=level_id).update(picture=picture_id, next_picture=None, problem="")
    release_pictures(work=work, pictures=Picture.objects.filter(id__in=others), now_ms=now_ms)
