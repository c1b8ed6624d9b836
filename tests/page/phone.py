"""Plays the page through real touch events. It looks into the page only to learn where things are."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.page.browser import NAME
from ubongo_desktop.content import box
from ubongo_desktop.model.puzzle.card import Task
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, Cube, QuarterTurn, nearest_rotation
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network.task_data import task_data

UPRIGHT, ON_ITS_SIDE, TABLET, COMPUTER = (360, 640), (640, 360), (820, 1180), (1280, 800)
PATIENCE = 60_000  # milliseconds, for a busy machine
STROKES = {
    QuarterTurn.TIP_AWAY: (0, -40),
    QuarterTurn.TIP_TOWARDS: (0, 40),
    QuarterTurn.TIP_LEFT: (-40, 0),
    QuarterTurn.TIP_RIGHT: (40, 0),
}
KEYS = dict(zip("qewsad", QuarterTurn, strict=True))
SPINS = {QuarterTurn.SPIN_LEFT: "Spin left", QuarterTurn.SPIN_RIGHT: "Spin right"}

# For half a second the page ignores taps on what is new. Only a test that is `hasty` meets that.
_NO_GUARD = """const sheet = new CSSStyleSheet();
sheet.replaceSync(".fresh, .fresh * { pointer-events: auto !important }");
document.adoptedStyleSheets = [sheet];"""

expect.set_options(timeout=PATIENCE)


def link(port, code=""):
    return f"http://{NAME}:{port}/" + (f"?code={code}" if code else "")


def as_sent(task):
    return {"area": str(task.area), "layers": task.layers, "table": task_data(task)}


class Phone:
    def __init__(
        self, browser, size=UPRIGHT, touch=True, motion=False, sharpness=0.5, hasty=False, **options
    ):
        """Few pixels, since they are drawn in software."""
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=sharpness,
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self.context.set_default_timeout(PATIENCE)
        if not hasty:
            self.context.add_init_script(_NO_GUARD)
        self.touch, self.errors, self._closing = touch, [], False
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._heard)
        self.devtools = self.context.new_cdp_session(self.page)
        return self.page

    def _heard(self, message):
        """A refused or lost request is logged too, but is no fault of the page."""
        if self._closing and message.text.startswith("Connecting to 'data:image/"):
            return  # Chromium takes a picture that a closing tab shows for a connection
        if any(sign in message.text for sign in ("Content Security", "GL_INVALID", "WebGL: INVALID")):
            self.errors.append(message.text)

    def close(self):
        self._closing = True
        self.context.close()
        assert self.errors == [], self.errors

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    # Screens

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        (self.button(name).tap if self.touch else self.button(name).click)()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def sees_no(self, text):
        expect(self.page.get_by_text(text).locator("visible=true")).to_have_count(0)

    def lock(self):
        """As the page meets a screen lock. A browser without a window never hides one by itself."""
        self._hide(True)

    def unlock(self):
        self._hide(False)

    def _hide(self, hidden):
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def join(self, port, code, name, level=1):
        self.page.goto(link(port, code))
        self.page.get_by_role("textbox").fill(name)
        if level is not None:  # an even race has none
            self.page.get_by_role("radio", name=str(level), exact=True).check()
        self.press("Join")
        expect(self.page.locator(".lobby, .play")).to_be_visible()

    def open_first_try(self, hosted):
        self.join(hosted.port, hosted.code, "Ema")
        self.press("Try the controls")
        self.waits_for_table()
        return self

    def waits_for_table(self):
        expect(self.page.locator(".viewport")).to_be_visible()
        expect(self.button("Another way")).to_be_enabled()
        self.settle()

    def try_task(self, task):
        """Puts any task on the table of the first try."""
        self.look(
            """const [{ Build }, { Task }] = await Promise.all(
                [import("/puzzle/build.js"), import("/puzzle/task.js")]);
            table.begin(new Build(new Task(values[0])), 1)""",
            as_sent(task),
        )
        self.settle()

    def hold(self, placement):
        """With no gesture: takes the piece, turns it, and stands it in the placement's columns."""
        self.look(
            """const { rotationFor, shapeOf } = await import("/puzzle/task.js");
            const { bounds, plus } = await import("/base/vectors.js"), [name, cubes] = values;
            handling.choose(handling.build.task.piece(name));
            const { hand } = handling;
            hand.turn(rotationFor(hand.piece, cubes, 0));
            const grip = plus(shapeOf(hand.piece, hand.rotation)[hand.grip], bounds(cubes).low);
            handling.standOver(grip.slice(0, 2))""",
            placement.piece.name,
            list(map(list, placement.cubes)),
        )

    def put(self, *placements):
        for placement in placements:
            self.hold(placement)
            self.look("handling.drop()")
            assert self.placed[placement.piece.name] == placement.cubes

    # Looking

    def look(self, body, *values):
        """Runs a function's body with `table`, `handling` and `values`."""
        return self.page.evaluate(
            f"""async (values) => {{
                const table = await (await import("/main.js")).started, {{ handling }} = table;
                {body}
            }}""",
            list(values),
        )

    def faults_of_layout(self):
        """Targets under 44 pixels, what is off the screen, and text that is cut (names may be)."""
        # A footer that stays in view would hide that the screen is too long.
        self.page.evaluate('document.querySelector("footer")?.style.setProperty("position", "static")')
        return self.page.evaluate(
            """() => [...(document.querySelector("dialog") ?? document).querySelectorAll(
                "button, label, p, h1, h2, li, .map, .levels span, .status, .gems")
            ].flatMap((each) => {
                const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
                const faults = {
                    small: each.matches("button, label") && Math.min(width, height) < 43.9,
                    off: left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1,
                    cut: !each.matches(".own, li") && each.textContent
                        && (each.scrollWidth > each.clientWidth + 2
                            || each.scrollHeight > each.clientHeight + 3),
                };
                const name = each.ariaLabel ?? each.textContent;
                return Object.keys(faults).flatMap((key) => (width && faults[key] ? `${key}: ${name}` : []));
            })"""
        )

    def broken_words(self):
        """Buttons with a line that ends where the browser's own dictionary has no end of a word."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("button")].flatMap((button) => {
                const text = button.firstChild, range = new Range();
                if (text?.nodeType !== Node.TEXT_NODE) return [];
                const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
                const starts = [...words.segment(text.data)].map((word) => word.index);
                const tops = Array.from({ length: text.length }, (_, at) => {
                    range.setStart(text, at), range.setEnd(text, at + 1);
                    return range.getBoundingClientRect().top;
                });
                const broken = tops.some((top, at) => top > tops[at - 1] + 4 && !starts.includes(at));
                return broken ? [text.data] : [];
            })"""
        )

    def until(self, condition):
        """Not `wait_for_function`, which the page's policy forbids."""
        self.look(f"""const end = performance.now() + {PATIENCE};
            while (!({condition})) {{
                if (performance.now() > end) throw new Error("it never came true");
                await new Promise((resolve) => setTimeout(resolve, 20));
            }}""")

    def settle(self):
        self.look(
            """await new Promise(requestAnimationFrame);
            do await new Promise(requestAnimationFrame); while (table.viewport.frame)"""
        )

    def spot(self, point):
        """Where a point above the table is on the screen."""
        return self.look(
            """const [x, y] = table.viewport.camera.project(values);
            const { left, top } = table.viewport.surface.getBoundingClientRect();
            return [x + left, y + top]""",
            *point,
        )

    def top_of(self, name):
        """The middle of the top of a piece's highest cube, on the screen."""
        point = self.look(
            """const { located } = await import("/table/glider.js");
            const piece = handling.build.task.piece(values[0]);
            const { goal } = handling.table.scene.gliders.get(piece);
            const centres = piece.cubes.map((cube) => located(goal, cube));
            const [x, y, z] = centres.sort((a, b) => Math.round(100 * (b[2] - a[2])) || a[1] - b[1])[0];
            return [x, y, z + goal.scale / 2]""",
            name,
        )
        return self.spot(point)

    @property
    def task(self):
        room, names = self.look(
            """const { task } = handling.build;
            return [task.room, task.pieces.map((each) => each.name)]"""
        )
        known = next(each for each in box.box_sets() if set(names) <= {piece.name for piece in each.pieces})
        return Task(Space.of(Cube(*map(int, cube)) for cube in room), known.pick(names))

    @property
    def placed(self):
        return {
            each["piece"]: frozenset(Cube(*map(int, cube)) for cube in each["cubes"])
            for each in self.look("return handling.build.placed")
        }

    @property
    def hand(self):
        return self.look(
            """const { piece, grip, offset, landing } = handling.hand ?? {};
            return piece && { piece: piece.name, grip, offset, ...landing }"""
        )

    @property
    def rotation(self):
        return ROTATIONS[self.look("return handling.rotation")]

    # Fingers

    def finger(self, kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def tap(self, spot):
        self.finger("Start", spot)
        self.finger("End")

    def drag(self, *spots, steps=1, lift=True):
        self.finger("Start", spots[0])
        for (x, y), (a, b) in pairwise(spots):
            for step in range(1, steps + 1):
                self.finger("Move", (x + (a - x) * step / steps, y + (b - y) * step / steps))
        if lift:
            self.finger("End")

    def middle_of(self, selector):
        rect = self.page.locator(selector).bounding_box()
        return rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2

    def stroke(self, across, down):
        x, y = self.middle_of(".pad")
        self.drag((x - across / 2, y - down / 2), (x + across / 2, y + down / 2))

    def turn_for(self, placement):
        """Takes the piece with a tap, and turns it on the pad."""
        self.tap(self.top_of(placement.piece.name))
        self.turn_until(lambda rotation: placement.piece.turned(rotation) == placement.shape)

    def turn_until(self, wanted):
        for turn in nearest_rotation(self.rotation, wanted)[1]:
            self.stroke(*STROKES[turn]) if turn in STROKES else self.press(SPINS[turn])

    def spot_for(self, placement):
        """Where the point by which the piece is held must go."""
        hand, rotation = self.hand, self.rotation
        turned = [rotation(cube) for cube in placement.piece.cubes]
        shift = [a - b for a, b in zip(min(placement.cubes), min(turned), strict=True)]
        goal = [
            sum(parts) for parts in zip(turned[hand["grip"]], shift, hand["offset"], (0, 0, 0.5), strict=True)
        ]
        return self.spot(goal)

    def carry_to(self, placement, ending="End"):
        """Drags the piece from its slot, with the finger as far below it as the page keeps it."""
        start = self.top_of(placement.piece.name)
        x, y = self.middle_of(".viewport")
        self.drag(start, (x, y - 30), lift=False)
        rise = self.look(
            """const { top } = table.viewport.surface.getBoundingClientRect();
            return handling.hand && values[0] - top - handling.hand.pointer[1]""",
            y - 30,
        )
        if rise is not None:  # the last piece may have gone in on the way
            x, y = self.spot_for(placement)
            self.finger("Move", (x, y + rise))
        self.finger(ending)

    def place(self, placement):
        self.turn_for(placement)
        self.carry_to(placement)
        assert self.placed.get(placement.piece.name) == placement.cubes

    def turn_by_keys(self, placement):
        piece = placement.piece
        for turn in nearest_rotation(self.rotation, lambda r: piece.turned(r) == placement.shape)[1]:
            self.page.keyboard.press(next(key for key in KEYS if KEYS[key] is turn))

    def place_by_keys(self, placement):
        keyboard = self.page.keyboard
        keyboard.press(str(self.task.pieces.index(placement.piece) + 1))
        keyboard.press("Enter")
        self.turn_by_keys(placement)
        for axis, arrows in enumerate((("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp"))):
            if hand := self.hand:
                way = min(placement.cubes)[axis] - int(min(hand["cubes"])[axis])
                for _ in range(abs(way)):
                    keyboard.press(arrows[way > 0])
        if self.hand:
            keyboard.press("Enter")
        assert self.placed[placement.piece.name] == placement.cubes

    def solution(self):
        self.waits_for_table()
        return next(solutions(self.task))

    def solve(self):
        for placement in self.solution():
            if self.placed.get(placement.piece.name) != placement.cubes:
                self.place(placement)
