"""What keeps the database whole: through locks, full disks and damage. docs/data.md describes it."""
