"""How alike two works are, and the facts that say why. No Django."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from works.pictures.appearance import COLOUR, TEXTURE
from works.similar.looks import unit_vectors

LOOK_WEIGHT = 0.6
LOOKS_ALIKE = 0.8
"""The cosine from which looks alone make a match."""
_UNRELATED_LOOKS = 0.6
# If a tag is shared, the reason names the look only from this cosine.
_VERY_ALIKE_LOOKS = 0.93
_RAREST_TAG_WEIGHT = 0.9


class Features(NamedTuple):
    work_id: str
    tags: Sequence[str]
    look: bytes
    prints: bytes


class Reason(NamedTuple):
    """Facts, so that one ranking serves every language. With neither, the work is just popular."""

    tags: tuple[str, ...] = ()
    look: Literal["colours", "textures", "both"] | None = None


class Match(NamedTuple):
    work: Features
    reason: Reason
    score: float = 0


def rarity(*, tagged: int, works: int) -> float:
    """Near 0 for a tag that every work has, and 1 for a tag that only one has."""
    works = max(works, tagged, 1)
    return math.log((works + 1) / max(tagged, 1)) / math.log(works + 1)


def rank(
    source: Features,
    candidates: Sequence[Features],
    *,
    rarities: Mapping[str, float],
    look_weight: float = LOOK_WEIGHT,
) -> list[Match]:
    """The candidates that share a tag with the source or look like it, best first."""
    looks = [source.look, *(candidate.look for candidate in candidates)]
    overall, colours, textures = (_cosines(looks, part) for part in (slice(None), COLOUR, TEXTURE))
    rarest_first = sorted(source.tags, key=lambda tag: -rarities[tag])
    matches = []
    for work, cosine, colour, texture in zip(candidates, overall, colours, textures, strict=True):
        shared = tuple(tag for tag in rarest_first if tag in work.tags)
        alike = look_weight > 0 and cosine >= LOOKS_ALIKE
        if not shared and not alike:
            continue
        # Each tag is separate evidence, so many common tags add up to less than a rare one.
        by_tags = 1 - math.prod(1 - _RAREST_TAG_WEIGHT * rarities[tag] for tag in shared)
        by_look = (max(0, cosine - _UNRELATED_LOOKS) / (1 - _UNRELATED_LOOKS)) ** 2
        mention = alike and (not shared or cosine >= _VERY_ALIKE_LOOKS)
        reason = Reason(shared[:2], _likeness(colour, texture) if mention else None)
        matches.append(Match(work, reason, by_tags + look_weight * by_look))
    return sorted(matches, key=lambda match: (-match.score, match.work.work_id))


def _cosines(looks: Sequence[bytes], part: slice) -> list[float]:
    vectors = unit_vectors(looks, part)
    return list((vectors[1:] @ vectors[0]).tolist())


def _likeness(colour: float, texture: float) -> Literal["colours", "textures", "both"]:
    if colour < LOOKS_ALIKE:
        return "textures"
    # Any two pictures' textures are fairly close, so their threshold is high.
    return "both" if texture >= 0.97 else "colours"
