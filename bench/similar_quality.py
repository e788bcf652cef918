"""Precision@3 of similar works on a SYNTHETIC catalogue with half its tags hidden.

Each work is drawn from a hidden theme: a palette, a pattern and five tags. A suggestion is right if
it has the same theme. The figures compare methods; they say nothing of what real players like.
"""

import random
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from bench.catalogue import Entry, add_works
from bench.scratch import Site
from works.pictures.appearance import appearance_vector, fingerprint
from works.search.finding import tag_counts
from works.similar.ranking import similar_cards
from works.similar.scoring import Features, rank, rarity

WORKS = 2000
THEMES = 60
SIDE = 128
PATTERNS = ("discs", "bars", "posts", "shards", "specks")
COMMON_TAGS = ("photo", "art", "nice", "easy", "holiday", "colourful")
HIDDEN_SHARE = 0.5
QUERIES = 400


def draw(palette: list[list[int]], pattern: str, rng: random.Random) -> Image.Image:
    """Themes share palettes and patterns, and each picture varies from its theme."""

    def shade() -> tuple[int, ...]:
        colour = rng.choice(colours)
        return tuple(min(255, max(0, round(part + rng.gauss(0, 10)))) for part in colour)

    light = rng.gauss(0, 18)
    colours = [[part + light + rng.gauss(0, 14) for part in colour] for colour in palette]
    colours.append([rng.randrange(256) for _ in range(3)])
    image = Image.new("RGB", (SIDE, SIDE), shade())
    pen = ImageDraw.Draw(image)
    for _ in range(rng.randint(300, 900) if pattern == "specks" else rng.randint(25, 70)):
        x, y, size = rng.randrange(SIDE), rng.randrange(SIDE), rng.randint(6, 26)
        if pattern == "shards":
            corners = [(x + rng.randint(-40, 40), y + rng.randint(-40, 40)) for _ in range(3)]
            pen.polygon(corners, fill=shade())
            continue
        across, down = {
            "discs": (size, size),
            "bars": (60, size // 5),
            "posts": (size // 5, 60),
            "specks": (2, 2),
        }[pattern]
        pen.ellipse((x - across, y - down, x + across, y + down), fill=shade())
    return image


def generate(works: int, theme_count: int, rng: random.Random) -> tuple[list[Entry], list[int]]:
    palettes = [
        [[rng.randrange(256) for _ in range(3)] for _ in range(3)] for _ in range(theme_count // 3)
    ]
    vocabulary = [f"subject {number}" for number in range(theme_count * 3)]
    themes = [
        (rng.choice(palettes), rng.choice(PATTERNS), rng.sample(vocabulary, 5))
        for _ in range(theme_count)
    ]
    entries, labels = [], []
    for number in range(works):
        label = rng.randrange(theme_count)
        palette, pattern, subjects = themes[label]
        tags = [*rng.sample(subjects, 2), *rng.sample(COMMON_TAGS, 2)]
        shown = [tag for tag in tags if rng.random() >= HIDDEN_SHARE]
        image = draw(palette, pattern, rng)
        look = appearance_vector(image)
        entries.append(Entry(f"Work {number}", "maker", shown, look, fingerprint(image)))
        labels.append(label)
    return entries, labels


def measure(site: Site, size: float) -> None:
    rng = random.Random(1)
    entries, labels = generate(round(WORKS * size), THEMES, rng)
    ids = add_works(entries)
    theme_of = dict(zip(ids, labels, strict=True))
    everything = [Features(i, e.tags, e.appearance, b"") for i, e in zip(ids, entries, strict=True)]
    counts, total = tag_counts({tag for entry in entries for tag in entry.tags})
    rarities = {tag: rarity(tagged=count, works=total) for tag, count in counts.items()}

    def scan(source: Features, **weights: float) -> list[str]:
        others = [work for work in everything if work.work_id != source.work_id]
        matches = rank(source, others, rarities=rarities, **weights)
        # Ids are random, so ties are broken by catalogue order to keep the run repeatable.
        matches.sort(key=lambda match: (-match.score, order[match.work.work_id]))
        return ([match.work.work_id for match in matches[:3]] + rng.sample(ids, 3))[:3]

    order = {work_id: number for number, work_id in enumerate(ids)}
    methods: dict[str, Callable[[Features], list[str]]] = {
        "random": lambda source: rng.sample(ids, 3),
        "tags only, full scan": lambda source: scan(source, look_weight=0),
        "looks only, full scan": lambda source: scan(source._replace(tags=[])),
        "tags and looks, full scan": scan,
        "tags and looks, from the index": lambda source: [
            card["workId"] for card in similar_cards(work_id=source.work_id, limit=3)
        ],
    }
    sources = rng.sample(everything, min(QUERIES, len(everything)))
    untagged = np.array([not set(source.tags) - set(COMMON_TAGS) for source in sources])
    print(f"Synthetic: {len(ids)} works, {THEMES} themes, half the tags hidden.")
    print(f"{'precision@3':32} {f'all {len(sources)}':>8}  {untagged.sum()} with no subject tag")
    for name, suggest in methods.items():
        right = np.array(
            [sum(theme_of[i] == theme_of[s.work_id] for i in suggest(s)) / 3 for s in sources]
        )
        print(f"{name:32} {right.mean():8.2f}  {right[untagged].mean():.2f}")
