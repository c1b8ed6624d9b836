"""Takes the README's picture of a race on three devices: `python -m tests.page.family_picture`."""

import io
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageQt
from PySide6.QtTest import QTest

from tests.driver import Driver
from tests.page.browser import chromium
from tests.page.phone import Phone
from tests.screens import start_xvfb
from tests.setting_up import open_to_phones, set_level
from ubongo_desktop.model import solutions
from ubongo_desktop.startup import application

WINDOW, RIM, GAP = (1100, 688), 14, 24


def shots(game, aside, browser):
    open_to_phones(game, "Mum")
    set_level(game, 0, 3)
    hosting = game.shell.activity.host.room.hosting

    def come(name, level):
        phone = Phone(browser, sharpness=1)
        phone.join(hosting.port, hosting.code, name, level)
        phone.press("Ready")
        return phone

    def build(phone, count):
        *placed, held = phone.solution()[: count + 1]
        for placement in placed:
            phone.place(placement)
        phone.turn_for(held)
        phone.carry_to(held, ending="Cancel")

    def shot(phone):
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.settle()
        return Image.open(io.BytesIO(phone.page.screenshot()))

    phones = [aside(come, "Ema", 1), aside(come, "Dad", 4)]
    game.until(game.page.first.isEnabled)
    game.click("Start the match", "Roll the die")
    game.wait(30)
    first, second, third, _ = next(solutions(game.build.task))
    game.place(first)
    game.place(second)
    for phone, count in zip(phones, (1, 2), strict=True):
        aside(build, phone, count)
    game.carry(third)
    QTest.qWait(700)  # until the table has come to rest
    window = ImageQt.fromqpixmap(game.window.screen().grabWindow(game.window.winId()))
    # The window's clock is held and a page's is not, so each is told the time just before its picture.
    taken = []
    for phone in phones:
        game.shell.activity.host.room.changed()
        taken.append(aside(shot, phone))
    return taken[0], window, taken[1]


def side_by_side(images):
    """Each in a dark rim, as on its own device."""
    sizes = [(image.width + 2 * RIM, image.height + 2 * RIM) for image in images]
    sheet = Image.new(
        "RGBA", (sum(width + GAP for width, _ in sizes) - GAP, max(height for _, height in sizes))
    )
    left = 0
    for image, (width, height) in zip(images, sizes, strict=True):
        top = sheet.height - height
        ImageDraw.Draw(sheet).rounded_rectangle(
            (left, top, left + width - 1, sheet.height - 1), 2 * RIM, "#222"
        )
        sheet.paste(image, (left + RIM, top + RIM))
        left += width + GAP
    return sheet


if __name__ == "__main__":
    _, os.environ["DISPLAY"] = start_xvfb("-terminate", "-screen", "0", "1280x800x24")
    application.instance()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        window, stack = Driver(Path(folder, "ubongo.sqlite3"), WINDOW), ExitStack()
        run = partial(window.beside, thread)
        taken = shots(window, run, run(stack.enter_context, chromium()))
        run(stack.close)
        window.close()
    side_by_side(taken).save("docs/pictures/together.png", optimize=True)
