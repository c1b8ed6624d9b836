"""The numbers that make handling feel as it does. The page is served the same ones."""

SNAP = 1.0  # squares from a legal place within which the piece in hand snaps to it (H4)
NEAR = 1.0  # squares from any place on the card within which the piece counts as over the card
SINKING = 0.3  # squares added to the distance of a place in a figure from which the piece would slide down
WAITING_SCALE = 0.7  # the size of a waiting piece, as a share of one on the card (H15)
