"""Turns the player's acts and the passing of time into moves. There is one controller for each activity."""
