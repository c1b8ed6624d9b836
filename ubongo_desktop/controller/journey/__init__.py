"""The journey's map, its lessons and stops, and the chest."""
