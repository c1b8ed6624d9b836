"""Plays a challenge's file, with the network off."""

import re

from playwright.sync_api import expect

from tests.page.phone import Phone

# Lets a test put the page's clock forward.
_CLOCK = """{
    const now = performance.now.bind(performance);
    window.skipped = 0;
    performance.now = () => now() + 1000 * skipped;
}"""


class Racer(Phone):
    """Closing it fails if the page asked for anything but its own file."""

    def __init__(self, browser, *size, **options):
        super().__init__(browser, *size, offline=True, **options)
        self.context.add_init_script(_CLOCK)
        self.context.on("request", self._asked)

    def _asked(self, request):
        if not request.is_navigation_request() and not request.url.startswith("data:"):
            self.errors.append(f"it asked for {request.url}")

    def look(self, body, *values):
        """In the one script, what the page imports is in `modules`."""
        body = f'const table = await import("/challenge/main.js").started, {{ handling }} = table; {body}'
        body = re.sub(r'\bimport\(("[^"]+")\)', r"modules[\1]", body)
        return self.page.evaluate(f"async (values) => {{ {body} }}", list(values))

    def open(self, path):
        self.page.goto(path.as_uri())
        return self

    def wait(self, seconds):
        self.page.evaluate("(seconds) => (skipped += seconds)", seconds)

    def start(self, name):
        """As a newcomer, who passes over the first try."""
        self.page.get_by_role("textbox").fill(name)
        self.press("Start")
        self.sees("Just practice")
        self.press("Start")
        self.waits_for_table()

    def build(self, placements):
        """With no gesture. The last piece goes in by itself."""
        self.put(*placements[:-1])
        self.hold(placements[-1])

    def leaves_table(self):
        """Does not wait for the cheering to end."""
        self.wait(3)
        expect(self.page.locator("main.round")).to_be_visible()

    def give_up(self):
        self.press("Menu")
        self.press("Give up this turn")
        self.sees("Really give up?")
        self.press("Give up this turn")

    def reply(self):
        """From the final count, by way of the clipboard."""
        self.press("Send a reply")
        self.press("Copy")
        self.sees("Copied")
        pad = self.context.new_page()
        pad.set_content("<textarea autofocus></textarea>")
        pad.get_by_role("textbox").press("Control+V")
        pasted = pad.get_by_role("textbox").input_value()
        pad.close()
        return pasted
