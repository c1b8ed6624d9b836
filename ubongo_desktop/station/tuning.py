"""The numbers that make handling feel as it does. The page is served the same ones."""

SNAP = 1.0  # squares: so near a legal place, the piece in hand goes to it (H4)
NEAR = 1.0  # squares: so near a place where it does not fit, the piece counts as over the card
WAITING_SCALE = 0.7  # of a waiting piece, against one on the card (H15)
