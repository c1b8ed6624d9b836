"""What the box holds besides the pieces: the hourglass, the gems and the bag. And confetti."""
