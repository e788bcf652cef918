"""The demo works: their text, and the code that paints each level."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from demo_works.folk import animals
from demo_works.garden import scenes
from demo_works.glass import windows
from demo_works.journey import coast, highlands, plains
from demo_works.kit.canvas import Canvas
from demo_works.kit.finish import finish
from demo_works.reef import dives
from demo_works.towns import views


@dataclass(frozen=True)
class DemoLevel:
    painter: Callable[[Canvas], None]
    title: str
    alt_text: str

    @property
    def key(self) -> str:
        """Seeds the picture, and is how a site remembers loading it: never rename a painter."""
        return self.painter.__name__

    def paint(self, size: tuple[int, int]) -> Image.Image:
        canvas = Canvas(size, seed=self.key)
        self.painter(canvas)
        return finish(canvas)


@dataclass(frozen=True)
class DemoWork:
    key: str
    title: str
    summary: str
    tags: tuple[str, ...]
    aspect: str
    levels: tuple[DemoLevel, ...]


# In the order that they are loaded, and that a new site's plaza shows them.
CATALOGUE = (
    DemoWork(
        key="journey",
        title="The Long Way Round",
        summary=(
            "Ten postcards from one journey, from the last lighthouse of home to the "
            "northern lights. It climbs the whole ladder, from 9 pieces to 49."
        ),
        tags=("travel", "landscape", "mountains", "water", "calm"),
        aspect="1:1",
        levels=(
            DemoLevel(
                coast.lighthouse,
                "Last Light of Home",
                "A red and white lighthouse shines from a rocky headland at sunset, as a "
                "small boat sails by.",
            ),
            DemoLevel(
                plains.balloons,
                "Up with the Sun",
                "A red and yellow hot-air balloon and four smaller ones drift over striped "
                "fields at dawn.",
            ),
            DemoLevel(
                plains.tulips,
                "Tulip Country",
                "Rows of red, yellow, white and purple tulips lead to a windmill under tall "
                "white clouds.",
            ),
            DemoLevel(
                highlands.viaduct,
                "The Autumn Express",
                "A green steam engine pulls three red carriages over a stone viaduct, between "
                "snowy peaks and autumn woods.",
            ),
            DemoLevel(
                coast.mountain_lake,
                "Still Water",
                "A paddler and a dog cross a turquoise lake in a red canoe, below three snowy "
                "mountains.",
            ),
            DemoLevel(
                plains.dunes,
                "Caravan at Dusk",
                "Three camel riders cross orange dunes from an oasis towards a domed city, "
                "under a crescent moon.",
            ),
            DemoLevel(
                plains.savanna,
                "The Waterhole",
                "Giraffes, elephants and an acacia tree stand dark against a huge setting "
                "sun, behind a pool with flamingos.",
            ),
            DemoLevel(
                highlands.pagoda,
                "Blossom Season",
                "A red five-storey pagoda stands among cherry blossom by a lake, with a snow- "
                "capped volcano and a red sun behind.",
            ),
            DemoLevel(
                coast.lantern_river,
                "River of Lanterns",
                "A fisherman and a cormorant drift on a raft between misty cliffs, as paper "
                "lanterns rise past the full moon.",
            ),
            DemoLevel(
                highlands.aurora,
                "Journey’s End",
                "Green northern lights hang over mountains and a lake. A stag stands in the "
                "snow near a lit red cabin.",
            ),
        ),
    ),
    DemoWork(
        key="glass",
        title="Windows of Light",
        summary=(
            "Stained glass with the sun behind it. Follow the lead lines from one piece "
            "to the next."
        ),
        tags=("stained glass", "birds", "animals", "patterns", "boats"),
        aspect="1:1",
        levels=(
            DemoLevel(
                windows.kingfisher,
                "Kingfisher",
                "In stained glass, a blue and orange kingfisher perches in a golden ring "
                "above water lilies and bulrushes.",
            ),
            DemoLevel(
                windows.peacock,
                "Peacock",
                "In stained glass, a blue peacock spreads its green tail against a purple and "
                "orange sky, above a bed of flowers.",
            ),
            DemoLevel(
                windows.sun_ship,
                "Ship of the Sun",
                "In stained glass, a ship with red and white sails rides curling waves under "
                "the rays of a huge sun.",
            ),
        ),
    ),
    DemoWork(
        key="towns",
        title="Towns by the Water",
        summary=(
            "A fishing harbour at breakfast, an island village at sunset and a frozen "
            "canal at night. Every window is a clue."
        ),
        tags=("towns", "travel", "sea", "boats", "landscape"),
        aspect="4:3",
        levels=(
            DemoLevel(
                views.harbour,
                "Harbour Morning",
                "Pink, yellow and orange houses climb a green hill to a bell tower, above a "
                "bay with sailing and fishing boats.",
            ),
            DemoLevel(
                views.blue_domes,
                "Blue Domes",
                "White houses and blue-domed churches step down a cliff to the sea at sunset. "
                "A black cat watches from a wall.",
            ),
            DemoLevel(
                views.winter_canal,
                "Skating Home",
                "Skaters cross a frozen canal in falling snow, before a row of gabled houses "
                "with lit windows, under a full moon.",
            ),
        ),
    ),
    DemoWork(
        key="reef",
        title="Under the Reef",
        summary=(
            "Three dives on one coral reef: out in the blue at noon, close among the "
            "anemones, and once more after dark."
        ),
        tags=("sea", "animals", "fish", "water"),
        aspect="1:1",
        levels=(
            DemoLevel(
                dives.turtle,
                "The Old Voyager",
                "A sea turtle glides through sunbeams over many-coloured corals, with a "
                "school of fish and a distant manta ray.",
            ),
            DemoLevel(
                dives.clownfish,
                "At Home in the Anemone",
                "Three orange and white clownfish swim over a pink anemone in sunlit "
                "turquoise water.",
            ),
            DemoLevel(
                dives.jellyfish,
                "Night Lights",
                "A large pink jellyfish and smaller blue, green and gold ones glow in dark "
                "violet water above the reef.",
            ),
        ),
    ),
    DemoWork(
        key="folk",
        title="Painted Folk Tales",
        summary=(
            "Three animals keep the hours, from cockcrow to midnight, among flowers "
            "painted the way a village paints its cupboards."
        ),
        tags=("folk art", "animals", "birds", "flowers", "patterns"),
        aspect="1:1",
        levels=(
            DemoLevel(
                animals.rooster,
                "First Up",
                "A patterned rooster with five sweeping tail plumes stands before a teal "
                "medallion, ringed by flowers on cream.",
            ),
            DemoLevel(
                animals.fox,
                "Fox in the Briars",
                "An orange fox sits with its tail curled round its feet, in a wreath of "
                "berries and flowers on dark green.",
            ),
            DemoLevel(
                animals.owl,
                "The Night Watch",
                "A golden-eyed owl with blue wings perches before a full moon, between "
                "flowering vines on violet.",
            ),
        ),
    ),
    DemoWork(
        key="garden",
        title="A Quiet Garden",
        summary=(
            "Two tall pictures for a slow afternoon: one looks down into the pond, the "
            "other out of the kitchen window."
        ),
        tags=("flowers", "water", "fish", "calm"),
        aspect="3:4",
        levels=(
            DemoLevel(
                scenes.koi_pond,
                "Five Koi",
                "Seen from above, five koi circle in a teal pond among lily pads, pink water "
                "lilies and red maple leaves.",
            ),
            DemoLevel(
                scenes.sunflowers,
                "Sunflowers on the Sill",
                "Six sunflowers in a blue and white jug stand on a checked cloth at an open "
                "window, above a lavender field.",
            ),
        ),
    ),
)
