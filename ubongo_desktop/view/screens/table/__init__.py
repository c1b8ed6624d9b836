"""The page with the table on it."""
