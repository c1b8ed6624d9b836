"""The page for phones: its size, and a frame of a drag beside one of an empty WebGL canvas."""

import gzip
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.hosted import Hosted
from tests.page.browser import chromium
from tests.page.phone import Phone
from ubongo_desktop.network.files import page_files

FRAMES, BATCHES = 60, 7
EMPTY = """([width, height, antialias]) => {
    document.head.innerHTML = '<meta name="viewport" content="width=device-width">';
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height: 2 * height });
    canvas.style.cssText = `position: fixed; inset: 0; width: ${width}px; height: ${height}px`;
    document.body.append(canvas);
    window.gl = canvas.getContext("webgl2", { alpha: false, antialias });
}"""
FINISH = "gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));"
CLEAR = """for (let frame = 0; frame < frames; frame++) {
    gl.clearColor(frame / frames, 0.4, 0.2, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    await new Promise(requestAnimationFrame);
}"""
# Round the area. The moves are made in the page, or the cost of sending them would flatter the ratio.
DRAG = """const [frames, laps, x, y] = values, { viewport, pointers } = table, { gl } = viewport.painter;
for (let frame = 0; frame < frames; frame++) {
    const angle = (frame / frames) * laps * 2 * Math.PI, pointerId = pointers.press.id;
    const spot = { clientX: x + 110 * Math.cos(angle), clientY: y + 110 * Math.sin(angle) };
    viewport.surface.dispatchEvent(new PointerEvent("pointermove", { ...spot, pointerId }));
    await new Promise(requestAnimationFrame);
}"""


def sizes():
    files = page_files()
    words = [url for url in files if url.startswith("/words/") and url != "/words/en.json"]
    longest = max(words, key=lambda url: len(files[url].body))
    one_language = [file.body for url, file in files.items() if url == longest or url not in words]
    for name, bodies in (
        ("every file, in the longest language", one_language),
        ("every file, in all languages", [file.body for file in files.values()]),
    ):
        packed = sum(len(gzip.compress(body)) for body in bodies)
        yield name, f"{sum(map(len, bodies)) / 1000:.0f} kB", f"{packed / 1000:.0f} kB as sent"


def half_built(phone, hosted):
    """A level 4 match of four, with a finger on the last piece."""
    phone.join(hosted.port, hosted.code, "Ema", 4)
    for name in ("Táta", "Máma", "Kuba"):
        hosted.join(name, 4)
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    solution = phone.solution()
    for placement in solution[:2]:
        phone.place(placement)
        phone.settle()
    phone.drag(phone.top_of(solution[-1].piece.name), phone.middle_of(".viewport"), lift=False)


def rows():
    yield from sizes()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Hosted(Path(folder), seats=4, hourglass=900)) as hosted,
        chromium() as browser,
    ):
        phone, empty = Phone(browser, motion=True, sharpness=2), Phone(browser, sharpness=2)
        half_built(phone, hosted)
        middle, devtools = phone.middle_of(".viewport"), browser.new_browser_cdp_session()
        empty.page.evaluate(
            EMPTY,
            phone.look(
                """const { size, painter } = table.viewport;
                return [...size, painter.gl.getContextAttributes().antialias]"""
            ),
        )

        def cpu():
            return sum(each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"])

        def frame(job):
            before = cpu()
            job()
            return (cpu() - before) / FRAMES * 1000

        jobs = (
            lambda: phone.look(DRAG + FINISH, FRAMES, 1, *middle),
            lambda: phone.look(DRAG + FINISH, FRAMES, 8, *middle),
            lambda: empty.page.evaluate(f"async (frames) => {{ {CLEAR} {FINISH} }}", FRAMES),
        )
        batches = [[frame(job) for job in jobs] for _ in range(BATCHES + 2)][2:]
    dragging, shaking, bare = map(median, zip(*batches, strict=True))
    for name, cost in (
        ("dragging, once round the area in 60 frames", dragging),
        ("a new square in every frame", shaking),
    ):
        yield name, f"{cost:.1f} ms", f"{cost / bare:.2f}x"
    yield "an empty canvas", f"{bare:.1f} ms", ""
