"""Files that people bring and take: areas, cards, exports and backups."""
