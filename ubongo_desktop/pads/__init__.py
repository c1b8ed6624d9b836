"""Gamepads, read through SDL. No Qt."""
