"""Pieces, cards and builds: what one player has in front of them."""
