"""What comes with the game (pieces, cards and the journey), and the formats that it is written in."""
