"""Someone at the play page, with a mouse or a finger."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.player import all_pages, ok
from tests.support.processes import wait_until

SEED_1 = {"variant": "klondike", "seed": "1"}
JACKS_1 = {"variant": "sleeping-jacks", "seed": "1"}
PHONE, SIDEWAYS, LAPTOP = (390, 720), (844, 340), (1366, 641)

MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}


def device(size, touch):
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "has_touch": touch, "is_mobile": touch}


def cards_of(game):
    """As `Visitor.cards_shown` gives them."""
    return sorted([pile["id"], card] for pile in game["piles"] for card in pile["cards"])


class Pointer:
    """Real input events with set times, so that a busy machine never parts a double tap."""

    def __init__(self, page, touch):
        self.devtools, self.touch = page.context.new_cdp_session(page), touch
        self.time = 0

    def send(self, step, point, clicks=1):
        self.time += 0.02
        x, y = point
        if self.touch:
            points = [] if step == "up" else [{"x": x, "y": y}]
            method, event = "Touch", {"type": TOUCH_EVENTS[step], "touchPoints": points}
        else:
            buttons = {"button": "left", "buttons": int(step != "up"), "clickCount": clicks}
            method, event = "Mouse", {"type": MOUSE_EVENTS[step], "x": x, "y": y, **buttons}
        self.devtools.send(f"Input.dispatch{method}Event", {**event, "timestamp": self.time})

    def press(self, point):
        # Never in the past: Chromium can crash on an event that is older than its page.
        self.time = max(self.time, time.time()) + 1
        self.send("down", point)

    def tap(self, point):
        self.press(point)
        self.send("up", point)

    def tap_again(self, point):
        """The second half of a double tap."""
        self.time += 0.1
        self.send("down", point, clicks=2)
        self.send("up", point, clicks=2)

    def carry(self, start, end):
        self.press(start)
        for share in (0.3, 0.7, 1):
            self.send("move", [a + (b - a) * share for a, b in zip(start, end, strict=True)])

    def drag(self, start, end):
        self.carry(start, end)
        self.time += 0.3  # At rest, or the browser takes it for a fling and swallows the next tap.
        self.send("up", end)


class Visitor:
    """`api` is a client of the same player, which tells what the server has saved."""

    def __init__(self, page, api, touch=False):
        self.page, self.api, self.pointer = page, api, Pointer(page, touch)
        self.message = page.locator("#message")

    def remember(self, **values):
        """Once only, so that the page can change them."""
        for name, value in values.items():
            self.page.context.add_init_script(
                f"""if (location.protocol === "http:" && !localStorage["given.{name}"])
                    localStorage["given.{name}"] = localStorage["solitaire.{name}"] =
                        {json.dumps(json.dumps(value))}"""
            )

    def deal(self, body=SEED_1):
        game = ok(self.api.post("/v2/games", json=body))
        self.page.goto(f"/#/games/{game['id']}")
        wait_until(lambda: game["id"] in self.page.evaluate("localStorage['solitaire.game'] ?? ''"))
        self.settle()
        return self

    def new_tab(self):
        other = Visitor(self.page.context.new_page(), self.api)
        other.page.goto(self.page.url)
        other.settle()
        return other

    @property
    def path(self):
        """Of the game in the address bar."""
        return "/v2/games/" + self.page.evaluate("location.hash").split("/")[2]

    def saved(self):
        return ok(self.api.get(self.path))

    def moves_saved(self):
        self.settle()
        events = all_pages(self.api, f"{self.path}/history")
        return [(move["from"], move["to"], move["count"]) for e in events for move in e["played"]]

    def settle(self):
        self.page.locator(".table[aria-busy=false]:visible").wait_for()

    def card(self, name):
        return self.page.locator(f".table:visible .card[data-card='{name}']")

    def cards_shown(self):
        cards = self.page.locator("#table .card:not(.face-down)")
        return sorted(
            cards.evaluate_all("(all) => all.map((c) => [c.dataset.pile, c.dataset.card])")
        )

    def counter(self, name):
        return self.page.locator(f"#counters dt:text-is('{name}') + dd")

    def spot(self, pile, count=1):
        """A point on the part of a card that shows, or on the empty pile."""
        return self.page.evaluate(
            """async ([pile, count]) => {
                // A panel that opens or closes moves the cards only at the next frame.
                await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
                const table = document.getElementById("table");
                const card = table.querySelector(`[data-pile=${pile}][data-count="${count}"]`);
                const place = card ?? table.querySelector(`.pile[data-pile=${pile}]`);
                const { x, y } = place.getBoundingClientRect();
                return [x + 12, y + 7];
            }""",
            [pile, count],
        )

    def tap(self, pile, count=1):
        self.pointer.tap(self.spot(pile, count))

    def drag(self, source, target, count=1):
        self.pointer.drag(self.spot(source, count), self.spot(target))

    def play(self, move):
        if "stock" in (move["from"], move["to"]):
            self.tap("stock")
        else:
            self.drag(move["from"], move["to"], move["count"])
        self.settle()

    def holds(self, pile, count):
        expect(self.page.locator(f"#table .card[data-pile={pile}]")).to_have_count(count)

    def control(self, name):
        """The button or link of that name, in the open dialog or on a screen that has loaded."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open], main[inert]))")
        button = scope.get_by_role("button", name=name, exact=True)
        return button.or_(scope.get_by_role("link", name=name, exact=True)).first

    def middle_of(self, name):
        control = self.control(name)
        control.click(trial=True)  # Waits until nothing covers it.
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, *names):
        for name in names:
            point = self.middle_of(name)
            self.page.evaluate(
                """() => { window.clicked = new Promise((resolve) =>
                    addEventListener("click", () => resolve(), { capture: true, once: true })) }"""
            )
            self.pointer.tap(point)
            self.page.evaluate("window.clicked")  # A touch clicks a moment after it ends.

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def stop_clock(self):
        """The page's timers then wait for `page.clock.run_for`. Events keep their own times."""
        self.page.evaluate(
            "() => { window.stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp') }"
        )
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.evaluate("() => { Object.defineProperty(Event.prototype, 'timeStamp', stamp) }")

    @contextmanager
    def slow_link(self, ending="/moves"):
        """Holds the next such request back for the block. A new route can miss one made at once."""
        self.page.evaluate(
            """(ending) => {
                const send = fetch;
                window.release = null;
                window.fetch = async (url, request) => {
                    if (url.endsWith(ending) && !release) await new Promise((go) => (release = go));
                    return send(url, request);
                };
                window.restore = () => { window.fetch = send; release(); };
            }""",
            ending,
        )
        yield
        wait_until(self.is_held_back)
        self.page.evaluate("restore()")

    def is_held_back(self):
        return self.page.evaluate("Boolean(release)")
