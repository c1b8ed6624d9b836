"""Writes `assets/ladder.json`. The same seed and weights of hardness give the same file."""

from ubongo_desktop.content.box import box_set, ladder_text
from ubongo_desktop.model.skill.ladder_maker import make_ladder
from ubongo_desktop.resources import asset

if __name__ == "__main__":
    asset("ladder.json").write_bytes(ladder_text(make_ladder(box_set("family"))).encode())
