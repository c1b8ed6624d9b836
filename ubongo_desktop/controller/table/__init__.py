"""Building at the table, for every activity: gestures in, moves out."""
