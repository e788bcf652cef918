"""Playing a classic table: through the API, and in a browser by real input."""

from playwright.sync_api import expect

from support.tables import TABLES, home_of, numbered, solving_moves


class TableGame:
    """One table, on one device. Each call returns the response."""

    def __init__(self, client, work=None, *, table=None, client_id="device", **body):
        self.client, self.client_id, self.n = client, client_id, 0
        if table is None:
            body = {"levelId": work.levels.first().id, "pieces": 12, **body}
            response = client.post(TABLES, body)
            assert response.status_code == 201, response.content
            table = response.json()
        self.table = table
        self.id = table["tableId"]
        self.url = f"{TABLES}/{self.id}"

    def fetch(self):
        return self.client.get(self.url).json()

    def post(self, moves):
        return self.client.post(f"{self.url}/moves", {"clientId": self.client_id, "moves": moves})

    def move(self, *moves):
        response = self.post(numbered(moves, self.n + 1))
        if response.status_code == 200:
            self.n += len(moves)
        return response

    def solve(self):
        return self.move(*solving_moves(self.table))


class Surface:
    """A table's page. Positions come from the server, and the camera from the page."""

    def __init__(self, page, game, *, touch=False):
        self.page, self.game, self.table = page, game, game.table
        self.element = page.locator("[data-table]")
        self.devtools = page.context.new_cdp_session(page) if touch else None

    def open(self, **preferences):
        if preferences:
            self.page.goto("/healthz")
            store = "value => localStorage.setItem('tilelight:classic', JSON.stringify(value))"
            self.page.evaluate(store, preferences)
        self.page.goto(f"/tables/{self.game.id}")
        return self.ready()

    def ready(self):
        expect(self.element).to_have_attribute("data-playable", "")
        self.box = self.element.bounding_box()
        return self.at_rest()

    def at_rest(self):
        expect(self.element).to_have_attribute("data-at-rest", "")
        self.camera = [float(n) for n in self.element.get_attribute("data-camera").split()]
        return self

    def on_screen(self, x, y):
        left, top, scale = self.camera
        return self.box["x"] + (x - left) * scale, self.box["y"] + (y - top) * scale

    def pieces(self):
        """As the server has them, once the page has sent everything."""
        expect(self.element).to_have_attribute("data-saved", "")
        return self.game.fetch()["pieces"]

    def dealt(self, piece):
        return self.on_screen(*self.table["pieces"][piece][:2])

    def home(self, piece):
        return self.on_screen(*home_of(self.table, piece))

    def fingers(self, event, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": touches})

    def drag(self, start, *through, drop=True):
        if self.devtools:
            self.fingers("touchStart", start)
            for point in through:
                self.fingers("touchMove", point)
            if drop:
                self.fingers("touchEnd")
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for point in through:
            self.page.mouse.move(*point, steps=2)
        if drop:
            self.page.mouse.up()

    def drag_home(self, *pieces):
        for piece in pieces:
            self.drag(self.dealt(piece), self.home(piece))

    def first_in_strip(self):
        """The piece at the strip's top left, and its centre on screen."""
        return self.page.evaluate(
            """async () => {
                await new Promise(requestAnimationFrame);
                const [first] = [...document.querySelectorAll("[data-piece]")]
                    .map((item) => [item.getBoundingClientRect(), +item.dataset.piece])
                    .filter(([box]) => box.x > -30)
                    .sort(([a], [b]) => a.x - b.x || a.y - b.y);
                return [first[1], [first[0].x + 40, first[0].y + 40]];
            }"""
        )

    def pull_home(self):
        """Drags the strip's first piece to its place. A finger holds it 36 px above itself."""
        piece, (x, y) = self.first_in_strip()
        to_x, to_y = self.home(piece)
        self.drag((x, y), (x, y - 30), (to_x, to_y + (36 if self.devtools else 0)))
        return piece

    def expect_groups(self, count):
        expect(self.element).to_have_attribute("data-groups", str(count))

    def tool(self, name):
        self.page.get_by_role("button", name="Tools").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()
