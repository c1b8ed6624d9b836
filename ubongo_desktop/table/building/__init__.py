"""One person at a station: their hand, hints and coaching."""
