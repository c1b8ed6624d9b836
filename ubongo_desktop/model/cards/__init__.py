"""Where cards come from: the deck, endless ones, the task of the day, and codes."""
