"""Matches and solo runs: who plays, when, and for what."""
