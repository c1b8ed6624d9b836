"""What one player does alone."""
