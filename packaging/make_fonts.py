"""Cuts the game's fonts from Nunito and M PLUS Rounded 1c, which are under the SIL Open Font License.

    pip install fonttools brotli
    python packaging/make_fonts.py FOLDER

FOLDER holds the unpacked npm packages @expo-google-fonts/nunito and @expo-google-fonts/m-plus-rounded-1c.
"""

import sys
from pathlib import Path

from fontTools import subset, ttLib  # type: ignore[import-not-found, import-untyped, unused-ignore]

ASSETS = Path(__file__).resolve().parents[1] / "assets"
TRANSLATED = "".join(path.read_text("utf-8") for path in (ASSETS / "translations").glob("*.ts"))
WESTERN = "".join(map(chr, [*range(0x20, 0x180), *range(0x2010, 0x2027), 0x202F, 0x2212]))
ALPHABETS = "".join(map(chr, range(0x2300)))
KANA = "".join(map(chr, range(0x3000, 0x3100)))
# The signs and the common kanji of JIS X 0208, so that most names can be written.
JAPANESE = "".join(
    bytes((row, cell)).decode("euc_jp", "ignore") for row in range(0xA1, 0xD0) for cell in range(0xA1, 0xFF)
)


def cut(source: str, target: str, letters: str, style: str) -> None:
    """Both families get the same line height, so that a layout fits in every language."""
    font = ttLib.TTFont(next(Path(sys.argv[1]).rglob(f"{source}.ttf")), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 13, 14]))
    cutter.populate(text=letters)
    cutter.subset(font)
    latin, bold, table = source.startswith("Nunito"), style == "Bold", font["OS/2"]
    family = "Ubongo Rounded" if latin else "Ubongo Rounded JP"
    names = {1: family, 2: style, 4: f"{family} {style}", 6: f"{family.replace(' ', '')}-{style}"}
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    table.usWeightClass, table.fsSelection, font["head"].macStyle = (700, 32, 1) if bold else (400, 64, 0)
    # Nunito's letters are small for their size. A smaller em enlarges them.
    em = font["head"].unitsPerEm = 940 if latin else 1000
    above, below = round(0.97 * em), round(0.22 * em)
    font["hhea"].ascent = table.sTypoAscender = table.usWinAscent = above
    font["hhea"].descent = table.sTypoDescender = -below
    font["hhea"].lineGap, table.sTypoLineGap, table.usWinDescent = 0, 0, below
    font.flavor = "woff2" if target.endswith("woff2") else None
    font.save(ASSETS / target)


if __name__ == "__main__":
    for style, latin, japanese in (
        ("Regular", "600SemiBold", "500Medium"),
        ("Bold", "800ExtraBold", "700Bold"),
    ):
        name = style.lower()
        cut(f"Nunito_{latin}", f"fonts/{name}.ttf", ALPHABETS, style)
        cut(f"Nunito_{latin}", f"web/art/{name}.woff2", WESTERN + TRANSLATED, style)
        cut(f"MPLUSRounded1c_{japanese}", f"fonts/japanese-{name}.ttf", JAPANESE + KANA + TRANSLATED, style)
    cut("MPLUSRounded1c_700Bold", "web/art/japanese.woff2", KANA + TRANSLATED, "Bold")
