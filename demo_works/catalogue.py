"""The demo works: their text, and the code that paints each level."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_noop as _
from PIL import Image

from demo_works.festival import town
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
    size: tuple[int, int] | None = None
    """In pixels, if larger than the board. Such a work is painted after all the others."""


# In the order that they are loaded, and that a new site's plaza shows them. Sites store the English
# texts and look their translations up, so a reworded text stays in English where it was loaded.
CATALOGUE = (
    DemoWork(
        key="journey",
        title=_("The Long Way Round"),
        summary=(
            _(
                "Ten postcards from one journey, from the last lighthouse of home to the "
                "northern lights. It climbs the whole ladder, from 9 pieces to 49."
            )
        ),
        tags=(_("travel"), _("landscape"), _("mountains"), _("water"), _("calm")),
        aspect="1:1",
        levels=(
            DemoLevel(
                coast.lighthouse,
                _("Last Light of Home"),
                _(
                    "A red and white lighthouse shines from a rocky headland at sunset, as a "
                    "small boat sails by."
                ),
            ),
            DemoLevel(
                plains.balloons,
                _("Up with the Sun"),
                _(
                    "A red and yellow hot-air balloon and four smaller ones drift over striped "
                    "fields at dawn."
                ),
            ),
            DemoLevel(
                plains.tulips,
                _("Tulip Country"),
                _(
                    "Rows of red, yellow, white and purple tulips lead to a windmill under tall "
                    "white clouds."
                ),
            ),
            DemoLevel(
                highlands.viaduct,
                _("The Autumn Express"),
                _(
                    "A green steam engine pulls three red carriages over a stone viaduct, between "
                    "snowy peaks and autumn woods."
                ),
            ),
            DemoLevel(
                coast.mountain_lake,
                _("Still Water"),
                _(
                    "A paddler and a dog cross a turquoise lake in a red canoe, below three snowy "
                    "mountains."
                ),
            ),
            DemoLevel(
                plains.dunes,
                _("Caravan at Dusk"),
                _(
                    "Three camel riders cross orange dunes from an oasis towards a domed city, "
                    "under a crescent moon."
                ),
            ),
            DemoLevel(
                plains.savanna,
                _("The Waterhole"),
                _(
                    "Giraffes, elephants and an acacia tree stand dark against a huge setting "
                    "sun, behind a pool with flamingos."
                ),
            ),
            DemoLevel(
                highlands.pagoda,
                _("Blossom Season"),
                _(
                    "A red five-storey pagoda stands among cherry blossom by a lake, with a snow- "
                    "capped volcano and a red sun behind."
                ),
            ),
            DemoLevel(
                coast.lantern_river,
                _("River of Lanterns"),
                _(
                    "A fisherman and a cormorant drift on a raft between misty cliffs, as paper "
                    "lanterns rise past the full moon."
                ),
            ),
            DemoLevel(
                highlands.aurora,
                _("Journey’s End"),
                _(
                    "Green northern lights hang over mountains and a lake. A stag stands in the "
                    "snow near a lit red cabin."
                ),
            ),
        ),
    ),
    DemoWork(
        key="glass",
        title=_("Windows of Light"),
        summary=(
            _(
                "Stained glass with the sun behind it. Follow the lead lines from one piece "
                "to the next."
            )
        ),
        tags=(_("stained glass"), _("birds"), _("animals"), _("patterns"), _("boats")),
        aspect="1:1",
        levels=(
            DemoLevel(
                windows.kingfisher,
                _("Kingfisher"),
                _(
                    "In stained glass, a blue and orange kingfisher perches in a golden ring "
                    "above water lilies and bulrushes."
                ),
            ),
            DemoLevel(
                windows.peacock,
                _("Peacock"),
                _(
                    "In stained glass, a blue peacock spreads its green tail against a purple and "
                    "orange sky, above a bed of flowers."
                ),
            ),
            DemoLevel(
                windows.sun_ship,
                _("Ship of the Sun"),
                _(
                    "In stained glass, a ship with red and white sails rides curling waves under "
                    "the rays of a huge sun."
                ),
            ),
        ),
    ),
    DemoWork(
        key="towns",
        title=_("Towns by the Water"),
        summary=(
            _(
                "A fishing harbour at breakfast, an island village at sunset and a frozen "
                "canal at night. Every window is a clue."
            )
        ),
        tags=(_("towns"), _("travel"), _("sea"), _("boats"), _("landscape")),
        aspect="4:3",
        levels=(
            DemoLevel(
                views.harbour,
                _("Harbour Morning"),
                _(
                    "Pink, yellow and orange houses climb a green hill to a bell tower, above a "
                    "bay with sailing and fishing boats."
                ),
            ),
            DemoLevel(
                views.blue_domes,
                _("Blue Domes"),
                _(
                    "White houses and blue-domed churches step down a cliff to the sea at sunset. "
                    "A black cat watches from a wall."
                ),
            ),
            DemoLevel(
                views.winter_canal,
                _("Skating Home"),
                _(
                    "Skaters cross a frozen canal in falling snow, before a row of gabled houses "
                    "with lit windows, under a full moon."
                ),
            ),
        ),
    ),
    DemoWork(
        key="reef",
        title=_("Under the Reef"),
        summary=(
            _(
                "Three dives on one coral reef: out in the blue at noon, close among the "
                "anemones, and once more after dark."
            )
        ),
        tags=(_("sea"), _("animals"), _("fish"), _("water")),
        aspect="1:1",
        levels=(
            DemoLevel(
                dives.turtle,
                _("The Old Voyager"),
                _(
                    "A sea turtle glides through sunbeams over many-coloured corals, with a "
                    "school of fish and a distant manta ray."
                ),
            ),
            DemoLevel(
                dives.clownfish,
                _("At Home in the Anemone"),
                _(
                    "Three orange and white clownfish swim over a pink anemone in sunlit "
                    "turquoise water."
                ),
            ),
            DemoLevel(
                dives.jellyfish,
                _("Night Lights"),
                _(
                    "A large pink jellyfish and smaller blue, green and gold ones glow in dark "
                    "violet water above the reef."
                ),
            ),
        ),
    ),
    DemoWork(
        key="folk",
        title=_("Painted Folk Tales"),
        summary=(
            _(
                "Three animals keep the hours, from cockcrow to midnight, among flowers "
                "painted the way a village paints its cupboards."
            )
        ),
        tags=(_("folk art"), _("animals"), _("birds"), _("flowers"), _("patterns")),
        aspect="1:1",
        levels=(
            DemoLevel(
                animals.rooster,
                _("First Up"),
                _(
                    "A patterned rooster with five sweeping tail plumes stands before a teal "
                    "medallion, ringed by flowers on cream."
                ),
            ),
            DemoLevel(
                animals.fox,
                _("Fox in the Briars"),
                _(
                    "An orange fox sits with its tail curled round its feet, in a wreath of "
                    "berries and flowers on dark green."
                ),
            ),
            DemoLevel(
                animals.owl,
                _("The Night Watch"),
                _(
                    "A golden-eyed owl with blue wings perches before a full moon, between "
                    "flowering vines on violet."
                ),
            ),
        ),
    ),
    DemoWork(
        key="garden",
        title=_("A Quiet Garden"),
        summary=(
            _(
                "Two tall pictures for a slow afternoon: one looks down into the pond, the "
                "other out of the kitchen window."
            )
        ),
        tags=(_("flowers"), _("water"), _("fish"), _("calm")),
        aspect="3:4",
        levels=(
            DemoLevel(
                scenes.koi_pond,
                _("Five Koi"),
                _(
                    "Seen from above, five koi circle in a teal pond among lily pads, pink water "
                    "lilies and red maple leaves."
                ),
            ),
            DemoLevel(
                scenes.sunflowers,
                _("Sunflowers on the Sill"),
                _(
                    "Six sunflowers in a blue and white jug stand on a checked cloth at an open "
                    "window, above a lavender field."
                ),
            ),
        ),
    ),
    DemoWork(
        key="festival",
        title=_("Town of a Thousand Lanterns"),
        summary=(
            _(
                "One large picture with something to find in every corner. It has the detail "
                "for a jigsaw of 10,000 pieces."
            )
        ),
        tags=(_("towns"), _("boats"), _("water"), _("patterns"), _("large")),
        aspect="3:2",
        size=(4096, 2731),
        levels=(
            DemoLevel(
                town.lantern_town,
                _("Festival Evening"),
                _(
                    "Hundreds of gold, pink and blue houses crowd around a domed palace and a big "
                    "wheel, above a river full of boats and floating lanterns."
                ),
            ),
        ),
    ),
)
