"""Ways to spoil a good sample, for the fuzz tests."""

import json

from ubongo_desktop.content.text import decode

BITS = [
    *'#xo1.-0 ,;\t"\r\n/\\()[]{}=:2a×…\0\x1a\x85\u2028\u202e\ufeff\ud800ß٣²カ😀',
    *("(0,0)", "-1", "9" * 5000, "#" * 40, "[" * 2000, " " * 3000, "1e999", "NaN", "\\ud800", "\n\n"),
]
VALUES = [
    *(None, True, 0, -1, 5, 7, 10**30, 1.5, float("inf"), float("nan"), "", " ", "#", "./#", "red", "\ud800"),
    *("a\nb", "{x}", "#" * 13, "/" * 999 + "#", [], {}, [[]], [{}], [1], ["#"], [1, 2, 3, 4, 5, 6]),
]


def edited(text, random):
    for _ in range(random.choice((1, 1, 2, 3, 8))):
        at, other = random.randint(0, len(text)), random.randint(0, len(text))
        new = random.choice(("", random.choice(BITS), random.choice(BITS), text[other : other + 12]))
        text = text[:at] + new + text[at + random.choice((0, 0, 1, 1, 5)) :]
    return text


def flipped(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(data))
        data[at : at + random.randint(0, 1)] = random.randbytes(random.randint(0, 1))
    return bytes(data)


def saved(text, random):
    data = text.encode(random.choice(("utf-8", "utf-8", "utf-16", "utf-16-be", "utf-32")), "surrogatepass")
    return decode(flipped(data, random) if random.random() < 0.2 else data)


def reshaped(text, random):
    """Still JSON, with one value anywhere in it swapped, dropped or doubled."""
    if random.random() < 0.3:
        return saved(edited(text, random), random)
    root = node = json.loads(text)
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or random.random() < 0.2:
            break
        node = node[key]
    how = random.random()
    if how < 0.15:
        del node[key]
    elif how < 0.3 and isinstance(node, list):
        node.append(node[key])
    else:
        node[key] = (
            edited(node[key], random) if how < 0.6 and isinstance(node[key], str) else random.choice(VALUES)
        )
    return json.dumps(root)
