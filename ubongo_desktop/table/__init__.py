"""What the table shows and offers, as a function of the game's state. It has no Qt."""
