"""How hard a task is and how quick a player is. docs/skill.md explains the method."""
