"""Buttons and switches of our own."""
