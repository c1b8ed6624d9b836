"""Takes the manual's picture of the page: `python -m tests.page.picture`."""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from tests.hosted import Hosted
from tests.page.browser import chromium
from tests.page.phone import Phone

GAP = 24


def shots(phone, hosted):
    def shot():
        phone.settle()
        return Image.open(io.BytesIO(phone.page.screenshot()))

    phone.join(hosted.port, hosted.code, "Ema", 2)
    dad, kuba = guests = hosted.join("Dad", 4), hosted.join("Kuba")
    dad.act("ready")
    phone.sees("Kuba")
    yield shot()
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(25)
    for guest in guests:
        for keys in guest.solution()[:2]:
            guest.act("place", **keys)
    first, second, *_ = phone.solution()
    phone.place(first)
    phone.turn_for(second)
    phone.carry_to(second, ending="Cancel")
    yield shot()
    phone.press("Put it down")
    phone.solve()
    hosted.wait(9)
    dad.solve()
    kuba.act("give_up", round=1)
    phone.sees("Next round")
    yield shot()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Hosted(Path(folder))) as table,
        chromium() as browser,
    ):
        taken = list(shots(Phone(browser, sharpness=1), table))
    width, height = taken[0].size
    sheet = Image.new("RGB", (len(taken) * (width + GAP) - GAP, height), "white")
    for index, image in enumerate(taken):
        sheet.paste(image, (index * (width + GAP), 0))
    sheet.save("docs/pictures/phone.png", optimize=True)
