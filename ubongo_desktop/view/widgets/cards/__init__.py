"""Choosing, drawing and sharing cards."""
