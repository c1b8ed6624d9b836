"""Writes `assets/faces/`: every animal in every mood, as plain SVG that Qt and browsers show alike.

x runs from -50 to 50 and y from 0 to 100. All stays inside that circle, which the player's colour fills.
"""

import re
from dataclasses import dataclass

from ubongo_desktop.resources import asset

INK, WHITE, CREAM, PINK, DARK = "#3a2414", "#fff", "#fff1d6", "#f59c9c", "#43363a"
# How the head tilts and rises, and how far the ears droop.
POSES = {"calm": (0, 0, 0), "thinking": (-8, 1, 0), "cheering": (6, -1, -3), "glum": (-3, 4, 24)}


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="none"/>'


def line(path: str, width: float = 2.2, colour: str = INK) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:g}"/>'


def oval(x: float, y: float, wide: float, high: float, fill: str, edge: bool = False) -> str:
    stroke = "" if edge else ' stroke="none"'
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{wide:g}" ry="{high:g}" fill="{fill}"{stroke}/>'


def dot(x: float, y: float, radius: float, fill: str, edge: bool = False) -> str:
    stroke = "" if edge else ' stroke="none"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"{stroke}/>'


def dots(fill: str, *spots: tuple[float, float, float]) -> str:
    return "".join(dot(*spot, fill) for spot in spots)


def moved(how: str, *parts: str) -> str:
    return f'<g transform="{how}">{"".join(parts)}</g>'


def pair(*parts: str) -> str:
    """These on the right, and their mirror image on the left."""
    return "".join(parts) + moved("scale(-1 1)", *parts)


def whole(half: str) -> str:
    """A closed outline from its right half: a start on the middle line, and cubic curves back to it."""
    points = re.findall(r"(-?[\d.]+)[ ,](-?[\d.]+)", half)
    return half + "C" + " ".join(f"{-float(x) or 0:g} {y}" for x, y in points[-2::-1]) + "Z"


def chest(fill: str, wide: int = 27, top: int = 70) -> str:
    low = round(50 + (50**2 - wide**2) ** 0.5, 1)
    back = f"M{-wide} {low}C{-wide} {top} {wide} {top} {wide} {low}"
    return patch(f"{back}A50 50 0 0 1 {-wide} {low}", fill) + line(back)


def neck(fill: str, wide: int) -> str:
    low = round(50 + (50**2 - (wide + 3) ** 2) ** 0.5, 1)
    sides = f"M{wide} 65L{wide + 3} {low}"
    return patch(f"{sides}A50 50 0 0 1 {-wide - 3} {low}L{-wide} 65", fill) + pair(line(sides))


def nose(y: float, fill: str = INK, size: float = 1.0) -> str:
    tip = shape("M-4.5 -2Q0 -4 4.5 -2Q4.5 1 0 3Q-4.5 1 -4.5 -2Z", fill)
    return moved(f"translate(0 {y:g})scale({size:g})", line("M0 2V6", 2), tip)


def blush(x: float, y: float) -> str:
    return pair(f'<ellipse cx="{x}" cy="{y}" rx="4.6" ry="3" fill="#ff8f8a" opacity=".75" stroke="none"/>')


@dataclass(frozen=True)
class Animal:
    """`ear` is the right one, and droops round `hinge`. `eyes` is x, y and size; `mouth` y and half width."""

    body: str
    head: str
    eyes: tuple[float, float, float]
    mouth: tuple[float, float] | None
    lids: str
    ear: str = ""
    hinge: tuple[float, float] = (0, 0)
    droop: float = 1.0
    behind: str = ""
    front: str = ""
    beak: float = 0.0
    lashes: str = INK


def eyes(animal: Animal, mood: str) -> str:
    x, y, size = animal.eyes

    def open_eye(across: float, down: float) -> str:
        white = f'<ellipse rx="6" ry="6.8" fill="{WHITE}" stroke-width="1.5"/>'
        return white + oval(across, down, 4.3, 5, INK) + dot(across + 1.5, down - 2, 1.7, WHITE)

    def eye(side: int) -> str:
        if mood == "cheering":
            return line("M-5.5 2Q0 -7 5.5 2", 3, animal.lashes)
        if mood == "thinking":
            brow = "M-5 -11Q0 -14.5 5 -11.5" if side > 0 else "M-5 -9.5L5 -8.5"
            return open_eye(1.6, -1.8) + line(brow, 2)
        if mood == "glum":
            lid = patch("M-6.5 -5.6Q0 -10 5 -6Q7.4 -4 7.2 0Z", animal.lids) + line("M-4.6 -5L6.4 -.4", 1.9)
            return open_eye(0, 1.4) + moved(f"scale({side} 1)", lid, line("M-5 -12Q0 -8 6 -7.5", 1.9))
        ring = oval(0, 0, 6.4, 7.2, WHITE) * (animal.lashes != INK)
        return ring + oval(0, 0, 4.9, 5.8, INK) + dots(WHITE, (1.6, -2.3, 2), (-1.7, 2.4, 0.9))

    return "".join(moved(f"translate({side * x:g} {y:g})scale({size:g})", eye(side)) for side in (-1, 1))


def mouth(y: float, w: float, mood: str) -> str:
    deep = min(w * 1.5, 13)
    drawn = {
        "calm": line(f"M{-w} -1Q0 {deep * 0.55:.1f} {w} -1"),
        "thinking": line(f"M{-w * 0.3:.1f} 2.5Q{w * 0.3:.1f} 2.5 {w * 0.75:.1f} 0"),
        "glum": line(f"M{-w * 0.7:.1f} 4Q0 -2.5 {w * 0.7:.1f} 4"),
        "cheering": shape(f"M{-w} -1.5Q0 .5 {w} -1.5C{w} {deep:g} {-w} {deep:g} {-w} -1.5Z", "#7c1f24")
        + oval(0, round(deep * 0.5, 1), round(w * 0.46, 1), round(deep * 0.17, 1), "#ff8a8a"),
    }
    return moved(f"translate(0 {y:g})", drawn[mood])


def beak(y: float, mood: str) -> str:
    gape = shape("M-6 0Q-4 12 0 12Q4 12 6 0Z", "#f08a1d") + patch("M-4 1Q0 14 4 1Z", "#7c1f24")
    top = (
        "M-6.5 1Q0 -7 6.5 1Q3 3 0 8Q-3 3 -6.5 1Z"
        if mood == "glum"
        else "M-7 -1Q0 -6 7 -1Q4 4 0 6Q-4 4 -7 -1Z"
    )
    return moved(f"translate(0 {y:g})", gape * (mood == "cheering"), shape(top, "#ffb02e"))


def signs(mood: str) -> str:
    """What floats beside the head, so that a mood reads even when the face is small."""
    star = '<path d="M0 -6Q1 -1 6 0Q1 1 0 6Q-1 1 -6 0Q-1 -1 0 -6Z" fill="#ffe14d" stroke-width="1.2"/>'
    drop = '<path d="M0 -6Q5 1 3.5 3.5Q0 7 -3.5 3.5Q-5 1 0 -6Z" fill="#a8e1ff" stroke-width="1.3"/>'
    bubbles = dot(27, 33, 1.9, WHITE, True) + dot(31.5, 27, 2.8, WHITE, True) + dot(26, 17.5, 5, WHITE, True)
    return {
        "calm": "",
        "thinking": f'<g stroke-width="1.3">{bubbles}</g>',
        "cheering": moved("translate(-35 72)", star) + moved("translate(34 74)scale(.8)", star),
        "glum": moved("translate(25 40)", drop),
    }[mood]


def portrait(animal: Animal, mood: str) -> str:
    tilt, sink, droop = POSES[mood]
    ear = moved("rotate({:g} {} {})".format(droop * animal.droop, *animal.hinge), animal.ear)
    head = moved(
        f"translate(0 {sink})rotate({tilt} 0 62)",
        animal.behind,
        pair(ear) if animal.ear else "",
        animal.head,
        eyes(animal, mood),
        mouth(*animal.mouth, mood) if animal.mouth else beak(animal.beak, mood),
        animal.front,
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100">'
        f'<g fill="none" stroke="{INK}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">'
        f"{animal.body}{head}{signs(mood)}</g></svg>\n"
    )


ROUND = whole("M0 26C19 26 30 38 31 55C32 72 18 81 0 81")
LONG = whole("M0 25C15 25 23 34 23 48C23 58 19 62 18 70C17 80 10 84 0 84")
CAT = whole("M0 27C18 27 28 36 30 50C31 55 33 58 34 61C30 75 16 80 0 80")

ANIMALS = {
    "tortoise": Animal(
        body=patch("M-44 73.7C-44 28 44 28 44 73.7A50 50 0 0 1 -44 73.7", "#9a6634")
        + pair(patch("M25 50L34 52L40 64L31 68Z", "#c99350"), patch("M29 72L41 69L41 76L32 85Z", "#c99350"))
        + line("M-44 73.7C-44 28 44 28 44 73.7")
        + chest("#f2d98a", 28, 62)
        + neck("#8fc95c", 11)
        + line("M-7 86Q0 89 7 86M-7 92Q0 95 7 92", 1.5),
        head=shape(whole("M0 20C16 20 24 31 25 45C30 52 29 64 22 71C17 76 9 78 0 78"), "#9fd668")
        + dots("#74b044", (-7, 27, 2.8), (3, 25.5, 2), (9, 29, 2.6), (0, 31, 1.6))
        + pair(dot(2.6, 56, 1.1, INK))
        + blush(20, 60),
        eyes=(12, 46, 1.05),
        mouth=(63, 11),
        lids="#9fd668",
        front=pair('<circle cx="12" cy="46" r="9.8" stroke="#8a4a1c" stroke-width="1.8"/>')
        + line("M-2.4 45Q0 43 2.4 45", 1.8, "#8a4a1c"),
    ),
    "warthog": Animal(
        body=chest("#94705c", 30),
        ear=shape("M15 33Q22 20 37 22Q39 36 26 43Z", "#a8836c")
        + patch("M22 34Q26 26 33 26Q33 34 26 38Z", PINK),
        hinge=(21, 38),
        head=shape(whole("M0 25C15 25 24 33 26 46C33 50 33 57 29 61C29 76 15 85 0 85"), "#b48f77")
        + shape("M-11 29L-15 17L-7 20L-5 8L1 16L8 9L8 19L15 17L10 29Q0 37 -11 29Z", "#7a3a1e")
        + pair(dot(24, 54, 2.6, "#94705c")),
        eyes=(12.5, 45, 0.92),
        mouth=(74, 8),
        lids="#b48f77",
        front=pair(shape("M13 74C28 76 36 64 33 50C29 60 23 65 13 65Z", "#fffaf0"))
        + shape(whole("M0 52C8 52 15 58 15 64C15 69 8 70 0 70"), "#eba79b")
        + pair(oval(5.5, 62, 2.3, 3.3, INK)),
    ),
    "zebra": Animal(
        body=neck(WHITE, 15) + pair(patch("M16 80L4 88L17 86Z", DARK), patch("M17 90L3 95L18 95Z", DARK)),
        ear=shape("M13 31Q14 15 27 13Q32 27 21 38Z", WHITE) + patch("M18 30Q19 21 25 18Q26 27 21 32Z", PINK),
        hinge=(17, 33),
        droop=1.5,
        head=shape(LONG, WHITE)
        + pair(
            patch("M19 33L9 35L22 39Z", DARK),
            patch("M23 51L13 56L21 58Z", DARK),
            patch("M0 36L7 34L0 40Z", DARK),
            patch("M0 43L4 42L0 47Z", DARK),
            patch("M0 52L6 53L0 56Z", DARK),
        )
        + shape(whole("M0 59C13 59 20 65 20 73C20 83 10 87 0 87"), "#a3949a")
        + pair(oval(7.5, 67, 2, 2.7, INK))
        + shape("M-8 27L-10 13L-5 15L-3 7L1 12L6 8L6 15L11 14L8 27L0 33Z", DARK)
        + line("M-2.5 15L-2 25M3.5 16L2.5 25", 1.6, WHITE),
        eyes=(12, 46, 0.95),
        mouth=(75.5, 8),
        lids=WHITE,
    ),
    "gazelle": Animal(
        body=neck("#dd9a4e", 11) + patch("M-6 80L-7 99.5Q0 100.5 7 99.5L6 80Z", CREAM),
        behind=pair(
            shape("M5 32C5 22 14 18 11 6C21 14 14 24 14 34Z", "#6b4a35"),
            line("M8 25L13 27M11 20L15 21M13 15H15", 1.2, "#d9bd97"),
        ),
        ear=shape("M18 38Q28 24 42 29Q38 44 21 46Z", "#e8a95c")
        + patch("M24 39Q30 30 37 32Q33 40 24 42Z", PINK),
        hinge=(20, 42),
        head=shape(whole("M0 28C16 28 25 37 25 51C25 63 19 67 15 74C12 81 7 83 0 83"), "#e8a95c")
        + pair(patch("M5 44C6 36 20 38 20 50C19 58 12 62 10 70L4 68Q7 56 5 44Z", CREAM))
        + patch(whole("M0 62C6 62 12 66 12 74C10 80 6 82 0 82"), CREAM)
        + pair(line("M16.5 47L20 44.5M17 50L21 48.8", 1.4))
        + blush(16, 62)
        + patch("M0 32L4 37L0 45L-4 37Z", "#b9722e"),
        eyes=(12, 50, 1.0),
        mouth=(74.5, 6),
        lids=CREAM,
        front=nose(68, size=0.85),
    ),
    "cheetah": Animal(
        body=chest("#f2bb48") + oval(0, 90, 10, 9, CREAM) + pair(dots(INK, (16, 86, 2), (20, 91, 1.6))),
        ear=dot(23, 31, 9.5, "#f2bb48", True) + dot(23, 32, 5, "#7a4a26"),
        hinge=(12, 44),
        droop=0.6,
        head=shape(CAT, "#f9c957")
        + patch(whole("M0 56C9 56 16 62 16 69C16 76 8 79 0 79"), CREAM)
        + pair(
            dots(INK, (6, 33, 1.8), (14, 34, 1.6), (22, 40, 1.7), (25, 50, 1.8), (21, 58, 1.7)),
            dots(INK, (28, 59, 1.6), (23, 66, 1.8)),
            line("M8 53Q6 58 11 62Q14 65 13 69", 2.4),
        )
        + dots(INK, (0, 38, 1.7), (0, 30.5, 1.3)),
        eyes=(13, 48, 1.0),
        mouth=(68, 8),
        lids="#f9c957",
        front=nose(61.5),
    ),
    "lion": Animal(
        body=chest("#f0b24a"),
        behind=shape(
            "M0 14Q12 7 20 18Q34 16 35 30Q46 37 40 50Q47 62 36 70Q35 84 21 83Q12 94 0 87"
            "Q-12 94 -21 83Q-35 84 -36 70Q-47 62 -40 50Q-46 37 -35 30Q-34 16 -20 18Q-12 7 0 14Z",
            "#b9561f",
        ),
        ear=dot(21, 32, 7.5, "#f9c65e", True) + dot(21, 32.5, 3.8, "#d9803a"),
        hinge=(10, 44),
        droop=0.6,
        head=shape(whole("M0 28C17 28 27 38 27 54C27 70 16 79 0 79"), "#f9c65e")
        + oval(0, 67, 14, 10.5, CREAM)
        + shape("M-11 29Q0 20 11 29Q7 35 3 33Q0 39 -4 33Q-8 34 -11 29Z", "#b9561f")
        + blush(19.5, 60),
        eyes=(12, 49, 0.98),
        mouth=(67, 8),
        lids="#f9c65e",
        front=nose(60.5, "#8a4630"),
    ),
    "elephant": Animal(
        body=chest("#9eabc4", 29),
        ear=shape("M19 36C30 22 46 30 45 48C44 64 34 73 22 62Z", "#9eabc4")
        + patch("M24 40C32 31 41 36 40 48C39 59 33 65 25 58Z", "#f3b9c0"),
        hinge=(20, 44),
        droop=0.5,
        head=shape(whole("M0 23C16 23 26 34 26 51C26 68 16 79 0 79"), "#b9c5db")
        + line("M-3 23Q-4 18 -7 17M1 23V16M4 23Q6 19 9 18", 1.6)
        + blush(19, 58),
        eyes=(12.5, 45, 0.95),
        mouth=(68, 13),
        lids="#b9c5db",
        front=shape("M-6.5 53C-7 68 -7 87 8 87C15 87 20 82 20 76L13 74C12 79 5 81 5.5 70L6.5 53", "#b9c5db")
        + line("M-3 58Q0 59.5 3 58M-3 63Q0 64.5 3 63", 1.3),
    ),
    "monkey": Animal(
        body=chest("#96592f") + oval(0, 91, 11, 8, "#fbd5a5"),
        ear=dot(32, 52, 10, "#96592f", True) + dot(33, 52, 5.5, "#fbd5a5"),
        hinge=(10, 52),
        droop=0.5,
        head=shape(
            "M-6 25Q-9 16 -3 14Q-2 19 1 20Q2 14 9 14Q5 19 6 25C21 27 29 39 29 54C29 71 17 81 0 81"
            "C-17 81 -29 71 -29 54C-29 39 -21 27 -6 25Z",
            "#a5663a",
        )
        + patch(whole("M0 41C6 30 23 34 23 48C23 53 21 55 20 57C27 70 14 79 0 79"), "#fbd5a5")
        + pair(dot(2.6, 59, 1.4, INK))
        + blush(17, 62),
        eyes=(11, 49, 0.98),
        mouth=(66, 11),
        lids="#fbd5a5",
    ),
    "fox": Animal(
        body=chest("#ea7428") + patch("M-12 78L0 97L12 78Z", CREAM),
        ear=shape("M8 32Q15 18 28 14Q34 27 28 44Z", "#ea7428")
        + patch("M16 32Q20 24 26 21Q28 29 26 37Z", DARK),
        hinge=(18, 38),
        head=patch(whole("M0 28C17 28 27 36 29 49C31 55 34 58 38 60C28 74 12 82 0 82"), "#f6883a")
        + patch(whole("M0 62C6 62 10 54 19 55C26 55 32 58 37 60C28 74 12 82 0 82"), "#fff8ea")
        + line(whole("M0 28C17 28 27 36 29 49C31 55 34 58 38 60C28 74 12 82 0 82"))
        + blush(21, 62),
        eyes=(13, 48, 0.98),
        mouth=(70, 7.5),
        lids="#f6883a",
        front=nose(63.5),
    ),
    "owl": Animal(
        body=chest("#8d6442", 32, 62)
        + oval(0, 88, 17, 11, CREAM)
        + line("M-11 86q3 4 6 0M5 86q3 4 6 0M-3 92q3 4 6 0", 1.5, "#8d6442"),
        ear=shape("M12 29Q22 26 29 18Q33 30 27 42Z", "#8d6442"),
        hinge=(20, 35),
        head=shape(whole("M0 26C20 26 32 35 32 53C32 70 19 78 0 78"), "#a97b52")
        + patch(whole("M0 44C6 31 28 33 28 52C28 68 10 72 0 68"), CREAM)
        + line("M-5 31L0 35L5 31", 1.6, "#6d4a2e"),
        eyes=(13.5, 51, 1.3),
        mouth=None,
        beak=62,
        lids=CREAM,
    ),
    "frog": Animal(
        body=chest("#58b84b", 28) + oval(0, 91, 15, 8, "#e9f7b5"),
        head=shape(
            whole("M0 35C2 35 4 35 5 35C6 17 31 18 30 40C34 45 37 51 37 58C37 74 19 81 0 81"), "#6fce58"
        )
        + pair(dot(3.5, 51, 1.2, INK))
        + blush(26, 57)
        + dots("#4aa23f", (0, 41, 1.8), (-4, 44, 1.1), (4, 44, 1.1)),
        eyes=(17.5, 37, 1.15),
        mouth=(61, 17),
        lids="#6fce58",
    ),
    "panda": Animal(
        body=chest(DARK, 30) + oval(0, 92, 13, 7.5, WHITE),
        ear=dot(23, 30, 10, DARK, True),
        hinge=(10, 46),
        droop=0.6,
        head=shape(ROUND, WHITE)
        + pair(moved("rotate(-28 14 52)", oval(14, 52, 9.5, 12, DARK)))
        + blush(22, 67),
        eyes=(13, 51, 0.88),
        mouth=(68.5, 7),
        lids=DARK,
        lashes=WHITE,
        front=nose(62),
    ),
    "cat": Animal(
        body=chest("#9a9aa6") + oval(0, 90, 10, 9, WHITE),
        ear=shape("M9 30Q18 19 28 16Q32 28 28 43Z", "#adadb9")
        + patch("M16 30Q21 24 26 22Q27 29 26 36Z", PINK),
        hinge=(18, 37),
        head=shape(CAT, "#b9b9c4")
        + patch(whole("M0 50C4 58 16 61 16 69C16 76 8 79 0 79"), WHITE)
        + line("M0 30V38M-7 31L-6 36M7 31L6 36", 2.6, "#74747f")
        + blush(21, 60)
        + pair(line("M22 64L39 63M22 68L37 71", 1.3)),
        eyes=(13, 50, 1.05),
        mouth=(67, 7),
        lids="#b9b9c4",
        front=nose(61, "#f0808a", 0.8),
    ),
    "rabbit": Animal(
        body=chest("#f1e2d0", 24, 74),
        ear=shape("M4 42C0 24 5 7 14 8C24 9 22 28 16 44Z", "#faf0e3")
        + patch("M9 37C6 26 9 13 14 14C18 15 17 27 13 38Z", PINK),
        hinge=(10, 41),
        droop=2.2,
        head=shape(whole("M0 35C15 35 24 43 26 56C33 74 16 85 0 85"), "#faf0e3") + blush(19, 67),
        eyes=(12, 57, 0.95),
        mouth=(72, 7),
        lids="#faf0e3",
        front=nose(66, "#f0808a", 0.75),
    ),
    "hippo": Animal(
        body=chest("#a08cc4", 32, 68),
        ear=oval(20, 26, 6, 7.5, "#a08cc4", True) + oval(20, 26.5, 2.8, 4, PINK),
        hinge=(13, 36),
        head=shape(whole("M0 24C16 24 24 34 24 48C24 58 14 62 0 62"), "#b3a0d6")
        + shape(whole("M0 53C6 53 8 50 14 50C25 51 31 59 31 68C31 81 16 85 0 85"), "#cdbdea")
        + pair(oval(12, 58, 2.6, 3.2, INK))
        + blush(23, 67),
        eyes=(11, 41.5, 0.92),
        mouth=(70, 14),
        lids="#b3a0d6",
    ),
    "giraffe": Animal(
        body=neck("#f8cd5c", 11) + dots("#c9762e", (-6, 93, 4), (7, 90, 3.4)),
        behind=pair(shape("M6 28L7 15H12L12 30Z", "#f8cd5c"), dot(9.7, 13, 4.4, "#a85c24", True)),
        ear=shape("M18 35Q28 24 40 29Q36 42 21 43Z", "#f8cd5c")
        + patch("M24 37Q30 30 35 31Q32 38 24 40Z", PINK),
        hinge=(20, 39),
        head=shape(LONG, "#fbd670")
        + dots(
            "#c9762e", (0, 32, 4), (-10, 32, 2.4), (11, 33, 2.8), (-17, 57, 2.6), (17, 57, 2.4), (0, 53, 2)
        )
        + shape(whole("M0 60C13 60 20 65 20 73C20 82 10 86 0 86"), "#ffe9c2")
        + pair(oval(6.5, 67, 1.7, 2.3, INK)),
        eyes=(11.5, 46, 0.98),
        mouth=(74.5, 9),
        lids="#fbd670",
    ),
    "penguin": Animal(
        body=chest("#39465e", 32, 62) + oval(0, 88, 18, 11.5, WHITE),
        head=shape(whole("M0 22C19 22 30 36 30 54C30 71 18 80 0 80"), "#46556f")
        + patch(whole("M0 46C4 30 24 33 25 54C26 70 14 78.5 0 78.5"), WHITE)
        + line("M0 22Q-1 16 -6 15M1 22Q3 16 7 16", 2.4)
        + blush(18, 62),
        eyes=(11.5, 51, 0.98),
        mouth=None,
        beak=62,
        lids=WHITE,
    ),
}


def files() -> dict[str, str]:
    return {
        f"{name}-{mood}.svg": portrait(animal, mood) for name, animal in ANIMALS.items() for mood in POSES
    }


if __name__ == "__main__":
    for name, text in files().items():
        asset("faces", name).write_text(text, encoding="utf-8")
