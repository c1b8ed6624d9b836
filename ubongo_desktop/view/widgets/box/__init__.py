"""What the box holds besides the pieces: die, hourglass, gems and bag."""
