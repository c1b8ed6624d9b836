"""The screens of a match, from set-up to the winner."""
