"""Draws the model, and says by signals what the player did. It decides nothing."""
