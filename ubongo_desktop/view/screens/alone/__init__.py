"""The screens of what one player does alone."""
