"""The journey: its lands and stops, the idea that each land teaches, and what a player keeps."""
