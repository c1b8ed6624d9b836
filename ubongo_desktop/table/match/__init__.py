"""The table of a match, and its parts: the race, a round's end, and the podium."""
