"""The database, the box's own data, and the files that people bring. No Qt."""
