"""Challenges: making and sending one, racing one, and watching a reply."""
