"""Matches at the computer."""
