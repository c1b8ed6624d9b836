"""The players, and what they have done and made."""
