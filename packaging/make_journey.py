"""Writes `assets/journey.json` and checks it. With `--check`, only checks the file that is there."""

import sys

from ubongo_desktop.content.box import box_sets
from ubongo_desktop.content.journey_file import journey, journey_text
from ubongo_desktop.model.journey.maker import flaws, make_journey
from ubongo_desktop.resources import asset

if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    if not sys.argv[1:]:
        made = make_journey({each.name: each for each in box_sets()})
        asset("journey.json").write_bytes(journey_text(made).encode())
    sys.exit("\n".join(flaws(journey())) or None)
